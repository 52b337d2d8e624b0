"""What counts as right: one value for the coach, the drills, the chart and the computer players."""

from collections.abc import Callable
from typing import NamedTuple

from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.legal import legal_moves
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.state import View
from blackjack_tui.solver.cache import Cache
from blackjack_tui.solver.chart import Chart, spot_of
from blackjack_tui.solver.index_plays import IndexPlay, Indices, counted_move
from blackjack_tui.training.counting import System


class Terms(NamedTuple):
    """The choices that a standard is worked out from. A decision is stored with them."""

    rules: Rules
    system: System | None = None
    index_set: str = "all"
    ramp: tuple[int, ...] = (1,)


class Standard(NamedTuple):
    terms: Terms
    chart: Chart
    indices: Indices = ()

    def ruling(self, view: View, count: float) -> tuple[Move, IndexPlay | None]:
        """The chart's move among the legal ones, as changed by any index play at this count."""
        legal = legal_moves(view)
        spot = spot_of(view, legal)
        # Even money is insurance under another name.
        even_money = Move.EVEN_MONEY in legal
        choices = (Move.INSURE, Move.DECLINE) if even_money else legal
        plays = [play for play in self.indices if play.spot == spot]
        move, play = counted_move(self.chart.cell_of(view), plays, choices, count)
        return (Move.EVEN_MONEY if even_money and move is Move.INSURE else move), play


def standard_for(
    terms: Terms, cache: Cache, progress: Callable[[float], None] = lambda done: None
) -> Standard:
    """With no system, or with the index set `none`, this takes no longer than the chart."""
    chart = cache.chart(terms.rules)
    if terms.system is None or terms.index_set == "none" or not terms.system.balanced:
        return Standard(terms, chart)
    return Standard(terms, chart, cache.indices(terms.rules, terms.system.tags, progress))
