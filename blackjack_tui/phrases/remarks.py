"""Something said on screen, and the tone that it is said in."""

from enum import StrEnum, auto
from typing import NamedTuple


class Tone(StrEnum):
    """Each is the name of a colour in the palette."""

    TEXT = auto()
    DIM = auto()
    ACCENT = auto()
    GOOD = auto()
    WARN = auto()
    BAD = auto()


class Remark(NamedTuple):
    words: str
    tone: Tone = Tone.TEXT


def graded(words: str, right: bool) -> Remark:
    return Remark(f"✓ {words}", Tone.GOOD) if right else Remark(f"× {words}", Tone.BAD)


def lesson(pattern: str, reason: str) -> tuple[Remark, Remark]:
    """The two lines under a verdict."""
    return Remark(pattern), Remark(reason, Tone.DIM)
