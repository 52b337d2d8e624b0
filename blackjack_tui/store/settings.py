"""The player's settings: the default of each, the kind of value it holds and its comment.

A setting added here is in the file and on the settings screen, which needs its words under
`setting` and `about` in the messages. A flag is declared by its command, and read as here.
"""

from dataclasses import dataclass, field, fields
from enum import StrEnum
from typing import Any, TypeVar

from blackjack_tui.counting.ramps import MOST_BET, Ramp, plain_ramp
from blackjack_tui.counting.systems import SYSTEMS
from blackjack_tui.engine.money import MAX_BET, MAX_SPOTS, MIN_BET
from blackjack_tui.engine.rules import HOUSE, Rules
from blackjack_tui.i18n import LANGUAGES
from blackjack_tui.readers.numbers import read_whole
from blackjack_tui.store.setting_kinds import (
    MOST_CHIPS,
    OFF,
    BetRamp,
    KeyMap,
    Limits,
    OneOf,
    SettingKind,
    Switch,
    TableRules,
    Whole,
)

T = TypeVar("T")


class CoachMode(StrEnum):
    REVIEW = "review"
    STRICT = "strict"
    SHOW = "show"
    OFF = "off"


class Speed(StrEnum):
    INSTANT = "instant"
    FAST = "fast"
    NORMAL = "normal"
    SLOW = "slow"


class ColourTheme(StrEnum):
    FELT = "felt"
    MIDNIGHT = "midnight"
    DAYLIGHT = "daylight"


def _setting(default: T, kind: SettingKind, note: str) -> T:
    """`note` is its comment in a new file."""
    return field(default=default, metadata={"kind": kind, "note": note})


@dataclass(frozen=True)
class Settings:
    """As stored, or with this run's flags laid over them."""

    rules: Rules = _setting(HOUSE, TableRules(), 'A preset or shorthand, such as "6D H17 DAS LS"')
    bet: int = _setting(
        10, Whole(1, MOST_BET, (1, 2, 5, 10, 15, 20, 25, 50, 100, 200, 500)), "The opening bet"
    )
    hands: int = _setting(1, Whole(1, MAX_SPOTS), "The hands that you play at once")
    timer: int = _setting(
        15,
        Whole(0, 3600, (0, 3, 5, 10, 15, 20, 30, 45, 60)),
        "Seconds for a decision, 0 for no countdown",
    )
    speed: Speed = _setting(Speed.NORMAL, OneOf(tuple(Speed)), "How fast cards are dealt")
    auto_deal: bool = _setting(False, Switch(), "Deal round after round")
    totals: bool = _setting(True, Switch(), "Show each hand's total")
    coach: CoachMode = _setting(CoachMode.REVIEW, OneOf(tuple(CoachMode)), "The coach")
    bots: int = _setting(0, Whole(0, 4), "Computer players")
    seat: int = _setting(3, Whole(1, 5), "Your place among them, from the right")
    count: str = _setting(OFF, OneOf((OFF, *SYSTEMS)), "The counting system")
    count_check: int = _setting(
        5,
        Whole(0, 50, (0, 1, 2, 3, 5, 10, 20)),
        "Ask for the count about every so many rounds, 0 for never",
    )
    ramp: Ramp = _setting(
        plain_ramp(10, 20, 40, 60, 80),
        BetRamp(),
        'Bets at a true count of +1 or less, +2, +3 and so on, or as "25, +1:50, +2:2x75"',
    )
    index_set: str = _setting(
        "top-20",
        SettingKind(("none", "top-10", "top-20", "top-40", "classic", "all")),
        "The index plays that you are held to: none, all, top-N, classic or a file",
    )
    sit_out_below: int | None = _setting(
        None,
        Whole(-99, 99, (None, -3, -2, -1, 0, 1, 2)),
        "The true count under which the coach expects you to sit out",
    )
    leave_below: int | None = _setting(
        None,
        Whole(-99, 99, (None, -4, -3, -2, -1, 0)),
        "The true count under which you leave for a fresh shoe",
    )
    drill_length: int = _setting(40, Whole(1, 500, (10, 20, 40, 60, 100)), "Hands in a drill")
    language: str = _setting("auto", OneOf(("auto", *LANGUAGES)), "The language")
    theme: str = _setting(ColourTheme.FELT, OneOf(tuple(ColourTheme)), "The colours")
    limits: tuple[int, int] = _setting(
        (MIN_BET, MAX_BET),
        Limits(((MIN_BET, MAX_BET), (5, 500), (10, 1000), (25, 5000), (100, 10_000))),
        "The table's smallest and largest bet",
    )
    stack: int = _setting(
        1000,
        Whole(1, MOST_CHIPS, (500, 1000, 2000, 5000, 10_000, 20_000, 50_000, 100_000)),
        "The chips in a new stack",
    )
    risk: int = _setting(
        5,
        Whole(1, 50, (1, 2, 3, 5, 10, 15, 20)),
        'The risk of ruin, in percent, that "Is it worth it?" sizes your bets to',
    )
    keys: tuple[tuple[str, str], ...] = _setting(
        (), KeyMap(), 'To change keys, end this file with [keys] and lines such as hit = "j"'
    )

    def __post_init__(self) -> None:
        # Once marked, the ramp's counts keep their meaning when the system or the table changes.
        ramp = self.ramp.belonging_to(SYSTEMS.get(self.count), self.rules)
        object.__setattr__(self, "ramp", ramp)


DEFAULTS = vars(Settings())
KINDS: dict[str, SettingKind] = {each.name: each.metadata["kind"] for each in fields(Settings)}
NOTES: dict[str, str] = {each.name: each.metadata["note"] for each in fields(Settings)}


def read_value(key: str, value: object, settings: Settings) -> Any:
    """A setting as it was just typed, beside these others. Raises what is allowed instead."""
    if key == "bet":
        # This only catches a slip. The table's limits apply when the bet is placed.
        return read_whole(value, 1, max(MAX_BET, settings.limits[1]))
    return KINDS[key].read(value)
