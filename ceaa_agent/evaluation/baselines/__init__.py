"""Other ways to do the same, for comparison."""
