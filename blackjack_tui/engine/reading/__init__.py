"""Rules as people write them: text to `words`, by the `grammar` to `codes`, and those to a table.

`reach` refuses a no that may or may not cover a rule. `engine.shorthand` is the way in.
"""
