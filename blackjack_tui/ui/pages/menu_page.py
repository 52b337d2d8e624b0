"""A page that is a few words over a list of choices."""

from typing import NamedTuple

from rich.cells import cell_len
from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from blackjack_tui.ui.art.text import Lines, fit
from blackjack_tui.ui.keys import Key
from blackjack_tui.ui.pages.page import Page, labelled
from blackjack_tui.ui.palette import Palette
from blackjack_tui.ui.widgets.listing import Listing
from blackjack_tui.ui.widgets.painted import Picture


class MenuItem(NamedTuple):
    key: Key
    label: str
    about: str
    suggested: bool = False


class MenuPage(Page):
    """Choosing a line is the same as pressing its key."""

    def __init__(self) -> None:
        super().__init__()
        self.menu = Listing()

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

    def do_up(self) -> None:
        self.menu.action_cursor_up()

    def do_down(self) -> None:
        self.menu.action_cursor_down()

    def do_switch(self) -> None:
        self.do_down()

    def do_switch_back(self) -> None:
        self.do_up()

    def do_choose(self) -> None:
        self.act(self.choices()[self.menu.highlighted or 0].key)

    def on_option_list_option_selected(self) -> None:
        self.from_player(self.do_choose)
