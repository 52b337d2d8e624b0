"""The chart as the twenty or so sentences that a good player holds it in.

Rows that are played alike make one pattern. Surrender is lifted out first, as people learn it:
"13 to 16: stand against 2 to 6, otherwise hit", and then "Surrender 16 against 9, 10 or ace".
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import groupby
from math import exp
from typing import NamedTuple

from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.legal import legal_moves
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.state import View
from blackjack_tui.solver.chart import (
    INSURANCE,
    ROWS,
    SECTIONS,
    SPOTS,
    UP_CARDS,
    Cell,
    Chart,
    Spot,
    spot_of,
)
from blackjack_tui.solver.rows import Row, Section

WEAK_BUSTS = 1 / 3
_CONFUSION = 0.1
"""A wrong move is taken to be e times less tempting for each this much of a bet that it costs."""
_PLAY_ON = (Move.HIT, Move.STAND, Move.DOUBLE, Move.SPLIT)
_ONE_CARD = (Move.HIT, Move.STAND)


class Pattern(NamedTuple):
    rows: tuple[Row, ...]
    turns: tuple[tuple[Move, tuple[int, ...]], ...]
    """The moves that hold against some up cards only, each with those cards."""
    otherwise: Move | None
    """The move against the rest, and in place of a double that is not allowed."""
    spots: tuple[Spot, ...]
    """Its own cells, which no other pattern has."""
    cards: int = 0
    """With a Charlie: it holds for hands of this many cards, and overrides the cells' own."""
    split: bool = False
    """With a Charlie: it holds for split hands, and overrides the cells' own."""

    @property
    def surrenders(self) -> bool:
        return self.otherwise is None

    @property
    def given_up(self) -> list[Spot]:
        """The cells of its rows that belong to a pattern of surrender."""
        if self.surrenders or self == NO_INSURANCE:
            return []
        cells = (Spot(row, up) for row in self.rows for up in UP_CARDS)
        return [spot for spot in cells if spot not in self.spots]


NO_INSURANCE = Pattern((INSURANCE.row,), (), Move.DECLINE, (INSURANCE,))
CHARLIE = Pattern((), (), Move.STAND, ())


@dataclass(frozen=True)
class _Known:
    """A chart as a key to a cache. Its cells cannot be hashed, so it goes by identity."""

    identity: int
    chart: Chart = field(compare=False)


def patterns_of(chart: Chart) -> Sequence[Pattern]:
    """Most valuable first. Every cell is in exactly one, and so is insurance."""
    return _patterns(_Known(id(chart), chart))


def pattern_of(chart: Chart, spot: Spot, legal: Collection[Move] = tuple(Move)) -> Pattern:
    """The pattern of a cell or, given the legal moves, the one that decides such a hand."""
    if spot == INSURANCE:
        return NO_INSURANCE
    if spot not in chart.cells:
        # 21 has no row, and goes with 20.
        spot = Spot(SECTIONS[spot.section][-1], spot.up)
    if Move.SURRENDER in legal and _surrenders_at(chart, spot):
        return next(p for p in patterns_of(chart) if p.surrenders and spot in p.spots)
    holding = (p for p in patterns_of(chart) if spot.row in p.rows and not p.surrenders)
    return next(holding, None) or _played_alike(chart, [spot.row])


def pattern_for(chart: Chart, view: View) -> Pattern:
    """The pattern that decides the hand on the table."""
    legal, hand = legal_moves(view), view.active
    spot, cards = spot_of(view, legal), 0 if hand.split else len(hand.cards)
    if hand.is_charlie(view.rules):
        return CHARLIE
    if spot not in _overrides(chart, cards):
        return pattern_of(chart, spot, legal)
    return next(p for p in _overriding(view.rules, chart, cards) if spot in p.spots)


def charlie_patterns(rules: Rules, chart: Chart) -> list[Pattern]:
    """How a Charlie changes the play of longer hands, and of split hands, which cannot make one."""
    sizes = [*range(3, rules.charlie), 0]
    return [pattern for cards in sizes for pattern in _overriding(rules, chart, cards)]


def cost_of_not_knowing(chart: Chart, spots: Iterable[Spot]) -> float:
    """What not knowing these cells is likely to cost, in bets a round."""
    found = 0.0
    for spot in spots:
        cell = chart.cells[spot]
        found += cell.first * likely_cost(spot, cell, cell.evs)
        if cell.later:
            found += cell.later * likely_cost(spot, cell, _ONE_CARD)
    return found


def likely_cost(spot: Spot, cell: Cell, legal: Collection[Move]) -> float:
    """What a beginner loses here, who is as likely to copy the dealer as to guess.

    A guess favours the moves that are nearly right.
    """
    costs = {move: cell.evs[cell.move(legal)] - cell.evs[move] for move in legal}
    temptation = {move: exp(-cost / _CONFUSION) for move, cost in costs.items()}
    guessing = sum(costs[move] * temptation[move] for move in legal) / sum(temptation.values())
    points = 2 * spot.row.number if spot.section is Section.PAIR else spot.row.number
    return (guessing + costs.get(Move.HIT if points < 17 else Move.STAND, guessing)) / 2


def dealer_busts(chart: Chart, up: int) -> float:
    """How often an up card busts: as often as a 16 that stands wins, since it cannot tie."""
    return (1 + chart.cells[Spot(Row.HARD_16, up)].evs[Move.STAND]) / 2


