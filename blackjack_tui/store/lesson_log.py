"""How far the player is in the course, and the days on which they practised."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from blackjack_tui.store.database import Database


class Bookmark(NamedTuple):
    step: int = 0
    passed: float | None = None
    """When it was first passed."""


class LessonLog:
    def __init__(self, db: Database) -> None:
        self.db = db

    def bookmarks(self) -> dict[str, Bookmark]:
        rows = self.db.rows("SELECT name, step, passed FROM lessons")
        return {name: Bookmark(step, passed) for name, step, passed in rows}

    def mark_step(self, name: str, step: int) -> None:
        self.db.run(
            "INSERT INTO lessons VALUES (?, ?, NULL)"
            " ON CONFLICT (name) DO UPDATE SET step = excluded.step",
            (name, step),
        )

    def mark_passed(self, names: Iterable[str], now: float) -> None:
        with self.db.transaction():
            self.db.run("INSERT OR IGNORE INTO days VALUES (?)", (str(date.fromtimestamp(now)),))
            for name in names:
                self.db.run(
                    "INSERT INTO lessons VALUES (?, 0, ?) ON CONFLICT (name)"
                    " DO UPDATE SET step = 0, passed = coalesce(passed, excluded.passed)",
                    (name, now),
                )

    def exam_stands(self) -> bool:
        """Whether the latest exam to be finished was a pass."""
        return self.bookmarks().get("exam", Bookmark()).passed is not None

    def days(self) -> set[date]:
        """Those with a round, an answer or a lesson."""
        with self.db.decoding():
            return {date.fromisoformat(day) for (day,) in self.db.rows("SELECT day FROM days")}
