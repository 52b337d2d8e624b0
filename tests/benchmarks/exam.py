"""Scripted players sit the exam and test out. docs/internals/learning.md has the figures."""

from random import Random

from blackjack_tui.solver.cache import Cache
from tests.benchmarks.measure import report

TABLES = ["house", "strip-6-5", "european", "2D H17 NDAS"]
SEEDS = 100


def main(scratch):
    cache = Cache(scratch / "cache")
    for table in TABLES:
        items = items_at(table, cache)
        habits = costly_habits(items)
        for name, size in (("exam", EXAM), ("test-out", TEST_OUT)):
            drawn, where = papers(items, size, SEEDS, Random(1)), f"{table}, {name}"
            report(f"{where}: 1 slip in 50 passes", 100 * passed(drawn, 0.02), "%", least=90)
            report(f"{where}: 15% wrong fails", 100 - 100 * passed(drawn, 0.15), "%", least=95)
            shares = {habit: caught(drawn, habits[habit]) for habit in habits}
            missed = {habit: share for habit, share in shares.items() if share < 0.95}
            report(f"{where}: habits caught 19 in 20, of {len(habits)}", len(habits) - len(missed))
            if size is EXAM:
                for habit, share in missed.items():
                    report(f"  {habit}", 100 * share, "%", least=95)
