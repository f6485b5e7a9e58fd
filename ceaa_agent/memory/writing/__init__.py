"""What a statement, a document or a conversation adds to memory."""
