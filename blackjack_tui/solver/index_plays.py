"""The plays that change with the count."""

from collections.abc import Callable, Collection
from math import floor
from typing import Any, NamedTuple

from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.state import Hand
from blackjack_tui.solver.chart import Cell, Spot
from blackjack_tui.solver.rows import Row


class IndexPlay(NamedTuple):
    spot: Spot
    below: Move
    at_or_above: Move
    crossing: float
    """The true count at which the two moves are worth the same.

    For an unbalanced system, it is the first running count that favours `at_or_above`.
    """
    gain: float = 0.0
    """What knowing the play adds to the EV of a round, at a flat bet."""
    by_count: tuple[tuple[int, float], ...] = ()
    """The gain, parted by the whole count at which the bet was placed."""
    longer: float | None = None
    """The crossing for a hand of three or more cards, if it has one of its own."""
    by_true: tuple[tuple[int, float], ...] = ()
    """What it adds to a round that is dealt at each true count."""

    @property
    def learnt(self) -> int:
        """The index as a player learns it: the nearest whole number."""
        return self.index_for(2)

    @property
    def surrenders(self) -> bool:
        return Move.SURRENDER in (self.below, self.at_or_above)

    @property
    def longer_only(self) -> bool:
        return self.longer == self.crossing

    @property
    def turn(self) -> tuple[Spot, Move, Move]:
        """Which play this is, whatever its index."""
        return self.spot, self.below, self.at_or_above

    def index_for(self, cards: int) -> int:
        return floor(self.held(cards).crossing + 0.5)

    def held(self, cards: int) -> "IndexPlay":
        """The play as it stands for a hand of so many cards."""
        return self if cards <= 2 or self.longer is None else self._replace(crossing=self.longer)

    def move(self, count: float) -> Move:
        return self.at_or_above if count >= self.learnt else self.below

    def ramp_gain(self, stake: Callable[[int], float]) -> float:
        """What knowing the play earns a round, in chips, with so many staked at each count."""
        return sum(gain * stake(count) for count, gain in self.by_count)

    @classmethod
    def from_plain(cls, plain: Any) -> "IndexPlay":
        """From the lists that JSON makes of it."""
        (row, up), below, above, crossing, gain, by_count, longer, by_true = plain
        turn = Spot(Row(row), up), Move(below), Move(above)
        return cls(
            *turn, crossing, gain, tuple(map(tuple, by_count)), longer, tuple(map(tuple, by_true))
        )


Indices = tuple[IndexPlay, ...]
"""Insurance among them, the most valuable first."""


def indices_hold(rules: Rules, hand: Hand) -> bool:
    """Indices are solved for unsplit hands of two and three cards, which a Charlie sets apart.

    A longer hand that is close to one gains more from a hit, and a split hand cannot make one.
    """
    near = len(hand.cards) >= max(4, rules.charlie - 2)
    return not rules.charlie or not (near or hand.split)


def counted_move(
    cell: Cell, plays: Collection[IndexPlay], legal: Collection[Move], count: float, cards: int = 2
) -> tuple[Move, IndexPlay | None]:
    """The move at a count, given one cell's index plays, and the play that decides it.

    A surrender index overrides the rest, which apply only to a hand that plays on.
    """
    plays = [play.held(cards) for play in plays]
    giving_up = None
    if Move.SURRENDER in legal:
        giving_up = _nearest([play for play in plays if play.surrenders], count)
        if (giving_up.move(count) if giving_up else cell.move(legal)) is Move.SURRENDER:
            return Move.SURRENDER, giving_up
    rest = [move for move in legal if move is not Move.SURRENDER]
    play = _nearest([p for p in plays if p.below in rest and p.at_or_above in rest], count)
    if play is None:
        return cell.move(rest), giving_up
    # Playing on where the chart gives up is the surrender index's doing.
    overruled = giving_up and cell.move(legal) is Move.SURRENDER
    return play.move(count), giving_up if overruled else play


def _nearest(plays: list[IndexPlay], count: float) -> IndexPlay | None:
    """Of a chain of plays, the last one that the count has reached, or else the first."""
    chain = sorted(plays, key=lambda play: play.crossing)
    reached = [play for play in chain if count >= play.learnt]
    return reached[-1] if reached else next(iter(chain), None)
