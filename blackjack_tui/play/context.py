"""What drills, lessons and grading all work with. Screens are given those, never this."""

from dataclasses import dataclass
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from blackjack_tui.play.clock import Clock
from blackjack_tui.play.preferences import Preferences
from blackjack_tui.play.solving import Solver
from blackjack_tui.store.database import Database
from blackjack_tui.store.settings import Settings

if TYPE_CHECKING:
    from blackjack_tui.store.daily_log import DailyResult
    from blackjack_tui.store.training_log import CasinoTestResult
    from blackjack_tui.strategy.verdict import Verdict


@dataclass
class SessionTotals:
    """This run's figures."""

    rounds: int = 0
    net: int = 0
    decisions: int = 0
    mistakes: int = 0
    lost: float = 0.0
    worst: "Verdict | None" = None
    bets: int = 0
    wrong_bets: int = 0
    bets_lost: float = 0.0
    test: "CasinoTestResult | None" = None
    """The latest casino test."""
    daily: "DailyResult | None" = None
    """The daily shoe whose score was last shown."""
    answers: int = 0
    right_answers: int = 0
    in_course: bool = False
    """The course was opened, and has lessons left."""

    def add(self, verdict: "Verdict") -> None:
        """A decision that was made at the table without help."""
        self.decisions += 1
        if verdict.wrong:
            self.mistakes += 1
            self.lost += verdict.cost
            if self.worst is None or verdict.cost > self.worst.cost:
                self.worst = verdict


class Context(NamedTuple):
    db: Database
    clock: Clock
    preferences: Preferences
    solver: Solver
    rng: Random
    tally: SessionTotals

    @property
    def practice(self) -> bool:
        """Nothing of this game is stored."""
        return self.db.path is None

    def apart(self, settings: Settings) -> "Context":
        """For a game with chips and settings of its own, of which nothing is stored."""
        preferences = self.preferences.apart(settings)
        return self._replace(db=Database(), preferences=preferences, tally=SessionTotals())
