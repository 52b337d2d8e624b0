"""The screens, by name. `wiring` builds them."""

from collections.abc import Callable
from datetime import date
from enum import StrEnum, auto
from typing import NamedTuple

from blackjack_tui.engine.rules import Rules
from blackjack_tui.readers.rules import Reading
from blackjack_tui.training.drill_plan import DrillPlan


class Route(StrEnum):
    LOBBY = auto()
    TABLE = auto()
    WHY = auto()
    RECOUNT = auto()
    DRILLS = auto()
    COUNTING = auto()
    DRILL = auto()
    NUMBER_DRILL = auto()
    SUMMARY = auto()
    EXAM = auto()
    LEARN = auto()
    LESSON = auto()
    TRIP = auto()
    DAILY = auto()
    DAILY_SCORE = auto()
    CALENDAR = auto()
    WORTH = auto()
    CASINO = auto()
    REPORT = auto()
    PROGRESS = auto()
    HISTORY = auto()
    REVIEW = auto()
    RESET = auto()
    CHART = auto()
    CARD = auto()
    TABLES = auto()
    SETTINGS = auto()
    RULE_LIST = auto()
    HELP = auto()
    GO_TO = auto()
    ASK = auto()
    TOO_SMALL = auto()


class DailyShoe(NamedTuple):
    day: date
    again: bool = False
    """It is dealt afresh, and not kept."""


class TableToCheck(NamedTuple):
    """A table as it was typed, which the player has yet to check."""

    reading: Reading

    usual_limits: tuple[int, int]
    accept: Callable[[tuple[Rules, tuple[int, int]]], object] = lambda table: None


Destination = Route | DrillPlan | DailyShoe | TableToCheck
"""What `wiring` can build a screen for. A screen that needs more is built by whoever opens it."""
