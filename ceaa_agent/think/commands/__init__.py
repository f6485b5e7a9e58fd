"""Reads the steps and values of a command."""
