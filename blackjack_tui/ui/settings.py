"""The settings, and a typed table read back to be checked. Both are rows of values to step."""

from collections.abc import Sequence
from dataclasses import replace
from enum import Enum
from functools import partial
from pathlib import PurePath
from typing import Any

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.widgets import Static

from blackjack_tui.counting.index_sets import OwnIndexSet
from blackjack_tui.counting.systems import HI_LO
from blackjack_tui.engine.rules import CHOICES, Rules, with_rule
from blackjack_tui.errors import printable
from blackjack_tui.i18n import LANGUAGES, language_name, t
from blackjack_tui.phrases.counting import (
    check_own_set,
    held_words,
    own_set_refusal,
    ramp_words,
    side_count_words,
)
from blackjack_tui.phrases.numbers import signed
from blackjack_tui.phrases.rules import edge_words, rule_about, rule_name, rule_value, table_name
from blackjack_tui.phrases.table import capital
from blackjack_tui.play.clock import KeyGuard
from blackjack_tui.play.preferences import LISTED_TABLES, Preferences, listed_name, table_in
from blackjack_tui.play.solving import Solver
from blackjack_tui.store.settings import KINDS, Settings
from blackjack_tui.ui.art.text import fit, heading, wrap
from blackjack_tui.ui.keys import Key, step_through
from blackjack_tui.ui.pages.ask import AskScreen, Prompt, table_prompt
from blackjack_tui.ui.pages.menu_page import Listing
from blackjack_tui.ui.pages.page import Page, labelled
from blackjack_tui.ui.pages.sheet_page import TabbedPage
from blackjack_tui.ui.palette import Palette
from blackjack_tui.ui.routes import Route, TableToCheck
from blackjack_tui.ui.widgets.buttons import ButtonRow, ButtonSpec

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
"""Each key, with the column of a row from which a click stands for it."""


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


def setting_label(row: str) -> str:
    return rule_name(row) if row in CHOICES else t(f"setting.{row}")


def setting_line(settings: Settings, row: str, dim: str) -> Text:
    value = fit(shown_value(settings, row), _VALUE_WIDTH, "center")
    return Text.assemble(fit(setting_label(row), 19), ("‹", dim), value, ("›", dim))


def clicked_row(listing: Listing, event: events.Click) -> tuple[int, Key | None] | None:
    """The line clicked on, if any. Its value stands for Enter, and each arrow for its key."""
    if not listing.region.contains_point(event.screen_offset) or "option" not in event.style.meta:
        return None
    if event.style.meta["option"] >= listing.option_count:
        # The line went with its page while the click was on its way.
        return None
    column = event.screen_x - listing.region.x
    return event.style.meta["option"], next((key for x, key in _ZONES if column >= x), None)


def stepped_setting(settings: Settings, before: Settings, row: str, by: int) -> dict[str, Any]:
    """The change that one step makes. Stepping back leads to `before` again, whatever it was."""
    if row in CHOICES:
        steps = _steps_with(CHOICES[row], getattr(before.rules, row))
        value = step_through(steps, getattr(settings.rules, row), by)
        return {"rules": with_rule(before.rules, row, value)}
    if row == "rules":
        tables = _steps_with(list(LISTED_TABLES.values()), table_in(before))
        rules, limits = step_through(tables, table_in(settings), by)
        return {"rules": rules, "limits": limits}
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


def setting_about(settings: Settings, row: str) -> str:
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


_MOST_SPACED = 8


