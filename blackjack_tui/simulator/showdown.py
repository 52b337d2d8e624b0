"""The dealer's hands, and what each pays a finished hand."""

from collections.abc import Iterable

import numpy as np

from blackjack_tui.engine.cards import Card, is_natural, total
from blackjack_tui.engine.money import CHIP
from blackjack_tui.engine.payouts import pay_insurance, settle
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.state import Hand, Seat
from blackjack_tui.simulator.arrays import Reals
from blackjack_tui.simulator.hand_graph import CARDS, Done

BLACKJACK = (CARDS[0], CARDS[-1])
NATURAL = len(CARDS)
"""The dealer's state with a blackjack."""
_INSURED = Seat(bet=CHIP, insurance=CHIP // 2)
INSURANCE_LOSES, INSURANCE_WINS = (pay_insurance(_INSURED, won).net / CHIP for won in (False, True))


def insurance_worth(ten_chance: Reals) -> Reals:
    return INSURANCE_LOSES + ten_chance * (INSURANCE_WINS - INSURANCE_LOSES)


class Showdown:
    """The dealer's states are numbered from the ten up cards, ace first."""

    def __init__(self, rules: Rules, ends: list[Done]) -> None:
        self._rules, self._ends = rules, ends
        hands: list[tuple[Card, ...]] = [*((card,) for card in CARDS), BLACKJACK]
        numbers: dict[object, int] = {}

        def number(cards: tuple[Card, ...]) -> int:
            if is_natural(cards):
                return NATURAL
            points = total(cards)
            likeness = points if rules.dealer_draws(points) else min(points.points, 22)
            if numbers.setdefault(likeness, len(hands)) == len(hands):
                hands.append(cards)
            return numbers[likeness]

        draws, after_card = [], []
        for state, cards in enumerate(hands):  # It grows as new totals are met.
            draws.append(rules.dealer_draws(total(cards)))
            after_card.append([number((*cards, card)) if draws[-1] else state for card in CARDS])
        self.draws = np.array(draws)
        self.after_card = np.array(after_card)
        self.waits = np.array([end.waits for end in ends])
        self.pays = np.array([[self._net([end.hand], cards) for cards in hands] for end in ends])
        """[end][dealer's state], in first bets."""

    def against_blackjack(self, ends: Iterable[int]) -> float:
        """What a seat's split hands come to together, which under `OBO` is not their sum."""
        return self._net([self._ends[end].hand for end in ends], BLACKJACK)

    def _net(self, hands: list[Hand], dealer: tuple[Card, ...]) -> float:
        return settle(self._rules, Seat(bet=CHIP, hands=tuple(hands)), dealer).net / CHIP
