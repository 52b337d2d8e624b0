"""What training stores: drill answers, the place in the course, exams and casino tests."""

import json
from collections.abc import Collection, Iterable
from datetime import date
from enum import StrEnum, auto
from typing import Any, NamedTuple

from blackjack_tui.engine.rules import Rules
from blackjack_tui.solver.chart import Spot
from blackjack_tui.solver.rows import Row
from blackjack_tui.store import codec
from blackjack_tui.store.database import Database
from blackjack_tui.store.review_schedule import STRATEGY, ReviewItem, ReviewState, review
from blackjack_tui.store.settings import OFF

CellKey = tuple[str, int]
MemoryRow = tuple[float, float, float, float]
"""Stability, difficulty, when it was reviewed and when it is due."""
_MEMORY = "stability, difficulty, reviewed, due"


_LATELY = 3
"""A miss is recent until this many other cells of its pattern have been answered."""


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
        """Give the answers given and the answers right, for each drill that was tried."""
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
        """Give a hand's review states, each with its up card."""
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


SKIPPED = -1
"""The step at which a skipped lesson is kept."""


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

    def days(self) -> set[date]:
        """The days that had a round, an answer or a lesson."""
        with self.db.decoding():
            return {date.fromisoformat(day) for (day,) in self.db.rows("SELECT day FROM days")}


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

    def add_test(self, test: SkillTest, plays: dict[str, str] | None = None) -> int:
        """Store a test, and return its id. An exam has the `plays` of the chart that marked it."""
        return self.db.run(
            "INSERT INTO skill_tests VALUES"
            " (NULL, ?, ?, ?, ?, ?, ?, ?, (SELECT coalesce(max(id), 0) FROM decisions), ?)",
            (*test[:5], json.dumps(test.losses), test.conclusive, plays and json.dumps(plays)),
        )

    def remove_test(self, key: int) -> None:
        self.db.run("DELETE FROM skill_tests WHERE id = ?", (key,))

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


def _bet_in(scene: str) -> int:
    table = json.loads(scene)
    return max(1, int(table["seats"][table["seat"]]["bet"]))


CasinoTestResult = dict[str, Any]
"""A test's result, as `stats --json` prints it."""


def add_result(db: Database, result: CasinoTestResult, now: float, replacing: int = 0) -> int:
    """Store a report, perhaps in place of an earlier one of the same test, and return its id."""
    report = codec.dumps({"time": codec.local_time(now), **result})
    db.run("DELETE FROM casino_tests WHERE id = ?", (replacing,))
    return db.run("INSERT INTO casino_tests VALUES (NULL, ?, ?)", (now, report))


def results(db: Database) -> list[CasinoTestResult]:
    """Oldest first."""
    with db.decoding():
        return [
            json.loads(text) for (text,) in db.rows("SELECT report FROM casino_tests ORDER BY id")
        ]


def is_rehearsal(result: CasinoTestResult) -> bool:
    return bool(result["system"] == OFF)


class ReviewSchedule:
    def __init__(self, db: Database) -> None:
        self._db, self._log = db, DrillLog(db)

    def of(self, course: str) -> dict[ReviewItem, ReviewState]:
        with self._db.decoding():
            return {
                ReviewItem(Spot(Row(row), up), answer): ReviewState(*memory)
                for (row, up, answer), memory in self._log.memories(course).items()
            }

    def is_shaky(self, cells: Collection[Spot]) -> bool:
        """Whether a pattern with these cells is new to the player, or was lately missed."""
        seen = [
            ReviewState(*memory)
            for row in {cell.row for cell in cells}
            for up, memory in self._log.memories_of_hand(STRATEGY, row)
            if Spot(row, up) in cells
        ]
        latest = sorted(seen, key=lambda memory: memory.reviewed)[-_LATELY:]
        return not latest or any(memory.missed for memory in latest)

    def note(
        self, course: str, item: ReviewItem, right: bool, now: float, seconds: float | None = None
    ) -> ReviewState:
        """Take in one unaided answer, in a drill or at the table."""
        with self._db.transaction():
            stored = self._log.memory(course, item.spot, item.answer)
            memory = review(ReviewState(*stored) if stored else None, right, seconds, now)
            self._log.remember(course, item.spot, item.answer, memory)
        return memory


class OpenTest:
    """The answers so far to an exam or a casino test, kept so that it can be left and resumed."""

    def __init__(self, db: Database, name: str) -> None:
        self._db, self._name = db, name

    def load(self) -> Any:
        row = self._db.row("SELECT answers FROM open_tests WHERE name = ?", (self._name,))
        with self._db.decoding():
            return row and json.loads(row[0])

    def save(self, answers: Any, now: float) -> None:
        row = self._name, now, codec.dumps(answers)
        self._db.run("INSERT OR REPLACE INTO open_tests VALUES (?, ?, ?)", row)

    def close(self) -> None:
        self._db.run("DELETE FROM open_tests WHERE name = ?", (self._name,))


def open_exam(db: Database, rules: Rules) -> OpenTest:
    return OpenTest(db, f"exam {rules.for_chart}")


class CountingSkill(StrEnum):
    BASIC = "basic_strategy"
    INDEX = "index_plays"
    RUNNING = "running_count"
    TRUE = "true_count"
    BETS = "bets"


class CasinoVerdict(StrEnum):
    READY = "ready"
    NOT_YET = "not yet"
    TOO_FEW = "too few hands to say"
