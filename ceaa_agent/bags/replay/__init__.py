"""Feeding a bag to a graph, and comparing the replies."""
