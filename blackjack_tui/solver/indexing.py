"""Deriving index plays: where two moves' EVs cross as the expected shoe shifts with the count."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import product

import numpy as np

from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.cards import ACE, DECK, VALUES, Counts, remaining
from blackjack_tui.engine.rules import Rules
from blackjack_tui.solver.chart import INSURANCE, SPOTS, Cell, Chart, Spot
from blackjack_tui.solver.chart_price import chart_ev
from blackjack_tui.solver.charting import first_decisions
from blackjack_tui.solver.count_spread import CountSpread
from blackjack_tui.solver.curves import Curves, Evs
from blackjack_tui.solver.decision import analyse, insurance_ev
from blackjack_tui.solver.draws import Floats
from blackjack_tui.solver.index_gains import Rounds
from blackjack_tui.solver.index_plays import IndexPlay, Indices
from blackjack_tui.solver.round_stats import count_lag
from blackjack_tui.solver.typical_hands import Hands, first_hands, longer_hands
from blackjack_tui.solver.whole_game import WholeGame

_SKETCHED_AT, _SKETCHED_TO = 0.8, 1.125
"""These are shares of the reach. A crossing sketched just past it may prove to lie within."""
_TREND_AT = 0.6
_APART = 0.5
"""Longer hands that cross nearer than this to two-card ones differ only by luck of rounding."""


def solve_indices(
    rules: Rules, spread: CountSpread, chart: Chart, progress: Callable[[float], None]
) -> Indices:
    """Every play that turns within the count's reach, and insurance."""
    solver = _IndexSolver(rules, spread, chart)
    plays = [solver.insurance()]
    for done, spot in enumerate(SPOTS, 1):
        plays += solver.plays(spot)
        progress(done / len(SPOTS))
    return tuple(sorted(plays, key=lambda play: -play.gain))


def solve_trend(rules: Rules, spread: CountSpread, chart: Chart) -> tuple[float, float]:
    """What the true count, and its square, add to the EV of a round that is played by the chart."""
    far = _TREND_AT * spread.reach
    low, high = (chart_ev(rules, chart, _full_shoe(rules, spread.tags, n)) for n in (-far, far))
    return (high - low) / (2 * far), (high + low - 2 * chart.player_ev) / (2 * far**2)


def expected_shoe(rules: Rules, tags: Counts, on_table: Floats, count: float) -> Counts:
    """The unseen cards expected at a true count, halfway to the cut card.

    The cards on the table count as seen.
    """
    left = np.array(remaining(rules.decks)) - on_table
    size = min(left.sum(), rules.decks * len(DECK) - rules.cut_card / 2)
    return tuple((size * _shares(left, tags, count)).tolist())


def _full_shoe(rules: Rules, tags: Counts, count: float) -> Counts:
    full = np.array(remaining(rules.decks), dtype=np.float64)
    return tuple((full.sum() * _shares(full, tags, count)).tolist())


def _shares(cards: Floats, tags: Counts, count: float) -> Floats:
    """Each value's share of these cards, moved in proportion to its tag to make a true count."""
    shares: Floats = cards / cards.sum()
    mean = shares @ tags
    spread = np.array(tags) - mean
    shares *= 1 - spread * (mean + count / len(DECK)) / (shares @ spread**2)
    return shares


