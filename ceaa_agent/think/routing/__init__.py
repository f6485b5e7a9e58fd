"""Tells which route, or which other kind of turn, a sentence is."""
