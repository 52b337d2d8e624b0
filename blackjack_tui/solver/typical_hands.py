"""The hands in each cell of the chart, with two cards and with more."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cache, cached_property

import numpy as np

from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.cards import ACE, VALUES, best_total, card_of, remaining
from blackjack_tui.engine.legal import legal_moves
from blackjack_tui.engine.money import CHIP
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.state import Hand, pose
from blackjack_tui.solver.chart import Chart, Spot
from blackjack_tui.solver.charting import row_starts
from blackjack_tui.solver.draws import Floats
from blackjack_tui.solver.rows import Row, Section
from blackjack_tui.solver.whole_game import orders

Values = tuple[int, ...]
_HIT_OR_STAND = (Move.HIT, Move.STAND)
_MOST_CARDS = 5
"""Longer hands are too rare to move an average."""


@dataclass
class Hands:
    """All that fall in one cell, each with a weight in proportion to its chance."""

    weights: dict[Values, float]
    up: int

    @property
    def cards(self) -> Values:
        """One of the hands, which stands for their total."""
        return min(self.weights, key=len)

    @cached_property
    def on_table(self) -> Floats:
        """How many cards of each value they hold on average, with the up card."""
        counts = [0.0] * len(VALUES)
        for hand, weight in self.weights.items():
            for value in (*hand, self.up):
                counts[value - 1] += weight
        hands = sum(self.weights.values())
        return np.array([count / hands for count in counts])

    def moves(self, rules: Rules) -> tuple[Move, ...]:
        hand = Hand(tuple(map(card_of, self.cards)), CHIP)
        return legal_moves(pose(rules, hand, card_of(self.up)))


def first_hands(rules: Rules) -> dict[Spot, Hands]:
    full = remaining(rules.decks)
    return {
        Spot(row, up): Hands({(a, b): full[a - 1] * full[b - 1] for a, b in starts}, up)
        for row, starts in row_starts().items()
        for up in VALUES
    }


def longer_hands(rules: Rules, chart: Chart) -> dict[Spot, Hands]:
    """Weighted by how often the chart's hits lead to each. Cells that none reach are left out."""
    full = remaining(rules.decks)
    share = dict(zip(VALUES, (count / sum(full) for count in full), strict=True))
    reached: dict[tuple[Row, int], dict[Values, float]] = defaultdict(dict)

    @cache
    def after_hit(hand: Values) -> list[tuple[Values, Row, float]]:
        """Each hand under 21 that one more card makes, with its row and the card's chance."""
        grown = ((tuple(sorted((*hand, value))), share[value]) for value in VALUES)
        return [(cards, row, chance) for cards, chance in grown if (row := _row_of(cards))]

    for up in VALUES:
        hits = {
            spot.row
            for spot, cell in chart.cells.items()
            if spot.up == up and Move.HIT in cell.evs and cell.move(_HIT_OR_STAND) is Move.HIT
        }
        hitting: dict[Values, float] = {
            start: orders(start) * share[start[0]] * share[start[1]]
            for row, starts in row_starts().items()
            for start in starts
            if (row.section is Section.PAIR) == (start[0] == start[1])
            and chart.cells[Spot(row, up)].code == "H"
        }
        for _ in range(2, _MOST_CARDS):
            grown: dict[tuple[Values, Row], float] = defaultdict(float)
            for hand, chance in hitting.items():
                for cards, row, drawn in after_hit(hand):
                    grown[cards, row] += chance * drawn
            hitting = {hand: chance for (hand, row), chance in grown.items() if row in hits}
            for (hand, row), chance in grown.items():
                reached[row, up][hand] = chance
    return {Spot(row, up): Hands(hands, up) for (row, up), hands in reached.items()}


@cache
def _row_of(hand: Values) -> Row | None:
    held = best_total(sum(hand), ACE in hand)
    return Row.of(held) if held.points < 21 else None
