"""The daily shoes that have been begun, and the scores of those that were finished."""

from datetime import date
from typing import NamedTuple

from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.money import in_chips
from blackjack_tui.store.database import Database

ROUNDS = 20


class DailyScore(NamedTuple):
    net: int
    par: int
    decisions: int
    mistakes: int


class DailyResult(NamedTuple):
    day: date
    score: DailyScore
    rounds_right: tuple[bool, ...]
    """A round with no decision counts as right, or its mark would give away a blackjack."""


class DailyAttempt(NamedTuple):
    """The cards follow from the date, so these are enough to play it again up to where it is."""

    dealt: int = 0
    moves: tuple[Move, ...] = ()
    score: DailyScore | None = None


def attempt_on(db: Database, day: date) -> DailyAttempt:
    query = "SELECT dealt, moves, net, par, decisions, mistakes FROM daily WHERE date = ?"
    row = db.row(query, (day.isoformat(),))
    if row is None:
        return DailyAttempt()
    dealt, moves, *figures = row
    with db.decoding():
        score = None if figures[0] is None else DailyScore(*figures)
        return DailyAttempt(dealt, tuple(map(Move, moves.split())), score)


def save_attempt(db: Database, day: date, attempt: DailyAttempt, now: float) -> None:
    figures = attempt.score or (None,) * len(DailyScore._fields)
    row = (day.isoformat(), now, attempt.dealt, " ".join(attempt.moves), *figures)
    db.run("INSERT OR REPLACE INTO daily VALUES (?,?,?,?,?,?,?,?,0)", row)


def attempts(db: Database) -> dict[date, DailyAttempt]:
    """List the days that were begun since the record was last cleared."""
    with db.decoding():
        rows = list(db.rows("SELECT date FROM daily WHERE NOT cleared"))
        return {day: attempt_on(db, day) for day in (date.fromisoformat(text) for (text,) in rows)}


def finished(db: Database) -> dict[str, DailyScore]:
    """List the scores by date, oldest first."""
    query = (
        "SELECT date, net, par, decisions, mistakes FROM daily"
        " WHERE net NOTNULL AND NOT cleared ORDER BY date"
    )
    return {day: DailyScore(*figures) for day, *figures in db.rows(query)}


def daily_json(db: Database) -> list[dict[str, object]]:
    return [
        {"date": day, **score._asdict(), "net": in_chips(score.net), "par": in_chips(score.par)}
        for day, score in finished(db).items()
    ]
