"""Key to repainted cards, and the processor's share while waiting, in a pseudo-terminal."""

import re
import sys
import time
from contextlib import suppress
from statistics import median

import pexpect
import psutil

from tests.benchmarks.measure import drain, p95, report
from tests.terminal import BLACKJACK, Terminal

KEYS = 200
WAIT = 12
TABLES = {
    "alone": ((), (80, 24)),
    "alone, 140×45": ((), (140, 45)),
    "3 spots, 4 bots, counting": (("--hands", "3", "--bots", "4", "--count", "hi-lo"), (80, 24)),
}
MOST_TIMES = {"alone": 2.5, "3 spots, 4 bots, counting": 4}
BARE = """
from textual.app import App
from textual.widgets import Static

class Bare(App):
    def compose(self):
        yield Static("Join")

    def on_key(self, event):
        self.query_one(Static).update(event.key)

Bare().run()
"""


def next_key(text):
    if "Enter Deal" in text or "Enter Take" in text:
        return "\r"
    if "No thanks" in text:
        return "n"
    hand = re.search(r"▶ (?:soft )?(\d+)", text)
    return "h" if hand and int(hand[1]) < 15 else "s"


def sit_down(terminal, flags):
    terminal.until("House edge 0")
    terminal.child.send("\r")
    terminal.until("Dealer")
    drain(terminal, 6 if flags else 0.5)
    if flags:
        # Showing the count also solves each next round, and stops the game asking for it.
        terminal.child.send("k")
        terminal.until("True count")


def repaint(terminal, key):
    """Seconds to the last output that changed the cards, their labels or the chips."""
    chunks, start = [], time.perf_counter()
    terminal.child.send(key)
    with suppress(pexpect.TIMEOUT):
        while (left := start + 0.3 - time.perf_counter()) > 0:
            data = terminal.child.read_nonblocking(1 << 16, left)
            chunks.append((time.perf_counter() - start, data))

    def cards():
        # The corners are left out: they hold figures that are solved in the background.
        lines = terminal.screen.display
        return [
            lines[0][:4],
            lines[0][-14:],
            *(line[21:-24] for line in lines[1 : -9 if len(lines) < 36 else -14]),
        ]

    last, shown = None, cards()
    for seconds, data in chunks:
        terminal.feed(data)
        if (now := cards()) != shown:
            last, shown = seconds, now
    return last


def busy_share(terminal):
    process = psutil.Process(terminal.child.pid)
    drain(terminal, 1.5)
    before = sum(process.cpu_times()[:2])
    drain(terminal, WAIT)
    return 100 * (sum(process.cpu_times()[:2]) - before) / WAIT


def main(scratch):
    with Terminal(sys.executable, "-c", BARE) as terminal:
        terminal.until("Join")
        drain(terminal, 1)
        times = [1000 * repaint(terminal, "hs"[n % 2]) for n in range(KEYS // 2)]
    report("bare Textual app: key to repaint, median", median(times), "ms")
    report("bare Textual app: key to repaint, 95%", bare := p95(times), "ms")
    for name, (flags, size) in TABLES.items():
        command = (BLACKJACK, "--speed", "instant", "--data-dir", scratch / name, *flags)
        with Terminal(*command, size=size) as terminal:
            sit_down(terminal, flags)
            times, last = [], ""
            while len(times) < KEYS:
                key = next_key(terminal.text)
                # The same key again, sooner than this, waits to see whether it is being held.
                drain(terminal, 0.45 * (key == last))
                seconds, last = repaint(terminal, key), key
                times += [1000 * seconds] if seconds else []
            report(f"{name}: key to repaint, median", median(times), "ms")
            report(f"{name}: key to repaint, 95%", p95(times), "ms")
            report("  against the bare app", p95(times) / bare, "×", MOST_TIMES.get(name))
            for state, sign, most in (("waiting", "Enter Deal", 0.5), ("countdown", "5 s", 3)):
                while sign not in terminal.text:
                    drain(terminal, 0.45)
                    repaint(terminal, next_key(terminal.text))
                report(f"{name}: share of a core, {state}", busy_share(terminal), "%", most)
