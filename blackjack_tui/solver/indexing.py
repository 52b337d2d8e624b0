"""Deriving index plays: where two moves' EVs cross as the expected shoe shifts with the count."""

from collections.abc import Callable, Iterator
from itertools import pairwise

import numpy as np

from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.cards import ACE, DECK, Counts, remaining
from blackjack_tui.engine.rules import Rules
from blackjack_tui.solver.chart import INSURANCE, SPOTS, Cell, Chart, Spot
from blackjack_tui.solver.charting import row_starts
from blackjack_tui.solver.decision import analyse, insurance_ev
from blackjack_tui.solver.draws import Floats
from blackjack_tui.solver.index_plays import IndexPlay, Indices
from blackjack_tui.solver.whole_game import Start

_LIMIT = 10.0
_PRECISION = 0.02
_COUNTS = np.arange(-20, 20.01, 0.25)
"""The true counts that a gain is averaged over."""

Evs = dict[Move, float]
Curve = dict[float, Evs]
"""EVs at each true count tried so far."""


def solve_indices(
    rules: Rules, tags: Counts, chart: Chart, progress: Callable[[float], None]
) -> Indices:
    """Every play with an index from −10 to +10, and insurance, for a balanced set of tags."""
    shares = _count_shares(rules, np.array(tags))
    starts = row_starts()
    plays = [_insurance(rules, tags, chart, shares)]
    for done, spot in enumerate(SPOTS, 1):
        cell = chart.cells[spot]
        curve = _curve(rules, tags, spot, starts[spot.row], tuple(cell.evs))
        for low, high, below, above in _changes(curve):
            crossing = _crossing(curve, low, high, below, above)
            play = IndexPlay(spot, below, above, crossing, 0.0)
            plays.append(play._replace(gain=_gain(play, cell, curve, shares)))
        progress(done / len(SPOTS))
    return tuple(sorted(plays, key=lambda play: -play.gain))


def expected_shoe(rules: Rules, tags: Counts, on_table: Floats, count: float) -> Counts:
    """The unseen cards expected at a true count, halfway to the cut card.

    Each value's share moves in proportion to its tag. The cards on the table count as seen.
    """
    left = np.array(remaining(rules.decks)) - on_table
    shares = left / left.sum()
    mean = shares @ tags
    spread = np.array(tags) - mean
    shares *= 1 - spread * (mean + count / len(DECK)) / (shares @ spread**2)
    size = min(left.sum(), rules.decks * len(DECK) - rules.cut_card / 2)
    return tuple((size * shares).tolist())


def _curve(
    rules: Rules, tags: Counts, spot: Spot, starts: list[Start], moves: tuple[Move, ...]
) -> Curve:
    """Try the ends and the middle of the range, then close in on each change of best move."""
    full = remaining(rules.decks)
    chances = [full[a - 1] * full[b - 1] for a, b in starts]
    hands = [np.bincount([a - 1, b - 1, spot.up - 1], minlength=10) for a, b in starts]
    on_table = np.average(hands, axis=0, weights=chances)
    curve: Curve = {}
    wanted = {-_LIMIT, 0.0, _LIMIT}
    while wanted:
        for count in wanted:
            unseen = expected_shoe(rules, tags, on_table, count)
            curve[count] = analyse(rules, starts[0], spot.up, unseen, moves).evs
        guesses = {_crossing(curve, *change) for change in _changes(curve)}
        wanted = {g for g in guesses if all(abs(g - tried) > _PRECISION for tried in curve)}
    return curve


def _changes(curve: Curve) -> Iterator[tuple[float, float, Move, Move]]:
    """Neighbouring counts between which the best move changes, and the two moves.

    Whether to surrender, and what to do otherwise, are separate questions.
    """
    for low, high in pairwise(sorted(curve)):
        below, above = _playing_on(curve[low]), _playing_on(curve[high])
        if below is not above:
            yield low, high, below, above
        if _surrenders(curve[high]) and not _surrenders(curve[low]):
            yield low, high, below, Move.SURRENDER
        if _surrenders(curve[low]) and not _surrenders(curve[high]):
            yield low, high, Move.SURRENDER, above


def _playing_on(evs: Evs) -> Move:
    return max((move for move in evs if move is not Move.SURRENDER), key=evs.__getitem__)


def _surrenders(evs: Evs) -> bool:
    return evs.get(Move.SURRENDER, -np.inf) > evs[_playing_on(evs)]


def _crossing(curve: Curve, low: float, high: float, below: Move, above: Move) -> float:
    start, end = (curve[count][above] - curve[count][below] for count in (low, high))
    return low + (high - low) * start / (start - end)


def _gain(play: IndexPlay, cell: Cell, curve: Curve, shares: Floats) -> float:
    """The chance of the hand, times what leaving the chart's move gains over a shoe's counts."""
    counts = sorted(curve)
    lead = [curve[count][play.at_or_above] - curve[count][play.below] for count in counts]
    beyond = (_COUNTS - _COUNTS.clip(-_LIMIT, _LIMIT)) * (lead[-1] - lead[0]) / (2 * _LIMIT)
    advantage = np.interp(_COUNTS, counts, lead) + beyond
    if cell.evs[play.at_or_above] > cell.evs[play.below]:
        advantage = -advantage
    chance = np.full_like(_COUNTS, cell.first)
    if not play.surrenders:
        chance *= np.interp(_COUNTS, counts, [not _surrenders(curve[count]) for count in counts])
    if {play.below, play.at_or_above} == {Move.HIT, Move.STAND}:
        chance += cell.later
    return float(shares @ (chance * advantage.clip(min=0)))


def _insurance(rules: Rules, tags: Counts, chart: Chart, shares: Floats) -> IndexPlay:
    # The share of tens, and so this EV, is a straight line in the count.
    ace = np.eye(10)[ACE - 1]
    at_zero, at_one = (insurance_ev(expected_shoe(rules, tags, ace, count)) for count in (0, 1))
    slope = at_one - at_zero
    gain = chart.cells[INSURANCE].first * float(shares @ (at_zero + slope * _COUNTS).clip(min=0))
    return IndexPlay(INSURANCE, Move.DECLINE, Move.INSURE, -at_zero / slope, gain)


def _count_shares(rules: Rules, tags: Floats) -> Floats:
    """The share of decisions made at each of `_COUNTS`: a normal curve at each depth, mixed."""
    size = rules.decks * len(DECK)
    variance = np.average(tags**2, weights=remaining(1))
    dealt = np.arange(rules.cut_card)[:, None] + 3
    spread = len(DECK) * np.sqrt(variance * dealt / ((size - dealt) * (size - 1)))
    curves = np.exp(-0.5 * (_COUNTS / spread) ** 2)
    shares: Floats = (curves / curves.sum(axis=1, keepdims=True)).mean(axis=0)
    return shares
