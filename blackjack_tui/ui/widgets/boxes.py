"""Containers for the table. Textual's own work out their blank lines anew for every frame."""

from blackjack_tui.ui.art.text import Lines
from blackjack_tui.ui.palette import Palette
from blackjack_tui.ui.widgets.painted import Painted


class Down(Painted):
    DEFAULT_CSS = "Down { layout: vertical; }"

    def draw(self, width: int, height: int, p: Palette) -> Lines:
        return []


class Across(Down):
    DEFAULT_CSS = "Across { layout: horizontal; }"
