"""Trains the parser. It needs PyTorch, and is not installed with the package."""
