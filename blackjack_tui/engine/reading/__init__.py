"""Rules as people write them: text to `words`, by the `grammar` to `codes`, and those to a table.

`engine.shorthand` is the way in.
"""
