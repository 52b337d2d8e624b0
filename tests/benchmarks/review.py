"""Opening each screen with a long history, and exporting that history."""

from collections import defaultdict
from statistics import median

from tests.benchmarks.homes import home_with
from tests.benchmarks.measure import drain, report, timed, whole_command
from tests.terminal import BLACKJACK, Terminal

RUNS = 5
# Each visit starts in a new process. A step is a name, a key and the last thing that it draws.
VISITS = (
    (
        ("progress", "g", "Accuracy"),
        ("the plot of chips", "2", "┫"),
        ("costliest mistakes", "3", "cost you most"),
    ),
    (("history", "l", "▶"), ("mistakes only", "m", "×"), ("a past round", "\r", "You chose")),
    (("drill menu", "d", "Exam"), ("a drill's first hand", "d", "▶")),
)


def main(scratch):
    times = defaultdict(list)
    for steps in VISITS * RUNS:
        with Terminal(BLACKJACK, "--data-dir", home_with(scratch, 100_000)) as terminal:
            terminal.until("House edge 0")
            for name, key, marker in steps:
                drain(terminal, 0.7)
                times[name].append(timed(terminal, key, marker))
    for name, seconds in times.items():
        report(f"100,000 rounds: {name}", median(seconds), "s", 0.3)
    for rounds in (1000, 1_000_000):
        for form in ("csv", "json"):
            home = home_with(scratch, rounds)
            seconds, peak = whole_command("history", "--format", form, "--data-dir", home)
            report(f"history as {form}, {rounds:,} rounds ({seconds:.1f} s)", peak, "MB")
