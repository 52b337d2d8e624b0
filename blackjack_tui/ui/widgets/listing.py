"""A list to choose from."""

from collections.abc import Iterable

from rich.segment import Segment
from rich.style import Style
from rich.text import Text
from textual import events
from textual.strip import Strip
from textual.widgets import OptionList

from blackjack_tui.ui.art.text import Lines
from blackjack_tui.ui.host import host_of


class Listing(OptionList, can_focus=False):
    """One line an option, with a mark at the cursor. Its screen takes the keys, focused or not."""

    DEFAULT_CSS = "Listing { text-overflow: ellipsis; }"

    def __init__(self) -> None:
        super().__init__(markup=False)
        self._shown: Lines = []

    def show(self, lines: Iterable[Text]) -> None:
        if (lines := list(lines)) == self._shown:
            return
        # A list that has only grown keeps its place.
        kept, cursor = len(self._shown), self.highlighted
        if lines[:kept] != self._shown:
            self.clear_options()
            kept = 0
        self.add_options(Text.assemble("  ", line) for line in lines[kept:])
        self._shown, self.highlighted = lines, cursor

    def on_click(self, event: events.Click) -> None:
        # The line may have gone since it was painted, and `OptionList` would look it up regardless.
        if event.style.meta.get("option", -1) >= self.option_count:
            event.prevent_default().stop()

    @property
    def _cursor_line(self) -> int | None:
        """Every option of a list has the same height."""
        if self.highlighted is None or not self._shown:
            return None
        return self.highlighted * (self._shown[0].plain.count("\n") + 1)

    def render_line(self, y: int) -> Strip:
        strip = super().render_line(y)
        if y + self.scroll_offset.y != self._cursor_line or strip.cell_length < 2:
            return strip
        style = Style.combine(
            [next(iter(strip)).style or Style(), Style.parse(host_of(self).palette.accent)]
        )
        return Strip.join([Strip([Segment("▶", style)], 1), strip.crop(1)])
