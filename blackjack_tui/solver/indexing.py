"""Deriving index plays: where two moves' EVs cross as the expected shoe shifts with the count."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise

import numpy as np

from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.cards import ACE, DECK, Counts, remaining
from blackjack_tui.engine.rules import Rules
from blackjack_tui.solver.chart import INSURANCE, SPOTS, Cell, Chart
from blackjack_tui.solver.count_spread import CountSpread
from blackjack_tui.solver.decision import analyse, insurance_ev
from blackjack_tui.solver.draws import Floats
from blackjack_tui.solver.index_plays import IndexPlay, Indices
from blackjack_tui.solver.typical_hands import Typical, first_hands, longer_hands
from blackjack_tui.solver.whole_game import WholeGame

_LIMIT = 10.0
_PRECISION = 0.02
_APART = 0.5
"""Longer hands that cross nearer than this to two-card ones differ only by luck of rounding."""

Evs = dict[Move, float]
Curve = dict[float, Evs]
"""EVs at each true count tried so far."""


def solve_indices(
    rules: Rules, spread: CountSpread, chart: Chart, progress: Callable[[float], None]
) -> Indices:
    """Every play that turns between true counts of −10 and +10, and insurance."""
    first, longer = first_hands(rules), longer_hands(rules, chart)
    trues = np.array([level.true for level in spread.levels])
    plays = [_insurance(rules, spread, chart, trues)]
    for done, spot in enumerate(SPOTS, 1):
        cell, later = chart.cells[spot], longer.get(spot)
        evs = partial(_evs, rules, spread.tags)
        curve = _curve(partial(evs, first[spot], tuple(cell.evs)))
        for low, high, below, above in _changes(curve):
            play = IndexPlay(spot, below, above, _crossing(curve, low, high, below, above))
            if later and {below, above} <= set(later.moves):
                own = _crossing_near(partial(evs, later, (below, above)), play)
                play = play._replace(longer=own)
            plays.append(_finished(play, spread, _gains(play, cell, curve, trues)))
        progress(done / len(SPOTS))
    return tuple(sorted(plays, key=lambda play: -play.gain))


def solve_slope(rules: Rules, spread: CountSpread, chart: Chart) -> float:
    """What each true count adds to the EV of a round that is played by the chart."""
    # So small a count changes no play.
    count, full = 0.1, np.array(remaining(rules.decks), dtype=np.float64)
    shoe = full.sum() * _shares(full, spread.tags, count)
    return (WholeGame(rules, tuple(shoe.tolist())).player_ev() - chart.player_ev) / count


def expected_shoe(rules: Rules, tags: Counts, on_table: Floats, count: float) -> Counts:
    """The unseen cards expected at a true count, halfway to the cut card.

    The cards on the table count as seen.
    """
    left = np.array(remaining(rules.decks)) - on_table
    size = min(left.sum(), rules.decks * len(DECK) - rules.cut_card / 2)
    return tuple((size * _shares(left, tags, count)).tolist())


def _shares(cards: Floats, tags: Counts, count: float) -> Floats:
    """Each value's share of these cards, moved in proportion to its tag to make a true count."""
    shares: Floats = cards / cards.sum()
    mean = shares @ tags
    spread = np.array(tags) - mean
    shares *= 1 - spread * (mean + count / len(DECK)) / (shares @ spread**2)
    return shares


def _evs(rules: Rules, tags: Counts, hand: Typical, moves: tuple[Move, ...], count: float) -> Evs:
    unseen = expected_shoe(rules, tags, hand.on_table, count)
    return analyse(rules, hand.cards, hand.up, unseen, moves).evs


def _curve(evs: Callable[[float], Evs]) -> Curve:
    """Try the ends and the middle of the range, then close in on each change of best move."""
    curve: Curve = {}
    wanted = {-_LIMIT, 0.0, _LIMIT}
    while wanted:
        curve |= {count: evs(count) for count in wanted}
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


def _crossing_near(evs: Callable[[float], Evs], play: IndexPlay) -> float:
    """Where another hand's EVs cross. So close to the play's own crossing, they run straight."""
    low, high = play.crossing - 1, play.crossing + 1
    return _crossing({low: evs(low), high: evs(high)}, low, high, play.below, play.at_or_above)


def _gains(play: IndexPlay, cell: Cell, curve: Curve, trues: Floats) -> Floats:
    """At each true count: the chance of the hand, times what leaving the chart's move gains."""
    counts = sorted(curve)
    lead = [curve[count][play.at_or_above] - curve[count][play.below] for count in counts]
    beyond = (trues - trues.clip(-_LIMIT, _LIMIT)) * (lead[-1] - lead[0]) / (2 * _LIMIT)
    advantage = np.interp(trues, counts, lead) + beyond
    if cell.evs[play.at_or_above] > cell.evs[play.below]:
        advantage = -advantage
    chance = np.full_like(trues, cell.first)
    if not play.surrenders:
        chance *= np.interp(trues, counts, [not _surrenders(curve[count]) for count in counts])
    if play.longer is not None:
        chance += cell.later
    gains: Floats = chance * advantage.clip(min=0)
    return gains


def _insurance(rules: Rules, spread: CountSpread, chart: Chart, trues: Floats) -> IndexPlay:
    # The share of tens, and so this EV, is a straight line in the count.
    ace = np.eye(10)[ACE - 1]
    at_zero, at_one = (insurance_ev(expected_shoe(rules, spread.tags, ace, n)) for n in (0, 1))
    slope = at_one - at_zero
    play = IndexPlay(INSURANCE, Move.DECLINE, Move.INSURE, -at_zero / slope)
    gains = chart.cells[INSURANCE].first * (at_zero + slope * trues).clip(min=0)
    return _finished(play, spread, gains)


def _finished(play: IndexPlay, spread: CountSpread, gains: Floats) -> IndexPlay:
    """The play with its gains summed over a shoe, and its index in the system's own count."""
    made = gains * [level.share for level in spread.levels]
    counts = np.floor([level.at for level in spread.levels]).astype(int)
    parts = enumerate(np.bincount(counts - counts[0], made).tolist(), int(counts[0]))
    by_count = tuple((count, gain) for count, gain in parts if gain > 1e-12)
    play = play._replace(gain=float(made.sum()), by_count=by_count)
    apart = play.longer is not None and abs(play.longer - play.crossing) >= _APART
    if not spread.balanced:
        longer = spread.count_for(play.held(3).crossing)
        play = play._replace(crossing=spread.count_for(play.crossing), longer=longer)
    return play if apart and play.index_for(3) != play.learnt else play._replace(longer=None)
