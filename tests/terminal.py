"""The installed command in a real pseudo-terminal, with its screen kept by an emulator."""

import os
import sys
import time
from contextlib import suppress
from pathlib import Path

import pexpect
import psutil
import pyte

BIN = Path(os.environ.get("BLACKJACK_TEST_BIN") or Path(sys.executable).parent)
BLACKJACK = str(BIN / "blackjack")
PATIENCE = 60


def patched(code):
    """The command for a game that runs some code first."""
    return BIN / "python", "-c", f"{code}\nfrom blackjack_tui.cli import main\nmain()"


class Terminal:
    def __init__(self, *command, size=(80, 24), **variables):
        self.screen, self.raw = pyte.Screen(*size), bytearray()
        self._stream = pyte.ByteStream(self.screen)
        env = {**os.environ, "TERM": "xterm-256color", **variables}
        program, *args = map(str, command)
        self.child = pexpect.spawn(program, args, env=env, dimensions=size[::-1], cwd=BIN)
        self.child.delaybeforesend = None

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.child.close(force=True)

    @property
    def text(self):
        return "\n".join(self.screen.display)

    def read(self, timeout):
        """Whether anything came."""
        try:
            data = self.child.read_nonblocking(1 << 16, timeout)
        except pexpect.TIMEOUT:
            return False
        self.feed(data)
        return True

    def feed(self, data):
        self.raw += data
        # The emulator takes the keyboard protocol's requests for text.
        self._stream.feed(data.replace(b"\x1b[>", b"\x1b[?").replace(b"\x1b[<", b"\x1b[?"))

    def until(self, words, pressing=""):
        """Wait for words. The game ignores a key that comes too soon, so a lull repeats it."""
        end = time.monotonic() + PATIENCE
        while words not in self.text:
            assert time.monotonic() < end, f"no {words!r} in\n{self.text}"
            if not self.read(0.8) and pressing:
                self.child.send(pressing)

    def ended(self):
        """The exit status, once everything has been read."""
        with suppress(pexpect.EOF):
            while self.read(PATIENCE):
                pass
        self.child.close()
        return self.child.exitstatus

    def close_window(self):
        """Take the terminal away, and wait for the exit status."""
        pty = self.child.ptyproc
        pty.fileobj.close()
        status = psutil.Process(pty.pid).wait(PATIENCE)
        pty.closed = pty.terminated = True
        return status
