"""Resident memory over 2,000 rounds, and 200 screens. The held-key guard is off, to go faster."""

import re
import sys
from itertools import cycle, pairwise

from tests.benchmarks.homes import home_with
from tests.benchmarks.keys import TABLES, next_key, sit_down
from tests.benchmarks.measure import megabytes, report
from tests.terminal import PATIENCE, Terminal

GAME = """
from blackjack_tui.cli import main
from blackjack_tui.play import clock as key_guard
key_guard.MOMENT = key_guard._FIRST_REPEAT = 0
main()
"""

LOBBY = "Step through past"
# Keys from the lobby, each with words of the screen that it opens. Esc leads back from each.
TOURS = (
    [("c", "Indices")],
    [("g", "Next page")],
    [("l", "Mistakes only"), ("\r", "Previous")],
    [("o", "Deal speed")],
    [("?", "Glossary")],
    [("e", "Test out")],
    [("d", "Soft")],
    [("k", "Count a deck"), ("w", "chips an hour")],
    [("k", "Count a deck"), ("6", "Your ramp")],
    [("t", "MINIMUM")],
    [("m", "My own")],
    [("s", "So far")],
    [("j", "Dealer"), ("c", "Indices")],
)


def main(scratch):
    tour(scratch)
    rounds(scratch)


def tour(scratch):
    home = home_with(scratch, 1000)
    options = ("--timer", "0", "--data-dir", home)
    with Terminal(sys.executable, "-c", GAME, *options, ESCDELAY="1") as terminal:
        terminal.until(LOBBY)
        marks, opened, readings = [50, 100, 150, 200], 0, []
        for steps in cycle(TOURS):
            screens = [LOBBY, *(words for _, words in steps)]
            for (key, words), left in zip(steps, screens, strict=False):
                go(terminal, key, left, words)
            for left, words in pairwise(reversed(screens)):
                go(terminal, "\x1b", left, words)
            opened += len(steps)
            if opened >= marks[len(readings)]:
                readings.append(megabytes(terminal))
                report(f"tour: after {opened:,} openings", readings[-1], "MB", 160)
            if len(readings) == len(marks):
                break
    report("tour: growth over the last 100", readings[-1] - readings[1], "MB", 3)


def go(terminal, key, left, words):
    """A screen that is half painted shows the words of both."""
    terminal.child.send(key)
    terminal.until(words)
    while left in terminal.text:
        assert terminal.read(PATIENCE), f"still {left!r} in\n{terminal.text}"


def rounds(scratch):
    for name in ("alone", "3 spots, 4 bots, counting"):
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
                played = re.search(r"([\d,]+) rounds", terminal.screen.display[0])
                if played and int(played[1].replace(",", "")) >= marks[0]:
                    report(f"{name}: after {marks.pop(0):,} rounds", megabytes(terminal), "MB", 100)
