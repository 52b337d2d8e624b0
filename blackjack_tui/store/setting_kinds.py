"""The kinds of value that a setting can hold, and how each is read from what people type."""

import re
from collections.abc import Sequence
from typing import Any

from blackjack_tui.counting.ramps import MOST_BET
from blackjack_tui.engine.rules import PRESETS, preset_name
from blackjack_tui.errors import UserError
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
        """From what a file, a flag or a prompt holds. Raises what is allowed instead."""
        return str(value).strip()

    def write(self, value: Any) -> object:
        """As TOML holds it."""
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
