"""Many shoes at once: what a table is worth to a counter, and at what risk.

`game`, `pricing` and `best_ramp` are plain Python, so that a screen can import them without NumPy.
docs/simulator.md has the method.
"""
