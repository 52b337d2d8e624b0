"""The player's settings. Each is declared once, here: the file, flags and screen follow."""

from dataclasses import dataclass, field, fields, replace
from enum import StrEnum
from typing import Any, TypeVar

from blackjack_tui.engine.money import MAX_BET, MIN_BET
from blackjack_tui.engine.rules import HOUSE, Rules
from blackjack_tui.store import setting_kinds as kinds
from blackjack_tui.store.setting_kinds import MOST_CHIPS, OFF, Kind, OneOf, Whole

T = TypeVar("T")
_SYSTEMS = ("hi-lo", "ko", "hi-opt-1", "hi-opt-2", "omega-2", "zen", "red-7", "halves")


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


def _setting(default: T, kind: Kind, note: str) -> T:
    """`note` is its comment in a new file."""
    return field(default=default, metadata={"kind": kind, "note": note})


@dataclass(frozen=True)
class Settings:
    """As stored, or with this run's flags laid over them."""

    rules: Rules = _setting(HOUSE, kinds.Table(), 'A preset or shorthand, such as "6D H17 DAS LS"')
    bet: int = _setting(
        10, kinds.Bet((1, 2, 5, 10, 15, 20, 25, 50, 100, 200, 500)), "The opening bet"
    )
    timer: int = _setting(
        15,
        Whole(0, 3600, (0, 3, 5, 10, 15, 20, 30, 45, 60)),
        "Seconds for a decision, 0 for no countdown",
    )
    speed: Speed = _setting(Speed.NORMAL, OneOf(tuple(Speed)), "How fast cards are dealt")
    auto_deal: bool = _setting(False, kinds.Switch(), "Deal round after round")
    coach: CoachMode = _setting(CoachMode.REVIEW, OneOf(tuple(CoachMode)), "The coach")
    bots: int = _setting(0, Whole(0, 4), "Computer players")
    seat: int = _setting(3, Whole(1, 5), "Your place among them, from the right")
    count: str = _setting(OFF, OneOf((OFF, *_SYSTEMS)), "The counting system")
    count_check: int = _setting(
        5,
        Whole(0, 50, (0, 1, 2, 3, 5, 10, 20)),
        "Ask for the count about every so many rounds, 0 for never",
    )
    ramp: tuple[int, ...] = _setting(
        (10, 20, 40, 60, 80),
        kinds.BetList(),
        "Bets at a true count of +1 or less, +2, +3, and so on",
    )
    drill_length: int = _setting(40, Whole(1, 500, (10, 20, 40, 60, 100)), "Hands in a drill")
    language: str = _setting("auto", OneOf(("auto", "en", "ko")), "The language")
    theme: str = _setting("felt", OneOf(("felt", "midnight", "daylight")), "The colours")
    index_set: str = _setting(
        "top-20",
        Kind(("none", "top-10", "top-20", "top-40", "classic", "all")),
        "The index plays that you are held to: none, all, top-N, classic or a file",
    )
    sit_out_below: int | None = _setting(
        None,
        Whole(-99, 99, (None, -3, -2, -1, 0, 1, 2)),
        "The count under which the coach expects you to sit out",
    )
    limits: tuple[int, int] = _setting(
        (MIN_BET, MAX_BET),
        kinds.Limits(((MIN_BET, MAX_BET), (5, 500), (10, 1000), (25, 5000), (100, 10_000))),
        "The table's smallest and largest bet",
    )
    stack: int = _setting(
        1000,
        Whole(1, MOST_CHIPS, (500, 1000, 2000, 5000, 10_000, 20_000, 50_000, 100_000)),
        "The chips in a new stack",
    )
    keys: tuple[tuple[str, str], ...] = _setting(
        (), kinds.KeyMap(), 'To change keys, end this file with [keys] and lines such as hit = "j"'
    )

    @property
    def most_bet(self) -> int:
        """The largest bet that a setting may name. The table's limits apply when it is placed."""
        return max(MAX_BET, self.limits[1])

    def following(self, changes: dict[str, Any]) -> dict[str, Any]:
        """These changes, and the bets that lower limits bring down with them."""
        new = replace(self, **changes)
        bets = {
            "bet": min(new.bet, new.most_bet),
            "ramp": tuple(min(bet, new.most_bet) for bet in new.ramp),
        }
        return changes | {key: bet for key, bet in bets.items() if bet != getattr(new, key)}


DEFAULTS = vars(Settings())
KINDS: dict[str, Kind] = {each.name: each.metadata["kind"] for each in fields(Settings)}
NOTES: dict[str, str] = {each.name: each.metadata["note"] for each in fields(Settings)}


def read_value(key: str, value: object, settings: Settings) -> Any:
    """One setting, beside these others. Raises what is allowed instead."""
    return KINDS[key].read(value, settings.most_bet)
