"""What the strategy drill teaches: the chart."""

from collections.abc import Collection, Iterator
from functools import cached_property
from random import Random
from typing import NamedTuple, Protocol

from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.state import View
from blackjack_tui.learning.hands import HandForm, deal_hand, forms_of, moves_in
from blackjack_tui.learning.picker import PlaceInPattern
from blackjack_tui.learning.schedule import ReviewItem
from blackjack_tui.solver.chart import INSURANCE, SPOTS, UP_CARDS, Cell, Chart, Spot
from blackjack_tui.solver.index_plays import IndexPlay
from blackjack_tui.solver.rows import Section
from blackjack_tui.strategy.patterns import (
    Pattern,
    cost_of_not_knowing,
    likely_cost,
    neighbouring_cells,
    pattern_of,
    patterns_of,
)

_NEAR = 4
"""How many neighbours of a missed item are near enough to follow it up."""


class HandQuestion(NamedTuple):
    item: ReviewItem
    view: View
    answer: Move
    play: IndexPlay | None = None
    true_count: int = 0


class Case(NamedTuple):
    """A kind of hand that has one answer: a cell, met with two cards or with more."""

    spot: Spot
    form: HandForm


class _Way(NamedTuple):
    form: HandForm
    size: int = 0
    """The number of cards, where a Charlie makes it matter."""


class QuestionSource(Protocol):
    importance: dict[ReviewItem, float]

    def ask(self, item: ReviewItem, rng: Random) -> HandQuestion: ...


def spots_for(chart: Chart, topics: Collection[str] = ()) -> list[Spot]:
    """The cells that belong to any of `topics`; with none, every cell."""

    def belongs(spot: Spot) -> bool:
        surrenders = next(iter(chart.cells[spot].evs)) is Move.SURRENDER
        topic = spot.section.replace("pair", "pairs")
        return not topics or topic in topics or (surrenders and "surrender" in topics)

    return list(filter(belongs, [*SPOTS, INSURANCE]))


