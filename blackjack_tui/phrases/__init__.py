"""Findings put into words, for the screens and the commands alike."""
