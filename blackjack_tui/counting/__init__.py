"""Counting cards: the systems, their index plays, the bets, and what a game is worth."""
