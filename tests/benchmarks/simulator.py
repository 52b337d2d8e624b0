"""Time to an answer, memory, the use of every core, and the honesty of the error bar."""

import json
import os
import subprocess
import tempfile
import time
from math import sqrt
from statistics import fmean, median, stdev

import numpy as np

from blackjack_tui.engine.rules import PRESETS
from blackjack_tui.simulator.rounds import SimulatedCasino
from blackjack_tui.simulator.runs import SHOES
from blackjack_tui.simulator.tallies import tally
from blackjack_tui.solver.cache import Cache
from tests.benchmarks.measure import report, whole_command
from tests.simulator.plans import REFERENCE, by_chart, plain_run, priced, wayward
from tests.terminal import BLACKJACK

RUNS = 5
BASELINE = 26
"""Seconds that Eric Farmer's simulator needs for the same error."""
SET_UP = (
    *("simulate", "--json", "--rules", "vegas-strip", "--system", "hi-lo", "--ramp", "1,2,4,6,8"),
    *("--index-set", REFERENCE / "classic-indices.csv", "--decks-to", "exact"),
)
HARDEST = (
    ("1D H17 90%", "--bots", 4),
    ("1D 90%", "--ramp", "2x1, 2x100"),
    ("8D 90%", "--leave-below", 0, "--ramp", "1, 50, 100"),
    ("1D ES RSA HSA D3 7CC 90%", "--bots", 4, "--best-ramp", "1-1000", "--hands", 3),
)
"""Tables and bets that run to the most rounds, each slow in its own way."""


def answer(*flags):
    return json.loads(subprocess.check_output([BLACKJACK, *map(str, (*SET_UP, *flags))]))


def speed():
    found = answer("--seed", 0)
    runs = [whole_command(*SET_UP, "--error", 0.015, "--seed", seed) for seed in range(RUNS)]
    seconds = median(seconds for seconds, _ in runs)
    report("to an error of 0.015, the whole command", seconds, "s", BASELINE / 10)
    report("  times quicker than the baseline", BASELINE / seconds, least=25)
    report("  rounds", found["rounds"])
    plain = (100 * found["sd"] / found["win_error"]) ** 2
    report("  times fewer than a plain run needs", plain / found["rounds"])
    report("  peak memory", max(peak for _, peak in runs), "MB", 300)

    rounds = 20_000_000
    alone, peak = whole_command(*SET_UP, "--rounds", rounds)
    report(f"{rounds:,} rounds, one core", alone, "s")
    report("  peak memory", peak, "MB", 300)
    start = time.perf_counter()
    answer("--rounds", rounds)
    report(f"{rounds:,} rounds, {os.cpu_count()} cores", time.perf_counter() - start, "s")
    for flags in (("--bots", 4), ("--system", "ko", "--index-set", "top-20")):
        answer(*flags, "--rounds", 1000)
        seconds, peak = whole_command(*SET_UP, *flags, "--seed", 0)
        report(f"to the same error with {' '.join(map(str, flags[:2]))}", seconds, "s")
        report("  peak memory", peak, "MB", 300)


def first_answer(rules, *flags):
    """Seconds with nothing cached, so that the chart and the indices are solved too."""
    with tempfile.TemporaryDirectory() as home:
        command = "simulate", "--data-dir", home, "--seed", 0, "--rules", rules, *flags
        return whole_command(*command)[0]


def first_answers():
    def solve():
        with tempfile.TemporaryDirectory() as home:
            command = BLACKJACK, "edge", "--json", "--data-dir", home
            return json.loads(subprocess.check_output(command))["seconds"]

    six_decks = median(solve() for _ in range(5))
    report("a six-deck solve", six_decks, "s")
    for preset in PRESETS:
        seconds = median(first_answer(preset) for _ in range(3))
        report(f"the first answer at {preset} ({seconds:.1f} s)", seconds / six_decks, "×", 17)
    for table in HARDEST:
        report(" ".join(map(str, table))[:57], first_answer(*table), "s", 15)


def best_ramps(seeds=9):
    """One question, asked with several seeds."""
    table = "--rules", "6D H17 DAS LS", "--json"
    bets = "--best-ramp", "25-2000", "--bankroll", 12_000, "--risk", 5, "--leave-below", -1
    commands = ((BLACKJACK, "simulate", *table, *bets, "--seed", seed) for seed in range(seeds))
    found = [json.loads(subprocess.check_output(list(map(str, each)))) for each in commands]
    wins = [each["win_per_hour"] for each in found]
    error = fmean(each["win_error"] * each["rounds_an_hour"] / 100 for each in found)
    report(f"best bets, {seeds} seeds: chips an hour", fmean(wins))
    report("  from the least to the most", 100 * (max(wins) / min(wins) - 1), "%", 5)
    report("  their spread / the stated error", stdev(wins) / error, most=1.5)
    report("  the highest risk", 100 * max(each["risk_of_ruin"] for each in found), "%", 5)


def seats():
    """The same game for each round that is played, and not for each that is dealt."""
    table = "--rules", "6D H17 DAS LS RSA", "--index-set", "top-20", "--decks-to", "half"
    bets = "--ramp", "100,100,150,200,250", "--sit-out-below", 1, "--rounds", 3_000_000
    for bots in (0, 1, 2, 4):
        found = answer(*table, *bets, "--bots", bots, "--seed", 0)
        played = sum(row["frequency"] for row in found["by_count"] if row["hands"])
        report(f"sitting out with {bots} others: SCORE", found["score"])
        report("  rounds played", 100 * played, "%")
        report("  SCORE of those rounds", found["score"] / played)
        report("  rounds an hour", found["rounds_an_hour"])
        report("  chips an hour", found["win_per_hour"])


def error_bar(name, plan, seeds=300, shoes=1000):
    casino, runs = SimulatedCasino(plan.game), []
    for seed in range(seeds):
        tallies = tally(casino, shoes, np.random.default_rng(seed))
        runs.append(priced(plan, tallies))
    ratio = stdev(run.price.win for run in runs) / fmean(run.error for run in runs)
    report(f"{name}: spread of {seeds} seeds / error", ratio)
    report("  standard errors from 1", abs(ratio - 1) * sqrt(2 * seeds), most=3)
    return fmean(run.price.win for run in runs), fmean(run.error for run in runs) / sqrt(seeds)


def cut_card_effect():
    flat = ("--index-set", "none", "--ramp", 1, "--error", 0.003, "--seed", 0)
    cut, fresh = (answer(*flat, "--rules", f"vegas-strip {how}") for how in ("75%", "CSM"))
    cost = fresh["win_per_100"] - cut["win_per_100"]
    report("a cut card's cost (published: 0.02 to 0.03)", cost, "%")


def main(scratch):
    speed()
    first_answers()
    best_ramps()
    seats()
    cut_card_effect()
    cache = Cache(scratch / "cache")
    plans = {
        "vegas-strip": by_chart(cache, "vegas-strip"),
        "2D ENHC, ko": by_chart(cache, "2D ENHC ES10", "ko", bots=1, sit_out_below=0),
        "1D 90%, odd plays": wayward(cache, "1D H17 ES RSA HSA 90%", bots=3, seat=2),
        "2D, hands, leaving": by_chart(cache, "2D H17", ramp="1, +1:2x3, +3:3x5", leave_below=-2),
    }
    for name, plan in plans.items():
        (win, error), (plain, plain_error) = error_bar(name, plan), plain_run(plan, SHOES, 40)
        apart = abs(win - plain) / sqrt(error**2 + plain_error**2)
        report("  standard errors from a plain run", apart, most=3)
