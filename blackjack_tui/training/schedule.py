"""Spaced repetition: what is remembered of each item, and which to ask next."""

from collections import deque
from collections.abc import Collection
from datetime import UTC, datetime
from functools import cache
from math import sqrt
from typing import TYPE_CHECKING, NamedTuple

from blackjack_tui.solver.chart import Spot

if TYPE_CHECKING:
    import fsrs

QUICK, SLOW = 2.5, 6.0
"""Seconds. A right answer counts for more under the first, and for less over the second."""
RETRY_AFTER = 3
"""How many other questions come between a miss and its return."""
DAY = 86_400.0
_RETENTION = 0.9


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

    @property
    def missed(self) -> bool:
        """The last answer was wrong."""
        return self.due <= self.reviewed

    def is_due(self, now: float) -> bool:
        """An answer dated in the future is due too: its clock was wrong, perhaps by years."""
        return not self.reviewed <= now < self.due


def review(memory: Memory | None, right: bool, seconds: float, now: float) -> Memory:
    """The memory after one more answer. A miss is due again at once."""
    from fsrs import Card, Rating, State

    if not right:
        rating = Rating.Again
    elif seconds > SLOW:
        rating = Rating.Hard
    else:
        rating = Rating.Easy if seconds <= QUICK else Rating.Good
    card = Card(card_id=0)
    if memory:
        # A clock that was set back must not make the last review lie in the future.
        reviewed = datetime.fromtimestamp(min(memory.reviewed, now), UTC)
        card = Card(0, State.Review, None, memory.stability, memory.difficulty, reviewed, reviewed)
    card, _ = _scheduler().review_card(card, rating, datetime.fromtimestamp(now, UTC))
    assert card.stability is not None and card.difficulty is not None
    return Memory(card.stability, card.difficulty, now, card.due.timestamp() if right else now)


@cache
def _scheduler() -> "fsrs.Scheduler":
    from fsrs import Scheduler

    # The picker brings a miss back within the sitting, in place of FSRS's timed learning steps.
    return Scheduler(
        desired_retention=_RETENTION, learning_steps=(), relearning_steps=(), enable_fuzzing=False
    )


class Picker:
    """Orders one sitting: returning misses, changed cells, due items, new items, then the rest."""

    def __init__(
        self, worth: dict[Item, float], memories: dict[Item, Memory], changed: Collection[Spot] = ()
    ) -> None:
        self.memories = memories
        self._worth = worth
        self._changed = {item for item in worth if item.spot in changed}
        self._recent: deque[Item] = deque(maxlen=min(RETRY_AFTER, max(len(worth) - 1, 0)))
        self._missed: list[Item] = []

    def next(self, now: float) -> Item:
        rested = [item for item in self._missed if item not in self._recent]
        if rested:
            return rested[0]
        choices = (item for item in self._worth if item not in self._recent)
        return max(choices, key=lambda item: self._urgency(item, now))

    def record(self, item: Item, memory: Memory) -> None:
        """Take in the result of `review` for the item that was just asked."""
        self.memories[item] = memory
        self._recent.append(item)
        self._changed.discard(item)
        self._missed = [other for other in self._missed if other != item] + [item] * memory.missed

    def _urgency(self, item: Item, now: float) -> tuple[int, float]:
        worth, memory = self._worth[item], self.memories.get(item)
        if item in self._changed:
            return 3, worth
        if memory is None:
            return 1, worth
        if memory.is_due(now):
            return 2, worth
        # By worth itself, the commonest hands would take nearly every spare question.
        return 0, sqrt(worth) * (now - memory.reviewed) / memory.stability
