"""Learning the game: what is asked, when it is asked again, the drills, the course and the exam."""
