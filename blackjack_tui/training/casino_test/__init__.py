"""The counter's casino test: what it asks, and what the answers say of the hourly win."""
