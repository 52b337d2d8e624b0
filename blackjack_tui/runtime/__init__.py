"""What a running game stands on: time, background work and the settings in force."""
