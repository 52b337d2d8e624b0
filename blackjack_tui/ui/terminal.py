"""Running the app in a real terminal, and leaving the shell as it was found."""

import asyncio
import os
import select
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from threading import Timer
from typing import Any, TextIO, cast

from textual._styles_cache import StylesCache
from textual.app import App
from textual.await_complete import AwaitComplete
from textual.driver import Driver

from blackjack_tui.play.solving import raise_here
from blackjack_tui.ui.terminal_input import TerminalInput

CAN_SUSPEND = sys.platform != "win32"
"""Whether Ctrl+Z does anything on this system."""

if sys.platform == "win32":
    from textual.drivers import win32
    from textual.drivers.windows_driver import WindowsDriver

    _KITTY_ON_AND_OFF = ("\x1b[>1u", "\x1b[<u")

    class TerminalDriver(WindowsDriver):
        """Textual's driver, made to read keys as the other systems do."""

        def start_application_mode(self) -> None:
            # Private, but the thread that reads the console takes no other parser.
            cast(Any, win32).XTermParser = lambda debug: TerminalInput()
            super().start_application_mode()

        def write(self, data: str) -> None:
            # Textual asks for Kitty's key protocol here even when it has been turned off.
            if data not in _KITTY_ON_AND_OFF:
                super().write(data)

else:
    import termios

    from textual.drivers.linux_driver import LinuxDriver

    _PATIENCE = {signal.SIGHUP: 1.5, signal.SIGTERM: 5.0, signal.SIGINT: 5.0, signal.SIGQUIT: 5.0}
    """Seconds that a tidy exit may take. It is worth waiting longer to put a terminal back."""
    _TICK = 0.1

    class TerminalDriver(LinuxDriver):
        """Textual's driver, made to notice a lost terminal and to suspend the whole job."""

        def __init__(self, app: App[Any], **options: Any) -> None:
            super().__init__(app, **options)
            self.app, self.loop = app, asyncio.get_running_loop()
            self._leaving = False
            # Private, but there is no other way between the writing thread and its file. That
            # thread dies of a failed write, and the app then waits on its full queue for ever.
            self._file = cast(Any, _Output(cast(TextIO, sys.__stderr__), self._leave))
            for number in _PATIENCE:
                # The loop cannot do this: it may be stuck writing to a dead terminal.
                signal.signal(number, lambda number, frame: self._leave(signal.Signals(number)))
            self.loop.add_signal_handler(signal.SIGTSTP, self._suspend)
            # Textual's handler would start the screen again, and forget the shell's modes.
            signal.signal(signal.SIGCONT, signal.SIG_DFL)

        def run_input_thread(self) -> None:
            # Textual's own loop cannot forgive a bad byte (Textualize/textual#6456 and #6668).
            reader = TerminalInput()
            try:
                while not self.exit_event.is_set():
                    for event in (*reader.feed_bytes(self._read()), *reader.tick()):
                        self.process_message(event)
            except (EOFError, OSError):
                self._leave()
            except Exception as error:
                # Textual would print it, and exit as if all were well.
                self.loop.call_soon_threadsafe(self.app.call_later, raise_here, error)

        def _read(self) -> bytes:
            # macOS can select on a terminal, but not poll one.
            if not select.select([self.fileno], [], [], _TICK)[0]:
                return b""
            if data := os.read(self.fileno, 4096):
                return data
            raise EOFError

        def _leave(self, reason: signal.Signals = signal.SIGHUP) -> None:
            """Quit, from any thread. Every action is stored, so an untidy exit loses nothing."""
            if self._leaving:
                return
            self._leaving = True
            last_resort = Timer(_PATIENCE[reason], os._exit, [128 + reason])
            last_resort.daemon = True
            last_resort.start()
            with suppress(RuntimeError):
                self.loop.call_soon_threadsafe(self.app.exit)

        def _suspend(self) -> None:
            """Stop the whole job, as Ctrl+Z does in any program.

            Textual stops only this process, and a shell that started a wrapper such as `uv run`
            goes on waiting. With no shell to return to, the system ignores the signal.
            """
            if self._leaving or not self.app.is_running:
                return
            with self.app.suspend():
                signal.signal(signal.SIGTSTP, signal.SIG_DFL)
                os.killpg(os.getpgrp(), signal.SIGTSTP)
                try:
                    # After `bg` this stops the job again, until it has the terminal back.
                    termios.tcdrain(self.fileno)
                except termios.error:
                    self._leave()
                self.loop.add_signal_handler(signal.SIGTSTP, self._suspend)


class _Output:
    """A file for the terminal, which calls `lost` where a write would fail."""

    def __init__(self, file: TextIO, lost: Callable[[], None]) -> None:
        self._file, self._lost = file, lost

    def write(self, text: str) -> None:
        try:
            self._file.write(text)
        except OSError:
            self._lost()

    def flush(self) -> None:
        try:
            self._file.flush()
        except OSError:
            self._lost()


class TerminalApp(App[None]):
    """An app that outlives neither its terminal nor a crash, and gives away nothing in one."""

    failure: BaseException | None = None

    def get_driver_class(self) -> type[Driver]:
        return TerminalDriver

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
    """Return the exit status, or raise what crashed the app once the screen is put back."""
    app.run()
    if not sys.stdout.isatty():
        # The window has gone. Our last words would fail, and hide how the game really ended.
        for stream in (sys.stdout, sys.stderr):
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
    if app.failure:
        raise app.failure
    return app.return_code or 0
