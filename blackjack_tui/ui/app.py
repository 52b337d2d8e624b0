"""The app: a stack of screens, of which the front one has the player's attention."""

import gc
import os
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from importlib import import_module
from pathlib import Path

from textual import events
from textual.binding import Binding
from textual.message import Message
from textual.screen import Screen
from textual.theme import Theme

from blackjack_tui.errors import UserError
from blackjack_tui.i18n import explain, name_keys, t, use_language
from blackjack_tui.ui import wiring
from blackjack_tui.ui.keys import Key, Keymap, keys_on
from blackjack_tui.ui.pages.page import SMALLEST, Page, at_least
from blackjack_tui.ui.palette import MONO, Palette, palette_for
from blackjack_tui.ui.routes import Destination, Route
from blackjack_tui.ui.session import Session
from blackjack_tui.ui.terminal import TerminalApp
from blackjack_tui.ui.widgets.painted import Painted


def textual_theme(name: str, p: Palette) -> Theme:
    """Each colour is given outright: a blend of two would not survive a terminal with few."""

    def colour(value: str) -> str:
        return "ansi_default" if p.mono else value

    ground, bar, text, dim, accent = map(colour, (p.ground, p.bar, p.text, p.dim, p.accent))
    cursor = "reverse" if p.mono else "none"
    variables = {
        "ground": ground,
        "bar": bar,
        "ink": text,
        "dim": dim,
        "gold": accent,
        "faint": colour(p.faint),
        "hover": colour(p.hover),
        "field": colour(p.button),
        "block-hover-background": ground,
        "input-cursor-background": accent,
        "input-cursor-foreground": ground,
        "input-selection-background": accent,
        "input-selection-foreground": ground,
        "input-cursor-text-style": cursor,
        "chosen": cursor,
        "ansi-background": "ansi_default",
        "ansi-foreground": "ansi_default",
    }
    return Theme(
        name,
        primary=accent,
        foreground=text,
        background=ground,
        surface=bar,
        panel=bar,
        error=colour(p.bad),
        dark=p.dark,
        variables=variables,
        ansi=p.mono,
    )


@dataclass
class Call(Message):
    """A timer's or a worker's callback, taking its turn among the keys."""

    callback: Callable[[], object]


_OPEN_IN_A_TEST = (Route.HELP, Route.ASK, Route.WHY, Route.TOO_SMALL)
"""None of these shows the chart, or leads to it. A test itself decides when to say why."""


