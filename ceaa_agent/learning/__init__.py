"""Linear readers of sentence vectors and hidden states, and their cache."""
