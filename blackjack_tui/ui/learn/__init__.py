"""The course: its list of lessons, and the screens that they are played on."""
