"""The schedule as it is stored: what the drills, the lessons and the table all add to."""

from blackjack_tui.counting.systems import System
from blackjack_tui.engine.cards import value_name
from blackjack_tui.learning.schedule import STRATEGY, ReviewItem, ReviewState, review
from blackjack_tui.solver.chart import Spot
from blackjack_tui.solver.rows import Row
from blackjack_tui.store.database import Database
from blackjack_tui.store.drill_log import DrillLog
from blackjack_tui.strategy.patterns import Pattern

_LATELY = 3
"""A miss is recent until this many other cells of its pattern have been answered."""


def deviations_course(system: System) -> str:
    return f"deviations {system.name}"


def question_name(spot: Spot, true_count: int | None) -> str:
    """How an answer's question is stored: "hard 16 v T", or "hard 16 v T at +1"."""
    name = f"{spot.row} v {value_name(spot.up)}"
    return name if true_count is None else f"{name} at {true_count:+}"


class ReviewSchedule:
    def __init__(self, db: Database) -> None:
        self._db, self._log = db, DrillLog(db)

    def of(self, course: str) -> dict[ReviewItem, ReviewState]:
        with self._db.decoding():
            return {
                ReviewItem(Spot(Row(row), up), answer): ReviewState(*memory)
                for (row, up, answer), memory in self._log.memories(course).items()
            }

    def is_shaky(self, pattern: Pattern) -> bool:
        """Whether the pattern is new to the player, or was lately missed."""
        seen = [
            ReviewState(*memory)
            for row in pattern.rows
            for up, memory in self._log.memories_of_hand(STRATEGY, row)
            if Spot(row, up) in pattern.spots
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
