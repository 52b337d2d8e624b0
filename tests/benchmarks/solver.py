"""Whole games, single decisions and a set of indices."""

import json
import subprocess
import time
from random import Random
from statistics import median

from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.cards import DECK, VALUES, remaining
from blackjack_tui.engine.rules import HOUSE
from blackjack_tui.readers.rules import parse_rules
from blackjack_tui.solver.charting import solve_chart
from blackjack_tui.solver.decision import analyse
from tests.benchmarks.measure import p95, report, whole_command
from tests.terminal import BLACKJACK

RUNS = 9
RARER = ("ES", "ES10", "OBO NS", "D3", "D8 7:5", "D11 2:1", "5CC", "7CC", "8D H17 ES D3 7CC")
INDEXED = (
    ("house", "hi-lo"),
    ("house", "zen"),
    ("6D H17 DAS LS RSA", "ko"),
    ("2D H17 DAS 60%", "hi-lo"),
    ("european", "hi-lo"),
)
PLAYS = (Move.HIT, Move.STAND, Move.DOUBLE, Move.SURRENDER)


def decision_times(split):
    """Random two-card hands, on shoes dealt to a random depth."""
    rng, times = Random(1), []
    for _ in range(1000):
        seen = rng.sample(DECK * HOUSE.decks, rng.randint(3, HOUSE.cut_card))
        hand = (rng.choice(VALUES),) * 2 if split else (seen[0].value, seen[1].value)
        unseen, start = remaining(HOUSE.decks, seen), time.perf_counter()
        analyse(HOUSE, hand, seen[2].value, unseen, PLAYS + (Move.SPLIT,) * split)
        times.append(1000 * (time.perf_counter() - start))
    return times


def against_the_house_table():
    """Each rarer rule's chart, solved turn about with the house table's, in CPU time."""
    for changes in RARER:
        tables, times = (HOUSE, parse_rules(f"house {changes}")), ([], [])
        for _ in range(RUNS):
            for rules, taken in zip(tables, times, strict=True):
                start = time.process_time()
                solve_chart(rules)
                taken.append(time.process_time() - start)
        ratio = median(rarer / house for house, rarer in zip(*times, strict=True))
        report(f"house {changes}: the chart, against house", ratio, "x", 2)


def main(scratch):
    for rules in ("house", "6D S17 DAS LS", "house 8D H17"):
        edge = ("edge", "--no-cache", "--json", "--rules", rules)
        seconds, peaks = zip(*(whole_command(*edge) for _ in range(RUNS)), strict=True)
        solves = [json.loads(subprocess.check_output([BLACKJACK, *edge])) for _ in range(RUNS)]
        report(f"{rules}: the solve", median(solve["seconds"] for solve in solves), "s")
        report(f"{rules}: the whole command", median(seconds), "s", 0.6)
        report(f"{rules}: peak memory", max(peaks), "MB", 200)
    against_the_house_table()
    report("one decision, 95%", p95(decision_times(False)), "ms", 5)
    report("one split, 95%", p95(splits := decision_times(True)), "ms")
    report("one split, slowest", max(splits), "ms", 50)
    for rules, system in INDEXED:
        indices = ("indices", "--no-cache", "--json", "--rules", rules, "--system", system)
        seconds = median(whole_command(*indices)[0] for _ in range(5))
        report(f"{rules}: the {system} indices, whole command", seconds, "s", 1.2)
