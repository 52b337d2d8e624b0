"""What is kept between runs: the SQLite database and the settings file."""
