"""Judging one decision, from the view alone."""

from math import floor
from typing import NamedTuple

from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.legal import legal_moves
from blackjack_tui.engine.state import View
from blackjack_tui.solver.chart import Spot, spot_of
from blackjack_tui.solver.index_plays import IndexPlay
from blackjack_tui.solver.results import Analysis
from blackjack_tui.training.counting import count_of
from blackjack_tui.training.standard import Standard

_TIE = 1e-9


class Advice(NamedTuple):
    """Everything the coach knows about one decision."""

    view: View
    analysis: Analysis
    spot: Spot
    standard: Move
    allowed: frozenset[Move]
    """The standard move, and its neighbours within an honest error in the true count."""
    by_chart: Move
    play: IndexPlay | None = None
    true_count: int = 0
    """The true count, rounded down, where there is an index play."""

    @property
    def exception(self) -> Move | None:
        """The move that these exact cards favour, if it is not the standard one."""
        best = self.analysis.best
        return best if self._shortfall(best) < -_TIE else None

    def cost(self, move: Move) -> float:
        """What a move costs, in hundredths of a chip. A right move costs nothing."""
        if move in self.allowed or self._shortfall(move) <= _TIE:
            return 0.0
        return self._shortfall(move) * self.view.seats[self.view.seat].bet

    def _shortfall(self, move: Move) -> float:
        return self.analysis.evs[self.standard] - self.analysis.evs[move]


def advise(view: View, analysis: Analysis, standard: Standard) -> Advice:
    spot = spot_of(view, legal_moves(view))
    by_chart, system = standard.chart.move(view), standard.terms.system
    count = count_of(system, view) if system else None
    if count is None or count.true is None or not standard.indices:
        return Advice(view, analysis, spot, by_chart, frozenset({by_chart}), by_chart)
    move, play = standard.ruling(view, count.true)
    honest = {standard.ruling(view, true)[0] for true in count.readings()}
    allowed = frozenset({move, *honest})
    return Advice(view, analysis, spot, move, allowed, by_chart, play, floor(count.true))
