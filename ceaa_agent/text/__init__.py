"""Reading of words and files, shared by every node."""
