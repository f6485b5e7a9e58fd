"""The shared vocabulary: turns, replies, memories, the agent file, and the ports between nodes."""
