"""What is right in one decision, from the view alone."""

from typing import NamedTuple

from blackjack_tui.counting.strategy import Strategy
from blackjack_tui.counting.systems import count_of, tray_allowance
from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.legal import legal_moves
from blackjack_tui.engine.state import View
from blackjack_tui.solver.chart import Chart, Spot, spot_of
from blackjack_tui.solver.index_plays import IndexPlay
from blackjack_tui.solver.results import Analysis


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
