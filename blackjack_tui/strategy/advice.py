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

_TIE = 1e-9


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

    def cost(self, move: Move) -> float:
        """What a move costs, in hundredths of a chip. A right move costs nothing."""
        if move in self.allowed or self._shortfall(move) <= _TIE:
            return 0.0
        return self._shortfall(move) * self.view.seats[self.view.seat].bet

    def about_index(self, move: Move) -> bool:
        """Whether this move answers a question of the count, and not one of basic strategy.

        That is so where an index changes the chart's move, or is within one count of doing so.
        """
        play = self.play
        if play is None or self.right_move is not self.by_chart:
            return play is not None
        answers = (play.below, play.at_or_above, Move.EVEN_MONEY, Move.DECLINE)
        return move in answers and play.learnt - self.true_count in (0, 1)

    def misses_index(self, move: Move) -> bool:
        """This may cost nothing, where the exact cards happen to suit the move."""
        return move not in self.allowed and self.about_index(move)

    def _shortfall(self, move: Move) -> float:
        return self.analysis.evs[self.right_move] - self.analysis.evs[move]


def advise(view: View, analysis: Analysis, strategy: Strategy) -> Advice:
    legal, chart, system = legal_moves(view), strategy.chart, strategy.terms.system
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
