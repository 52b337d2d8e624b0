"""The casino test's verdicts on scripted counters, beside their true win over honest shoes."""

from multiprocessing import Pool
from pathlib import Path
from statistics import mean, median
from tempfile import TemporaryDirectory

from tests.support import make_session
from tests.training import counters

SITTINGS = 20


def game_lines(game):
    kinds = counters.FIRST_COUNTERS | counters.LATER_COUNTERS
    with TemporaryDirectory() as folder:
        settings = counters.PLAN | counters.GAMES[game]

        def session(seed):
            return make_session(Path(folder), Path(folder), seed=seed, practice=True, **settings)

        truth = counters.TrueWin(counters.casino_test(session(0)).run.simulation)
        lines = [f"\n{game}: {truth.plan_win:.1f} an hour, at a risk of {truth.plan_risk:.1%}"]
        for name, kind in kinds.items():
            win, risk = truth.win_and_risk(kind)
            kept, riskier = win / truth.plan_win, risk / truth.plan_risk
            tests = [counters.take_test(session(n), kind, n) for n in range(SITTINGS)]
            ready = mean(test.report.verdict == "ready" for test in tests)
            found = median(test.report.kept for test in tests)
            minutes = median(test.evidence.seconds for test in tests) / 60
            good, bad = kept >= 0.9 and riskier < 1.5, kept <= 0.7 or riskier >= 3
            missed = ["verdict"] * ((good and ready < 0.95) or (bad and ready > 0.05))
            missed += ["kept"] * (abs(found - kept) > 0.1)
            lines.append(
                f"{name:36} keeps {kept:5.0%} at {riskier:4.1f}x the risk; ready {ready:4.0%},"
                f" kept {found:5.0%}, {minutes:2.0f} min  {' '.join(missed).upper()}"
            )
    return "\n".join(lines)


def main(scratch):
    with Pool(2) as pool:
        for lines in pool.imap(game_lines, counters.GAMES):
            print(lines, flush=True)
