"""Judging one decision, from the view alone."""

from math import floor
from typing import NamedTuple

from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.cards import remaining
from blackjack_tui.engine.legal import legal_moves
from blackjack_tui.engine.state import View
from blackjack_tui.errors import UserError
from blackjack_tui.solver.chart import Chart, Spot, spot_of
from blackjack_tui.solver.index_plays import IndexPlay, Indices
from blackjack_tui.solver.results import Analysis
from blackjack_tui.training.counting import Count
from blackjack_tui.training.strategy import chart_move, standard_move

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


def analyse_view(view: View) -> Analysis:
    """Exact EVs from the cards that the player has not seen."""
    from blackjack_tui.solver.decision import analyse

    seat = view.seats[view.seat]
    hands = len(seat.hands)
    rules = view.rules._replace(max_hands=min(view.rules.max_hands, hands + seat.chips // seat.bet))
    hand, up = tuple(card.value for card in view.active.cards), view.dealer[0].value
    moves, waiting = legal_moves(view), hands - view.hand - 1
    # A shoe too thin to finish the round would have the discards shuffled back into it.
    for unseen in (view.unseen, remaining(view.decks, view.face_up)):
        try:
            return analyse(rules, hand, up, unseen, moves, hands, waiting)
        except UserError:
            continue
    return analyse(rules, hand, up, remaining(rules.decks), moves, hands, waiting)


def advise(
    view: View, analysis: Analysis, chart: Chart, indices: Indices = (), count: Count | None = None
) -> Advice:
    spot = spot_of(view, legal_moves(view))
    by_chart = chart_move(view, chart)
    if count is None or count.true is None or not indices:
        return Advice(view, analysis, spot, by_chart, frozenset({by_chart}), by_chart)
    standard, play = standard_move(view, chart, indices, count.true)
    honest = {standard_move(view, chart, indices, true)[0] for true in count.readings()}
    allowed = frozenset({standard, *honest})
    return Advice(view, analysis, spot, standard, allowed, by_chart, play, floor(count.true))
