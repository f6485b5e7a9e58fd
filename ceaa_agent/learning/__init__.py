"""Linear readers of sentence vectors and hidden states, and the cache that makes refitting cheap."""
