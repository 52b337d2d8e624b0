"""How well each cell of the chart is known, and each pattern."""

from collections.abc import Collection, Iterable, Mapping
from enum import IntEnum
from typing import NamedTuple

from blackjack_tui.learning.chart_items import ChartQuestions
from blackjack_tui.learning.schedule import ReviewItem, ReviewState
from blackjack_tui.runtime.clock import day_of
from blackjack_tui.solver.chart import Spot
from blackjack_tui.strategy.patterns import Pattern

_SOLID_DAYS = 21


class Mastery(IntEnum):
    UNSEEN = 0
    MISSED = 1
    LEARNING = 2
    KNOWN = 3
    SOLID = 4


class ReviewOutlook(NamedTuple):
    due: int
    days_to_next: int | None
    """Until something that is not due falls due."""


def outlook(
    items: Collection[ReviewItem], memories: dict[ReviewItem, ReviewState], now: float
) -> ReviewOutlook:
    seen = [memories[item] for item in items if item in memories]
    waits = [(day_of(memory.due) - day_of(now)).days for memory in seen if not memory.is_due(now)]
    return ReviewOutlook(len(seen) - len(waits), min(waits, default=None))


def mastery(
    items: Iterable[ReviewItem], memories: dict[ReviewItem, ReviewState], now: float
) -> dict[Spot, Mastery]:
    """A cell is known as well as its weakest answer, and is at best being learnt until all are."""
    levels: dict[Spot, list[Mastery]] = {}
    for item in items:
        levels.setdefault(item.spot, []).append(_level(memories.get(item), now))
    return {
        spot: min(level or Mastery.LEARNING for level in found) if any(found) else Mastery.UNSEEN
        for spot, found in levels.items()
    }


def pattern_mastery(
    course: ChartQuestions, memories: dict[ReviewItem, ReviewState]
) -> dict[Pattern, Mastery]:
    """A pattern is known once each of its moves has been answered right, and no miss is left."""

    def level(pattern: Pattern) -> Mastery:
        family = list(filter(course.is_plain, course.families[pattern]))
        seen = {item: memories[item] for item in family if item in memories}
        if not seen:
            return Mastery.UNSEEN
        if any(memory.missed for memory in seen.values()):
            return Mastery.MISSED
        if {item.answer for item in family} != {item.answer for item in seen}:
            return Mastery.LEARNING
        solid = all(memory.stability >= _SOLID_DAYS for memory in seen.values())
        return Mastery.SOLID if solid else Mastery.KNOWN

    return {pattern: level(pattern) for pattern in course.families}


def known(patterns: Mapping[Pattern, Mastery]) -> int:
    return sum(level >= Mastery.KNOWN for level in patterns.values())


def needed(patterns: Mapping[Pattern, Mastery]) -> int:
    """How many to know before the exam is worth sitting. Anyone has a slip or two outstanding."""
    return len(patterns) - 2


def _level(memory: ReviewState | None, now: float) -> Mastery:
    if memory is None:
        return Mastery.UNSEEN
    if memory.missed:
        return Mastery.MISSED
    if memory.is_due(now) or memory.stability < 2:
        return Mastery.LEARNING
    return Mastery.SOLID if memory.stability >= _SOLID_DAYS else Mastery.KNOWN
