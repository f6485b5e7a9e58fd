"""Words, times, numbers, names and secrets: what the faculties must read alike, with no model."""
