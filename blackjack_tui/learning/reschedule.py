"""Working a schedule out again from the answers behind it.

Before database 4, answers in one sitting compounded, and days were counted as 24 hours.
"""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from blackjack_tui.learning.schedule import STRATEGY, Item, Memory, review
from blackjack_tui.solver.chart import Spot

Schedules = dict[str, dict[Item, Memory]]
_MOMENT = 1.0
"""Seconds. An answer and its memory were stamped one after the other."""
_ROUND = 600.0
"""Seconds. A mistake at the table has only the time at which its round ended."""


class Attempt(NamedTuple):
    time: float
    spot: Spot
    wanted: str
    right: bool
    seconds: float | None = None
    """None at the table."""
    true_count: int | None = None
    """The true count that the deviations drill gave."""


def reschedule(old: Schedules, attempts: Iterable[Attempt]) -> Schedules:
    """No item is lost: one with no answer on record keeps its memory, and a miss stays a miss."""
    known: dict[Spot, list[tuple[str, Item, Memory]]] = defaultdict(list)
    for course, memories in old.items():
        for item, memory in memories.items():
            known[item.spot].append((course, item, memory))
    new: Schedules = defaultdict(dict)
    for attempt in sorted(attempts, key=lambda attempt: attempt.time):
        if found := _belongs(attempt, known[attempt.spot]):
            course, item = found
            so_far = new[course].get(item)
            new[course][item] = review(so_far, attempt.right, attempt.seconds, attempt.time)
    for course, memories in old.items():
        for item, was in memories.items():
            now = new[course].setdefault(item, was)
            # The round may still be in play, or its mistake may have been graded late.
            if was.due <= was.reviewed and not now.missed:
                new[course][item] = review(now, False, None, was.reviewed)
    return new


def _belongs(attempt: Attempt, known: list[tuple[str, Item, Memory]]) -> tuple[str, Item] | None:
    """An answer does not name its counting system, but its item was reviewed then or later."""
    if attempt.seconds is not None and attempt.true_count is None:
        return STRATEGY, Item(attempt.spot, attempt.wanted)
    slack = _MOMENT if attempt.seconds is not None else _ROUND
    fitting = [
        (abs(memory.reviewed - attempt.time), course, item)
        for course, item, memory in known
        if _teaches(item, attempt) and memory.reviewed >= attempt.time - slack
    ]
    return min(fitting)[1:] if fitting else None


def _teaches(item: Item, attempt: Attempt) -> bool:
    """An index play's answer reads "hit +4 stand"; the chart's is one move."""
    words = item.answer.split()
    if attempt.true_count is None:
        return attempt.wanted.replace("even-money", "insure") in words
    return (
        len(words) == 3 and attempt.wanted == words[2 if attempt.true_count >= int(words[1]) else 0]
    )