class SettingsScreen(TabbedPage):
    ROUTE = Route.SETTINGS
    TABS = tuple(PAGES)

    def __init__(self, preferences: Preferences, solver: Solver, dealt_under: Rules) -> None:
        super().__init__()
        self._preferences, self._solver, self._dealt_under = preferences, solver, dealt_under
        self._row, self._notes = self._rows[0], ""
        self._before = preferences.settings
        """The settings as they were when the cursor came to this row."""
        self._list, self._edge = Listing(), Edge(solver)
        self._heading, self._about = Static(id="name", markup=False), Static(markup=False)
        self._waiting = Static(id="waiting", markup=False)

    def content(self) -> ComposeResult:
        notes = Vertical(self._heading, self._about, self._waiting, self._edge)
        yield Vertical(Horizontal(self._list, notes, id="settings"), id="middle")

    def show(self) -> None:
        settings, dim = self._preferences.settings, self.host.palette.dim
        # A short page has room for a blank line under each row.
        gap = "\n" if len(self._rows) <= _MOST_SPACED else ""
        self._list.show(setting_line(settings, row, dim).append(gap) for row in self._rows)
        self._list.highlighted = self._rows.index(self._row)
        self._heading.update(setting_label(self._row))
        self._about.update(self._notes or self._about_row())
        self._edge.display = self._waiting.display = self.tab == "rules"
        if self.tab == "rules":
            self._waiting.update("" if settings.rules == self._dealt_under else t("about.new_shoe"))
            self._edge.show(settings.rules, self)

    def hints(self) -> dict[Key, str]:
        typed = labelled(choose="type") if self._typed else {}
        return labelled(Key.BACK, right="change") | typed | labelled(switch="tabs")

    def act(self, key: Key) -> None:
        self._notes = ""
        if key in (Key.UP, Key.DOWN):
            self._point(step_through(self._rows, self._row, -1 if key is Key.UP else 1))
        elif key in (Key.LEFT, Key.RIGHT):
            self._step(-1 if key is Key.LEFT else 1)
        else:
            super().act(key)

    def pick(self, number: int) -> None:
        super().pick(number)
        if self._row not in self._rows:
            self._point(self._rows[0])

    def do_top(self) -> None:
        """Every page fits, so there is nothing to scroll."""

    def do_choose(self) -> None:
        if not self._typed:
            self._step(1)
            return
        row, settings = self._row, self._preferences.settings
        if row == "rules":
            typed, take = as_typed(settings, row), self.later(self._take_table)
            self.host.open(
                AskScreen(table_prompt(setting_label(row), take, settings.limits, typed))
            )
            return
        question = Prompt(
            setting_label(row),
            partial(self._preferences.read, row),
            self.later(partial(self._take, row)),
            as_typed(settings, row),
            number=KINDS[row].digits,
        )
        self.host.open(AskScreen(question))

    def on_click(self, event: events.Click) -> None:
        if click := clicked_row(self._list, event):
            line, key = click
            self.from_player(self._point, self._rows[line], key)

    @property
    def _rows(self) -> tuple[str, ...]:
        return PAGES[self.tab]

    def _point(self, row: str, key: Key | None = None) -> None:
        if row != self._row:
            self._row, self._before, self._notes = row, self._preferences.settings, ""
            self._look_over_own_set()
        if key:
            self.act(key)

    @property
    def _typed(self) -> bool:
        return self._row in KINDS and KINDS[self._row].typed

    def _about_row(self) -> str:
        """What the row is for, and how it turns out beside the others."""
        settings, plan = self._preferences.settings, self._preferences.bet_plan()
        about, (least, most) = setting_about(settings, self._row), settings.limits
        if self._row == "ramp":
            return f"{held_words(plan) or t('about.your_ramp', ramp=ramp_words(plan))} {about}"
        if self._row == "count" and (system := self._preferences.system):
            return f"{about} {side_count_words(system)}"
        if self._row == "limits" and self._preferences.system:
            return f"{about} {held_words(plan)}"
        if self._row == "bet" and not least <= settings.bet <= most:
            return f"{about} {t('about.bet_held', least=least, most=most)}"
        return about

    def _take(self, row: str, value: Any) -> None:
        self._before = replace(self._preferences.settings, **{row: value})
        self._preferences.change(**{row: value})
        self._look_over_own_set()

    def _look_over_own_set(self) -> None:
        """Only the solver can tell whether a file's indices make sense, and that takes a moment."""
        options = self._preferences.strategy_options(system=self._preferences.system or HI_LO)
        cache = self._solver.cache

        def remarks() -> str:
            return own_set_refusal(options, cache) or " ".join(check_own_set(options, cache))

        def say(words: str) -> None:
            if (
                self._row == "index_set"
                and options.index_set == self._preferences.strategy_options().index_set
            ):
                self._notes = words

        if self._row == "index_set" and isinstance(options.index_set, OwnIndexSet):
            self._solver.in_background(remarks, self.later(say))

    def _step(self, by: int) -> None:
        if self._row in KINDS and not KINDS[self._row].steps:
            self.do_choose()
        else:
            self._preferences.change(
                **stepped_setting(self._preferences.settings, self._before, self._row, by)
            )

    def _take_table(self, rules: Rules, limits: tuple[int, int]) -> None:
        if limits != self._preferences.settings.limits:
            self._take("limits", limits)
        self._take("rules", rules)


