"""Dealing real hands that belong to a given cell of the chart."""

from collections import Counter, defaultdict
from enum import StrEnum, auto
from functools import cache, lru_cache
from itertools import combinations_with_replacement, permutations
from math import prod
from random import Random

from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.cards import (
    ACE,
    DECK,
    TEN,
    VALUES,
    Card,
    best_total,
    card_of,
    remaining,
)
from blackjack_tui.engine.legal import legal_moves
from blackjack_tui.engine.money import CHIP
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.state import Hand, Phase, View, pose
from blackjack_tui.solver.chart import INSURANCE, Chart, Spot
from blackjack_tui.solver.rows import Row

Values = tuple[int, ...]
BET = 10 * CHIP
_LONGER = (3, 4)


class HandForm(StrEnum):
    """How a hand comes to a cell. It decides which moves are legal."""

    FIRST = auto()
    LATER = auto()
    """With three cards or more."""
    SPLIT = auto()
    """As a pair again, after a split."""


def forms_of(spot: Spot) -> list[HandForm]:
    return [form for form in HandForm if _hands(spot.row, form, _LONGER)]


def example(rules: Rules, spot: Spot, form: HandForm) -> View:
    """One such hand, to ask about its legal moves."""
    cards = tuple(map(card_of, _hands(spot.row, form, _LONGER)[0]))
    return _pose(rules, spot, form, cards, card_of(spot.up))


def moves_in(rules: Rules, spot: Spot, form: HandForm) -> tuple[Move, ...]:
    # Of the up cards, only an ace can change what is legal.
    return _moves(rules, spot if spot.up == ACE else spot._replace(up=TEN), form)


def deal_hand(
    rules: Rules, chart: Chart, spot: Spot, form: HandForm, rng: Random, size: int = 0
) -> View:
    """A random such hand, of `size` cards if that is given.

    Hands whose exact cards overrule the chart are not asked.
    """
    # With a Charlie, a fourth card may change the play.
    usual = _LONGER[:1] if rules.charlie else _LONGER
    sizes = (size,) if size else usual
    cell = chart.by_cards.get(spot, {}).get(size, chart.cells[spot])
    shoe = remaining(rules.decks, [card_of(spot.up)])
    hands = [h for h in _hands(spot.row, form, sizes) if all(h.count(v) <= shoe[v - 1] for v in h)]
    hands = [hand for hand in hands if hand not in cell.exceptions] or hands
    # Four-card hands are many, but each is rare.
    weights = [prod(shoe[value - 1] / sum(shoe) for value in hand) for hand in hands]
    orders = list(permutations(rng.choices(hands, weights)[0]))
    rng.shuffle(orders)
    values = min(orders, key=lambda order: _oddness(chart, order, spot.up))
    left = Counter(DECK * rules.decks)
    cards = []
    for value in (*values, spot.up):
        cards.append(rng.choice([card for card in DECK if card.value == value and left[card]]))
        left[cards[-1]] -= 1
    return _pose(rules, spot, form, tuple(cards[:-1]), cards[-1])


@lru_cache(256)
def _moves(rules: Rules, spot: Spot, form: HandForm) -> tuple[Move, ...]:
    return legal_moves(example(rules, spot, form))


def _pose(rules: Rules, spot: Spot, form: HandForm, cards: tuple[Card, ...], up: Card) -> View:
    phase = Phase.OFFER if spot == INSURANCE else Phase.TURN
    return pose(rules, Hand(cards, BET, split=form is HandForm.SPLIT), up, phase)


def _oddness(chart: Chart, order: Values, up: int) -> int:
    """How unlike real play it would be to draw these cards in this order."""
    oddness = 0
    for held in range(2, len(order)):
        cell = chart.cells.get(Spot(_row(order[:held]), up))
        if cell is None:
            oddness += len(order)
        elif cell.code != "H":
            oddness += 1
    return oddness


def _row(values: Values) -> Row:
    return Row.of(best_total(sum(values), ACE in values))


def _hands(row: Row, form: HandForm, sizes: tuple[int, ...]) -> list[Values]:
    """`sizes` is for later hands; the others have two cards."""
    sizes = sizes if form is HandForm.LATER else (2,)
    return [hand for size in sizes for hand in _hands_of(size).get((row, form), ())]


@cache
def _hands_of(size: int) -> dict[tuple[Row, HandForm], list[Values]]:
    hands: dict[tuple[Row, HandForm], list[Values]] = defaultdict(list)
    for values in combinations_with_replacement(VALUES, size):
        if sum(values) > 21:
            continue
        if size > 2:
            hands[_row(values), HandForm.LATER].append(values)
        elif values[0] == values[1]:
            for form in (HandForm.FIRST, HandForm.SPLIT):
                hands[Row.pair(values[0]), form].append(values)
        else:
            hands[_row(values), HandForm.FIRST].append(values)
        if size == 2 and values != (ACE, TEN):
            hands[INSURANCE.row, HandForm.FIRST].append(values)
    return dict(hands)
