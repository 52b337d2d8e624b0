"""The screens, by name. `wiring` builds them."""

from datetime import date
from enum import StrEnum, auto
from typing import NamedTuple

from blackjack_tui.learning.drills import DrillPlan


class Route(StrEnum):
    LOBBY = auto()
    TABLE = auto()
    WHY = auto()
    RECOUNT = auto()
    DRILLS = auto()
    COUNTING = auto()
    DRILL = auto()
    """Takes a plan. One that asks for numbers opens as `NUMBER_DRILL`."""
    NUMBER_DRILL = auto()
    SUMMARY = auto()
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


Destination = Route | DrillPlan | DailyShoe
"""What `wiring` can build a screen for. A screen that needs more is built by whoever opens it."""