class ChartQuestions:
    """One item for each answer that a cell has: `Dh` is a double, and a hit when it cannot be."""

    def __init__(self, rules: Rules, chart: Chart, spots: Collection[Spot]) -> None:
        self.rules, self.chart = rules, chart
        self.importance: dict[ReviewItem, float] = {}
        self._ways: dict[ReviewItem, list[_Way]] = {}
        for spot in spots:
            for way, cell in _ways_to(rules, chart, spot):
                legal = moves_in(rules, spot, way.form)
                if spot.section is Section.PAIR and Move.SPLIT not in legal:
                    continue
                item = ReviewItem(spot, cell.move(legal))
                self._ways.setdefault(item, []).append(way)
                often = {HandForm.FIRST: cell.first, HandForm.LATER: cell.later}.get(way.form, 0.0)
                cost = often * likely_cost(spot, cell, legal)
                self.importance[item] = self.importance.get(item, 0.0) + cost

    def ask(self, item: ReviewItem, rng: Random) -> HandQuestion:
        ways = self._ways[item]
        weights = [2 if way.form is HandForm.FIRST else 1 for way in ways]
        return self._deal(item, rng.choices(ways, weights)[0], rng)

    @cached_property
    def firsts(self) -> dict[Spot, ReviewItem]:
        """Each cell's item as a first decision, wherever it can be one."""
        return {item.spot: item for item in reversed(self._ways)}

    @cached_property
    def families(self) -> dict[Pattern, list[ReviewItem]]:
        """Each pattern's items. What a hand does when it cannot surrender goes with its row."""
        found: dict[Pattern, list[ReviewItem]] = {
            pattern: [] for pattern in patterns_of(self.chart)
        }
        by_row = {row: found[p] for p in found if not p.surrenders for row in p.rows}
        by_spot = {spot: found[p] for p in found if p.surrenders for spot in p.spots}
        for item in self.importance:
            spot = item.spot
            (by_spot[spot] if item.answer == Move.SURRENDER else by_row[spot.row]).append(item)
        return found

    @cached_property
    def places(self) -> dict[ReviewItem, PlaceInPattern]:
        edges = set(filter(self._on_edge, self.importance))
        return {
            item: PlaceInPattern(number, item in edges, _neighbours(item, family, edges))
            for number, family in enumerate(self.families.values())
            for item in family
        }

    @cached_property
    def cases(self) -> dict[Case, ReviewItem]:
        """Those that the patterns answer, whatever a Charlie may change."""
        return {
            Case(item.spot, way.form): item
            for item, ways in self._ways.items()
            for way in ways
            if way in (_Way(HandForm.FIRST), _Way(HandForm.LATER))
        }

    def sides(self, pattern: Pattern) -> list[list[Case]]:
        """A pattern's hands, by their answer. A surrender's other side is the hands beside it."""
        family = set(self.families[pattern])
        found: dict[str, list[Case]] = {}
        for case, item in self.cases.items():
            if item in family:
                found.setdefault(item.answer, []).append(case)
        if Move.DOUBLE in found:
            # To know when not to double, one has to be offered it.
            for answer, side in found.items():
                found[answer] = [case for case in side if case.form is HandForm.FIRST] or side
        if pattern.surrenders:
            near = (
                Case(other, HandForm.FIRST)
                for spot in pattern.spots
                for other in neighbouring_cells(spot)
            )
            found["play on"] = [
                case
                for case in dict.fromkeys(near)
                if case in self.cases and self.cases[case].answer != Move.SURRENDER
            ]
        return [side for side in found.values() if side]

    def pattern_of(self, case: Case) -> Pattern:
        return pattern_of(self.chart, case.spot, moves_in(self.rules, *case))

    def ask_case(self, case: Case, rng: Random) -> HandQuestion:
        return self._deal(self.cases[case], _Way(case.form), rng)

    def most_valuable(self, spots: Collection[Spot], count: int | None) -> tuple[Case, ...]:
        """So many of these cells, or all of them, each in its plainest form."""
        plainest = {case.spot: case for case in reversed(self.cases) if case.spot in spots}
        ranked = sorted(
            plainest.values(), key=lambda case: -cost_of_not_knowing(self.chart, [case.spot])
        )
        return tuple(ranked[:count])

    def is_plain(self, item: ReviewItem) -> bool:
        """Whether its cell's own pattern answers it, whatever a Charlie may change."""
        return self._ways[item][0] in (_Way(HandForm.FIRST), _Way(HandForm.LATER))

    def ask_first(self, item: ReviewItem, rng: Random) -> HandQuestion:
        """The item in its plainest form: with two cards, if it has one."""
        return self._deal(item, self._ways[item][0], rng)

    def _deal(self, item: ReviewItem, way: _Way, rng: Random) -> HandQuestion:
        view = deal_hand(self.rules, self.chart, item.spot, way.form, rng, way.size)
        return HandQuestion(item, view, self.chart.move(view))

    def _on_edge(self, item: ReviewItem) -> bool:
        legal = moves_in(self.rules, item.spot, self._ways[item][0].form)
        return any(
            self.chart.cells[spot].move(legal) != item.answer
            for spot in neighbouring_cells(item.spot)
        )


def _ways_to(rules: Rules, chart: Chart, spot: Spot) -> Iterator[tuple[_Way, Cell]]:
    """Each kind of hand to ask in a cell, and the values that answer it."""
    cell, longer = chart.cells[spot], chart.by_cards.get(spot, {})
    for form in forms_of(spot):
        if form is HandForm.SPLIT:
            differs = cell.code[0] == "R" or spot in chart.after_split
            if differs and rules.max_hands > 2:
                yield _Way(form), chart.after_split.get(spot, cell)
        elif form is HandForm.FIRST or 3 not in longer:
            yield _Way(form), cell
    yield from ((_Way(HandForm.LATER, size), sized) for size, sized in longer.items())


def _neighbours(
    item: ReviewItem, family: list[ReviewItem], edges: set[ReviewItem]
) -> tuple[ReviewItem, ...]:
    """The nearest with the same answer come first, and an edge before a middle."""

    def distance(other: ReviewItem) -> tuple[bool, int, bool]:
        across = abs(UP_CARDS.index(other.spot.up) - UP_CARDS.index(item.spot.up))
        down = abs(other.spot.row.number - item.spot.row.number)
        return other.answer != item.answer, across + down, other not in edges

    return tuple(
        sorted((other for other in family if other.spot != item.spot), key=distance)[:_NEAR]
    )
