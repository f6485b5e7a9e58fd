"""The three pretrained models, and their conversion from the hub's checkpoints."""
