from datetime import date, timedelta

from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.legal import legal_moves
from blackjack_tui.play.daily import DailyFlow
from blackjack_tui.ui.routes import DailyShoe, Route
from tests.play.daily_players import by_chart, play_daily
from tests.scenes.staging import Scene

DAY = date(2026, 12, 25)


def timid(chart, view):
    move = chart.move(view)
    return Move.HIT if move is Move.DOUBLE and Move.HIT in legal_moves(view) else move


def after(rounds):
    def play(session):
        play_daily(DailyFlow(session.context, DAY), timid, rounds)
        return lambda: DailyShoe(DAY)

    return play


def some_days(session):
    for back, choose in ((0, by_chart), (1, timid), (2, by_chart), (5, timid)):
        play_daily(DailyFlow(session.context, DAY - timedelta(back)), choose)
    return lambda: Route.CALENDAR


SCENES = {
    "daily": Scene("", before=after(20)),
    "daily-table": Scene("s", before=after(6)),
    "calendar": Scene("", before=some_days),
}
