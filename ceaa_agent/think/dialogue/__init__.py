"""The open question, the user's answers to it, and what the agent says."""
