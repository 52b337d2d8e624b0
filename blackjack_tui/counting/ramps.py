"""A bet ramp: the bet for each count, and the system whose counts those are."""

from collections.abc import Sequence
from typing import NamedTuple

from blackjack_tui.counting.systems import HI_LO, SYSTEMS, System, spread_of
from blackjack_tui.engine.rules import Rules

MOST_BET = 1_000_000
PLAIN_COUNTS = range(2, 11)
"""The true counts at which a plain list rises."""
_LOWEST_TRUE_RISE = -2
"""Nobody raises a bet at a lower true count, so a ramp that does is in running counts."""


class Bet(NamedTuple):
    chips: int
    """The chips on each hand."""
    hands: int = 1

    @property
    def total(self) -> int:
        return self.chips * self.hands

    def __str__(self) -> str:
        return f"{self.hands}x{self.chips}" if self.hands > 1 else str(self.chips)


NO_BET = Bet(0, 0)

RampStep = tuple[int | None, Bet]
"""A bet, and the count from which it holds. The first step of a ramp has no count."""


class Ramp(NamedTuple):
    bets: tuple[Bet, ...]
    counts: tuple[int, ...] | None = None
    """The count at which each bet after the first starts.

    A plain list has none: its bets are for true counts of +1 or less, +2, +3 and on.
    """
    system: str | None = None
    """The system whose counts these are. With none, they are those of the system in use."""
    decks: int | None = None
    """The size of the shoe, without which a running count has no meaning."""

    def __str__(self) -> str:
        if self.counts is None:
            return ", ".join(map(str, self.bets))
        first, *rest = self.bets
        rises = (f"{count:+}:{bet}" for count, bet in zip(self.counts, rest, strict=True))
        text = ", ".join([str(first), *rises]).replace("+0:", "0:")
        if self.decks:
            return f"{text} ({self.system}, {self.decks} deck{'s' if self.decks > 1 else ''})"
        return f"{text} ({self.system})" if self.system else text

    def belonging_to(self, system: System | None, rules: Rules) -> "Ramp":
        """Mark the counts as this system's at this table, unless they have a system already.

        The counts of a player who has chosen no system are Hi-Lo's, if they can be.
        """
        if self.counts is None:
            return self
        if self.system:
            system = SYSTEMS[self.system]
        elif system is None and self.counts[0] < _LOWEST_TRUE_RISE:
            return self
        system = system or HI_LO
        decks = None if system.balanced else self.decks or rules.decks
        return self._replace(system=system.name, decks=decks)

    def converted(self, system: System, rules: Rules) -> "Ramp":
        """The same bets in this system's counts, each starting where the cards are as good."""
        if self.counts is None or self.system is None:
            return self
        own = SYSTEMS[self.system]
        before = spread_of(rules._replace(decks=self.decks or rules.decks), own)
        after = spread_of(rules, system)
        if before is after:
            return Ramp(self.bets, self.counts)
        # Rounded, so that systems with nearly the same tags share their true counts.
        scale = round(system.tag_size / own.tag_size, 1)
        counts = (after.nearest_count(scale * before.true_at(count)) for count in self.counts)
        # Two counts may fall on one, and the later bet then takes it.
        rises = dict(zip(counts, self.bets[1:], strict=True))
        return ramp_of([(None, self.bets[0]), *rises.items()])


def plain_ramp(*bets: int) -> Ramp:
    return Ramp(tuple(map(Bet, bets)))


def ramp_of(steps: Sequence[RampStep]) -> Ramp:
    counts = tuple(start for start, _ in steps if start is not None)
    return Ramp(tuple(bet for _, bet in steps), counts or None)
