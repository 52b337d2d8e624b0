"""Textual's driver for Linux and macOS, made to notice a lost terminal and to suspend politely."""

import asyncio
import os
import select
import signal
import sys
import termios
from collections.abc import Callable
from contextlib import suppress
from threading import Timer
from typing import Any, TextIO, cast

from textual.app import App
from textual.drivers.linux_driver import LinuxDriver

from blackjack_tui.runtime.workers import raise_here
from blackjack_tui.ui.terminal.keyboard import Keyboard

assert sys.platform != "win32"

_PATIENCE = {signal.SIGHUP: 1.5, signal.SIGTERM: 5.0, signal.SIGINT: 5.0, signal.SIGQUIT: 5.0}
"""Seconds that a tidy exit may take. With a terminal to put back, it is worth waiting longer."""
_TICK = 0.1


class PosixDriver(LinuxDriver):
    def __init__(self, app: App[Any], **options: Any) -> None:
        super().__init__(app, **options)
        self.app, self.loop = app, asyncio.get_running_loop()
        self._leaving = False
        # Private, but there is no other way between the writing thread and its file. That thread
        # dies of a failed write, and the app then waits on its full queue for ever.
        self._file = cast(Any, _Output(cast(TextIO, sys.__stderr__), self._leave))
        for number in _PATIENCE:
            # Not through the loop, which may be stuck writing to a terminal that reads no more.
            signal.signal(number, lambda number, frame: self._leave(signal.Signals(number)))
        self.loop.add_signal_handler(signal.SIGTSTP, self._suspend)
        # Textual's handler would start the screen a second time, and forget the shell's modes.
        signal.signal(signal.SIGCONT, signal.SIG_DFL)

    def run_input_thread(self) -> None:
        keyboard = Keyboard()
        try:
            while not self.exit_event.is_set():
                for event in keyboard.events(self._read()):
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
        """Quit, from any thread. Every action is already stored, so if need be quit untidily."""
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

        Textual stops only this process, and a shell that started a wrapper such as `uv run` goes
        on waiting. With no shell to return to, the system ignores the signal, and play goes on.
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
    """The terminal as a file whose writes never fail, but call `lost`."""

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
