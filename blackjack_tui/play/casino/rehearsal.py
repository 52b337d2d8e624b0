"""Marking the rehearsal, in which the plays are all that there is to mark."""

from collections import Counter
from math import ceil

from blackjack_tui.counting.strategy import Strategy
from blackjack_tui.counting.worth import pace
from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.state import View
from blackjack_tui.play.casino.scoring import Mark, Paper, Report, Skill
from blackjack_tui.play.table import FULL_TABLE
from blackjack_tui.solver.views import analyse_view
from blackjack_tui.strategy.advice import advise
from blackjack_tui.strategy.verdict import Verdict, judge

SLIP_IN = 20
"""One mistake in so many decisions is taken for a slip, unless it is part of a habit."""
MOST_LOST = 0.0015
"""Of the bet, by the other mistakes."""


def verdict_on(view: View, move: Move, strategy: Strategy) -> Verdict:
    return judge(advise(view, analyse_view(view), strategy), move)


def share_lost(verdict: Verdict) -> float:
    """Of the bet."""
    view = verdict.advice.view
    return verdict.cost / view.seats[view.seat].bet


def rehearsal_report(paper: Paper, strategy: Strategy, bet: int) -> Report:
    verdicts = [verdict_on(view, move, strategy) for view, move in paper.moves]
    mistakes = sorted((each for each in verdicts if each.wrong), key=share_lost, reverse=True)
    forgiven = _slips(mistakes, verdicts)[: ceil(len(verdicts) / SLIP_IN)]
    staked, rounds = bet * pace(FULL_TABLE + 1), max(1, len(paper.bets))
    cost = staked * sum(map(share_lost, mistakes)) / rounds
    limit = staked * (MOST_LOST + sum(map(share_lost, forgiven)) / rounds)
    mark = Mark(len(verdicts), len(verdicts) - len(mistakes), cost, limit, cost <= limit)
    return Report(len(paper.bets), staked * strategy.chart.player_ev, {Skill.BASIC: mark}, mistakes)


def _slips(mistakes: list[Verdict], verdicts: list[Verdict]) -> list[Verdict]:
    """A habit is one move put for another three times, or twice if that was most chances."""
    chances = Counter(each.advice.right_move for each in verdicts)
    made = Counter((each.advice.right_move, each.move) for each in mistakes)

    def habitual(right: Move, move: Move) -> bool:
        times = made[right, move]
        return times > 2 or (times == 2 and times > chances[right] / 2)

    return [each for each in mistakes if not habitual(each.advice.right_move, each.move)]
