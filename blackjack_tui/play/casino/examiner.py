"""Marking a counter's paper: five skills apart, and what the errors in each would cost.

One slip of the count would spoil every later bet and index play of its shoe. So an error that
the player's own count accounts for is charged to the count, and to nothing else.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from blackjack_tui.counting.systems import Count, count_of, tray_allowance
from blackjack_tui.counting.worth import SimulationResult
from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.state import View
from blackjack_tui.play.casino.answers import Answers
from blackjack_tui.play.casino.prices import Prices
from blackjack_tui.play.casino.rehearsal import share_lost, verdict_on
from blackjack_tui.play.casino.scoring import (
    FEWEST_PLAYED,
    FEWEST_RAISES,
    Mark,
    Paper,
    Report,
    Skill,
)
from blackjack_tui.play.casino.shoes import CARDS_A_ROUND, calls_for_more
from blackjack_tui.strategy.verdict import Verdict

LIMITS = {
    Skill.BASIC: 0.15,
    Skill.INDEX: 0.1,
    Skill.RUNNING: 0.05,
    Skill.TRUE: 0.05,
    Skill.BETS: 0.1,
}
"""The share of the win that each may cost. Few questions are asked, so the counts get little."""


@dataclass
class _Account:
    asked: int = 0
    errors: int = 0
    cost: float = 0.0
    """Chips a round."""


class Examiner:
    """`simulation` is the simulator's, for a player who keeps to the plan."""

    def __init__(self, simulation: SimulationResult, paper: Paper) -> None:
        self._paper, self._pace = paper, simulation.rounds_an_hour()
        self._strategy, self._plan = simulation.plan.strategy, simulation.plan.bets
        self._prices, self._answers = Prices(simulation), Answers(self._plan.system, paper.counts)
        self._accounts = {skill: _Account() for skill in Skill}
        self._mistakes: list[Verdict] = []
        self._too_large = 0
        views = [*(view for view, _ in paper.bets), *paper.walks]
        self._counts = {view: count_of(self._plan.system, view) for view in views}
        wins = [
            self._plan.wanted(count).total * self._strategy.advantage(count)
            for count in self._counts.values()
        ]
        self._weights = dict(zip(self._counts, self._prices.weights(wins), strict=True))

    def report(self) -> Report:
        paper, prices = self._paper, self._prices
        for view, stakes in paper.bets:
            self._mark_bet(view, stakes)
        for view in paper.walks:
            self._mark_walk(view)
        for view, move in paper.moves:
            self._mark_move(view, move)
        self._mark_counts()
        raises = [count for count in self._counts.values() if calls_for_more(self._plan, count)]
        return Report(
            rounds=len(paper.bets),
            win=prices.win * self._pace,
            marks={skill: self._mark(skill) for skill in Skill},
            mistakes=sorted(self._mistakes, key=share_lost, reverse=True),
            yardstick=prices.yardstick * self._pace,
            too_large=self._too_large,
            ran_cold=len(raises) < FEWEST_RAISES or paper.played < FEWEST_PLAYED,
        )

    def _mark(self, skill: Skill) -> Mark:
        """A lone error shows no habit, so it fails no skill. It still counts in the whole."""
        account = self._accounts[skill]
        cost, limit = account.cost * self._pace, LIMITS[skill] * self._prices.yardstick * self._pace
        passed = cost <= limit or account.errors <= 1
        return Mark(account.asked, account.asked - account.errors, cost, limit, passed)

    def _charge(self, skill: Skill, view: View, cost: float, fits: Callable[[Count], bool]) -> bool:
        """Charge an error to the count if it `fits` one that the player may have had.

        Otherwise it is this skill's own, and the answer is True.
        """
        for counting in self._answers.of:
            if any(map(fits, self._answers.beliefs(counting, view))):
                self._accounts[counting].cost += cost
                return False
        self._accounts[skill].errors += 1
        self._accounts[skill].cost += cost
        return True

    def _mark_bet(self, view: View, stakes: tuple[int, ...]) -> None:
        count = self._counts[view]
        self._accounts[Skill.BETS].asked += 1
        if self._suits(stakes, count):
            return
        wanted = self._plan.wanted(count)
        cost = self._prices.of_bet(stakes, wanted, self._strategy.advantage(count))
        if self._plan.leaves(count):
            # A round at a fresh shoe could have been played instead.
            cost += self._prices.yardstick
        fits = partial(self._suits, stakes)
        own = self._charge(Skill.BETS, view, cost * self._weights[view], fits)
        if own and sum(stakes) > wanted.total:
            self._too_large += 1

    def _suits(self, stakes: tuple[int, ...], count: Count) -> bool:
        decks = self._plan.rules.decks
        # To sit out is not enough for a player who should have left, however they read the tray.
        if all(map(self._plan.leaves, count.misread(tray_allowance(decks), decks))):
            return False
        return self._plan.check(count, stakes, self._strategy.advantage(count)).right

    def _mark_walk(self, view: View) -> None:
        def fits(count: Count) -> bool:
            return self._plan.check_leaving(count, self._strategy.advantage(count)).right

        count = self._counts[view]
        self._accounts[Skill.BETS].asked += 1
        if not fits(count):
            wanted, advantage = self._plan.wanted(count), self._strategy.advantage(count)
            rounds = (view.rules.cut_card - view.dealt) / CARDS_A_ROUND
            cost = rounds * self._prices.of_bet((), wanted, advantage)
            self._charge(Skill.BETS, view, cost * self._weights[view], fits)

    def _mark_move(self, view: View, move: Move) -> None:
        def fits(count: Count) -> bool:
            return self._strategy.ruling(view, count.whole)[0] is move

        verdict = verdict_on(view, move, self._strategy)
        skill = Skill.INDEX if verdict.on_index else Skill.BASIC
        self._accounts[skill].asked += 1
        if not verdict.wrong:
            return
        if verdict.on_index:
            # At the plan's bet, so that a wrong bet is not paid for twice.
            dealt = [at for at, _ in self._paper.bets if at.decision < view.decision][-1]
            bet = self._plan.bet_at(self._counts[dealt].whole).chips * self._weights[dealt]
        else:
            # This could befall any bet, so it is priced at the average one.
            bet = self._prices.average_bet / sum(len(stakes) for _, stakes in self._paper.bets)
        if self._charge(skill, view, share_lost(verdict) * bet, fits):
            self._mistakes.append(verdict)

    def _mark_counts(self) -> None:
        """Each answer stands for an equal share of the time. A count that is out costs that share
        of the bets that it would lead to, or else what it was seen to cost here, if that is more.
        """
        for skill, answers in self._answers.of.items():
            account = self._accounts[skill]
            account.asked = len(answers)
            account.errors = sum(1 for answer in answers if answer.slipped)
            costs = [self._prices.of_count(answer.shift) for answer in answers if answer.off]
            if costs:
                account.cost = max(account.cost, sum(costs) / len(answers))
