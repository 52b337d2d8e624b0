"""Card-counting systems as data, and the counts that they give."""

from collections.abc import Iterable
from functools import lru_cache
from math import floor, inf, sqrt
from typing import NamedTuple

from blackjack_tui.engine.cards import ACE, DECK, Card, Counts
from blackjack_tui.engine.rules import Rules, tray_grain
from blackjack_tui.engine.state import View
from blackjack_tui.solver.count_spread import CountSpread


class System(NamedTuple):
    name: str
    tags: Counts
    """There is a tag for each value, ace first."""
    start: tuple[int, int] = (0, 0)
    """The count after a shuffle: a constant, and so much for each deck."""
    red_seven: int = 0
    """Added to the tag of a red seven."""

    @property
    def drift(self) -> float:
        """What a whole deck adds to the count."""
        # A deck has four cards of each value, and twelve more tens.
        return 4 * sum(self.mean_tags) + 12 * self.tags[-1]

    @property
    def balanced(self) -> bool:
        return self.drift == 0

    @property
    def skips_aces(self) -> bool:
        """Such a system is meant to be bet with a side count of aces, which is not kept here."""
        return self.tags[ACE - 1] == 0

    @property
    def mean_tags(self) -> Counts:
        """For the solver, which knows no suits: half the sevens are red."""
        return (*self.tags[:6], self.tags[6] + self.red_seven / 2, *self.tags[7:])

    @property
    def tag_size(self) -> float:
        """The standard deviation of a card's tag. Twice the size gives twice the true count."""
        mean = self.drift / len(DECK)
        return sqrt(sum((self.tag(card) - mean) ** 2 for card in DECK) / len(DECK))

    def tag(self, card: Card) -> float:
        return self.tags[card.value - 1] + (self.red_seven if card.value == 7 and card.red else 0)

    def sum(self, cards: Iterable[Card]) -> float:
        return sum(map(self.tag, cards))

    def first_count(self, decks: int) -> int:
        return self.start[0] + self.start[1] * decks

    def true_count(self, count: "Count", decks: int) -> float:
        """What a count is worth at its depth, for an unbalanced system too. A fresh shoe is 0."""
        if count.true is not None:
            return count.true
        if not count.decks_left:
            return 0.0
        ahead = count.running - self.running_count(0, count.decks_left, decks)
        # Rounded, so that a count which is exactly whole is not taken for a hair less.
        return round(ahead / count.decks_left, 9)

    def running_count(self, true: float, decks_left: float, decks: int) -> float:
        """The running count that is worth this true count at this depth."""
        return self.first_count(decks) + self.drift * (decks - decks_left) + true * decks_left


SYSTEMS = {
    system.name: system
    for system in (
        System("hi-lo", (-1, 1, 1, 1, 1, 1, 0, 0, 0, -1)),
        System("ko", (-1, 1, 1, 1, 1, 1, 1, 0, 0, -1), start=(4, -4)),
        System("hi-opt-1", (0, 0, 1, 1, 1, 1, 0, 0, 0, -1)),
        System("hi-opt-2", (0, 1, 1, 2, 2, 1, 1, 0, 0, -2)),
        System("omega-2", (0, 1, 1, 2, 2, 2, 1, 0, -1, -2)),
        System("zen", (-1, 1, 1, 2, 2, 2, 1, 0, 0, -2)),
        System("red-7", (-1, 1, 1, 1, 1, 1, 0, 0, 0, -1), start=(0, -2), red_seven=1),
        System("halves", (-1, 0.5, 1, 1, 1.5, 1, 0.5, 0, -0.5, -1)),
    )
}
HI_LO = SYSTEMS["hi-lo"]


class Count(NamedTuple):
    running: float
    decks_left: float
    true: float | None
    """None for an unbalanced system, and when no card is left."""

    @property
    def whole(self) -> int:
        """What plays and bets go by: the true count rounded down, or else the running count."""
        return floor(self.running if self.true is None else self.true)

    def misread(self, error: float, decks: float = inf) -> list["Count"]:
        """This count, and those of players who misjudge the tray by up to `error` decks."""
        if not self.decks_left:
            return [self]
        fewest = max(self.decks_left - error, min(self.decks_left, 0.25))
        # Once a card has been seen, nobody takes the shoe for a fresh one.
        most = min(self.decks_left + error, max(self.decks_left, decks - 1 / len(DECK)))
        lefts = [fewest + (most - fewest) * step / 8 for step in range(9)]
        if self.true is None:
            return [self, *(Count(self.running, left, None) for left in lefts)]
        return [self, *(Count(self.running, left, self.running / left) for left in lefts)]

    def readings(self, error: float) -> range:
        """The whole counts of a player who misjudges the tray by up to `error` decks."""
        counts = [count.whole for count in self.misread(error)]
        return range(min(counts), max(counts) + 1)


@lru_cache(16)
def spread_of(rules: Rules, system: System) -> CountSpread:
    return CountSpread(rules, system.mean_tags, system.first_count(rules.decks))


def tray_allowance(decks: int) -> float:
    """How far out that judgement may be at the table: a twelfth of the shoe, within limits."""
    return max(tray_grain(decks) / 2, min(decks / 12, 0.5))


def count_cards(system: System, decks: int, seen: tuple[Card, ...]) -> Count:
    running = system.first_count(decks) + system.sum(seen)
    left = decks * len(DECK) - len(seen)
    true = running * len(DECK) / left if left and system.balanced else None
    return Count(running, left / len(DECK), true)


def count_of(system: System, view: View) -> Count:
    return count_cards(system, view.decks, view.seen)
