"""Counting cards: the systems, their index plays, and the one plan for the bets."""
