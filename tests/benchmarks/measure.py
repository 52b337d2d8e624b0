"""Taking figures, and printing them beside their targets."""

import subprocess
import sys
import time
from statistics import quantiles

import psutil

from tests.terminal import BLACKJACK

# A child inherits its parent's peak memory, so a small go-between starts the command.
_WATCH = """
import os, resource, subprocess, sys, time
if hasattr(os, "sched_setaffinity"):
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
start = time.perf_counter()
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
print(time.perf_counter() - start, peak / (1e6 if sys.platform == "darwin" else 1e6 / 1024))
"""


def report(what, value, unit="", most=None, least=None):
    verdict = ""
    if most is not None:
        verdict = f"at most {most:g}: {'met' if value <= most else 'MISSED'}"
    if least is not None:
        verdict = f"at least {least:g}: {'met' if value >= least else 'MISSED'}"
    figure = f"{value:,.0f}" if abs(value) >= 100 else f"{value:.3g}"
    print(f"  {what:<58}{figure:>9} {unit:<4} {verdict}", flush=True)


def p95(values):
    return quantiles(values, n=20, method="inclusive")[-1]


def whole_command(*args):
    """Seconds and peak megabytes, on one core."""
    command = [sys.executable, "-c", _WATCH, BLACKJACK, *map(str, args)]
    return tuple(map(float, subprocess.check_output(command).split()))


def megabytes(terminal):
    return psutil.Process(terminal.child.pid).memory_info().rss / 1e6


def timed(terminal, keys, marker):
    """Seconds until the output holds `marker`. The emulator, which is slow, is fed afterwards."""
    start, data = time.perf_counter(), b""
    terminal.child.send(keys)
    while marker.encode() not in data:
        data += terminal.child.read_nonblocking(1 << 16, 60)
    seconds = time.perf_counter() - start
    terminal.feed(data)
    return seconds


def drain(terminal, seconds):
    end = time.monotonic() + seconds
    while (left := end - time.monotonic()) > 0:
        terminal.read(left)
