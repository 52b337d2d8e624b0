"""Learning the game: the coach, counting, computer players, drills and their schedule."""
