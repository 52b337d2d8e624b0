"""Exact expected values from a table's rules and the counts of the unseen cards.

`results`, `chart`, `index_plays` and `cache` are plain Python, so that a cached answer costs no
NumPy import. The other modules do the arithmetic; docs/internals/solver.md has the method.
"""