def weak_up_cards(chart: Chart) -> tuple[int, ...]:
    """The up cards that bust more than one time in three. The others are called strong."""
    return tuple(up for up in UP_CARDS if dealer_busts(chart, up) > WEAK_BUSTS)


def plays_of(chart: Chart, row: Row) -> tuple[Move, ...]:
    """A row's move against each up card, surrender aside."""
    return tuple(chart.cells[Spot(row, up)].move(_PLAY_ON) for up in UP_CARDS)


def neighbouring_cells(spot: Spot) -> list[Spot]:
    """The cells that touch this one on the chart, within its section."""
    rows = SECTIONS.get(spot.section, [])
    if spot.row not in rows:
        return []
    row, column = rows.index(spot.row), UP_CARDS.index(spot.up)
    places = ((row, column - 1), (row, column + 1), (row - 1, column), (row + 1, column))
    return [
        Spot(rows[r], UP_CARDS[c])
        for r, c in places
        if 0 <= r < len(rows) and 0 <= c < len(UP_CARDS)
    ]


@lru_cache(4)
def _patterns(known: _Known) -> list[Pattern]:
    chart = known.chart
    found = [pattern for section in SECTIONS for pattern in _section(chart, section)]
    found += [*_surrenders(chart), NO_INSURANCE]
    return sorted(found, key=lambda pattern: -cost_of_not_knowing(chart, pattern.spots))


def _overrides(chart: Chart, cards: int) -> Mapping[Spot, Cell]:
    """The cells for hands of so many cards or, given 0, for split hands."""
    if not cards:
        return chart.after_split
    return {spot: sizes[cards] for spot, sizes in chart.by_cards.items() if cards in sizes}


def _overriding(rules: Rules, chart: Chart, cards: int) -> list[Pattern]:
    """The patterns of the chart as such hands see it, where it is not the usual one."""
    changed = _overrides(chart, cards)
    doubles = rules.double_after_hit if cards else rules.double_after_split
    barred = (Move.SURRENDER,) if doubles else (Move.SURRENDER, Move.DOUBLE)
    cells = {
        spot: cell._replace(evs={move: ev for move, ev in cell.evs.items() if move not in barred})
        for spot, cell in {**chart.cells, **changed}.items()
    }
    seen = chart._replace(cells=cells)
    found = [pattern for section in SECTIONS for pattern in _section(seen, section)]
    found += [_played_alike(seen, [row]) for row in {spot.row for spot in changed} - set(ROWS)]
    return [p._replace(cards=cards, split=not cards) for p in found if changed.keys() & p.spots]


def _section(chart: Chart, section: Section) -> list[Pattern]:
    """Totals go together only if they follow one another; pairs, wherever they stand."""

    def shape(row: Row) -> tuple[tuple[Move, ...], Move]:
        return plays_of(chart, row), _otherwise(chart, row)

    rows = SECTIONS[section]
    if section is Section.PAIR:
        rows = sorted(rows, key=shape)
    return [_played_alike(chart, list(alike)) for _, alike in groupby(rows, shape)]


def _played_alike(chart: Chart, rows: list[Row]) -> Pattern:
    otherwise = _otherwise(chart, rows[0])
    turns: dict[Move, list[int]] = defaultdict(list)
    for up, move in zip(UP_CARDS, plays_of(chart, rows[0]), strict=True):
        if move is not otherwise:
            turns[move].append(up)
    spots = (Spot(row, up) for row in rows for up in UP_CARDS)
    return Pattern(
        tuple(rows),
        tuple((move, tuple(ups)) for move, ups in turns.items()),
        otherwise,
        tuple(spot for spot in spots if not _surrenders_at(chart, spot)),
    )


def _otherwise(chart: Chart, row: Row) -> Move:
    plays = plays_of(chart, row)
    if Move.DOUBLE in plays and Move.SPLIT not in plays:
        return chart.cells[Spot(row, UP_CARDS[plays.index(Move.DOUBLE)])].move(_ONE_CARD)
    return next(move for move in (*_ONE_CARD, Move.SPLIT) if move in plays)


def _surrenders_at(chart: Chart, spot: Spot) -> bool:
    return spot.row in ROWS and chart.cells[spot].surrenders


def _surrenders(chart: Chart) -> list[Pattern]:
    """Told hand by hand or up card by up card, whichever takes fewer sentences."""
    given_up = {spot for spot in SPOTS if _surrenders_at(chart, spot)}
    by_hand: dict[tuple[int, ...], list[Row]] = defaultdict(list)
    by_up: dict[tuple[Row, ...], list[int]] = defaultdict(list)
    for row in ROWS:
        by_hand[tuple(up for up in UP_CARDS if (row, up) in given_up)].append(row)
    for up in UP_CARDS:
        by_up[tuple(row for row in ROWS if (row, up) in given_up)].append(up)
    blocks = min(
        [(tuple(rows), ups) for ups, rows in by_hand.items() if ups],
        [(rows, tuple(ups)) for rows, ups in by_up.items() if rows],
        key=len,
    )
    return [
        Pattern(
            rows, ((Move.SURRENDER, ups),), None, tuple(Spot(r, up) for r in rows for up in ups)
        )
        for rows, ups in blocks
    ]
