"""Spaced repetition: what is remembered of each item, and when it falls due.

FSRS counts whole days, so it is given the player's calendar days and never the time.
"""

from datetime import UTC, date, datetime, time, timedelta
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from blackjack_tui.counting.systems import System
from blackjack_tui.engine.cards import value_name
from blackjack_tui.solver.chart import Spot
from blackjack_tui.solver.index_plays import IndexPlay

if TYPE_CHECKING:
    import fsrs


STRATEGY = "strategy"
"""The course of the chart itself. Each counting system has another, for its index plays."""
QUICK, SLOW = 2.5, 6.0
"""Seconds. A right answer counts for more under the first, and for less over the second."""
_ANY_DAY = datetime(2000, 1, 1, tzinfo=UTC)
_RETENTION = 0.9
_LONGEST = 365
"""Days. Play at the table would otherwise put the common hands off for decades."""


class ReviewItem(NamedTuple):
    """One thing to learn. It outlives a change of rules for as long as its answer holds."""

    spot: Spot
    answer: str


class ReviewState(NamedTuple):
    stability: float
    """The stability is in days, as FSRS defines it."""
    difficulty: float
    reviewed: float
    """It never goes back a day, or a clock that was put right again would seem a long rest."""
    due: float
    """The start of a day, or for a miss `reviewed` itself. It is before that if the clock is."""

    @property
    def missed(self) -> bool:
        """The last answer was wrong."""
        return self.due == self.reviewed

    def is_due(self, now: float) -> bool:
        """One that was put off by a clock ahead of this one, perhaps by years, is due too."""
        ahead = day_of(now) < day_of(self.reviewed) and self.reviewed < self.due
        return self.missed or now >= self.due or ahead


def review(
    memory: ReviewState | None, right: bool, seconds: float | None, now: float
) -> ReviewState:
    """The memory after one more answer. An answer at the table has no `seconds`.

    Only a day's first answer can lengthen the interval: a later one shows that the item was just
    seen, not that it lasts. A miss counts in full whatever came before it. It is due again at
    once, and once put right, the next day.
    """
    today = day_of(now)
    rested = _days_since(memory, now) if memory else 0
    if memory and not rested and (right or memory.missed):
        stability, difficulty, wait = memory.stability, memory.difficulty, _interval(memory)
    else:
        # FSRS would take a miss lightly on the day of the last answer.
        stability, difficulty, wait = _by_fsrs(memory, right, seconds, max(rested, 1))
    reviewed = memory.reviewed if memory and day_of(memory.reviewed) > today else now
    due = datetime.combine(today + timedelta(max(wait, 1)), time()).timestamp()
    return ReviewState(stability, difficulty, reviewed, due if right else reviewed)


def _days_since(memory: ReviewState, now: float) -> int:
    """While the clock is behind the last answer, only a wait that it has seen out counts."""
    days = (day_of(now) - day_of(memory.reviewed)).days
    if days >= 0:
        return days
    return _interval(memory) if memory.due <= now else 0


def _interval(memory: ReviewState) -> int:
    if memory.due < memory.reviewed:
        return max(round(memory.stability), 1)
    return (day_of(memory.due) - day_of(memory.reviewed)).days


def _by_fsrs(
    memory: ReviewState | None, right: bool, seconds: float | None, rested: int
) -> tuple[float, float, int]:
    """Stability, difficulty, and the days to wait."""
    from fsrs import Card, Rating, State

    rating = Rating.Good if right else Rating.Again
    if right and seconds is not None and not QUICK < seconds <= SLOW:
        rating = Rating.Easy if seconds <= QUICK else Rating.Hard
    card, today = Card(card_id=0), _ANY_DAY
    if memory:
        last = today - timedelta(rested)
        card = Card(0, State.Review, None, memory.stability, memory.difficulty, last, last)
    card, _ = _scheduler().review_card(card, rating, today)
    assert card.stability is not None and card.difficulty is not None
    return card.stability, card.difficulty, (card.due - today).days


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


def deviations_course(system: System) -> str:
    return f"deviations {system.name}"


def question_name(spot: Spot, true_count: int | None) -> str:
    """How an answer's question is stored: "hard 16 v T", or "hard 16 v T at +1"."""
    name = f"{spot.row} v {value_name(spot.up)}"
    return name if true_count is None else f"{name} at {true_count:+}"


def play_item(play: IndexPlay) -> ReviewItem:
    return ReviewItem(play.spot, f"{play.below} {play.learnt:+} {play.at_or_above}")


def day_of(moment: float) -> date:
    """The date on the player's own calendar."""
    return date.fromtimestamp(moment)
