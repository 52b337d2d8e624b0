"""The app: it wires the screens together, and looks after the terminal."""

import gc
import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from importlib import import_module
from typing import Any

from textual import events
from textual.app import SystemCommand
from textual.binding import Binding
from textual.message import Message
from textual.screen import Screen

from blackjack_tui.errors import UserError
from blackjack_tui.game.drill_plan import DrillPlan
from blackjack_tui.game.session import Session
from blackjack_tui.i18n import explain, t, use_language
from blackjack_tui.ui import routes
from blackjack_tui.ui.keys import bind
from blackjack_tui.ui.palette import MONO, PALETTES, Palette, textual_theme
from blackjack_tui.ui.screens.lobby import LobbyScreen
from blackjack_tui.ui.screens.too_small import TooSmallScreen, is_too_small
from blackjack_tui.ui.terminal import TerminalApp
from blackjack_tui.ui.widgets.painted import Painted


@dataclass
class Call(Message):
    """A timer's or a worker's callback, taking its turn among the keys."""

    callback: Callable[[], object]


class BlackjackApp(TerminalApp):
    CSS_PATH = "styles.tcss"
    TITLE = "blackjack"
    ALLOW_SELECT = False
    HORIZONTAL_BREAKPOINTS = [(0, "narrow"), (110, "wide")]
    VERTICAL_BREAKPOINTS = [(0, "short"), (36, "tall")]
    BINDINGS = [
        bind("q", "quit"),
        Binding("ctrl+c,ctrl+ㅊ", "quit", show=False, priority=True),
        Binding("ctrl+z", "suspend_process", show=False, priority=True),
    ]

    def __init__(self, session: Session, drill: DrillPlan | None = None) -> None:
        # By the convention, an empty NO_COLOR does not count.
        if not os.environ.get("NO_COLOR"):
            os.environ.pop("NO_COLOR", None)
        super().__init__(ansi_color="NO_COLOR" in os.environ or None)
        self.session, self._drill = session, drill
        self.animation_level = "none"
        for name, palette in PALETTES.items():
            self.register_theme(textual_theme(name, palette))
        self._apply_settings()
        self.stylesheet.set_variables(self.get_css_variables())
        self._styled_for = self.theme

    @property
    def palette(self) -> Palette:
        return MONO if self.no_color else PALETTES[self.session.settings.theme]

    def refresh_css(self, animate: bool = True) -> None:
        # Textual would otherwise parse every style a second time before the first paint.
        if self.theme != self._styled_for:
            self._styled_for = self.theme
            super().refresh_css(animate)

    def get_default_screen(self) -> Screen[None]:
        return LobbyScreen(self.session)

    def on_mount(self) -> None:
        if self._drill:
            self.open("drill", self._drill)
        self.call_after_refresh(self._settle)

    def on_resize(self, event: events.Resize) -> None:
        held = isinstance(self.screen, TooSmallScreen)
        if is_too_small(event.size) and not held:
            self.push_screen(TooSmallScreen())
        elif held and not is_too_small(event.size):
            self.pop_screen()

    def deliver(self, callback: Callable[[], object]) -> None:
        """Safe from any thread, even once the app has gone."""
        with suppress(RuntimeError):
            self.post_message(Call(callback))

    def on_call(self, call: Call) -> None:
        call.callback()

    def open(self, name: str, *details: Any) -> None:
        if not isinstance(self.screen, TooSmallScreen):
            self.push_screen(routes.screen(name, self.session, *details))

    def go_home(self) -> None:
        while len(self.screen_stack) > 1:
            self.pop_screen()

    def change(self, **changes: Any) -> None:
        """Change settings, save them, and show their effect at once."""
        try:
            self.session.change(**changes)
        except UserError as error:
            self.report(error)
        if changes.keys() & {"language", "theme"}:
            self._apply_settings()
            for screen in self.screen_stack:
                screen.query(Painted).refresh()

    def report(self, error: UserError) -> None:
        self.clear_notifications()
        self.notify(explain(error), severity="error", timeout=15, markup=False)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "command_palette" or not self.screen.is_modal

    def action_command_palette(self) -> None:
        from textual.command import CommandPalette

        self.push_screen(CommandPalette(placeholder=t("page.search"), id="--command-palette"))

    def get_system_commands(self, screen: Screen[Any]) -> Iterable[SystemCommand]:
        for name in ("help", "chart", "settings", "drills", "counting", "progress", "history"):
            # The table opens the chart its own way: at the hand's cell, and counted as help.
            own = getattr(screen, f"action_{name}", None)
            yield SystemCommand(t(f"page.{name}"), "", own or partial(self.open, name))
        yield SystemCommand(t("page.quit"), "", self.exit)

    def _apply_settings(self) -> None:
        use_language(self.session.settings.language)
        self.theme = "ansi-dark" if self.no_color else self.session.settings.theme

    def _settle(self) -> None:
        if not gc.isenabled():
            # What start-up made lives for good: sparing it keeps later collections short.
            gc.freeze()
            gc.enable()
        self.session.grader.catch_up()
        # The first grade and the first plot both need it, and the lobby has time to spare.
        self.session.workers.submit("reports", partial(import_module, "numpy"), lambda _: None)
