"""Turns about what the camera sees, and saw."""
