"""Progress and history."""
