"""What the hand drills ask: real hands for each cell of the chart, and for each index play."""

from collections import Counter, defaultdict
from collections.abc import Collection, Hashable, Iterator
from enum import StrEnum, auto
from functools import cache, cached_property, lru_cache
from itertools import combinations_with_replacement, permutations
from math import prod
from random import Random
from typing import NamedTuple, Protocol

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
from blackjack_tui.solver.chart import INSURANCE, SPOTS, UP_CARDS, Cell, Chart, Spot
from blackjack_tui.solver.index_plays import IndexPlay
from blackjack_tui.solver.rows import Row, Section
from blackjack_tui.store.review_schedule import ReviewItem, play_item
from blackjack_tui.strategy.advice import Strategy
from blackjack_tui.strategy.patterns import (
    Pattern,
    cost_of_not_knowing,
    likely_cost,
    neighbouring_cells,
    patterns_of,
)

CardValues = tuple[int, ...]
DRILL_BET = 10 * CHIP
_LONGER = (3, 4)


class HandForm(StrEnum):
    """How a hand comes to a cell. It decides which moves are legal."""

    FIRST = auto()
    LATER = auto()
    """The hand has three cards or more."""
    SPLIT = auto()
    """The hand is a pair again, after a split."""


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
    cards = cards_with_values((*values, spot.up), rules.decks, rng)
    return _pose(rules, spot, form, tuple(cards[:-1]), cards[-1])


@lru_cache(256)
def _moves(rules: Rules, spot: Spot, form: HandForm) -> tuple[Move, ...]:
    return legal_moves(example(rules, spot, form))


def _pose(rules: Rules, spot: Spot, form: HandForm, cards: tuple[Card, ...], up: Card) -> View:
    phase = Phase.OFFER if spot == INSURANCE else Phase.TURN
    return pose(rules, Hand(cards, DRILL_BET, split=form is HandForm.SPLIT), up, phase)


def _oddness(chart: Chart, order: CardValues, up: int) -> int:
    """How unlike real play it would be to draw these cards in this order."""
    oddness = 0
    for held in range(2, len(order)):
        cell = chart.cells.get(Spot(_row(order[:held]), up))
        if cell is None:
            oddness += len(order)
        elif cell.code != "H":
            oddness += 1
    return oddness


def _row(values: CardValues) -> Row:
    return Row.of(best_total(sum(values), ACE in values))


def _hands(row: Row, form: HandForm, sizes: tuple[int, ...]) -> list[CardValues]:
    """`sizes` is for later hands; the others have two cards."""
    sizes = sizes if form is HandForm.LATER else (2,)
    return [hand for size in sizes for hand in _hands_of(size).get((row, form), ())]


@cache
def _hands_of(size: int) -> dict[tuple[Row, HandForm], list[CardValues]]:
    hands: dict[tuple[Row, HandForm], list[CardValues]] = defaultdict(list)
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


class PlaceInPattern(NamedTuple):
    """Where an item lies in its pattern."""

    pattern: Hashable
    edge: bool
    """A cell beside it is played otherwise."""
    neighbours: tuple[ReviewItem, ...]
    """The pattern's other items, those that best follow up a miss first."""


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


class IndexQuestions:
    """One item for each index play, asked on either side of its index."""

    def __init__(self, strategy: Strategy, spots: Collection[Spot]) -> None:
        self._strategy, self._rules = strategy, strategy.options.rules
        self._plays: dict[ReviewItem, tuple[IndexPlay, HandForm]] = {}
        for whole in strategy.indices:
            # Standing on 16 against a ten is asked with three cards where two would surrender.
            # Where longer hands have an index of their own, that is an item too.
            for form in forms_of(whole.spot) if whole.spot in spots else ():
                play = whole.held(3 if form is HandForm.LATER else 2)
                if self._turns_on(play, example(self._rules, play.spot, form)):
                    self._plays.setdefault(play_item(play), (play, form))
        stake = strategy.options.bets.stake
        self.importance = {item: play.ramp_gain(stake) for item, (play, _) in self._plays.items()}

    def ask(self, item: ReviewItem, rng: Random) -> HandQuestion:
        play, form = self._plays[item]
        view = deal_hand(self._rules, self._strategy.chart, play.spot, form, rng)
        # Near a Charlie, the longest hands go by the chart.
        if not self._turns_on(play, view):
            view = example(self._rules, play.spot, form)
        near = [play.learnt + step for step in (-3, -2, -1, -1, 0, 0, 1, 2)]
        count = rng.choice([count for count in near if self._move(view, count) is play.move(count)])
        return HandQuestion(item, view, play.move(count), play, count)

    def _turns_on(self, play: IndexPlay, view: View) -> bool:
        sides = (play.learnt - 1, play.learnt)
        return all(self._move(view, count) is play.move(count) for count in sides)

    def _move(self, view: View, count: int) -> Move:
        return self._strategy.ruling(view, count)[0]


def cards_with_values(values: CardValues, decks: int, rng: Random) -> list[Card]:
    """Draw suits and pictures for these values, from one shoe."""
    left = Counter(DECK * decks)
    cards = []
    for value in values:
        cards.append(rng.choice([card for card in DECK if card.value == value and left[card]]))
        left[cards[-1]] -= 1
    return cards
