"""The corpus and the trainer of memory's judge."""
