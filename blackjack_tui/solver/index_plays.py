"""The plays that change with the true count."""

from collections.abc import Collection
from math import floor
from typing import NamedTuple

from blackjack_tui.engine.actions import Move
from blackjack_tui.solver.chart import Cell, Spot


class IndexPlay(NamedTuple):
    spot: Spot
    below: Move
    at_or_above: Move
    crossing: float
    """The true count at which the two moves are worth the same."""
    gain: float
    """What knowing the play adds to the EV of a round, at a flat bet."""

    @property
    def learnt(self) -> int:
        """The index as a player learns it: the nearest whole number."""
        return floor(self.crossing + 0.5)

    @property
    def surrenders(self) -> bool:
        return Move.SURRENDER in (self.below, self.at_or_above)

    def move(self, count: float) -> Move:
        return self.at_or_above if count >= self.learnt else self.below


Indices = tuple[IndexPlay, ...]
"""Insurance among them, the most valuable first."""


def counted_move(
    cell: Cell, plays: Collection[IndexPlay], legal: Collection[Move], count: float
) -> tuple[Move, IndexPlay | None]:
    """The move at a true count, given one cell's index plays, and the play that decides it.

    A surrender index overrides the rest, which apply only to a hand that plays on.
    """
    giving_up = None
    if Move.SURRENDER in legal:
        giving_up = _nearest([play for play in plays if play.surrenders], count)
        if (giving_up.move(count) if giving_up else cell.move(legal)) is Move.SURRENDER:
            return Move.SURRENDER, giving_up
    rest = [move for move in legal if move is not Move.SURRENDER]
    play = _nearest([p for p in plays if p.below in rest and p.at_or_above in rest], count)
    if play is None:
        return cell.move(rest), giving_up
    by_chart = cell.move(legal)
    # Playing on where the chart gives up is the surrender index's doing.
    return play.move(count), giving_up if giving_up and by_chart is Move.SURRENDER else play


def _nearest(plays: list[IndexPlay], count: float) -> IndexPlay | None:
    """Of a chain of plays, the last one that the count has reached, or else the first."""
    chain = sorted(plays, key=lambda play: play.crossing)
    reached = [play for play in chain if count >= play.learnt]
    return reached[-1] if reached else next(iter(chain), None)
