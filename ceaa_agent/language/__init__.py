"""What several faculties must read alike, and read without the language model."""
