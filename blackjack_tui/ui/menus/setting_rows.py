"""The rows of the settings screen: what each shows, and what a step left or right does."""

from collections.abc import Sequence
from enum import Enum
from pathlib import PurePath
from typing import Any

from rich.text import Text
from textual import events
from textual.widgets import Static

from blackjack_tui.engine.rules import CHOICES, Rules, with_rule
from blackjack_tui.errors import printable
from blackjack_tui.i18n import LANGUAGES, language_name, t
from blackjack_tui.phrases.numbers import signed
from blackjack_tui.phrases.rules import edge_words, rule_about, rule_name, rule_value, table_name
from blackjack_tui.phrases.table import capital
from blackjack_tui.runtime.solving import Solver
from blackjack_tui.runtime.tables import LISTED_TABLES, listed_name, table_in
from blackjack_tui.store.settings import KINDS, Settings
from blackjack_tui.ui.art.text import fit
from blackjack_tui.ui.keys import Key, step_through
from blackjack_tui.ui.pages.page import Page
from blackjack_tui.ui.widgets.listing import Listing

PAGES = {
    "game": ("coach", "timer", "speed", "totals", "auto_deal", "drill_length", "theme", "language"),
    "seat": ("bet", "hands", "stack", "bots", "seat"),
    "rules": ("rules", "limits", *CHOICES),
    "counting": (
        *("count", "ramp", "index_set", "count_check"),
        *("sit_out_below", "leave_below", "risk"),
    ),
}
_VALUE_WIDTH = 16
_ZONES = ((37, Key.RIGHT), (23, Key.CHOOSE), (20, Key.LEFT))
"""From which column of a row a click stands for each key."""


class Edge(Static):
    """The house edge of a table, once it has been worked out."""

    def __init__(self, solver: Solver) -> None:
        super().__init__(id="edge")
        self._solver = solver
        self._rules: Rules | None = None

    def show(self, rules: Rules, page: Page) -> None:
        if rules != self._rules:
            self._rules = rules
            self.update(capital(t("edge.solving")))
            self._solver.edge(rules, page.later(lambda ev: self.update(capital(edge_words(ev)))))


def label(row: str) -> str:
    return rule_name(row) if row in CHOICES else t(f"setting.{row}")


def line(settings: Settings, row: str, dim: str) -> Text:
    value = fit(shown_value(settings, row), _VALUE_WIDTH, "center")
    return Text.assemble(fit(label(row), 19), ("‹", dim), value, ("›", dim))


def clicked(listing: Listing, event: events.Click) -> tuple[int, Key | None] | None:
    """The line clicked on, if any. Its value stands for Enter, and each arrow for its key."""
    if not listing.region.contains_point(event.screen_offset) or "option" not in event.style.meta:
        return None
    column = event.screen_x - listing.region.x
    return event.style.meta["option"], next((key for x, key in _ZONES if column >= x), None)


def stepped(settings: Settings, before: Settings, row: str, by: int) -> dict[str, Any]:
    """The change that one step makes. Stepping back leads to `before` again, whatever it was."""
    if row in CHOICES:
        steps = _steps_with(CHOICES[row], getattr(before.rules, row))
        value = step_through(steps, getattr(settings.rules, row), by)
        return {"rules": with_rule(before.rules, row, value)}
    if row == "rules":
        tables = _steps_with(list(LISTED_TABLES.values()), table_in(before))
        return step_through(tables, table_in(settings), by)._asdict()
    if row == "seat":
        return {row: step_through(range(1, settings.bots + 2), _seat(settings), by)}
    steps = _steps_with(KINDS[row].steps, getattr(before, row))
    return {row: step_through(steps, getattr(settings, row), by)}


def _steps_with(steps: Sequence[Any], typed: Any) -> Sequence[Any]:
    if typed in steps:
        return steps
    at = steps.index(step_through(steps, typed))
    return [*steps[:at], typed, *steps[at:]]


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
            return table_name(rules) if listed_name(rules) else t("value.own_table")
        case _, bool(value):
            return t("value.on" if value else "value.off")
        case ("timer" | "count_check", 0) | (_, None | "off"):
            return t("value.off")
        case "timer", seconds:
            return t("table.seconds", seconds=seconds)
        case "count_check", rounds:
            return t("value.every", count=rounds)
        case "risk", percent:
            return f"{percent}%"
        case "sit_out_below" | "leave_below", count:
            return signed(count)
        case "seat", _:
            return t("value.seat", seat=_seat(settings))
        case "limits", (least, most):
            return _span(least, most)
        case "ramp", ramp:
            totals = [bet.total for bet in ramp.bets]
            return _span(min(totals), max(totals))
        case "index_set", name:
            return printable(PurePath(name).name)
        case "language", code if code in LANGUAGES:
            return language_name(code)
        case ("language" | "theme", word) | (_, Enum() as word):
            return t(f"value.{word}")
        case _, int(number):
            return f"{number:,}"
    return printable(as_typed(settings, row))


def about(settings: Settings, row: str) -> str:
    if row in CHOICES:
        return rule_about(settings.rules, row)
    return t(f"coach.mode_{settings.coach}" if row == "coach" else f"about.{row}")


def _span(least: int, most: int) -> str:
    if least == most:
        return f"{least:,}"
    grouped = f"{least:,}–{most:,}"
    return grouped if len(grouped) <= _VALUE_WIDTH else f"{least}–{most}"


def _seat(settings: Settings) -> int:
    return min(settings.seat, settings.bots + 1)
