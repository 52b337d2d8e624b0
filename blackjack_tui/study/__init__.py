"""Drills, lessons and the player's record, with no widgets."""
