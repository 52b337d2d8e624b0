"""A player's own chart, read from a file as they keep it.

`sheet` splits the text into cells. `lists` and `grids`, after `arranging`, find the chart in them,
with `cells` for its moves. `written` holds what it says, which `other_readings` may question.
"""

import re

from blackjack_tui.readers.charts.arranging import arranged
from blackjack_tui.readers.charts.grids import Grids
from blackjack_tui.readers.charts.lists import find_entries, read_entry
from blackjack_tui.readers.charts.sheet import split_sheet
from blackjack_tui.readers.charts.written import WrittenChart

_PAIR_TOTAL = re.compile(
    r"(?im)^(\W{0,3}(?:pairs?|splits?)\W{0,3})(1?[2468]|[12]0|22)(?=\W{1,3}[^\W\d])"
)


def read_chart(text: str) -> WrittenChart:
    lines, written = split_sheet(_pairs_by_card(text)), WrittenChart()
    if entries := find_entries(lines):
        for entry in entries:
            read_entry(entry, written)
    else:
        Grids(written).read(arranged(lines))
    written.check_whole()
    return written


def _pairs_by_card(text: str) -> str:
    """Where an even total above 11 shows that pairs go by their totals, name each by its card."""
    if not any(int(total) > 11 for _, total in _PAIR_TOTAL.findall(text)):
        return text
    return _PAIR_TOTAL.sub(lambda row: f"{row[1]}{int(row[2]) // 2}", text)
