"""Holds the game while the window is too small for it."""

from rich.text import Text
from textual.app import ComposeResult
from textual.geometry import Size

from blackjack_tui.i18n import t
from blackjack_tui.ui.art.text import Lines, wrap
from blackjack_tui.ui.pages.page import SMALLEST, Page
from blackjack_tui.ui.palette import Palette
from blackjack_tui.ui.routes import Route
from blackjack_tui.ui.widgets.painted import Picture


class TooSmallScreen(Page):
    ROUTE = Route.TOO_SMALL
    LEAST = Size(0, 0)

    def compose(self) -> ComposeResult:
        yield Picture(self._draw, "body", centred=True)

    def _draw(self, width: int, height: int, p: Palette) -> Lines:
        sizes = t("page.small_sizes", now=f"{width}×{height}", need="{}×{}".format(*SMALLEST))
        return [*wrap(t("page.small"), width, f"bold {p.accent}"), Text(), *wrap(sizes, width)]
