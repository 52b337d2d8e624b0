"""Running the app in a real terminal, and leaving the shell as it was found."""

import os
import sys

from textual._styles_cache import StylesCache
from textual.app import App
from textual.await_complete import AwaitComplete
from textual.driver import Driver


class TerminalApp(App[None]):
    """An app that outlives neither its terminal nor a crash, and gives away nothing in one."""

    failure: BaseException | None = None

    def get_driver_class(self) -> type[Driver]:
        # Windows ends a process whose console closes, and hands it characters, not bytes.
        if sys.platform != "win32":
            from blackjack_tui.ui.terminal.driver import PosixDriver

            return PosixDriver
        return super().get_driver_class()

    def pop_screen(self) -> AwaitComplete:
        # Private, but this cache is keyed by widget, and so keeps every line of the last thousand
        # widgets to be painted, however long ago they closed: 60 MB.
        StylesCache.get_inner_outer.cache_clear()
        return super().pop_screen()

    def _fatal_error(self) -> None:
        # Private, but nothing public turns off Textual's own report, which prints local
        # variables, and so the cards to come.
        self.failure = self._exception
        self.panic()


def run_in_terminal(app: TerminalApp) -> int:
    """The exit status. What crashed the app is raised here, once the screen is put back."""
    app.run()
    if not sys.stdout.isatty():
        # The window has gone. Our last words would fail, and hide how the game really ended.
        for stream in (sys.stdout, sys.stderr):
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
    if app.failure:
        raise app.failure
    return app.return_code or 0
