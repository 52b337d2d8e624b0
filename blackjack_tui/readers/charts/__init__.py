"""A player's own chart, read from a file as they keep it.

`sheet` splits the text into cells. `lists` and `grids`, after `arranging`, find the chart in them,
with `cells` for its moves. `written` holds what it says, which `other_readings` may question.
"""

from blackjack_tui.readers.charts.arranging import arranged
from blackjack_tui.readers.charts.grids import Grids
from blackjack_tui.readers.charts.lists import find_entries, read_entry
from blackjack_tui.readers.charts.sheet import split_sheet
from blackjack_tui.readers.charts.written import WrittenChart


def read_chart(text: str) -> WrittenChart:
    lines, written = split_sheet(text), WrittenChart()
    if entries := find_entries(lines):
        for entry in entries:
            read_entry(entry, written)
    else:
        Grids(written).read(arranged(lines))
    written.check_whole()
    return written
