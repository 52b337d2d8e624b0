"""Learning the game and being measured: the course, drills, the exam, the tests and progress."""
