"""Scripted players of the daily shoe, through its real flow."""

from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.legal import legal_moves
from blackjack_tui.engine.rules import HOUSE


def by_chart(chart, view):
    return chart.move(view)


def never_draws(chart, view):
    return Move.STAND if Move.STAND in legal_moves(view) else Move.DECLINE


def play_daily(flow, choose=by_chart, rounds=20, moves=999):
    """Until so many rounds are over, or so many moves are made. Returns each round's deal."""
    chart, deals = flow._solver.cache.chart(HOUSE), {}
    flow.resume()
    while flow.table.round <= rounds and moves:
        if flow.decision_view:
            flow.decide(choose(chart, flow.decision_view))
            moves -= 1
        else:
            flow.deal()
            deals[flow.attempt.dealt] = flow.table.view.seen[:3]
        flow.finish()
    flow.pause()
    return deals