_ROWS = [*CHOICES, "limits"]
_REMARK_WIDTH = 26


class RuleListScreen(Page):
    ROUTE = Route.RULE_LIST

    def __init__(self, solver: Solver, typed: TableToCheck) -> None:
        super().__init__()
        self._typed = typed
        reading = typed.reading
        self._as_read = Settings(reading.rules, limits=reading.limits(typed.usual_limits))
        self._draft = self._before = self._as_read
        self._row = _ROWS[0]
        self._list, self._edge, self._buttons = Listing(), Edge(solver), ButtonRow()
        self._leftovers = VerticalScroll(Static(), id="leftovers", can_focus=False)
        self._about = Static(id="about", classes="prose", markup=False)
        self._buttons.pills = (
            ButtonSpec(Key.CHOOSE, t("rules.list_use"), primary=True),
            ButtonSpec(Key.BACK, t("rules.list_edit")),
        )
        self._guard = KeyGuard(self.host.clock, Key.CHOOSE.id)

    def content(self) -> ComposeResult:
        rules = Vertical(Static(t("rules.list_rules"), classes="heading"), self._list, self._edge)
        yield Vertical(Horizontal(rules, self._leftovers, id="columns"), self._about, id="middle")
        yield self._buttons

    def opened(self) -> None:
        p, reading = self.host.palette, self._typed.reading
        unused = [words for words in reading.passed_over if words not in reading.stakes]
        lines = [heading(t("rules.list_passed"), p)] if unused else []
        for words in unused:
            lines += wrap(printable(words), _REMARK_WIDTH + 2)
        lines += [Text()] * bool(lines) + wrap(t("rules.list_key"), _REMARK_WIDTH + 2, p.dim)
        self._leftovers.query_one(Static).update(Text("\n").join(lines))

    def show(self) -> None:
        super().show()
        self._list.show(map(self._line, _ROWS))
        self._list.highlighted = _ROWS.index(self._row)
        self._about.update(setting_about(self._draft, self._row), layout=False)
        self._edge.show(self._draft.rules, self)

    def title_text(self, p: Palette) -> Text:
        return heading(t("rules.list_title"), p)

    def hints(self) -> dict[Key, str]:
        more = {Key.SWITCH: t("rules.list_more")} if self._leftovers.max_scroll_y else {}
        return labelled(down="choose", right="change") | more

    def act(self, key: Key) -> None:
        if key in (Key.UP, Key.DOWN):
            self._point(step_through(_ROWS, self._row, -1 if key is Key.UP else 1), None)
        elif key in (Key.LEFT, Key.RIGHT):
            by = -1 if key is Key.LEFT else 1
            change = stepped_setting(self._draft, self._before, self._row, by)
            self._draft = replace(self._draft, **change)
        else:
            super().act(key)

    def do_switch(self) -> None:
        if self._leftovers.is_vertical_scroll_end:
            self._leftovers.scroll_home(animate=False)
        else:
            self._leftovers.scroll_page_down(animate=False)

    def do_choose(self) -> None:
        self._guard.press(Key.CHOOSE.id, self.later(self._use))

    def on_click(self, event: events.Click) -> None:
        if click := clicked_row(self._list, event):
            line, key = click
            self.from_player(self._point, _ROWS[line], Key.RIGHT if key is Key.CHOOSE else key)

    def _point(self, row: str, key: Key | None) -> None:
        if row != self._row:
            self._row, self._before = row, self._draft
        if key:
            self.act(key)

    def _use(self) -> None:
        self.host.back()
        self._typed.accept((self._draft.rules, self._draft.limits))

    def _line(self, row: str) -> Text:
        p, reading = self.host.palette, self._typed.reading
        line = setting_line(self._draft, row, p.dim)
        if shown_value(self._draft, row) != shown_value(self._as_read, row):
            return line
        if row == "limits":
            named = bool(reading.minimum or reading.maximum)
        else:
            named = row in reading.named
        if named:
            return Text.assemble(line, (" ✓", p.good))
        return Text.assemble(line, " ", (t("rules.list_assumed"), p.dim))
