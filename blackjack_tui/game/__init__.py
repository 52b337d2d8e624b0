"""A running session: all that the engine leaves out, such as chance, time and storing."""
