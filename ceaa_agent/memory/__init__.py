"""What users said: storing, revising, recalling and forgetting."""
