"""The daily shoe: its table, and its score."""
