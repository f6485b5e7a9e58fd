"""One module for each node. They connect a faculty to topics and services, and hold no logic."""
