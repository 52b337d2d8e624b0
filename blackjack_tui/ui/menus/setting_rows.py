"""The rows of the settings screen: what each shows, and what a step left or right does."""

from enum import Enum
from typing import Any

from blackjack_tui.engine.rules import CHOICES, with_rule
from blackjack_tui.errors import printable
from blackjack_tui.i18n import t
from blackjack_tui.phrases.rules import rule_about, rule_name, rule_value, table_name
from blackjack_tui.store.settings import KINDS, Settings
from blackjack_tui.ui.keys import step_through

TABLE = ["rules", *CHOICES, "limits", "stack"]
GAME = [key for key in KINDS if key not in (*TABLE, "risk", "keys")]


def label(row: str) -> str:
    return rule_name(row) if row in CHOICES else t(f"setting.{row}")


def stepped(settings: Settings, row: str, by: int) -> dict[str, Any]:
    """The change that one step makes."""
    if row in CHOICES:
        value = step_through(CHOICES[row], getattr(settings.rules, row), by)
        return {"rules": with_rule(settings.rules, row, value)}
    if row == "seat":
        return {row: step_through(range(1, settings.bots + 2), _seat(settings), by)}
    return {row: step_through(KINDS[row].steps, getattr(settings, row), by)}


def as_typed(settings: Settings, row: str) -> str:
    value = getattr(settings, row)
    if row == "limits":
        return "{}-{}".format(*value)
    return str(value if row == "ramp" else KINDS[row].write(value))


def shown_value(settings: Settings, row: str) -> str:
    if row in CHOICES:
        return rule_value(settings.rules, row)
    match row, getattr(settings, row):
        case "rules", rules:
            return table_name(rules)
        case _, bool(value):
            return t("value.yes" if value else "value.no")
        case ("timer" | "count_check", 0) | (_, None | "off"):
            return t("value.off")
        case "timer", seconds:
            return t("table.seconds", seconds=seconds)
        case "count_check", rounds:
            return t("value.every", count=rounds)
        case "seat", _:
            return t("value.seat", seat=_seat(settings), seats=settings.bots + 1)
        case "limits", (least, most):
            return f"{least:,}–{most:,}"
        case ("language" | "theme", word) | (_, Enum() as word):
            return t(f"value.{word}")
        case _, int(number):
            return f"{number:,}"
    return printable(as_typed(settings, row))


def about(settings: Settings, row: str) -> str:
    if row in CHOICES:
        return rule_about(settings.rules, row)
    return t(f"coach.mode_{settings.coach}" if row == "coach" else f"about.{row}")


def _seat(settings: Settings) -> int:
    return min(settings.seat, settings.bots + 1)
