"""Questions whose answer is a count."""

from math import ceil, floor, sqrt
from random import Random
from typing import NamedTuple

from blackjack_tui.counting.systems import Count, System, tray_grain
from blackjack_tui.engine.cards import DECK, Card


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
    running: int = 0

    @property
    def decks_left(self) -> float:
        return self.decks - self.discards / len(DECK)

    @property
    def in_tray(self) -> float:
        """Decks, as finely as a player judges them."""
        grain = tray_grain(self.decks)
        return grain * round(self.discards / len(DECK) / grain)

    @property
    def true_counts(self) -> range:
        """Rounded down, as at the table, from any reading of the tray to the nearest grain."""
        true = self.running * len(DECK) / (self.decks * len(DECK) - self.discards)
        return Count(self.running, self.decks_left, true).readings(tray_grain(self.decks) / 2)

    def accepts(self, answer: float) -> bool:
        return floor(answer) in self.true_counts

    def accepts_decks(self, answer: float) -> bool:
        return abs(answer - self.discards / len(DECK)) <= tray_grain(self.decks) / 2


def judge_tray(decks: int, rng: Random, last: TrayQuestion | None = None) -> TrayQuestion:
    """A pile unlike the last, and never so near halfway that either answer would do."""
    grain = round(tray_grain(decks) * len(DECK))
    marks = range(grain, decks * len(DECK), grain)
    mark = rng.choice([m for m in marks if not last or abs(m - last.discards) > grain / 2])
    return TrayQuestion(decks, mark + rng.randint(-(grain // 4), grain // 4))


def read_tray(system: System, decks: int, rng: Random) -> TrayQuestion:
    """A tray with at least half a deck still to come, and a running count that could go with it.

    Rounding up is never right, unless the count divides exactly.
    """
    variance = sum(system.tag(card) ** 2 for card in DECK) / len(DECK)
    grain = round(tray_grain(decks) * len(DECK))
    while True:
        discards = rng.randrange(grain, decks * len(DECK) - len(DECK) // 2 + 1, grain)
        spread = sqrt(variance * discards * (1 - discards / (decks * len(DECK))))
        # Twice the real spread: counts near zero need no practice.
        question = TrayQuestion(decks, discards, round(rng.gauss(0, 2 * spread)))
        true = question.running / question.decks_left
        if true and (true == floor(true) or not question.accepts(ceil(true))):
            return question
