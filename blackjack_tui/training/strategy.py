"""The standard that a player is held to, and that computer players follow."""

from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.legal import legal_moves
from blackjack_tui.engine.state import View
from blackjack_tui.solver.chart import Chart, spot_of
from blackjack_tui.solver.index_plays import IndexPlay, Indices, counted_move


def chart_move(view: View, chart: Chart) -> Move:
    return standard_move(view, chart, (), 0)[0]


def standard_move(
    view: View, chart: Chart, indices: Indices, count: float
) -> tuple[Move, IndexPlay | None]:
    """The chart's move among the legal ones, as changed by any index play at this true count."""
    legal = legal_moves(view)
    spot = spot_of(view, legal)
    # Even money is insurance under another name.
    even_money = Move.EVEN_MONEY in legal
    choices = (Move.INSURE, Move.DECLINE) if even_money else legal
    plays = [play for play in indices if play.spot == spot]
    move, play = counted_move(chart.cells[spot], plays, choices, count)
    return (Move.EVEN_MONEY if even_money and move is Move.INSURE else move), play
