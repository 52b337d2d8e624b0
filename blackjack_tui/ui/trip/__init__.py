"""The last lesson, "Before you go"."""
