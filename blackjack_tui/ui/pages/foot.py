"""The line of keys at the bottom of every screen.

Textual's `Footer` makes its keys anew whenever a screen is returned to, and frees none of them.
"""

from rich.text import Text
from textual.reactive import reactive

from blackjack_tui.ui.art.text import Lines, first_fitting, fit, joined, linked
from blackjack_tui.ui.host import host_of
from blackjack_tui.ui.keys import Key
from blackjack_tui.ui.palette import Palette
from blackjack_tui.ui.routes import Route
from blackjack_tui.ui.widgets.painted import Painted


class FooterBar(Painted):
    hints: reactive[dict[Key, str]] = reactive(dict)

    class Clicked(Painted.Clicked):
        """It counts as a press of the key, whatever the screen makes of other clicks."""

    def __init__(self, route: Route) -> None:
        super().__init__(id="foot")
        self._route = route

    def draw(self, width: int, height: int, p: Palette) -> Lines:
        keys, hints = host_of(self).keys, []
        for key, label in self.hints.items():
            press = keys.shown(key, self._route)
            hint = Text.assemble((press, f"bold {p.accent}"), (f" {label}", p.dim))
            hints.append(linked(hint, key.name))
        line = first_fitting(width - 1, joined(hints, "  "), joined(hints, " "))
        return [joined((" ", fit(line, width - 1)))]
