"""Sight: detects things, answers questions about a picture, and remembers where things were."""
