"""Scripted players sit the exam. Their true costs are worked out apart from it."""

import re
from functools import cache, partial
from multiprocessing import Pool
from random import Random
from statistics import mean, median

from blackjack_tui.readers.rules import parse_rules
from blackjack_tui.solver.cache import Cache
from blackjack_tui.training.exam import ExamPaper
from blackjack_tui.training.round_decisions import DecisionDraw
from tests.training.examinees import FIRST_PLAYERS, LATER_PLAYERS, Truth, drawn_move, seen_in

TABLES = ["house", "6D H17 DAS LS", "european", "2D H17 NDAS"]
SITTINGS = 100
_OCCASIONAL = re.compile(r"\b1 .*in \d|4 wrong keys")


def table_lines(scratch, table):
    rules = parse_rules(table)
    chart = Cache(scratch / "cache").chart(rules)
    draw, truth, rng = DecisionDraw(rules, chart), Truth(rules, chart), Random(1)
    seen = cache(lambda situation: seen_in(situation.view(rules), chart))

    def sit(player):
        paper = ExamPaper(draw, rng.getrandbits(32))
        while not paper.finished:
            hand = seen(paper.question(len(paper.answers)).situation)
            paper = paper.answered(drawn_move(player, hand, rng))
        return paper.skill

    lines = [f"\n{table}"]
    for name, player in (FIRST_PLAYERS | LATER_PLAYERS).items():
        # A habit may beat the chart by a hair, since the chart goes by totals alone.
        cost, skills = max(0, truth.cost(player)), [sit(player) for _ in range(SITTINGS)]
        passed = mean(skill.passes for skill in skills)
        held = mean(skill.low - 1e-6 <= cost <= skill.high for skill in skills)
        must_fail = cost >= (0.005 if _OCCASIONAL.search(name) else 0.003)
        missed = ["verdict"] * ((cost <= 0.001 and passed < 0.95) or (must_fail and passed > 0.05))
        missed += ["range"] * (held < 0.9)
        hands = median(skill.decisions for skill in skills)
        lines.append(
            f"{name:40} costs {cost:6.2%}; passes {passed:4.0%} in {hands:3.0f} hands,"
            f" range holds {held:4.0%}  {' '.join(missed).upper()}"
        )
    return "\n".join(lines)


def main(scratch):
    with Pool(2) as pool:
        for lines in pool.imap(partial(table_lines, scratch), TABLES):
            print(lines, flush=True)
