"""What `ceaa eval` can measure."""
