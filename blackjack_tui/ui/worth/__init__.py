"""Is it worth it? A game's counts, its ramp, and where the bankroll may go."""
