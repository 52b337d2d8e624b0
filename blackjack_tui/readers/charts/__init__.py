"""A player's own chart, read from a file as they keep it.

`sheet` splits the text into cells. `lists` and `grids`, after `arranging`, find the chart in them,
with `labels` for its hands and `cells` for its moves. `written` holds what the file says.
"""
