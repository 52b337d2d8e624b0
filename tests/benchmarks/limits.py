"""Outlandish input: how soon it is refused past a limit, and how time grows below one."""

import resource
import subprocess
import time
from contextlib import suppress

from blackjack_tui.errors import UserError
from blackjack_tui.files import LARGEST_FILE, read_text
from blackjack_tui.readers.charts import read_chart
from blackjack_tui.store.settings_file import load_settings, save_settings
from tests.benchmarks.measure import report
from tests.terminal import BLACKJACK

GIGABYTE = 10**9
PAST = {
    "56 MB of comments": "# a comment\n" * 4_700_000,
    "5,000 nested brackets": "ramp = " + "[" * 5000,
    "a key of 100,000 dots": "a." * 100_000 + "a = 1",
}


def load_chart(path):
    return read_chart(read_text(path))


BELOW = {
    "settings, spaces in a value": (load_settings, "speed = a", " ", "b"),
    "settings, comments": (load_settings, "", "# a comment\n", "speed = fast"),
    "settings, saved": (lambda path: save_settings(path, {"bet": 5}), "", "# a comment\n", ""),
    "a chart, many rows": (load_chart, "", "17" + ",S" * 10 + "\n", ""),
    "a chart, one long row": (load_chart, "17", ",S", ""),
}


def refusal_seconds(*args):
    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (GIGABYTE, GIGABYTE))

    start = time.perf_counter()
    ended = subprocess.run([BLACKJACK, *map(str, args)], capture_output=True, preexec_fn=cap)
    assert (ended.returncode, ended.stderr.count(b"\n")) == (2, 1), ended.stderr
    return time.perf_counter() - start


def reading_seconds(read, path, text):
    path.write_text(text)
    start = time.process_time()
    with suppress(UserError):
        read(path)
    return time.process_time() - start


def main(scratch):
    (folder := scratch / "limits").mkdir()
    path = folder / "settings.toml"
    for name, text in PAST.items():
        path.write_text(text)
        report(f"refusing settings: {name}", refusal_seconds("edge", "--data-dir", folder), "s", 1)
    report("refusing an endless chart", refusal_seconds("chart", "--check", "/dev/zero"), "s", 1)
    report("refusing 100 kB of rules", refusal_seconds("edge", "--rules", "6D " * 33_000), "s", 1)
    report("refusing 100 kB of cards", refusal_seconds("count", "K " * 50_000), "s", 1)
    for name, (read, head, unit, tail) in BELOW.items():
        most = (LARGEST_FILE - 100) // len(unit)
        small, large = (
            min(reading_seconds(read, path, head + unit * count + tail) for _ in range(3))
            for count in (most // 4, most)
        )
        report(f"{name}: at the limit", large, "s")
        report(f"{name}: 4 times the input takes", large / small, "x", 6)
