"""A list to choose from, and the page that is a few words over such a list."""

from collections.abc import Iterable
from typing import NamedTuple

from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style
from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.strip import Strip
from textual.widgets import OptionList

from blackjack_tui.ui.art.text import Lines, fit
from blackjack_tui.ui.host import host_of
from blackjack_tui.ui.keys import Key
from blackjack_tui.ui.pages.page import Page, labelled
from blackjack_tui.ui.palette import Palette
from blackjack_tui.ui.widgets.painted import Picture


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


class ListPage(Page):
    """The arrows and Tab move through its list, and a click on a line chooses it."""

    def __init__(self) -> None:
        super().__init__()
        self.menu = Listing()

    def do_up(self) -> None:
        self.menu.action_cursor_up()

    def do_down(self) -> None:
        self.menu.action_cursor_down()

    def do_switch(self) -> None:
        self.do_down()

    def do_switch_back(self) -> None:
        self.do_up()

    def do_choose(self) -> None:
        raise NotImplementedError

    def on_option_list_option_selected(self) -> None:
        self.from_player(self.do_choose)


class MenuItem(NamedTuple):
    key: Key
    label: str
    about: str
    suggested: bool = False


class MenuPage(ListPage):
    """Choosing a line is the same as pressing its key."""

    def choices(self) -> list[MenuItem]:
        raise NotImplementedError

    def introduce(self, width: int, height: int, p: Palette) -> Lines:
        return []

    def content(self) -> ComposeResult:
        intro = Picture(self.introduce, "intro")
        yield Vertical(intro, Horizontal(self.menu, id="choices"), id="middle")

    def opened(self) -> None:
        self.show()
        self.menu.highlighted = 0

    def show(self) -> None:
        super().show()
        p, choices = self.host.palette, self.choices()
        widest = max(cell_len(choice.label) for choice in choices) + 3
        lines = [
            Text.assemble(
                (f"{self.host.keys.shown(key)}  ", f"bold {p.accent}"),
                fit(Text(label, "bold"), widest),
                (f"{about} ◀", p.good) if suggested else (about, p.dim),
            )
            for key, label, about, suggested in choices
        ]
        self.menu.styles.width = min(78, max(62, *(line.cell_len + 3 for line in lines)))
        self.menu.show(lines)

    def hints(self) -> dict[Key, str]:
        return labelled(Key.BACK, choose="start") | labelled(Key.HELP)

    def do_choose(self) -> None:
        self.act(self.choices()[self.menu.highlighted or 0].key)
