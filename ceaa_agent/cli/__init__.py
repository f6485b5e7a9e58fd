"""The ceaa command."""
