"""The player's settings, and the values that each may take."""

import re
import unicodedata
from dataclasses import dataclass
from typing import Any

from blackjack_tui.engine.money import MAX_BET, MIN_BET
from blackjack_tui.engine.rules import HOUSE, Rules, preset_name
from blackjack_tui.engine.shorthand import parse_rules
from blackjack_tui.errors import UserError

LONGEST_RAMP = 10


@dataclass(frozen=True)
class Settings:
    rules: Rules = HOUSE
    bet: int = 10
    timer: int = 15
    speed: str = "normal"
    auto_deal: bool = False
    coach: str = "review"
    bots: int = 0
    seat: int = 3
    count: str = "off"
    count_check: int = 5
    ramp: tuple[int, ...] = (10, 20, 40, 60, 80)
    drill_length: int = 40
    language: str = "auto"
    theme: str = "felt"


DEFAULTS = vars(Settings())
NUMBERS = {
    "bet": range(MIN_BET, MAX_BET + 1),
    "timer": range(3601),
    "bots": range(5),
    "seat": range(1, 6),
    "count_check": range(51),
    "drill_length": range(1, 501),
}
WORDS = {
    "speed": ("instant", "fast", "normal", "slow"),
    "coach": ("review", "strict", "show", "off"),
    "count": ("off", "hi-lo", "ko", "hi-opt-1", "hi-opt-2", "omega-2", "zen", "red-7", "halves"),
    "language": ("auto", "en", "ko"),
    "theme": ("felt", "midnight", "daylight"),
}
_SWITCH = {"true": True, "on": True, "yes": True, "false": False, "off": False, "no": False}


def read_value(key: str, value: object) -> Any:
    """One setting from what a file, a flag or a prompt holds. Raises what is allowed instead."""
    text = unicodedata.normalize("NFKC", str(value)).strip().lower()
    if key == "rules":
        return parse_rules(str(value))
    if key == "ramp":
        bets = [_whole(word) for word in re.findall(r"[^\s,;'\[\]]+", text)]
        if not 1 <= len(bets) <= LONGEST_RAMP or any(bet not in NUMBERS["bet"] for bet in bets):
            raise UserError("settings.ramp", value=value, most=LONGEST_RAMP, limit=MAX_BET)
        return tuple(bets)
    if key in NUMBERS:
        if (number := _whole(text)) not in (allowed := NUMBERS[key]):
            raise UserError("settings.number", value=value, low=allowed[0], high=allowed[-1])
        return number
    if key in WORDS:
        word = "off" if _SWITCH.get(text) is False else re.sub(r"[\s_]", "-", text)
        if word not in WORDS[key]:
            raise UserError("settings.word", value=value, choices=", ".join(WORDS[key]))
        return word
    if text not in _SWITCH:
        raise UserError("settings.word", value=value, choices="true, false")
    return _SWITCH[text]


def write_value(value: object) -> object:
    """A setting as TOML holds it."""
    if isinstance(value, Rules):
        return preset_name(value) or str(value)
    return list(value) if isinstance(value, tuple) else value


def _whole(text: str) -> int:
    """The whole number in `text`, or −1."""
    match = re.fullmatch(r"\+?(\d{1,9})(\.0*)?", text)
    return int(match[1]) if match else -1
