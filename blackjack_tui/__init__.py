"""Blackjack in the terminal. The command line is the public interface; every module is private."""
