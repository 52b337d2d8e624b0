"""Many shoes at once: what a table is worth to a counter, and at what risk.

`game` and `pricing` are plain Python, so that a screen can import them without NumPy.
docs/internals/simulator.md has the method.
"""
