"""The values on the screen that can be changed, by the arrow keys or by a click."""

from enum import StrEnum, auto
from typing import NamedTuple

from rich.cells import cell_len
from rich.text import Text

from blackjack_tui.counting.plan import MOST_BET
from blackjack_tui.store.settings import KINDS, MOST_CHIPS, Whole
from blackjack_tui.ui.art.text import fit, linked
from blackjack_tui.ui.palette import Palette


class Dial(StrEnum):
    TABLE = auto()
    BANKROLL = auto()
    RISK = auto()
    BET = auto()
    SYSTEM = auto()
    LOW = auto()
    HIGH = auto()
    HANDS = auto()
    BOTS = auto()
    SIT_OUT_BELOW = auto()
    LEAVE_BELOW = auto()
    HOURS = auto()


MAIN = (Dial.TABLE, Dial.BANKROLL, Dial.RISK)
FINER = (
    (Dial.SYSTEM, Dial.LOW, Dial.HIGH, Dial.HANDS),
    (Dial.BOTS, Dial.SIT_OUT_BELOW, Dial.LEAVE_BELOW, Dial.HOURS),
)
EXITS = (Dial.SIT_OUT_BELOW, Dial.LEAVE_BELOW)
"""Each game has its own, under these names in its `BetPlan`. Other numbers are `Comparison`'s."""

_ROUND = (10, 15, 20, 25, 30, 40, 50, 60, 70, 80, 90)
_AMOUNTS = (*range(1, 10), *(n * 10**power for power in range(8) for n in _ROUND))
BETS = Whole(1, MOST_BET, [amount for amount in _AMOUNTS if amount <= MOST_BET])
NUMBERS = {
    Dial.BANKROLL: Whole(1, MOST_CHIPS, _AMOUNTS),
    Dial.LOW: BETS,
    Dial.HIGH: BETS,
    Dial.HOURS: Whole(1, 10_000, (1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000)),
    **{dial: KINDS[dial] for dial in (Dial.RISK, Dial.HANDS, Dial.BOTS, *EXITS)},
}


class Field(NamedTuple):
    dial: Dial
    game: int | None = None
    """This and the next are for a bet. Every other field is the shown game's, or shared."""
    start: int | None = None
    """The count from which the bet holds. The first has none."""

    def draw(self, value: str, width: int, cursor: "Field", p: Palette, style: str = "") -> Text:
        """The value, at least `width` cells wide, between two arrows."""
        here = self == cursor
        arrows = f"bold {p.accent}" if here else p.faint
        side = "right" if self.dial is Dial.BET else "center"
        shown = fit(value, max(width, cell_len(value)), side)
        shown.style = p.marked if here else style
        parts = (Text("◂ ", arrows), -1), (shown, 0), (Text(" ▸", arrows), 1)
        targets = ((text, f"{self.dial} {self.game} {self.start} {by}") for text, by in parts)
        return Text.assemble(*(linked(text, target) for text, target in targets))


def field_at(target: str) -> tuple[Field, int]:
    """What was clicked: a field, and −1 or 1 for an arrow or 0 for the value."""
    dial, *place, by = target.split(" ")
    game, start = (None if part == "None" else int(part) for part in place)
    return Field(Dial(dial), game, start), int(by)
