"""The schedule as it is stored: what the drills, the lessons and the table all add to."""

import re

from blackjack_tui.counting.systems import System
from blackjack_tui.engine.cards import RANKS, value_name
from blackjack_tui.learning.reschedule import Attempt, Schedules, reschedule
from blackjack_tui.learning.schedule import STRATEGY, Item, Memory, review
from blackjack_tui.solver.chart import Spot
from blackjack_tui.solver.rows import Row
from blackjack_tui.store.database import Database
from blackjack_tui.store.drill_log import DrillLog
from blackjack_tui.strategy.patterns import Pattern

_LATELY = 3
"""A miss is recent until this many other cells of its pattern have been answered."""
_QUESTION = re.compile(r"(.+) v (\w)(?: at ([+-]\d+))?")


def deviations_course(system: System) -> str:
    return f"deviations {system.name}"


def question_name(spot: Spot, true_count: int | None) -> str:
    """How an answer's question is stored: "hard 16 v T", or "hard 16 v T at +1"."""
    name = f"{spot.row} v {value_name(spot.up)}"
    return name if true_count is None else f"{name} at {true_count:+}"


class Memories:
    """An older file's schedule is worked out afresh when read, and replaced at the first write."""

    def __init__(self, db: Database) -> None:
        self._db, self._log = db, DrillLog(db)

    def of(self, course: str) -> dict[Item, Memory]:
        with self._db.transaction(), self._db.decoding():
            if self._log.must_reschedule():
                return self._rescheduled().get(course, {})
            return self._stored(course)

    def is_shaky(self, pattern: Pattern) -> bool:
        """Whether the pattern is new to the player, or was lately missed."""
        seen = [
            Memory(*memory)
            for row in pattern.rows
            for up, memory in self._log.memories_of_hand(STRATEGY, row)
            if Spot(row, up) in pattern.spots
        ]
        latest = sorted(seen, key=lambda memory: memory.reviewed)[-_LATELY:]
        return not latest or any(memory.missed for memory in latest)

    def note(
        self, course: str, item: Item, right: bool, now: float, seconds: float | None = None
    ) -> Memory:
        """Take in one unaided answer, in a drill or at the table."""
        with self._db.transaction():
            self.upgrade()
            stored = self._log.memory(course, item.spot, item.answer)
            memory = review(Memory(*stored) if stored else None, right, seconds, now)
            self._log.remember(course, item.spot, item.answer, memory)
        return memory

    def upgrade(self) -> None:
        with self._db.transaction(), self._db.decoding():
            if self._log.must_reschedule():
                for course, memories in self._rescheduled().items():
                    for item, memory in memories.items():
                        self._log.remember(course, item.spot, item.answer, memory)
                self._log.mark_rescheduled()

    def _stored(self, course: str) -> dict[Item, Memory]:
        return {
            Item(Spot(Row(row), up), answer): Memory(*memory)
            for (row, up, answer), memory in self._log.memories(course).items()
        }

    def _rescheduled(self) -> Schedules:
        attempts = [
            Attempt(time, Spot(Row(row), up), best, right=False)
            for time, row, up, best in self._log.table_misses()
        ]
        for time, answer in self._log.hand_answers():
            if asked := _QUESTION.fullmatch(answer.question):
                spot = Spot(Row(asked[1]), RANKS.index(asked[2]) + 1)
                count = int(asked[3]) if asked[3] else None
                attempts.append(
                    Attempt(time, spot, answer.wanted, bool(answer.right), answer.seconds, count)
                )
        return reschedule({name: self._stored(name) for name in self._log.courses()}, attempts)
