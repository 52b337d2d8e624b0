"""Resident memory over 2,000 rounds on screen, with the held-key guard off to go faster."""

import re
import sys

from tests.benchmarks.keys import TABLES, next_key, sit_down
from tests.benchmarks.measure import megabytes, report
from tests.terminal import Terminal

GAME = """
from blackjack_tui.cli import main
from blackjack_tui.runtime import key_guard
key_guard.MOMENT = key_guard._FIRST_REPEAT = 0
main()
"""


def main(scratch):
    for name in ("alone", "4 bots, counting"):
        flags, _ = TABLES[name]
        options = ("--speed", "instant", "--data-dir", scratch / f"memory {name}", *flags)
        with Terminal(sys.executable, "-c", GAME, *options) as terminal:
            sit_down(terminal, flags)
            marks = [500, 1000, 1500, 2000]
            while marks:
                terminal.child.send(next_key(terminal.text))
                terminal.read(0.2)
                while terminal.read(0.002):
                    pass
                played = re.search(r"([\d,]+) hands", terminal.screen.display[0])
                if played and int(played[1].replace(",", "")) >= marks[0]:
                    report(f"{name}: after {marks.pop(0):,} rounds", megabytes(terminal), "MB", 100)
