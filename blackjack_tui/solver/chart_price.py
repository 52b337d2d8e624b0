"""The exact EV of playing by a given chart, right or wrong."""

from functools import partial
from typing import NamedTuple

import numpy as np

from blackjack_tui.engine.actions import PLAYS
from blackjack_tui.engine.cards import ACE, VALUES, Counts, card_of, remaining, total
from blackjack_tui.engine.money import CHIP
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.state import Hand, pose
from blackjack_tui.solver.chart import Chart, Spot
from blackjack_tui.solver.draws import PIPS, Floats, Ints, all_draws
from blackjack_tui.solver.odds import Odds
from blackjack_tui.solver.rows import Row
from blackjack_tui.solver.splits import hand_shares, most_hands
from blackjack_tui.solver.tree import Tree, after_split
from blackjack_tui.solver.whole_game import STARTS, giving_up, orders, unplayed

_ROWS = list(Row)
_HIT, _STAND, _DOUBLE, _SPLIT, _SURRENDER = range(len(PLAYS))
_MOST_CARDS = 7
"""No chart tells longer hands apart."""


class ChartPrice(NamedTuple):
    player_ev: float
    cost: float
    """What a round loses, beside the other chart."""
    costs: dict[Spot, float]
    """What the other chart would lose with just that cell changed."""


def price(rules: Rules, chart: Chart, other: Chart) -> ChartPrice:
    """`chart` beside `other`, with insurance always declined."""
    game = _Game(rules, remaining(rules.decks), chart, other)
    player_ev, others = game.value(_ROWS).sum(), game.value([])
    changed = other.differences(chart)
    # No round has two up cards, so one pass prices every cell of a row.
    losses = {row: others - game.value([row]) for row in {spot.row for spot in changed}}
    costs = {spot: float(losses[spot.row][spot.up - 1]) for spot in changed}
    return ChartPrice(float(player_ev), float(others.sum() - player_ev), costs)


def chart_ev(rules: Rules, chart: Chart, shoe: Counts) -> float:
    """Give the chart's EV for a round from any shoe, to about 0.00001."""
    return float(_Game(rules, shoe, chart, rough=True).value(_ROWS).sum())


class _Choices(NamedTuple):
    """What two charts do with each hand of a `Tree`."""

    rows: Ints
    """[hand]: its row of the chart, as a place in `_ROWS`."""
    moves: Ints
    """[chart, hand, up card]: a place in `PLAYS`."""

    def mixed(self, rows: list[Row]) -> Ints:
        """The first chart's moves in these rows, and the last's elsewhere."""
        chosen = np.array([row in rows for row in _ROWS])
        moves: Ints = np.where(chosen[self.rows, None], self.moves[0], self.moves[-1])
        return moves


