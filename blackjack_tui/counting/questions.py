"""Questions whose answer is a count."""

from itertools import chain, pairwise
from math import ceil, floor, sqrt
from random import Random
from typing import NamedTuple

from blackjack_tui.counting.systems import Count, System
from blackjack_tui.engine.cards import DECK, Card
from blackjack_tui.engine.rules import CSM, Rules, tray_grain

_CARDS_A_QUESTION = 80
"""About how many cards of a shoe go by before the count is asked for."""
_GROUP_SIZES = (1, 1, 2, 2, 2, 3, 3, 4, 5, 6)


class CountQuestion(NamedTuple):
    """Cards to count, in the groups in which they are shown."""

    groups: tuple[tuple[Card, ...], ...]
    start: float
    answer: float
    held_back: tuple[Card, ...] = ()

    @property
    def shown(self) -> tuple[Card, ...]:
        return tuple(chain.from_iterable(self.groups))


def count_down(system: System, rng: Random, at_a_time: int = 1) -> CountQuestion:
    """A deck to count from zero, less a few cards so that the answer cannot be known before."""
    deck = tuple(rng.sample(DECK, len(DECK)))
    held = rng.randint(3, 6)
    shown = deck[held:]
    groups = tuple(shown[first : first + at_a_time] for first in range(0, len(shown), at_a_time))
    return CountQuestion(groups, 0, system.sum(shown), deck[:held])


def count_shoe(system: System, rules: Rules, rng: Random) -> list[CountQuestion]:
    """A shoe up to its cut card, in groups of mixed size. Each question carries on the last."""
    shoe = DECK * rules.decks
    cards = tuple(rng.sample(shoe, _cut_card(rules)))
    groups = []
    while cards:
        size = rng.choice(_GROUP_SIZES)
        groups.append(cards[:size])
        cards = cards[size:]
    parts = max(1, round(_cut_card(rules) / _CARDS_A_QUESTION))
    # The questions come at no fixed place, so the count has to be kept ready.
    stops = [round((n + rng.uniform(-0.25, 0.25)) * len(groups) / parts) for n in range(1, parts)]
    questions = []
    running: float = system.first_count(rules.decks)
    for first, last in pairwise([0, *stops, len(groups)]):
        part = tuple(groups[first:last])
        start, running = running, running + system.sum(chain.from_iterable(part))
        questions.append(CountQuestion(part, start, running))
    return questions


def _cut_card(rules: Rules) -> int:
    """A shuffling machine has no cut card, so its player practises with the usual one."""
    return (Rules(decks=rules.decks) if rules.penetration == CSM else rules).cut_card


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


def _marks(rules: Rules) -> range:
    """The piles that a player meets at this table, a grain apart: none is past the cut card."""
    grain = round(tray_grain(rules.decks) * len(DECK))
    cut_card = _cut_card(rules)
    return range(min(grain, cut_card), min(cut_card + 1, rules.decks * len(DECK)), grain)


def judge_tray(rules: Rules, rng: Random, last: TrayQuestion | None = None) -> TrayQuestion:
    """A pile unlike the last, and never so near halfway that either answer would do."""
    marks = _marks(rules)
    unlike = [mark for mark in marks if not last or abs(mark - last.discards) > marks.step / 2]
    discards = rng.choice(unlike or marks) + rng.randint(-(marks.step // 4), marks.step // 4)
    return TrayQuestion(rules.decks, min(discards, marks.stop - 1))


def read_tray(system: System, rules: Rules, rng: Random) -> TrayQuestion:
    """A tray with at least half a deck still to come, and a running count that could go with it.

    Rounding up is never right, unless the count divides exactly.
    """
    variance = sum(system.tag(card) ** 2 for card in DECK) / len(DECK)
    decks = rules.decks
    marks = [mark for mark in _marks(rules) if mark <= (decks - 0.5) * len(DECK)]
    while True:
        discards = rng.choice(marks)
        spread = sqrt(variance * discards * (1 - discards / (decks * len(DECK))))
        # Twice the real spread: counts near zero need no practice.
        question = TrayQuestion(decks, discards, round(rng.gauss(0, 2 * spread)))
        true = question.running / question.decks_left
        if true and (true == floor(true) or not question.accepts(ceil(true))):
            return question
