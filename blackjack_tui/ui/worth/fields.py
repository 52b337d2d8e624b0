"""The values on the screen that can be changed, by the arrow keys or by a click."""

from enum import StrEnum, auto
from typing import NamedTuple

from rich.text import Text

from blackjack_tui.store.setting_kinds import MOST_CHIPS, Whole
from blackjack_tui.store.settings import KINDS
from blackjack_tui.ui.art.text import fit, linked
from blackjack_tui.ui.palette import Palette


class Dial(StrEnum):
    BET = auto()
    TABLE = auto()
    SYSTEM = auto()
    BANKROLL = auto()
    HOURS = auto()
    BOTS = auto()
    SIT_OUT_BELOW = auto()


_ROUND = (10, 15, 20, 25, 30, 40, 50, 60, 70, 80, 90)
AMOUNTS = (*range(1, 10), *(n * 10**power for power in range(8) for n in _ROUND))
"""The bets and bankrolls that the arrows step through."""
SHARED = {
    Dial.BANKROLL: Whole(1, MOST_CHIPS, AMOUNTS),
    Dial.HOURS: Whole(1, 10_000, (1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000)),
    Dial.BOTS: KINDS["bots"],
    Dial.SIT_OUT_BELOW: KINDS["sit_out_below"],
}
"""What both games have alike, each under its name in `Comparison`."""


class Field(NamedTuple):
    dial: Dial
    game: int | None = None
    """None for what both games share."""
    step: int = 0
    """Of the ramp."""

    def draw(self, value: str, width: int, cursor: "Field", p: Palette, style: str = "") -> Text:
        """The value, `width` cells wide, between two arrows."""
        here = self == cursor
        arrows = f"bold {p.accent}" if here else p.faint
        side = "right" if self.dial is Dial.BET else "center"
        shown = fit(value, width, side)
        shown.style = p.marked if here else style
        parts = (Text("◂ ", arrows), -1), (shown, 0), (Text(" ▸", arrows), 1)
        return Text.assemble(*(linked(text, self._target(by)) for text, by in parts))

    def _target(self, by: int) -> str:
        return f"{self.dial} {'' if self.game is None else self.game} {self.step} {by}"


def field_at(target: str) -> tuple[Field, int]:
    """What was clicked: a field, and −1 or 1 for an arrow or 0 for the value."""
    dial, game, step, by = target.split(" ")
    return Field(Dial(dial), int(game) if game else None, int(step)), int(by)
