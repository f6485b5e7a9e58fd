"""The HTTP routes. Their names can never change."""
