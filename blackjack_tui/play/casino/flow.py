"""The casino test: whole shoes at a full table, with nothing said until the end."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from math import ceil
from weakref import finalize

from blackjack_tui.counting.bets import BetPlan
from blackjack_tui.counting.strategy import Strategy
from blackjack_tui.counting.systems import count_of
from blackjack_tui.counting.worth import ROUNDS_AN_HOUR, Plan, worth_of
from blackjack_tui.engine.actions import Decide, TimeOut
from blackjack_tui.engine.money import CHIP
from blackjack_tui.engine.rules import CSM
from blackjack_tui.engine.state import View
from blackjack_tui.errors import UserError
from blackjack_tui.learning.drills import DrillPlan
from blackjack_tui.play.casino.scoring import (
    FEWEST_RAISES,
    CountsGiven,
    Examiner,
    Paper,
    Report,
)
from blackjack_tui.play.flow import Flow
from blackjack_tui.play.grading import Grader, move_of
from blackjack_tui.play.table import FULL_TABLE, LiveTable
from blackjack_tui.runtime.context import Context, Tally
from blackjack_tui.store.casino_log import Result, add_result
from blackjack_tui.store.database import Database
from blackjack_tui.store.ledger import Aid, Decision, Ledger
from blackjack_tui.store.settings import CoachMode, Speed
from blackjack_tui.strategy.advice import Advice

SECONDS = 10
"""For a decision."""
_ROUNDS = 70
_CARDS_A_ROUND = 16
_QUESTIONS_A_SHOE = 5
_BANKROLL = 200
"""In largest bets: enough that no bet or double is ever out of reach."""


def _shoes_in(plan: DrillPlan, context: Context) -> int:
    rules = context.preferences.settings.rules
    if rules.penetration == CSM:
        raise UserError("count.machine")
    return plan.length or ceil(_ROUNDS * _CARDS_A_ROUND / max(rules.cut_card, _CARDS_A_ROUND))


class _Silent(Grader):
    """The whole paper is marked at the end."""

    def advice(self, view: View, done: Callable[[Advice], object]) -> None:
        pass

    def grade(self, key: int, decision: Decision, done: object = None) -> None:
        pass


class CasinoFlow(Flow):
    """It plays with chips, a shoe and settings of its own. Only the report is kept."""

    def __init__(self, context: Context, plan: DrillPlan) -> None:
        self.plan, self.shoes, self._home = plan, _shoes_in(plan, context), context
        own = context.preferences.settings
        settings = replace(
            own,
            bet=own.ramp[0],
            stack=max(own.stack, _BANKROLL * max(*own.ramp, own.limits[0])),
            count=plan.system.name,
            count_check=0,
            bots=FULL_TABLE,
            coach=CoachMode.OFF,
            speed=Speed.NORMAL,
            timer=SECONDS,
            auto_deal=True,
        )
        apart = context._replace(
            db=Database(), preferences=context.preferences.apart(settings), tally=Tally()
        )
        ledger = Ledger(apart.db)
        table = LiveTable(ledger, context.clock, context.rng, own.rules, settings.stack * CHIP)
        super().__init__(table, _Silent(ledger, apart), apart)
        finalize(self, apart.db.close)
        self.paper = Paper([], [], [])
        self.shoes_played = 0
        self._most_shoes = plan.length or 2 * self.shoes
        self.asked: View | None = None
        """The table whose count the player owes, before the next deal."""
        self._asked_at = 0

    @property
    def asks_true(self) -> bool:
        """Not of a shoe that has ended: its tray has been emptied."""
        return self.plan.system.balanced and self.asked is self.table.view

    @property
    def shoe_shown(self) -> int:
        """The shoes whose end the player has seen."""
        return self.shoes_played - (self.moving and not self.table.view.seen)

    @property
    def over(self) -> bool:
        return self.shoes_played >= self.shoes and not self.asked

    def deal(self, by_hand: bool = True) -> None:
        if not self.between_rounds or self._paused:
            return
        if self.asked:
            self.count_asked.tell()
        elif not self.over:
            super().deal(by_hand)

    def say(self, running: float | None, true: float | None = None) -> None:
        """Answer the question that is owed. None passes, which counts as wrong."""
        if self.asked:
            self.paper.counts.append(CountsGiven(self.asked, running, true, self.asks_true))
            self.asked, self._asked_at = None, len(self.table.view.seen)
            self.review()

    def score(self, done: Callable[[Report], object]) -> None:
        """End the test, however far it has got, and keep its report."""
        self.pause()
        context, terms = self._home, self.preferences.terms()

        def scored(report: Report) -> None:
            context.tally.test = result = self._result(report)
            done(report)
            add_result(context.db, result, context.clock.wall())

        def solved(strategy: Strategy) -> None:
            context.solver.in_background(partial(self._report, strategy), scored)

        context.solver.strategy(terms, solved)

    def _report(self, strategy: Strategy) -> Report:
        settings = self.preferences.settings
        worth = worth_of(Plan(strategy, FULL_TABLE, settings.seat, settings.sit_out_below))
        plan = BetPlan(strategy, *settings.limits, settings.sit_out_below)
        examiner = Examiner(plan, self.plan.system, worth.by_count, ROUNDS_AN_HOUR[FULL_TABLE])
        return examiner.report(self.paper)

    def _result(self, report: Report) -> Result:
        return {
            "rules": str(self.view.rules),
            "system": self.plan.system.name,
            "shoes": self.shoes_played,
            "rounds": report.rounds,
            "verdict": report.verdict,
            "kept": report.kept,
            "win_per_hour": report.win,
            "drill_next": report.weakest,
            "skills": {
                skill: {"asked": asked, "right": right, "cost_per_hour": cost, "passed": passed}
                for skill, (asked, right, cost, passed) in report.marks.items()
            },
        }

    @property
    def _ran_cold(self) -> bool:
        """The count has been good too seldom for a verdict on the bets, so the test goes on."""
        terms = self.preferences.terms()
        ramp = terms.spread.ramp(terms.ramp)
        bets = (ramp.bet(count_of(self.plan.system, view).whole) for view, _ in self.paper.bets)
        return len(set(ramp.bets)) > 1 and sum(bet > ramp.bets[0] for bet in bets) < FEWEST_RAISES

    def _start(self) -> None:
        self.review()

    def _deal(self, chosen: bool) -> None:
        self.paper.bets.append((self.table.view, self.bets.stake))
        super()._deal(chosen)

    def _apply(self, action: Decide | TimeOut, name: str, aid: Aid | None) -> None:
        self.paper.moves.append((self.view, move_of(self.view, name)))
        super()._apply(action, name, aid)

    def _play(self, frames: list[View], judge: Callable[[], object] = lambda: None) -> None:
        last = frames[-1]
        if not last.seen:
            self.asked, self.shoes_played = frames[-2], self.shoes_played + 1
            self.shoes += self.shoes_played == self.shoes < self._most_shoes and self._ran_cold
        elif not self.table.in_round:
            since = len(last.seen) - self._asked_at
            self.asked = last if since >= last.rules.cut_card / _QUESTIONS_A_SHOE else None
        super()._play(frames, judge)

    def _book_next_round(self) -> None:
        # The dealer waits for the first bet.
        if self.paper.bets:
            super()._book_next_round()
