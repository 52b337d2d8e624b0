"""The screens of the course, the drills, the tests and progress."""