# Textual's own Ctrl+Q would quit before a player's `hit = "ctrl+q"` was looked at.
class BlackjackApp(TerminalApp, inherit_bindings=False):
    CSS_PATH = "styles.tcss"
    TITLE = "blackjack"
    ALLOW_SELECT = False
    HORIZONTAL_BREAKPOINTS = [(0, "narrow"), (110, "wide"), (180, "vast")]
    VERTICAL_BREAKPOINTS = [(0, "short"), (36, "tall"), (44, "towering")]
    BINDINGS = [
        Binding("ctrl+c,ctrl+ㅊ", "quit", show=False, priority=True),
        Binding("ctrl+z", "suspend_process", show=False, priority=True),
        Binding("ctrl+q", "quit", show=False),
    ]

    def __init__(self, session: Session, first: Destination | None = None) -> None:
        """`first` is opened over the lobby."""
        # By the convention, an empty NO_COLOR does not count.
        if not os.environ.get("NO_COLOR"):
            os.environ.pop("NO_COLOR", None)
        super().__init__(ansi_color="NO_COLOR" in os.environ or None)
        self.session, self.clock, self._first = session, session.clock, first
        self.animation_level = "none"
        self.keys = Keymap(session.preferences.settings.keys)
        name_keys({key.id: self.keys.shown(key) for key in Key})
        self._attended: Page | None = None
        self._suspended = self._warm = False
        # Set unwatched, the first theme does not have every style parsed a second time.
        self.set_reactive(BlackjackApp.theme, self._dress())
        self.stylesheet.set_variables(self.get_css_variables())
        session.preferences.changed.listen(self._follow_settings)

    def get_default_screen(self) -> Screen[None]:
        return wiring.build(self.session, Route.LOBBY)

    def on_mount(self) -> None:
        if self.keys.changed:
            pairs = [(route, key) for route in Route for key in keys_on(route)]
            self.set_keymap({f"{r}.{key.id}": self.keys.spellings(key, r) for r, key in pairs})
        self.app_suspend_signal.subscribe(self, partial(self._set_suspended, True), immediate=True)
        self.app_resume_signal.subscribe(self, partial(self._set_suspended, False), immediate=True)
        if self._first:
            self.open(self._first)

    def on_resize(self, event: events.Resize) -> None:
        if at_least(event.size, SMALLEST) != event.size:
            self.open(Route.TOO_SMALL)
        elif self._route is Route.TOO_SMALL:
            self.back()

    def open(self, target: Destination | Page, instead: bool = False) -> None:
        """Open a screen over the one in front, or `instead` of it.

        A route whose screen is already open is gone back to.
        """
        if self._route is Route.TOO_SMALL:
            return
        self.clear_notifications()
        route = target.ROUTE if isinstance(target, Page) else target
        if not instead and route not in _OPEN_IN_A_TEST and self._testing:
            self.notify(t("page.no_help"), markup=False)
            return
        self.warm_up()
        if any(getattr(s, "ROUTE", None) is target for s in self.screen_stack):
            while self._route is not target:
                self.pop_screen()
        else:
            if not isinstance(target, Page):
                target = wiring.build(self.session, target)
            if instead:
                self.pop_screen()
            self.push_screen(target)
        self.attend()

    def back(self) -> None:
        if len(self.screen_stack) > 1:
            self.clear_notifications()
            self.pop_screen()
            self.attend()
            if len(self.screen_stack) == 1:
                # Closed screens are cycles that have grown old, which Python seldom looks for.
                self.call_after_refresh(gc.collect)

    def warm_up(self) -> None:
        """Whatever the lobby's first paint could do without."""
        if self._warm:
            return
        self._warm = True
        # Read together, the styles are parsed once. A screen's own would have all parsed again.
        self.stylesheet.read(Path(__file__).with_name("screens.tcss"))
        self.on_call(Call(self.session.grader.catch_up))
        self.call_after_refresh(self._settle)

    def attend(self) -> None:
        """Pause one screen and resume another. Textual's own events for this come in any order."""
        front = None if self._suspended else next(reversed(self.screen_stack), None)
        page = front if isinstance(front, Page) and front.ready else None
        if page is not (last := self._attended):
            self._attended = page
            if last:
                last.paused()
                last.update()
            if page:
                page.attempt(page.resumed)

    def report(self, error: UserError) -> None:
        self.clear_notifications()
        self.notify(explain(error), severity="error", timeout=15, markup=False)

    def deliver(self, callback: Callable[[], object]) -> None:
        """Safe from any thread, even once the app has gone."""
        with suppress(RuntimeError):
            self.post_message(Call(callback))

    def on_call(self, call: Call) -> None:
        try:
            call.callback()
        except UserError as error:
            self.report(error)

    def action_command_palette(self) -> None:
        if self._route is not Route.ASK:
            self.open(Route.GO_TO)

    @property
    def _testing(self) -> bool:
        return any(isinstance(screen, Page) and screen.is_test for screen in self.screen_stack)

    @property
    def _route(self) -> Route | None:
        return getattr(next(reversed(self.screen_stack), None), "ROUTE", None)

    def _set_suspended(self, suspended: bool, _: object) -> None:
        self._suspended = suspended
        self.attend()

    def _dress(self) -> str:
        """Take up the language and the colours of the settings. Returns the theme's name."""
        settings = self.session.preferences.settings
        self._look = settings.language, settings.theme
        use_language(settings.language)
        self.palette = (
            MONO if self.no_color else palette_for(settings.theme, self.console.color_system)
        )
        self.register_theme(textual_theme(settings.theme, self.palette))
        return settings.theme

    def _follow_settings(self) -> None:
        settings = self.session.preferences.settings
        if self._look != (settings.language, settings.theme):
            self.theme = self._dress()
            for screen in self.screen_stack:
                screen.query(Painted).refresh()
                if isinstance(screen, Page):
                    screen.restyled()

    def _settle(self) -> None:
        if not gc.isenabled():
            # What start-up made lives for good: sparing it keeps later collections short.
            gc.freeze()
            gc.enable()
        # The first grade and the first plot both need it, and the lobby has time to spare.
        self.session.solver.in_background(partial(import_module, "numpy"), lambda _: None)
