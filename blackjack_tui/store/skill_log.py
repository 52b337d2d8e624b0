"""What a player's skill is measured from: exams, rehearsals, and unaided play at the table."""

import json
from enum import StrEnum, auto
from typing import Any, NamedTuple

from blackjack_tui.store.database import Database

_LOOK_BACK = 5000
"""No more decisions than this are searched for unaided ones, so that a launch stays quick."""


class SkillTestKind(StrEnum):
    EXAM = auto()
    REHEARSAL = auto()


class SkillTest(NamedTuple):
    """A finished exam or rehearsal."""

    kind: SkillTestKind
    time: float
    rules: str
    decisions: int
    rounds: float
    """The rounds that were played or, for an exam, the rounds that its hands stand for."""
    losses: tuple[float, ...]
    """What each mistake lost in those rounds, in bets."""
    conclusive: bool
    """An exam was passed, or a rehearsal was long enough to count towards being ready."""
    after_decision: int = 0
    """The id of the latest decision at the table when the test ended."""


class SkillLog:
    def __init__(self, db: Database) -> None:
        self.db = db

    def add_test(self, test: SkillTest, plays: dict[str, str] | None = None) -> None:
        """An exam is stored with the `plays` of its chart, to compare with other tables'."""
        self.db.run(
            "INSERT INTO skill_tests VALUES"
            " (NULL, ?, ?, ?, ?, ?, ?, ?, (SELECT coalesce(max(id), 0) FROM decisions), ?)",
            (*test[:5], json.dumps(test.losses), test.conclusive, plays and json.dumps(plays)),
        )

    def tests(self) -> list[SkillTest]:
        """Every finished exam and rehearsal, oldest first."""
        rows = self.db.rows(
            "SELECT kind, time, rules, decisions, rounds, losses, conclusive, after_decision"
            " FROM skill_tests ORDER BY id"
        )
        with self.db.decoding():
            return [
                SkillTest(
                    SkillTestKind(kind),
                    float(time),
                    str(rules),
                    int(decisions),
                    float(rounds),
                    tuple(map(float, json.loads(losses))),
                    bool(conclusive),
                    int(after),
                )
                for kind, time, rules, decisions, rounds, losses, conclusive, after in rows
            ]

    def examined_plays(self, rules: str) -> dict[str, str]:
        """The chart that the latest exam at this table was marked by."""
        row = self.db.row(
            "SELECT plays FROM skill_tests WHERE rules = ? AND plays NOT NULL ORDER BY id DESC",
            (rules,),
        )
        with self.db.decoding():
            return dict(json.loads(row[0]))

    def table_losses(self, count: int) -> list[tuple[int, float]]:
        """The id and the loss, in bets, of the latest unaided decisions. The newest is first."""
        rows = self.db.rows(
            "SELECT id, cost, CASE WHEN cost > 0 THEN scene END FROM decisions"
            " WHERE id > (SELECT max(id) FROM decisions) - ? AND aid IS NULL AND cost NOT NULL"
            " ORDER BY id DESC LIMIT ?",
            (_LOOK_BACK, count),
        )
        with self.db.decoding():
            return [(key, cost / _bet_in(scene) if scene else 0.0) for key, cost, scene in rows]

    def open_exam(self, rules: str) -> Any:
        """The exam that was left unfinished at this table, or None."""
        row = self.db.row("SELECT exam FROM open_exams WHERE rules = ?", (rules,))
        with self.db.decoding():
            return row and json.loads(row[0])

    def has_open_exam(self, rules: str) -> bool:
        return bool(self.db.row("SELECT 1 FROM open_exams WHERE rules = ?", (rules,)))

    def keep_open_exam(self, rules: str, exam: Any, now: float) -> None:
        query = "INSERT OR REPLACE INTO open_exams VALUES (?, ?, ?)"
        self.db.run(query, (rules, now, json.dumps(exam, separators=(",", ":"))))

    def close_exam(self, rules: str) -> None:
        self.db.run("DELETE FROM open_exams WHERE rules = ?", (rules,))


def _bet_in(scene: str) -> int:
    table = json.loads(scene)
    return max(1, int(table["seats"][table["seat"]]["bet"]))
