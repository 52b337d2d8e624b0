"""The player's settings: the default of each, the kind of value it holds and its comment.

A setting added here is in the file and on the settings screen, which needs its words under
`setting` and `about` in the messages. A flag is declared by its command, and read as here.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, fields
from enum import StrEnum
from typing import Any, TypeVar

from blackjack_tui.counting.plan import MOST_BET, Ramp, plain_ramp
from blackjack_tui.counting.systems import SYSTEMS
from blackjack_tui.engine.money import MAX_BET, MAX_SPOTS, MIN_BET
from blackjack_tui.engine.rules import HOUSE, PRESETS, Rules, preset_name
from blackjack_tui.errors import UserError
from blackjack_tui.i18n import LANGUAGES
from blackjack_tui.readers.numbers import number_in, plain, read_whole
from blackjack_tui.readers.ramps import read_ramp, write_ramp
from blackjack_tui.readers.rules import parse_rules

OFF = "off"
MOST_CHIPS = 1_000_000_000
_YES, _NO = ("true", "on", "yes"), ("false", OFF, "no")


class SettingKind:
    """Text, kept as it was typed."""

    typed = True
    """Whether a value can be typed in, as well as stepped to."""
    digits = False
    """Whether it is typed with digits alone."""
    allowed = ""
    """What a comment in the file says may be written."""

    def __init__(self, steps: Sequence[Any] = ()) -> None:
        self.steps = steps
        """The values that the settings screen steps through."""

    def read(self, value: object) -> Any:
        """This reads what a file, a flag or a prompt holds, or raises what is allowed instead."""
        return str(value).strip()

    def write(self, value: Any) -> object:
        """This writes a value as TOML holds it."""
        return value


class TableRules(SettingKind):
    def __init__(self) -> None:
        super().__init__(tuple(PRESETS.values()))

    def read(self, value: object) -> Any:
        return parse_rules(str(value))

    def write(self, value: Any) -> object:
        return preset_name(value) or str(value)


class Whole(SettingKind):
    def __init__(self, low: int, high: int, steps: Sequence[int | None] = ()) -> None:
        """With None among its steps, it may also be off."""
        super().__init__(steps or range(low, high + 1))
        self.low, self.high, self.typed = low, high, bool(steps)
        self._optional = None in steps
        self.digits = not self._optional
        self.allowed = f"{low} to {high}, or {OFF}" if self._optional else f"{low} to {high}"

    def read(self, value: object) -> Any:
        if self._optional and plain(value) in (*_NO, "none"):
            return None
        return read_whole(value, self.low, self.high)

    def write(self, value: Any) -> object:
        return OFF if value is None else value


class BetRamp(SettingKind):
    def read(self, value: object) -> Any:
        return read_ramp(value)

    def write(self, value: Any) -> object:
        return write_ramp(value)


class Limits(SettingKind):
    def read(self, value: object) -> Any:
        text = plain(value).strip("[]").replace("'", "").replace("$", "")
        # A comma may part the two or mark thousands, so the readings are tried in that order.
        for number in (r"\d{1,9}", r"\d{1,3}(?:,\d{3}){1,2}|\d{1,9}"):
            if match := re.fullmatch(rf"({number})(?:[\s,;~-]+|\sto\s)({number})", text):
                low, high = (int(number_in(part) or 0) for part in match.groups())
                if 1 <= low <= high <= MOST_BET:
                    return low, high
        raise UserError("setting.not_limits", value=value, most=MOST_BET)

    def write(self, value: Any) -> object:
        return list(value)


class OneOf(SettingKind):
    typed = False

    def __init__(self, words: Sequence[str]) -> None:
        super().__init__(words)
        self.allowed = ", ".join(words)

    def read(self, value: object) -> Any:
        text = plain(value)
        word = OFF if text in _NO else re.sub(r"[\s_]", "-", text)
        if word not in self.steps:
            raise UserError("setting.not_word", value=value, choices=self.allowed)
        return self.steps[self.steps.index(word)]

    def write(self, value: Any) -> object:
        return str(value)


class Switch(SettingKind):
    typed, allowed = False, "true, false"

    def __init__(self) -> None:
        super().__init__((False, True))

    def read(self, value: object) -> Any:
        if plain(value) not in (*_YES, *_NO):
            raise UserError("setting.not_word", value=value, choices=self.allowed)
        return plain(value) in _YES


class KeyMap(SettingKind):
    """Pairs of a key's id and what to press for it. The key table says which make sense."""

    def read(self, value: object) -> Any:
        if not isinstance(value, dict):
            raise UserError("setting.not_keys")
        pairs = []
        for name, keys in value.items():
            listed = keys if isinstance(keys, list) else [keys]
            pairs.append((plain(name).replace("-", "_"), ",".join(map(plain, listed))))
        return tuple(pairs)

    def write(self, value: Any) -> object:
        return dict(value)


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
    """The settings as stored, or with this run's flags laid over them."""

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

    @property
    def flat_bet(self) -> int:
        """The opening bet, held within the table's limits."""
        least, most = self.limits
        return min(max(self.bet, least), most)


DEFAULTS = vars(Settings())
KINDS: dict[str, SettingKind] = {each.name: each.metadata["kind"] for each in fields(Settings)}
NOTES: dict[str, str] = {each.name: each.metadata["note"] for each in fields(Settings)}


def read_value(key: str, value: object, settings: Settings) -> Any:
    """A setting as it was just typed, beside these others. Raises what is allowed instead."""
    if key == "bet":
        # This only catches a slip. The table's limits apply when the bet is placed.
        return read_whole(value, 1, max(MAX_BET, settings.limits[1]))
    return KINDS[key].read(value)
