"""The table's rules and the game's settings. Each change is saved as it is made."""

from dataclasses import replace
from functools import partial
from typing import Any

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widgets import Static

from blackjack_tui.counting.own_index import OwnIndexSet
from blackjack_tui.counting.systems import HI_LO
from blackjack_tui.engine.rules import Rules
from blackjack_tui.i18n import t
from blackjack_tui.phrases.counting import held_words, ramp_words, side_count_words
from blackjack_tui.phrases.own_set import check_own_set, own_set_refusal
from blackjack_tui.runtime.preferences import Preferences
from blackjack_tui.runtime.solving import Solver
from blackjack_tui.store.settings import KINDS
from blackjack_tui.ui.keys import Key, step_through
from blackjack_tui.ui.menus import setting_rows as rows
from blackjack_tui.ui.pages.ask import AskScreen, Prompt, table_prompt
from blackjack_tui.ui.pages.page import labelled
from blackjack_tui.ui.pages.sheet_page import TabbedPage
from blackjack_tui.ui.routes import Route
from blackjack_tui.ui.widgets.listing import Listing

_MOST_SPACED = 8


class SettingsScreen(TabbedPage):
    ROUTE = Route.SETTINGS
    TABS = tuple(rows.PAGES)

    def __init__(self, preferences: Preferences, solver: Solver, dealt_under: Rules) -> None:
        super().__init__()
        self._preferences, self._solver, self._dealt_under = preferences, solver, dealt_under
        self._row, self._notes = self._rows[0], ""
        self._before = preferences.settings
        """The settings as they were when the cursor came to this row."""
        self._list, self._edge = Listing(), rows.Edge(solver)
        self._heading, self._about = Static(id="name", markup=False), Static(markup=False)
        self._waiting = Static(id="waiting", markup=False)

    def content(self) -> ComposeResult:
        notes = Vertical(self._heading, self._about, self._waiting, self._edge)
        yield Vertical(Horizontal(self._list, notes, id="settings"), id="middle")

    def show(self) -> None:
        settings, dim = self._preferences.settings, self.host.palette.dim
        # A short page has room for a blank line under each row.
        gap = "\n" if len(self._rows) <= _MOST_SPACED else ""
        self._list.show(rows.line(settings, row, dim).append(gap) for row in self._rows)
        self._list.highlighted = self._rows.index(self._row)
        self._heading.update(rows.label(self._row))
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
            typed, take = rows.as_typed(settings, row), self.later(self._take_table)
            self.host.open(AskScreen(table_prompt(rows.label(row), take, settings.limits, typed)))
            return
        question = Prompt(
            rows.label(row),
            partial(self._preferences.read, row),
            self.later(partial(self._take, row)),
            rows.as_typed(settings, row),
            number=KINDS[row].digits,
        )
        self.host.open(AskScreen(question))

    def on_click(self, event: events.Click) -> None:
        if click := rows.clicked(self._list, event):
            line, key = click
            self.from_player(self._point, self._rows[line], key)

    @property
    def _rows(self) -> tuple[str, ...]:
        return rows.PAGES[self.tab]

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
        about, (least, most) = rows.about(settings, self._row), settings.limits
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
                **rows.stepped(self._preferences.settings, self._before, self._row, by)
            )

    def _take_table(self, rules: Rules, limits: tuple[int, int]) -> None:
        if limits != self._preferences.settings.limits:
            self._take("limits", limits)
        self._take("rules", rules)
