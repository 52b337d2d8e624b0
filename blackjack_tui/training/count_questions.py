"""Questions whose answer is a count."""

from math import ceil, floor, sqrt
from random import Random
from typing import NamedTuple

from blackjack_tui.engine.cards import DECK, Card
from blackjack_tui.training.counting import System


class DeckQuestion(NamedTuple):
    shown: tuple[Card, ...]
    held_back: tuple[Card, ...]
    answer: float


def count_down(system: System, rng: Random) -> DeckQuestion:
    """A deck to count from zero, less a few cards so that the answer cannot be known before."""
    deck = tuple(rng.sample(DECK, len(DECK)))
    held = rng.randint(3, 6)
    return DeckQuestion(deck[held:], deck[:held], system.sum(deck[held:]))


class TrayQuestion(NamedTuple):
    decks: int
    discards: int
    running: int

    @property
    def decks_left(self) -> float:
        return self.decks - self.discards / len(DECK)

    def accepts(self, answer: float) -> bool:
        """Any rounding will do, of any reading of the tray to the nearest half deck."""
        left = self.decks_left
        low, high = sorted(self.running / decks for decks in (left - 0.25, left + 0.25))
        true = self.running / left
        return min(low, floor(true)) <= answer <= max(high, ceil(true))


def read_tray(system: System, decks: int, rng: Random) -> TrayQuestion:
    """A tray with at least half a deck still to come, and a running count that could go with it."""
    quarters = rng.randint(1, 4 * decks - 2)
    discards = quarters * len(DECK) // 4
    variance = sum(system.tag(card) ** 2 for card in DECK) / len(DECK)
    spread = sqrt(variance * discards * (1 - quarters / (4 * decks)))
    # Twice the real spread: counts near zero need no practice.
    return TrayQuestion(decks, discards, round(rng.gauss(0, 2 * spread)) or rng.choice((-3, 3)))
