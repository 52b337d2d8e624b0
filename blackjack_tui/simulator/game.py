"""What is to be played: the table, the count, and the player's way with both."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.cards import DECK
from blackjack_tui.engine.rules import Rules, tray_grain
from blackjack_tui.engine.state import View
from blackjack_tui.solver.chart import Chart

DECKS_TO = {"exact": 1, "quarter": 13, "half": 26, "whole": 52}
"""How finely the decks left may be judged, in cards."""


def usual_decks_to(decks: int) -> str:
    """The key of `DECKS_TO` for a player who reads the tray as finely as the drills teach."""
    return next(name for name, cards in DECKS_TO.items() if cards == tray_grain(decks) * len(DECK))


class Counting(NamedTuple):
    tags: tuple[float, ...]
    """There is a tag for each card of `DECK`, in whole points or halves."""
    first: int
    """The running count after a shuffle."""
    decks_to: str | None = None
    """A key of `DECKS_TO`, or None for the table's `usual_decks_to`."""

    @property
    def balanced(self) -> bool:
        """If so, the count is the true count, rounded down. If not, it is the running count."""
        return sum(self.tags) == 0


class Game(NamedTuple):
    rules: Rules
    counting: Counting
    counts: range
    """The counts that are tallied apart. The first and the last take in all beyond them."""
    chart: Chart
    """What computer players follow."""
    move: Callable[[View, int], Move]
    """The player's move at a count."""
    indices: Callable[[View], Iterable[int]]
    """The counts at which that move may change."""
    bots: int = 0
    place: int = 0
    """How many of the computer players act before the player."""
    hands: Callable[[int], int] = lambda count: 1
    """How many the player takes at a count."""
    plays_from: Callable[[float], float] | None = None
    """Give the running count below which the player sits out, with so many decks left."""
    stays_from: Callable[[float], float] | None = None
    """And the one below which they leave the shoe."""

    @property
    def rounds_a_shoe(self) -> float:
        """Roughly, for a player who takes one hand and stays."""
        return self.chart.round.rounds_a_shoe(self.rules.cut_card, self.bots + 1)
