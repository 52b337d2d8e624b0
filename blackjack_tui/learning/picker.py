"""Which item a sitting asks next."""

from collections import Counter, deque
from collections.abc import Collection, Hashable, Mapping
from math import sqrt
from typing import NamedTuple

from blackjack_tui.learning.schedule import ReviewItem, ReviewState
from blackjack_tui.runtime.clock import day_of
from blackjack_tui.solver.chart import Spot

RETRY_AFTER = 3
"""How many other questions come between a miss and its follow-up."""
MOST_ASKED = 2
"""How often a cell may come in one sitting, while there are others to ask."""
_FOLLOW_UPS = 3
"""How many of a pattern's misses are followed up, lest one pattern fill the sitting."""
_EDGE = 2.0
"""How much more an edge is worth asking than a middle."""
_NEW_EVERY = 6
"""With nothing due, one question in this many is new, so that the rarest cells are reached."""


class PlaceInPattern(NamedTuple):
    """Where an item lies in its pattern."""

    pattern: Hashable
    edge: bool
    """A cell beside it is played otherwise."""
    neighbours: tuple[ReviewItem, ...]
    """The pattern's other items, those that best follow up a miss first."""


class QuestionPicker:
    """Orders one sitting: follow-ups to misses, changed cells, due items, then the rest."""

    def __init__(
        self,
        importance: Mapping[ReviewItem, float],
        memories: dict[ReviewItem, ReviewState],
        changed: Collection[Spot] = (),
        places: Mapping[ReviewItem, PlaceInPattern] | None = None,
    ) -> None:
        """Without `places`, each item stands alone and a miss comes back as itself."""
        self.memories = memories
        self._places = places or {item: PlaceInPattern(item, False, ()) for item in importance}
        self._weights = {
            item: value * (_EDGE if self._places[item].edge else 1)
            for item, value in importance.items()
        }
        self._changed = {item for item in importance if item.spot in changed}
        cells = len({item.spot for item in importance})
        self._recent: deque[Spot] = deque(maxlen=min(RETRY_AFTER, max(cells - 1, 0)))
        self._asked: Counter[Spot] = Counter()
        self._patterns: Counter[Hashable] = Counter()
        self._slips: Counter[Hashable] = Counter()
        self._missed: deque[tuple[int, ReviewItem]] = deque()
        self._since_new = 0

    def next(self, now: float) -> ReviewItem:
        while self._missed and self._missed[0][0] + RETRY_AFTER <= self._asked.total():
            if follow_up := self._follow_up(self._missed.popleft()[1]):
                return follow_up
        rested = [item for item in self._weights if item.spot not in self._recent]
        return max(rested, key=lambda item: self._urgency(item, now))

    def record(self, item: ReviewItem, memory: ReviewState) -> None:
        """Take in the result of `review` for the item that was just asked."""
        self._since_new = self._since_new + 1 if item in self.memories else 0
        self.memories[item] = memory
        pattern = self._places[item].pattern
        self._recent.append(item.spot)
        self._asked[item.spot] += 1
        self._patterns[pattern] += 1
        self._changed.discard(item)
        if memory.missed and self._slips[pattern] < _FOLLOW_UPS:
            self._slips[pattern] += 1
            self._missed.append((self._asked.total(), item))

    def _follow_up(self, missed: ReviewItem) -> ReviewItem | None:
        """A neighbour shows that the pattern was learnt; the same cell, only that it was seen."""
        near = (item for item in self._places[missed].neighbours if item in self._weights)
        fresh = (item for item in near if not self._asked[item.spot])
        again = missed in self._weights and self._asked[missed.spot] < MOST_ASKED
        return next(fresh, missed if again and missed.spot not in self._recent else None)

    def _urgency(self, item: ReviewItem, now: float) -> tuple[int, int, float]:
        memory = self.memories.get(item)
        # Each question from a pattern makes the next less pressing, so that patterns are mixed.
        weight = self._weights[item] / sqrt(1 + self._patterns[self._places[item].pattern])
        if item in self._changed:
            rank = 3
        elif memory is None:
            rank = 1 if self._since_new + 1 >= _NEW_EVERY else 0
        elif memory.is_due(now):
            rank = 2
        else:
            days = (day_of(now) - day_of(memory.reviewed)).days
            rank, weight = 0, weight * days / memory.stability
        return -self._asked[item.spot], rank, weight
