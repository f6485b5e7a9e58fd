"""Starts tasks, carries them through, and keeps them in working memory."""
