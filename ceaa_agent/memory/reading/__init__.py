"""Which memories answer a question, and how they are told."""
