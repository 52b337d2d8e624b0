"""What is right: a table's chart with a system's index plays, and its advice on one decision."""

from collections.abc import Callable
from functools import cache as remembered
from typing import NamedTuple

from blackjack_tui.counting.index_sets import ALL, NONE, IndexSet, choose_plays
from blackjack_tui.counting.plan import BetPlan, Ramp, plain_ramp
from blackjack_tui.counting.systems import HI_LO, Count, System, count_of, spread_of, tray_allowance
from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.legal import legal_moves
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.state import View
from blackjack_tui.solver.cache import Cache
from blackjack_tui.solver.chart import Chart, Spot, spot_of
from blackjack_tui.solver.count_spread import CountSpread
from blackjack_tui.solver.index_plays import IndexPlay, Indices, counted_move, indices_hold
from blackjack_tui.solver.results import Analysis
from blackjack_tui.solver.rows import Row


class StrategyOptions(NamedTuple):
    """The choices that a strategy is worked out from. A decision is stored with them."""

    rules: Rules
    system: System | None = None
    index_set: IndexSet = ALL
    ramp: Ramp = plain_ramp(1)

    @property
    def spread(self) -> CountSpread:
        return spread_of(self.rules, self.system or HI_LO)

    @property
    def bets(self) -> BetPlan:
        """What the index plays are ranked by: the ramp, bet at every count."""
        return BetPlan(self.rules, self.system or HI_LO, self.ramp)


class Strategy(NamedTuple):
    options: StrategyOptions
    chart: Chart
    indices: Indices = ()
    """The plays of the index set, those that earn most with the ramp first."""
    trend: tuple[float, float] = (0.0, 0.0)
    """What the true count, and its square, add to the EV of a round that is played by the chart."""

    def plays_at(self, spot: Spot) -> list[IndexPlay]:
        plays = [play for play in self.indices if play.spot == spot]
        # Fives are never split: they are a ten like any other.
        if not plays and spot.row is Row.PAIR_5:
            return self.plays_at(Spot(Row.HARD_10, spot.up))
        return plays

    def ruling(self, view: View, count: float) -> tuple[Move, IndexPlay | None]:
        """The chart's move among the legal ones, as changed by any index play at this count."""
        legal = legal_moves(view)
        # Even money is insurance under another name.
        even_money = Move.EVEN_MONEY in legal
        choices = (Move.INSURE, Move.DECLINE) if even_money else legal
        plays, cards = self.plays_at(spot_of(view, legal)), len(view.active.cards)
        if not indices_hold(view.rules, view.active):
            plays = []
        move, play = counted_move(self.chart.cell_of(view), plays, choices, count, cards)
        return (Move.EVEN_MONEY if even_money and move is Move.INSURE else move), play

    def advantage(self, count: Count) -> float:
        """The EV of a round that is dealt at this count and depth, and played by this strategy."""
        decks, reach = self.options.rules.decks, self.options.spread.reach
        if count.decks_left >= decks:
            return self.chart.player_ev
        true = (self.options.system or HI_LO).true_count(count, decks)
        near, (slope, bend) = max(-reach, min(true, reach)), self.trend
        gain = sum(dict(play.by_true).get(round(near), 0.0) for play in self.indices)
        return self.chart.player_ev + (slope + bend * near) * true + gain


def strategy_for(
    options: StrategyOptions, cache: Cache, progress: Callable[[float], None] = lambda done: None
) -> Strategy:
    """Build a strategy. With no system this is quick, and index plays take a second."""
    # The trend comes first, since a bet may need it before the index plays are ready.
    trend = cache.trend(options.rules, options.system.mean_tags) if options.system else (0.0, 0.0)
    return unpriced_strategy(options, cache, progress)._replace(trend=trend)


def unpriced_strategy(
    options: StrategyOptions, cache: Cache, progress: Callable[[float], None]
) -> Strategy:
    """Sooner, for whoever needs its plays and never its `advantage`."""
    chart = cache.chart(options.rules)
    if options.system is None or options.index_set == NONE:
        return Strategy(options, chart)
    solved = every_play(options.rules, options.system, cache, progress)
    plays = choose_plays(options.index_set, solved, chart, remembered(options.bets.stake))
    return Strategy(options, chart, plays)


def every_play(
    rules: Rules,
    system: System,
    cache: Cache,
    progress: Callable[[float], None] = lambda done: None,
) -> Indices:
    """All that the solver finds, by their gain at a flat bet."""
    return cache.indices(rules, system.mean_tags, progress, system.first_count(rules.decks))


class Advice(NamedTuple):
    """Everything the coach knows about one decision."""

    view: View
    analysis: Analysis
    chart: Chart
    spot: Spot
    right_move: Move
    allowed: frozenset[Move]
    """The right move, and its neighbours within an honest error in the true count."""
    by_chart: Move
    play: IndexPlay | None = None
    true_count: int = 0
    """The whole count that the play goes by. In an unbalanced system it is the running count."""


def advise(view: View, analysis: Analysis, strategy: Strategy) -> Advice:
    legal, chart, system = legal_moves(view), strategy.chart, strategy.options.system
    spot = spot_of(view, legal)
    # 21 is not on the chart.
    by_chart = chart.move(view) if spot in chart.cells else Move.STAND
    if system is None:
        return Advice(view, analysis, chart, spot, by_chart, frozenset({by_chart}), by_chart)
    count = count_of(system, view)
    move, play = strategy.ruling(view, count.whole)
    readings = count.readings(tray_allowance(view.rules.decks))
    allowed = frozenset(strategy.ruling(view, reading)[0] for reading in readings)
    return Advice(view, analysis, chart, spot, move, allowed, by_chart, play, count.whole)
