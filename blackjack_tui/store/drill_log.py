"""Drill answers, and what is remembered of each item."""

from collections.abc import Iterable
from typing import NamedTuple

from blackjack_tui.store.database import Database

CellKey = tuple[str, int]
MemoryRow = tuple[float, float, float, float]
"""Stability, difficulty, when it was reviewed and when it is due."""
_MEMORY = "stability, difficulty, reviewed, due"


class DrillAnswer(NamedTuple):
    drill: str
    question: str
    wanted: str
    given: str
    right: bool
    seconds: float


class DrillLog:
    def __init__(self, db: Database) -> None:
        self.db = db

    def add(self, answer: DrillAnswer, now: float) -> None:
        self.db.run("INSERT INTO answers VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)", (now, *answer))

    def scores(self) -> dict[str, tuple[int, int]]:
        """For each drill that was tried: answers given, and answers right."""
        rows = self.db.rows("SELECT drill, count(*), sum(correct) FROM answers GROUP BY drill")
        return {drill: (given, right) for drill, given, right in rows}

    def latest_drill(self) -> str | None:
        row = self.db.row("SELECT drill FROM answers ORDER BY id DESC LIMIT 1")
        return row[0] if row else None

    def best_times(self, drill: str) -> dict[str, float]:
        """The quickest right answer to each kind of question."""
        query = "SELECT question, min(seconds) FROM answers WHERE drill = ? AND correct GROUP BY 1"
        return dict(self.db.rows(query, (drill,)))

    def memories(self, course: str) -> dict[tuple[str, int, str], MemoryRow]:
        query = f"SELECT hand, up, answer, {_MEMORY} FROM memories WHERE course = ?"
        return {row[:3]: row[3:] for row in self.db.rows(query, (course,))}

    def memories_of_hand(self, course: str, hand: str) -> list[tuple[int, MemoryRow]]:
        """Each with its up card."""
        query = f"SELECT up, {_MEMORY} FROM memories WHERE course = ? AND hand = ?"
        return [(row[0], row[1:]) for row in self.db.rows(query, (course, hand))]

    def memory(self, course: str, cell: CellKey, answer: str) -> MemoryRow | None:
        query = f"SELECT {_MEMORY} FROM memories WHERE (course, hand, up, answer) = (?, ?, ?, ?)"
        found: MemoryRow | None = self.db.row(query, (course, *cell, answer))
        return found

    def remember(self, course: str, cell: CellKey, answer: str, memory: MemoryRow) -> None:
        self.db.run(
            f"INSERT OR REPLACE INTO memories (course, hand, up, answer, {_MEMORY})"
            " VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            (course, *cell, answer, *memory),
        )

    def changed_cells(self, codes: dict[CellKey, str]) -> set[CellKey]:
        """Those that this chart plays otherwise than the player last learnt them."""
        rows = self.db.rows("SELECT hand, up, code, changed FROM drilled_chart")
        return {
            (hand, up) for hand, up, code, changed in rows if changed or code != codes[hand, up]
        }

    def adopt_chart(self, codes: dict[CellKey, str]) -> None:
        """Note the chart now being learnt. Its changes stand until they are settled."""
        with self.db.transaction():
            for cell, code in codes.items():
                self.db.run(
                    "INSERT INTO drilled_chart VALUES (?, ?, ?, 0) ON CONFLICT (hand, up)"
                    " DO UPDATE SET code = excluded.code, changed = 1 WHERE code != excluded.code",
                    (*cell, code),
                )

    def settle(self, cells: Iterable[CellKey]) -> None:
        for cell in cells:
            self.db.run("UPDATE drilled_chart SET changed = 0 WHERE hand = ? AND up = ?", cell)