class _Game:
    def __init__(self, rules: Rules, shoe: Counts, *charts: Chart, rough: bool = False) -> None:
        self._rules, self._charts = rules, charts
        self._odds = Odds(rules.hit_soft_17, np.array(shoe, float), None, room=21, rough=rough)
        self._tree = Tree(rules, (), self._odds.of)
        self._asked: dict[tuple[object, ...], tuple[int, list[list[int]]]] = {}
        self._choices = self._choose(self._tree, ())
        # These take 25 MB, which is worth it only to compare two charts row by row.
        self._splits = {pair: self._split_hands(pair) for pair in VALUES if len(charts) > 1}

    def value(self, rows: list[Row]) -> Floats:
        """[up card]: the joint value of a round, with the first chart followed in `rows`."""
        tree, draws = self._tree, all_draws()
        moves = self._choices.mixed(rows)
        values = np.where(moves == _SURRENDER, giving_up(self._rules, tree), _follow(tree, moves))
        ev = unplayed(self._rules, tree)
        for start in STARTS:
            row = draws.row(*start)
            value = values[row]
            if (splits := moves[row] == _SPLIT).any():
                value = np.where(splits, self._split(start[0], rows), value)
            ev += orders(start) * value
        return ev

    def _split(self, pair: int, rows: list[Row]) -> Floats:
        """A chart that splits a pair splits it again as often as it may."""
        unpaired, paired, choices = self._splits.get(pair) or self._split_hands(pair)
        moves, seconds = choices.mixed(rows), all_draws().children[:, 0]
        values = _follow(unpaired, moves)[seconds]
        values[pair - 1] = _follow(paired, moves)[seconds[pair - 1]]
        value: Floats = values.sum(axis=0)
        return value

    def _split_hands(self, pair: int) -> tuple[Tree, Tree, _Choices]:
        """Trees for all the hands whose second card is another, and for those left as pairs."""

        def tree(shares: list[float]) -> Tree:
            # The pair's own two cards have yet to come out of the shoe.
            odds = partial(self._odds.of, pair=pair, weights=[0.0, 0.0, *shares])
            return Tree(after_split(self._rules), (pair,), odds)

        unpaired, paired = map(tree, hand_shares(2, 2, most_hands(self._rules, pair)))
        return unpaired, paired, self._choose(paired, (pair,))

    def _choose(self, tree: Tree, held: tuple[int, ...]) -> _Choices:
        """Ask the charts about one hand of each total and size, and about every first two cards."""
        kinds = (2 * tree.points + (tree.points != tree.pips)) * (_MOST_CARDS + 1)
        kinds += np.minimum(tree.cards, _MOST_CARDS)
        kinds = np.where(tree.cards > 2, kinds, -np.arange(tree.size))
        by_size = np.argsort(tree.cards, kind="stable")
        names, first = np.unique(kinds[by_size], return_index=True)
        hands = (held + tuple(PIPS.repeat(all_draws().counts[row])) for row in by_size[first])
        rows, moves = zip(*(self._ask(hand, bool(held)) for hand in hands), strict=True)
        which = np.searchsorted(names, kinds)
        return _Choices(np.array(rows)[which], np.array(moves)[which].swapaxes(0, 1))

    def _ask(self, values: tuple[int, ...], split: bool) -> tuple[int, list[list[int]]]:
        hand = Hand(tuple(map(card_of, values)), CHIP, split=split)
        held = total(hand.cards)
        if len(values) < 2 or held.points == 21 or hand.is_charlie(self._rules):
            return 0, [[_STAND] * len(VALUES)] * len(self._charts)
        key = (values if len(values) == 2 else held, len(values), split, values[0] == ACE)
        if key not in self._asked:
            # The splitting again is in the shares: a pair that comes here is played by its total.
            rules = self._rules._replace(max_hands=1) if split else self._rules
            views = [pose(rules, hand, card_of(up)) for up in VALUES]
            row = Row.pair(values[0]) if hand.pair and not split else Row.of(held)
            moves = [[PLAYS.index(chart.move(view)) for view in views] for chart in self._charts]
            self._asked[key] = _ROWS.index(row), moves
        return self._asked[key]


def _follow(tree: Tree, moves: Ints) -> Floats:
    """[hand, up card]: the joint value of hitting, standing and doubling as `moves` says."""
    every = np.arange(tree.size)
    # With the stake counted in, a bust is worth nothing, as the last row is.
    back = np.zeros((tree.size + 1, moves.shape[1]))
    back[:-1] = tree.stand(every) + tree.chance
    rows = np.flatnonzero((moves == _DOUBLE).any(axis=1))
    back[rows] = np.where(moves[rows] == _DOUBLE, tree.double(rows) + tree.chance[rows], back[rows])
    for pips in range(tree.room - 1, -1, -1):
        level = all_draws().level(pips)
        hit = back.take(tree.children[:, level], axis=0).sum(axis=0)
        np.copyto(back[level], hit, where=moves[level] == _HIT)
    return back[:-1] - tree.chance
