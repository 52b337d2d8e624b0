"""From starting the process to the lobby, against a bare Textual app, taking turns."""

import sys
import time
from collections import defaultdict
from operator import truediv
from statistics import median

from tests.benchmarks.homes import home_with
from tests.benchmarks.measure import report, timed
from tests.terminal import BLACKJACK, Terminal

RUNS = 41
BARE = """
from textual.app import App
from textual.widgets import Static

class Bare(App):
    def compose(self):
        yield Static("Join")

Bare().run()
"""


def launch(*command, **variables):
    start = time.perf_counter()
    with Terminal(*command, **variables) as terminal:
        return time.perf_counter() - start + timed(terminal, "", "Join")


def main(scratch):
    homes = {f"{n:,} rounds": home_with(scratch, n) for n in (1000, 100_000, 1_000_000)}
    times = defaultdict(list)
    for run in range(RUNS):
        times["bare"].append(launch(sys.executable, "-c", BARE))
        for name, home in {"first run": scratch / f"new-{run}", **homes}.items():
            times[name].append(launch(BLACKJACK, BLACKJACK_HOME=str(home)))
        times["with a flag"].append(launch(BLACKJACK, "--data-dir", homes["1,000 rounds"]))
    report("bare Textual app", 1000 * median(bare := times.pop("bare")), "ms")
    for name, seconds in times.items():
        # Comparing within each turn cancels a machine's slow and fast spells.
        ratio = median(map(truediv, seconds, bare))
        report(f"lobby, {name} ({1000 * median(seconds):.0f} ms)", ratio, "×", 1.1)