class _IndexSolver:
    def __init__(self, rules: Rules, spread: CountSpread, chart: Chart) -> None:
        self._rules, self._spread, self._chart = rules, spread, chart
        self._first, self._longer = first_hands(rules), longer_hands(rules, chart)
        lag = count_lag(rules, chart, spread.tags)
        self._rounds = Rounds(spread, chart.round.cards_a_round(), lag)
        self._games = {0.0: chart.cells}
        """Every cell, by the true count before the deal."""
        for count in (-_SKETCHED_AT * spread.reach, _SKETCHED_AT * spread.reach):
            game = WholeGame(rules, _full_shoe(rules, spread.tags, count), rough=True)
            self._games[count] = first_decisions(game, game.values)

    def insurance(self) -> IndexPlay:
        # The share of tens, and so this EV, is a straight line in the count.
        ace, tags = np.eye(len(VALUES))[ACE - 1], self._spread.tags
        at_zero, at_one = (insurance_ev(expected_shoe(self._rules, tags, ace, n)) for n in (0, 1))
        slope = at_one - at_zero
        play = self._as_counted(IndexPlay(INSURANCE, Move.DECLINE, Move.INSURE, -at_zero / slope))

        def gain(true: Floats, whole: Floats) -> Floats:
            return np.where(whole >= play.learnt, at_zero + slope * true, 0)

        deck = remaining(1)
        hands = Hands({(a, b): deck[a - 1] * deck[b - 1] for a, b in product(VALUES, VALUES)}, ACE)
        gains = self._chart.cells[INSURANCE].first * self._rounds.gains(hands, gain)
        return self._rounds.credited(play, gains)

    def plays(self, spot: Spot) -> Iterator[IndexPlay]:
        cell, first, curves = self._chart.cells[spot], self._first[spot], self._sketch(spot)
        for below, above, crossing in curves.refined(partial(self._evs, first)):
            if abs(crossing) > self._spread.reach:
                continue
            found = IndexPlay(spot, below, above, crossing)
            found = found._replace(longer=self._longer_crossing(found))
            play = self._as_counted(found)
            gains = cell.first * self._rounds.gains(first, _gain(play, cell, curves))
            if found.longer is not None:
                gain = _gain(play.held(3), cell, curves, found.longer - crossing)
                gains += cell.later * self._rounds.gains(self._longer[spot], gain)
            yield self._rounds.credited(play, gains)

    def _sketch(self, spot: Spot) -> Curves:
        """Each whole game gives the cell at the count that the hand's own cards leave."""
        size, on_table = self._spread.size, self._first[spot].on_table
        tags, left = on_table @ self._spread.tags, size - on_table.sum()
        sketch = [
            ((count * size + tags * len(DECK)) / left, cells[spot].evs)
            for count, cells in self._games.items()
        ]
        return Curves(sketch, _SKETCHED_TO * self._spread.reach)

    def _evs(self, hands: Hands, moves: tuple[Move, ...], count: float) -> Evs:
        unseen = expected_shoe(self._rules, self._spread.tags, hands.on_table, count)
        # The chart values such a cell from before the dealer's check, and so must this.
        if self._rules.surrenders_early(hands.up) and len(hands.cards) == 2:
            moves = (*moves, Move.SURRENDER)
        return analyse(self._rules, hands.cards, hands.up, unseen, moves, rough=True).evs

    def _longer_crossing(self, play: IndexPlay) -> float | None:
        """Find the crossing for three cards or more. So near the play's own, EVs run straight."""
        hands, moves = self._longer.get(play.spot), (play.below, play.at_or_above)
        if hands is None or not set(moves) <= set(hands.moves(self._rules)):
            return None
        low, high = (self._evs(hands, moves, play.crossing + by) for by in (-1, 1))
        start, end = (evs[play.at_or_above] - evs[play.below] for evs in (low, high))
        return play.crossing - 1 + 2 * start / (start - end)

    def _as_counted(self, play: IndexPlay) -> IndexPlay:
        """Put a play in the system's own count. Longer hands keep an index only if it differs."""
        spread = self._spread
        apart = play.longer is not None and abs(play.longer - play.crossing) >= _APART
        if not spread.balanced:
            longer = spread.count_for(play.held(3).crossing)
            play = play._replace(crossing=spread.count_for(play.crossing), longer=longer)
        return play if apart and play.index_for(3) != play.learnt else play._replace(longer=None)


def _gain(
    play: IndexPlay, cell: Cell, curves: Curves, later_by: float | None = None
) -> Callable[[Floats, Floats], Floats]:
    """What leaving the chart's move brings. Longer hands cross `later_by` true counts higher."""
    lead = curves.lead(play.below, play.at_or_above)
    if later_by is None and not play.surrenders:
        lead = lead * (1 - curves.surrenders())
    # Past the ends of the curves the lead goes on in a straight line, for as far again.
    middle, ends = len(lead) // 2, curves.counts[[0, -1]]
    counts = np.concatenate([[2 * ends[0]], curves.counts, [2 * ends[1]]]) + (later_by or 0)
    lead = np.concatenate([[2 * lead[0] - lead[middle]], lead, [2 * lead[-1] - lead[middle]]])

    def gain(true: Floats, whole: Floats) -> Floats:
        if cell.evs[play.at_or_above] > cell.evs[play.below]:
            return np.where(whole < play.learnt, -np.interp(true, counts, lead), 0)
        return np.where(whole >= play.learnt, np.interp(true, counts, lead), 0)

    return gain
