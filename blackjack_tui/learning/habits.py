"""Bad habits: one kind of mistake that is made over a stretch of the chart, and what it costs."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import product
from math import sqrt
from statistics import fmean
from typing import NamedTuple

from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.cards import ACE, DECK, TEN
from blackjack_tui.learning.chart_items import Case, ChartQuestions
from blackjack_tui.learning.hands import HandForm, moves_in
from blackjack_tui.solver.chart import INSURANCE, ROWS, SECTIONS, UP_CARDS, Spot
from blackjack_tui.solver.rows import Row, Section

_STIFFS = (Row.HARD_12, Row.HARD_13, Row.HARD_14, Row.HARD_15, Row.HARD_16)
_WEAK, _STRONG = UP_CARDS[:5], UP_CARDS[5:]
_UP_CARDS = (*((up,) for up in UP_CARDS), (2, 3), (5, 6), (TEN, ACE), _WEAK, _STRONG, UP_CARDS)
_FORMS = ((HandForm.FIRST,), (HandForm.LATER,), (HandForm.FIRST, HandForm.LATER))
_PLAIN = (Move.HIT, Move.STAND)

# A guess at how people go wrong. These only put habits in order, and are no part of any cost.
_TIMID, _TEMPTING, _UNTEMPTING = 0.5, 1.0, 3.0
_PICKY = 1.5
"""How much odder a habit is for holding only with two cards, or only with more."""


class Fault(NamedTuple):
    move: Move
    shunned: bool = False
    """The move is left out where it is right, and not made where it is wrong."""

    def leads_to(self, wrong: Move) -> bool:
        return self.shunned or wrong is self.move


@dataclass(frozen=True, eq=False)
class Habit:
    fault: Fault
    costs: dict[Case, float]
    """For each hand that it gets wrong, what it takes from the EV of a round."""
    cost: float
    oddness: float
    """Low for one that is easy to fall into: it is tempting, cheap on a hand, or a broad rule."""


def habits_at(items: ChartQuestions) -> list[Habit]:
    """Each fault in a hand, or a run of hands, against some of the up cards."""
    faults = {case: list(_faults(items, case)) for case in items.cases}
    found = {}
    for rows, ups, forms in product(_runs_of_rows(items), _UP_CARDS, _FORMS):
        costs: dict[Fault, dict[Case, float]] = defaultdict(dict)
        qualms: dict[Fault, list[float]] = defaultdict(list)
        for row, up, form in product(rows, ups, forms):
            case = Case(Spot(row, up), form)
            for fault, cost, qualm in faults.get(case, ()):
                costs[fault][case] = cost
                qualms[fault].append(qualm if len(forms) > 1 else qualm * _PICKY)
        for fault, wrong in costs.items():
            oddness = fmean(qualms[fault]) / sqrt(len({case.spot for case in wrong}))
            found[fault, *wrong] = Habit(fault, wrong, sum(wrong.values()), oddness)
    return list(found.values())


def cost_of(habits: Iterable[Habit]) -> float:
    """Of them all together: a hand that two of them share is only played one way."""
    return sum({case: cost for habit in habits for case, cost in habit.costs.items()}.values())


def _runs_of_rows(items: ChartQuestions) -> Iterator[tuple[Row, ...]]:
    yield from ((row,) for row in (*ROWS, INSURANCE.row))
    yield from (pattern.rows for pattern in items.families if len(pattern.rows) > 1)
    yield from map(tuple, (*SECTIONS.values(), ROWS))
    # The fear of a bust sets in at some total, whether too early or too late.
    for edge in range(2, len(_STIFFS) + 1):
        yield from (_STIFFS[:edge], _STIFFS[-edge:])


def _faults(items: ChartQuestions, case: Case) -> Iterator[tuple[Fault, float, float]]:
    """Each way to get the hand wrong, with its cost a round and its oddness."""
    cell, right = items.chart.cells[case.spot], Move(items.cases[case].answer)
    often = cell.first if case.form is HandForm.FIRST else cell.later
    for move in moves_in(items.rules, *case):
        if move is not right:
            loss = cell.evs[right] - cell.evs[move]
            times = _splits(items, case.spot) if move is Move.SPLIT else 1
            qualm = _TEMPTING if _tempts(move, case.spot) else _UNTEMPTING
            if move in _PLAIN and case.spot.row in _STIFFS:
                qualm = _TIMID
            yield Fault(move), often * times * loss, qualm * loss
    if right in (Move.DOUBLE, Move.SPLIT, Move.SURRENDER):
        loss = cell.evs[right] - cell.evs[cell.move(_PLAIN)]
        yield Fault(right, shunned=True), often * loss, _TIMID * loss


def _splits(items: ChartQuestions, spot: Spot) -> float:
    """Whoever splits a pair wrongly splits it again, when either hand draws a third."""
    again = 2 * sum(card.value == spot.row.number for card in DECK) / len(DECK)
    return sum(again**splits for splits in range(items.rules.max_hands - 1))


def _tempts(move: Move, spot: Spot) -> bool:
    """Whether anything about the hand suggests the move."""
    number, soft = spot.row.number, spot.section is Section.SOFT
    if spot.section is Section.PAIR:
        if number == TEN:
            return move is Move.SPLIT and spot.up in (5, 6)
        return move in (*_PLAIN, Move.SPLIT)
    match move:
        case Move.HIT:
            return number <= (18 if soft else 17)
        case Move.STAND:
            return number >= (16 if soft else 12)
        case Move.DOUBLE:
            return number <= 18 if soft else 8 <= number <= 12
        case Move.SURRENDER:
            return not soft and 14 <= number <= 17 and spot.up in _STRONG
    return True
