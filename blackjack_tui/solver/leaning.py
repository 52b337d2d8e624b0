"""Which of two moves a high count favours, even where no count that is met makes them change."""

from functools import lru_cache

from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.cards import ACE, TEN, VALUES, remaining
from blackjack_tui.engine.rules import Rules
from blackjack_tui.solver.chart import Spot
from blackjack_tui.solver.charting import row_starts
from blackjack_tui.solver.decision import analyse

_TABLE = Rules(surrender="LS")
"""The rules move an index, but hardly ever turn it round."""
_LEFT = 0.85
"""The share of the low or the high cards that is left: a true count of about 3 either way."""


@lru_cache(512)
def low_to_high(spot: Spot, one: Move, other: Move) -> tuple[Move, Move]:
    """The move that gains as the high cards go, and the one that gains as the low ones do."""
    hand = row_starts()[spot.row][0]
    full = remaining(_TABLE.decks)

    def lead(thinned: tuple[int, ...]) -> float:
        unseen = tuple(full[value - 1] * (_LEFT if value in thinned else 1) for value in VALUES)
        evs = analyse(_TABLE, hand, spot.up, unseen, (one, other)).evs
        return evs[other] - evs[one]

    return (one, other) if lead((2, 3, 4, 5, 6)) > lead((TEN, ACE)) else (other, one)
