"""Spaced repetition: what is remembered of each item, and when it falls due.

FSRS counts whole days, so it is given the player's calendar days and never the time.
"""

from datetime import UTC, date, datetime, time, timedelta
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from blackjack_tui.solver.chart import Spot

if TYPE_CHECKING:
    import fsrs

STRATEGY = "strategy"
"""The course of the chart itself. Each counting system has another, for its index plays."""
QUICK, SLOW = 2.5, 6.0
"""Seconds. A right answer counts for more under the first, and for less over the second."""
_RETENTION = 0.9
_LONGEST = 365
"""Days. Play at the table would otherwise put the common hands off for decades."""


class Item(NamedTuple):
    """One thing to learn. It outlives a change of rules for as long as its answer holds."""

    spot: Spot
    answer: str


class Memory(NamedTuple):
    stability: float
    """In days, as FSRS defines it."""
    difficulty: float
    reviewed: float
    due: float
    """The start of a day, or for a miss the moment itself."""

    @property
    def missed(self) -> bool:
        """The last answer was wrong."""
        return self.due <= self.reviewed

    def is_due(self, now: float) -> bool:
        """An answer dated in the future is due too: its clock was wrong, perhaps by years."""
        return not self.reviewed <= now < self.due


def review(memory: Memory | None, right: bool, seconds: float | None, now: float) -> Memory:
    """The memory after one more answer. An answer at the table has no `seconds`.

    Only a day's first answer can lengthen the interval: a later one shows that the item was just
    seen, not that it lasts. A miss counts in full whatever came before it. It is due again at
    once, and once put right, the next day.
    """
    today = day_of(now)
    # An answer dated in the future counts as today's: one clock or the other was wrong.
    if memory and day_of(memory.reviewed) >= today and (right or memory.missed):
        wait = 1 if memory.missed else (day_of(memory.due) - day_of(memory.reviewed)).days
        stability, difficulty = memory.stability, memory.difficulty
    else:
        stability, difficulty, wait = _by_fsrs(memory, right, seconds, today)
    due = datetime.combine(today + timedelta(max(wait, 1)), time()).timestamp()
    return Memory(stability, difficulty, now, due if right else now)


def day_of(moment: float) -> date:
    """The date on the player's own calendar."""
    return date.fromtimestamp(moment)


def _by_fsrs(
    memory: Memory | None, right: bool, seconds: float | None, today: date
) -> tuple[float, float, int]:
    """Stability, difficulty, and the days to wait."""
    from fsrs import Card, Rating, State

    rating = Rating.Good if right else Rating.Again
    if right and seconds is not None and not QUICK < seconds <= SLOW:
        rating = Rating.Easy if seconds <= QUICK else Rating.Hard
    card = Card(card_id=0)
    if memory:
        # FSRS would take a miss on the day of the last answer lightly.
        last = datetime.combine(min(day_of(memory.reviewed), today - timedelta(1)), time(), UTC)
        card = Card(0, State.Review, None, memory.stability, memory.difficulty, last, last)
    card, _ = _scheduler().review_card(card, rating, datetime.combine(today, time(), UTC))
    assert card.stability is not None and card.difficulty is not None
    return card.stability, card.difficulty, (card.due.date() - today).days


@cache
def _scheduler() -> "fsrs.Scheduler":
    from fsrs import Scheduler

    # The picker follows up a miss within the sitting, in place of FSRS's timed learning steps.
    return Scheduler(
        desired_retention=_RETENTION,
        learning_steps=(),
        relearning_steps=(),
        maximum_interval=_LONGEST,
        enable_fuzzing=False,
    )
