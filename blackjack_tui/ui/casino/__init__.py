"""The casino test: its briefing, its table and its report."""
