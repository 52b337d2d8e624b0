"""The game in a Windows console of its own, typed at through the console's input queue.

Run as a script, this file is that game, with a thread that types and notes what is drawn.
"""

import os
import subprocess
import sys
import time
from pathlib import Path
from threading import Thread

import pytest

from tests.support import deal

PATIENCE = 120
NOISE = "\x1b[2;5~\x1b[15;3~\x1b[49~\x1b[?62;2c"
"""Ctrl+Ins, Alt+F5, an unknown key and a report. A 2 that leaked from one would stand."""
SCRIPT = [
    ("Resume hand", "\r"),
    ("▶ 16", NOISE + "p"),
    ("▶ 11", "\x1b[27u"),
    ("Resume hand", "\r"),
    ("▶ 11", "\x1b"),
    ("Resume hand", "\r"),
    ("▶ 11", NOISE + "D"),
    ("▶ 17", "ㄴ"),
    ("1,030", "\x1b[99;5u"),
]
"""The words to wait for, and what is then typed."""


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "win32", reason="needs a Windows console: see .ci/windows")
def test_a_round_is_played_through_the_console_driver(sit, run, tmp_path):
    session = sit("8s 6d 8h Tc 3d Kh 9c 7s")
    deal(session, 10)
    session.db.close()
    log = tmp_path / "drawn.txt"
    game = subprocess.run(
        [sys.executable, "-m", __name__, log],
        cwd=Path(__file__).parents[2],
        creationflags=subprocess.CREATE_NO_WINDOW,
        timeout=2 * PATIENCE,
    )
    drawn = log.read_text("utf-8")
    assert game.returncode == 0, drawn[-2000:]
    assert "\x1b[?1049h" in drawn and "\x1b[>1u" not in drawn
    (played,) = run("history", "--json").json
    assert (played["actions"], played["net"]) == (["split", "double", "stand"], 30)


def type_into_console(text):
    from ctypes import byref, wintypes

    from textual.drivers import win32

    records = (win32.INPUT_RECORD * len(text))()
    for record, character in zip(records, text, strict=True):
        record.EventType = 1
        record.Event.KeyEvent.bKeyDown = record.Event.KeyEvent.wRepeatCount = 1
        record.Event.KeyEvent.uChar.UnicodeChar = character
    console = wintypes.HANDLE(win32.GetStdHandle(win32.STD_INPUT_HANDLE))
    assert win32.KERNEL32.WriteConsoleInputW(console, records, len(text), byref(wintypes.DWORD()))


def follow_script(drawn):
    """The game ignores a key that comes too soon, so a key that draws nothing is typed again."""
    end, seen, last_typed = time.monotonic() + PATIENCE, 0, ""
    for words, keys in SCRIPT:
        quiet_since = time.monotonic()
        while words not in "".join(drawn[seen:]):
            time.sleep(0.05)
            if time.monotonic() > end:
                os._exit(3)
            if len(drawn) == seen and time.monotonic() > quiet_since + 2:
                type_into_console(last_typed)
                quiet_since = time.monotonic()
        time.sleep(0.5)
        seen, last_typed = len(drawn), keys
        type_into_console(keys)


def play(log):
    from textual.drivers.windows_driver import WindowsDriver

    from blackjack_tui.cli import main

    drawn, write = [], WindowsDriver.write

    def write_and_note(driver, data):
        drawn.append(data)
        print(data, end="", file=log, flush=True)
        write(driver, data)

    WindowsDriver.write = write_and_note
    Thread(target=follow_script, args=(drawn,), daemon=True).start()
    main(["--speed", "instant", "--timer", "0", "--coach", "off", "--lang", "en"])


if __name__ == "__main__":
    with Path(sys.argv[1]).open("w", encoding="utf-8") as file:
        play(file)
