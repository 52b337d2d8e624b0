"""The shoes of a counter's test. A test that runs cold proves nothing, so some are chosen."""

from math import floor
from random import Random

from blackjack_tui.counting.bets import BetPlan
from blackjack_tui.counting.systems import Count, count_cards
from blackjack_tui.engine.cards import DECK, Card
from blackjack_tui.play.table import LiveTable
from blackjack_tui.runtime.clock import Clock
from blackjack_tui.store.ledger import Ledger

_CHOSEN = 0.5
"""The chance that a shoe is chosen. Each is tossed for, so no shoe tells of the next."""
_BEST_OF = 12
CARDS_A_ROUND = 16
"""At a full table."""
_HIGH = 4
"""A Hi-Lo true count."""


def heat(plan: BetPlan, count: Count) -> float:
    """From 0 where the count is no better than at a fresh shoe, to 1 where it is high."""
    high = _HIGH * floor(max(plan.system.tags))
    return max(0, min(plan.system.true_count(count, plan.rules.decks) / high, 1))


def calls_for_more(plan: BetPlan, count: Count) -> bool:
    """Than the plan's first bet. A flat plan has no raise to wait for, so any count will do."""
    (_, first), *later = plan.steps
    return not later or plan.bet_at(count.whole) != first


class ChosenShoes(LiveTable):
    """A chosen shoe is the hottest of several honest shuffles. No card of it is moved."""

    def __init__(
        self, ledger: Ledger, clock: Clock, rng: Random, plan: BetPlan, stack: int
    ) -> None:
        self._plan = plan
        super().__init__(ledger, clock, rng, plan.rules, stack)

    def shuffled(self, cards: tuple[Card, ...]) -> tuple[Card, ...]:
        shuffle = super().shuffled
        if len(cards) != self._plan.rules.decks * len(DECK) or self._rng.random() >= _CHOSEN:
            return shuffle(cards)
        return max((shuffle(cards) for _ in range(_BEST_OF)), key=self._heat)

    def _heat(self, order: tuple[Card, ...]) -> float:
        """Over the rounds that the player would stay for."""
        plan, total = self._plan, 0.0
        for dealt in range(CARDS_A_ROUND, plan.rules.cut_card, CARDS_A_ROUND):
            count = count_cards(plan.system, plan.rules.decks, order[:dealt])
            if plan.leaves(count):
                break
            total += heat(plan, count) ** 2
        return total
