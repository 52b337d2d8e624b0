"""How far the player is in the course, their exams, and the days on which they practised."""

import json
from collections.abc import Iterable
from datetime import date
from typing import Any

from blackjack_tui.store.database import Database


class LessonLog:
    def __init__(self, db: Database) -> None:
        self.db = db

    def steps(self) -> dict[str, int]:
        return dict(self.db.rows("SELECT name, step FROM lessons"))

    def step_in(self, name: str, length: int) -> int:
        """Where to take a lesson up. It may have been skipped, or have grown shorter."""
        step = self.steps().get(name, 0)
        return step if 0 <= step < length else 0

    def passed(self) -> set[str]:
        """The names of the lessons and the patterns that have been learnt."""
        return {name for (name,) in self.db.rows("SELECT name FROM lessons WHERE passed NOT NULL")}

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

    def forget_places(self, topic: str) -> None:
        """Forget where the player was in each pattern of the lesson on this topic."""
        self.db.run("DELETE FROM lessons WHERE name GLOB ?", (f"{topic}: *",))

    def open_exam(self, rules: str) -> Any:
        """The paper that was left unfinished at this table, if any."""
        row = self.db.row("SELECT paper FROM exams WHERE rules = ? AND passed IS NULL", (rules,))
        return row and json.loads(row[0])

    def keep_exam(self, rules: str, paper: Any, passed: bool | None) -> None:
        self.db.run("DELETE FROM exams WHERE rules = ? AND passed IS NULL", (rules,))
        self.db.run("INSERT INTO exams VALUES (NULL, ?, ?, ?)", (rules, json.dumps(paper), passed))

    def latest_exam(self) -> bool | None:
        """Whether the latest to be finished was a pass."""
        row = self.db.row("SELECT passed FROM exams WHERE passed NOT NULL ORDER BY id DESC LIMIT 1")
        return None if row is None else bool(row[0])

    def exam_stands(self) -> bool:
        return bool(self.latest_exam())

    def days(self) -> set[date]:
        """The days that had a round, an answer or a lesson."""
        with self.db.decoding():
            return {date.fromisoformat(day) for (day,) in self.db.rows("SELECT day FROM days")}
