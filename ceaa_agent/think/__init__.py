"""The turn loop: routing, planning, resolving and working memory."""
