"""The rehearsal: a real table's pace and company, with no totals and nothing said until the end."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from weakref import finalize

from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.money import CHIP
from blackjack_tui.engine.state import View
from blackjack_tui.play.coach import SilentGrader
from blackjack_tui.play.context import Context
from blackjack_tui.play.flow import Flow
from blackjack_tui.play.table import FULL_TABLE, FULL_TABLE_PACE, LiveTable
from blackjack_tui.store.database import StoreError
from blackjack_tui.store.ledger import Ledger
from blackjack_tui.store.settings import OFF, CoachMode, Settings, Speed
from blackjack_tui.store.training_log import (
    CasinoTestResult,
    CasinoVerdict,
    CountingSkill,
    SkillLog,
    SkillTest,
    SkillTestKind,
    add_result,
)
from blackjack_tui.strategy.advice import Strategy
from blackjack_tui.strategy.verdict import Verdict, verdict_on
from blackjack_tui.training.skill import Readiness, Sample, measure, readiness

REHEARSAL_ROUNDS, FEWEST_ROUNDS = 60, 40
"""A rehearsal's length, and the least of it that has a bearing on being ready."""
DECISION_SECONDS = 10
_STACK_IN_BETS = 200
"""With this many of the largest bet, no double is ever out of reach."""


class FullTableTest(Flow):
    """The full table of a rehearsal or a casino test, with chips and settings of its own."""

    deals_on_joining = grades_bets = False

    def __init__(self, context: Context, settings: Settings, largest_bet: int) -> None:
        settings = replace(
            settings,
            stack=max(settings.stack, _STACK_IN_BETS * largest_bet),
            count_check=0,
            bots=FULL_TABLE,
            coach=CoachMode.OFF,
            totals=False,
            speed=Speed.NORMAL,
            timer=DECISION_SECONDS,
            auto_deal=True,
        )
        self.home, apart = context, context.apart(settings)
        finalize(self, apart.db.close)
        ledger, stack = Ledger(apart.db), settings.stack * CHIP
        table = LiveTable(ledger, context.clock, context.rng, settings.rules, stack)
        super().__init__(table, SilentGrader(ledger, apart), apart)
        self.over = False

    def prepare(self, done: Callable[[], object]) -> None:
        """Work out whatever the test needs before its first card."""
        raise NotImplementedError

    def end(self) -> None:
        """End the test, however far it has got."""
        self.over = True
        self.changed.tell()


class Rehearsal(FullTableTest):
    """Its result is stored afresh after every round, so that quitting loses nothing."""

    def __init__(self, context: Context, shoes: int | None = None) -> None:
        own = context.preferences.settings
        super().__init__(context, replace(own, count=OFF, hands=1), own.flat_bet)
        self.shoes_wanted, self.shoes = shoes, 0
        self.dealt = self.played = self.decisions = self.missed_clock = 0
        self.mistakes: list[Verdict] = []
        self._stored_test = self._stored_result = 0

    def prepare(self, done: Callable[[], object]) -> None:
        def solved(strategy: Strategy) -> None:
            self.strategy = strategy
            done()

        self.home.solver.strategy(self.preferences.strategy_options(), solved)

    @property
    def sample(self) -> Sample:
        return Sample(self.decisions, self.played, tuple(each.loss for each in self.mistakes))

    @property
    def readiness(self) -> Readiness:
        return readiness(self.home.db, self.view.rules, self.strategy.chart)

    @property
    def verdict(self) -> CasinoVerdict:
        if self.played < FEWEST_ROUNDS:
            return CasinoVerdict.TOO_FEW
        return CasinoVerdict.READY if self.readiness.ready else CasinoVerdict.NOT_YET

    def may_deal(self) -> bool:
        if (
            self.shoes >= self.shoes_wanted
            if self.shoes_wanted
            else self.played >= REHEARSAL_ROUNDS
        ):
            self.end()
        return not self.over

    def may_auto_deal(self) -> bool:
        # The dealer waits for the first bet.
        return self.dealt > 0 and not self.over

    def before_deal(self) -> None:
        self.dealt += 1

    def may_play(self, view: View, move: Move, timed_out: bool) -> bool:
        self.decisions += 1
        self.missed_clock += timed_out
        if move is not self.strategy.chart.move(view):
            verdict = verdict_on(view, move, self.strategy)
            self.mistakes += [verdict] if verdict.wrong else []
        return True

    def after_round(self, view: View, shoe_ended: bool) -> None:
        self.played += 1
        self.shoes += shoe_ended
        db, now = self.home.db, self.home.clock.wall()
        decisions, rounds, losses = self.sample
        kind, rules, full = SkillTestKind.REHEARSAL, str(view.rules), rounds >= FEWEST_ROUNDS
        test = SkillTest(kind, now, rules, decisions, rounds, tuple(losses), full)
        # If the disk is full, the next round tries again.
        with suppress(StoreError), db.transaction():
            SkillLog(db).remove_test(self._stored_test)
            stored_test = SkillLog(db).add_test(test)
            self.home.tally.test = result = self._result()
            self._stored_result = add_result(db, result, now, replacing=self._stored_result)
            self._stored_test = stored_test

    def _result(self) -> CasinoTestResult:
        staked, skill = self.bets.stake * FULL_TABLE_PACE, measure([self.sample])
        score = {
            "asked": self.decisions,
            "right": self.decisions - len(self.mistakes),
            "cost_per_hour": staked * skill.cost,
            "passed": (self.readiness.skill or skill).passes,
        }
        return {
            "rules": str(self.view.rules),
            "system": OFF,
            "shoes": self.shoes,
            "rounds": self.played,
            "verdict": self.verdict,
            "kept": None,
            "win_per_hour": staked * self.strategy.chart.player_ev,
            "drill_next": CountingSkill.BASIC if self.mistakes else None,
            "time_outs": self.missed_clock,
            "skills": {CountingSkill.BASIC: score},
        }
