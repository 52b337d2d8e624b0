"""What a player did in the casino test, and the verdict on it. A skill fails by what it costs."""

from enum import StrEnum
from typing import NamedTuple

from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.state import View
from blackjack_tui.strategy.verdict import Verdict


class Skill(StrEnum):
    BASIC = "basic_strategy"
    INDEX = "index_plays"
    RUNNING = "running_count"
    TRUE = "true_count"
    BETS = "bets"


class Readiness(StrEnum):
    READY = "ready"
    NOT_YET = "not yet"
    TOO_FEW = "too few hands to say"


KEPT_TO_PASS = 0.8
FEWEST_ROUNDS = 40
FEWEST_PLAYED = 20
"""Of those rounds, for a player who sits some out."""
FEWEST_RAISES = 3
"""Until the ramp has called for this many, a flat bettor cannot be told from a counter."""


class CountsGiven(NamedTuple):
    """The player's answers when asked for the count."""

    view: View
    running: float | None
    """None if they passed."""
    true: float | None = None
    asked_true: bool = False


class Paper(NamedTuple):
    """All that the player did, each with the table as it stood."""

    bets: list[tuple[View, tuple[int, ...]]]
    """Whole chips on each hand. A round that was sat out has none."""
    moves: list[tuple[View, Move]]
    counts: list[CountsGiven]
    walks: list[View]

    @property
    def played(self) -> int:
        return sum(1 for _, stakes in self.bets if stakes)


class Mark(NamedTuple):
    asked: int
    right: int
    cost: float
    """Chips an hour, as is the most that it may be."""
    limit: float
    passed: bool


class Report(NamedTuple):
    rounds: int
    win: float
    """Chips an hour, with no errors."""
    marks: dict[Skill, Mark]
    mistakes: list[Verdict]
    """The wrong plays, dearest first."""
    yardstick: float | None = None
    """What a counter's errors are held against: the win, unless that is next to nothing."""
    too_large: int = 0
    """Bets above the ramp."""
    ran_cold: bool = False
    """The count was good too seldom for a verdict."""

    @property
    def lost(self) -> float:
        return sum(mark.cost for mark in self.marks.values())

    @property
    def kept(self) -> float | None:
        """The share of the win rate, for its risk. A losing game has none."""
        return 1 - self.lost / self.yardstick if self.yardstick and self.win > 0 else None

    @property
    def verdict(self) -> Readiness:
        if self.rounds < FEWEST_ROUNDS:
            return Readiness.TOO_FEW
        if not all(mark.passed for mark in self.marks.values()):
            return Readiness.NOT_YET
        if self.yardstick and self.lost > (1 - KEPT_TO_PASS) * self.yardstick:
            return Readiness.NOT_YET
        return Readiness.TOO_FEW if self.ran_cold else Readiness.READY

    @property
    def weakest(self) -> Skill | None:
        """The costliest of the skills that failed or, if none did, of those with an error."""
        failed = [skill for skill, mark in self.marks.items() if not mark.passed]
        flawed = [skill for skill, mark in self.marks.items() if mark.right < mark.asked]
        if Skill.RUNNING in failed or Skill.TRUE in failed:
            # Bets and index plays rest on the count, which has to be mended first.
            failed = [skill for skill in failed if skill not in (Skill.BETS, Skill.INDEX)]
        return max(failed or flawed, key=lambda skill: self.marks[skill].cost, default=None)
