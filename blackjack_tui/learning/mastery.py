"""How well each cell of the chart is known."""

from collections.abc import Collection, Iterable
from enum import IntEnum
from typing import NamedTuple

from blackjack_tui.learning.schedule import Item, Memory, day_of
from blackjack_tui.solver.chart import Spot

_SOLID_DAYS = 21


class Mastery(IntEnum):
    UNSEEN = 0
    MISSED = 1
    LEARNING = 2
    KNOWN = 3
    SOLID = 4


class Outlook(NamedTuple):
    due: int
    unseen: int
    """Cells, as the mastery chart counts them."""
    days_to_next: int | None
    """Until something that is not due falls due."""


def outlook(items: Collection[Item], memories: dict[Item, Memory], now: float) -> Outlook:
    seen = [memories[item] for item in items if item in memories]
    waits = [(day_of(memory.due) - day_of(now)).days for memory in seen if not memory.is_due(now)]
    unseen = {item.spot for item in items} - {item.spot for item in items if item in memories}
    return Outlook(len(seen) - len(waits), len(unseen), min(waits, default=None))


def mastery(items: Iterable[Item], memories: dict[Item, Memory], now: float) -> dict[Spot, Mastery]:
    """A cell is known as well as its weakest answer, and is at best being learnt until all are."""
    levels: dict[Spot, list[Mastery]] = {}
    for item in items:
        levels.setdefault(item.spot, []).append(_level(memories.get(item), now))
    return {
        spot: min(level or Mastery.LEARNING for level in found) if any(found) else Mastery.UNSEEN
        for spot, found in levels.items()
    }


def _level(memory: Memory | None, now: float) -> Mastery:
    if memory is None:
        return Mastery.UNSEEN
    if memory.missed:
        return Mastery.MISSED
    if memory.is_due(now) or memory.stability < 2:
        return Mastery.LEARNING
    return Mastery.SOLID if memory.stability >= _SOLID_DAYS else Mastery.KNOWN
