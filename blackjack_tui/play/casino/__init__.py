"""The casino test: its table, and how it is scored."""
