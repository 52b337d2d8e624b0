from datetime import date

from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.legal import legal_moves
from blackjack_tui.play.daily import DailyFlow
from blackjack_tui.ui.routes import Route
from tests.daily.players import play_daily
from tests.scenes.staging import Scene

DAY = date(2026, 12, 25)


def timid(chart, view):
    move = chart.move(view)
    return Move.HIT if move is Move.DOUBLE and Move.HIT in legal_moves(view) else move


def after(rounds):
    def play(session):
        play_daily(DailyFlow(session.context, DAY), timid, rounds)
        return Route.DAILY, DAY

    return play


SCENES = {"daily": Scene("", before=after(20)), "daily-table": Scene("s", before=after(6))}
