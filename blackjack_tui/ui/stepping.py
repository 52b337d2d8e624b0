"""Moving through a ring of choices."""

from collections.abc import Sequence
from typing import Any, TypeVar

T = TypeVar("T")


def step_through(steps: Sequence[T], value: Any, by: int = 1) -> T:
    if value in steps:
        return steps[(steps.index(value) + by) % len(steps)]
    # A number that was typed in lies between two steps. Anything else lies before the first.
    numbers = isinstance(value, int | float)
    passed = sum(step is None or value > step for step in steps) if numbers else 0
    return steps[(passed if by > 0 else passed - 1) % len(steps)]
