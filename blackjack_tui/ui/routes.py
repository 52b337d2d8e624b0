"""The screens, by name. `wiring` builds them."""

from datetime import date
from enum import StrEnum, auto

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
    """Takes a date, or else deals today's shoe."""
    DAILY_SCORE = auto()
    WORTH = auto()
    CASINO = auto()
    REPORT = auto()
    PROGRESS = auto()
    HISTORY = auto()
    REVIEW = auto()
    RESET = auto()
    CHART = auto()
    SETTINGS = auto()
    RULE_LIST = auto()
    HELP = auto()
    GO_TO = auto()
    ASK = auto()
    TOO_SMALL = auto()


Opening = Route | DrillPlan | date | None
"""What a command opens over the lobby: a screen, a drill, or the daily shoe of a date."""
