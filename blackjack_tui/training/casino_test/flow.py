"""The casino test: whole shoes at a full table, with nothing said until the end."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from weakref import finalize

from blackjack_tui.counting.systems import count_of
from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.legal import IllegalActionError
from blackjack_tui.engine.money import CHIP
from blackjack_tui.engine.rules import CSM
from blackjack_tui.engine.state import View
from blackjack_tui.errors import UserError
from blackjack_tui.play.coach import SilentGrader
from blackjack_tui.play.context import Context
from blackjack_tui.play.flow import Flow
from blackjack_tui.play.table import FULL_TABLE, LiveTable
from blackjack_tui.simulator.simulation import SimulationSetup, simulate_quickly
from blackjack_tui.store.ledger import Ledger
from blackjack_tui.store.settings import OFF, CoachMode, Settings, Speed
from blackjack_tui.store.training_log import CasinoTestResult, LessonLog, add_result
from blackjack_tui.strategy.advice import Strategy
from blackjack_tui.training.drills import DrillPlan

_SECONDS = 10
"""For a decision."""
_TEST_ROUNDS, _REHEARSAL_ROUNDS = 80, 60
_HIGH_ROUNDS = 4
"""A test goes on, for up to twice its length, until it has had these."""
_GAP = (3, 10)
"""The rounds from one question to the next."""
_CARRIED = 1 / 3
"""The share of a shoe that the count is carried through before it may be asked for."""
_BANKROLL = 200
"""In largest bets: enough that no bet or double is ever out of reach."""


def _settings_for(plan: DrillPlan, context: Context) -> Settings:
    own = context.preferences.settings
    settings = replace(
        own,
        count=OFF,
        count_check=0,
        hands=1,
        bots=FULL_TABLE,
        coach=CoachMode.OFF,
        totals=False,
        speed=Speed.NORMAL,
        timer=_SECONDS,
        auto_deal=True,
    )
    if not plan.counts:
        return replace(settings, stack=max(own.stack, _BANKROLL * max(own.bet, own.limits[0])))
    if own.rules.penetration == CSM:
        raise UserError("count.machine")
    bets = [bet for _, bet in context.preferences.bet_plan(system=plan.system).steps]
    stack = max(own.stack, _BANKROLL * max(bet.total for bet in bets))
    first = bets[0]
    return replace(
        settings, count=plan.system.name, bet=first.chips, hands=first.hands, stack=stack
    )


class CasinoFlow(Flow):
    """It plays with chips, a shoe and settings of its own. Only the report is kept."""

    deals_on_joining = False

    def __init__(self, context: Context, plan: DrillPlan) -> None:
        self.plan, self._home = plan, context
        settings = _settings_for(plan, context)
        apart = context.apart(settings)
        self.bet_plan = apart.preferences.bet_plan()
        ledger, stack = Ledger(apart.db), settings.stack * CHIP
        if plan.counts:
            table: LiveTable = ChosenShoes(ledger, context.clock, context.rng, self.bet_plan, stack)
        else:
            table = LiveTable(ledger, context.clock, context.rng, settings.rules, stack)
        super().__init__(table, SilentGrader(ledger, apart), apart)
        finalize(self, apart.db.close)
        self.paper = Paper([], [], [], [])
        self.length = _TEST_ROUNDS if plan.counts else _REHEARSAL_ROUNDS
        """In rounds, unless the plan gives a number of shoes."""
        self.shoes_played = 0
        self.over = False
        self.asked: View | None = None
        """The table whose count the player owes, before the next deal."""
        self._ask_after = context.rng.randint(*_GAP)

    @property
    def asks_true(self) -> bool:
        """Not of a shoe that has ended: its tray has been emptied."""
        return self.plan.system.balanced and self.asked is self.table.view

    @property
    def may_leave(self) -> bool:
        return self.plan.counts and self.bet_plan.leave_below is not None

    @property
    def shoe_shown(self) -> int:
        """The shoes whose end the player has seen."""
        if self.moving and not self.table.view.seen:
            return self.shoes_played - 1
        return self.shoes_played

    @property
    def exam_passed(self) -> bool:
        return LessonLog(self._home.db).exam_stands()

    def may_deal(self) -> bool:
        if self.asked:
            self.count_asked.tell()
        elif self._long_enough():
            self.over = True
            self.changed.tell()
        return not self.asked and not self.over

    def before_leaving_shoe(self) -> None:
        if not self.may_leave:
            raise IllegalActionError("casino.no_leaving")
        if self.table.view.seen:
            self.paper.walks.append(self.table.view)
            self.shoes_played += 1

    def say(self, running: float | None, true: float | None = None) -> None:
        """Answer the question that is owed. None passes, which counts as wrong."""
        if self.asked:
            self.paper.counts.append(CountsGiven(self.asked, running, true, self.asks_true))
            self.asked = None
            self._ask_after = len(self.paper.bets) + self._home.rng.randint(*_GAP)
            self.refresh()

    def score(self, done: Callable[[Report], object]) -> None:
        """End the test, however far it has got, and keep its report."""
        self.pause()
        context = self._home

        def scored(report: Report) -> None:
            context.tally.test = result = self._result(report)
            done(report)
            add_result(context.db, result, context.clock.wall())

        def solved(strategy: Strategy) -> None:
            context.solver.in_background(partial(self._report, strategy), scored)

        context.solver.strategy(self.preferences.strategy_options(), solved)

    def _report(self, strategy: Strategy) -> Report:
        if not self.plan.counts:
            return rehearsal_report(self.paper, strategy, self.bets.stake)
        seat = self.preferences.settings.seat
        simulation = simulate_quickly(
            SimulationSetup(strategy, bets=self.bet_plan, bots=FULL_TABLE, seat=seat)
        )
        return Examiner(simulation, self.paper).report()

    def _result(self, report: Report) -> CasinoTestResult:
        return {
            "rules": str(self.view.rules),
            "system": self.preferences.settings.count,
            "shoes": self.shoes_played,
            "rounds": report.rounds,
            "verdict": report.verdict,
            "kept": report.kept,
            "win_per_hour": report.win,
            "drill_next": report.weakest,
            "skills": {
                skill: {"asked": asked, "right": right, "cost_per_hour": cost, "passed": passed}
                for skill, (asked, right, cost, _, passed) in report.marks.items()
            },
        }

    def _long_enough(self) -> bool:
        if self.plan.length:
            return self.shoes_played >= self.plan.length
        rounds, plan = len(self.paper.bets), self.bet_plan
        if not self.plan.counts:
            return rounds >= self.length
        if rounds < self.length or self.table.view.seen:
            return False
        counts = (count_of(plan.system, view) for view, _ in self.paper.bets)
        high = [count for count in counts if heat(plan, count) == 1 and calls_for_more(plan, count)]
        shown = len(high) >= _HIGH_ROUNDS and self.paper.played >= FEWEST_ROUNDS
        return shown or rounds >= 2 * self.length

    def may_auto_deal(self) -> bool:
        # The dealer waits for the first bet.
        return bool(self.paper.bets) and not self.over

    def before_deal(self) -> None:
        self.paper.bets.append((self.table.view, self.bets.stakes))

    def before_move(self, view: View, move: Move, timed_out: bool) -> None:
        self.paper.moves.append((view, move))

    def after_round(self, view: View, shoe_ended: bool) -> None:
        if shoe_ended:
            self.shoes_played += 1
        due = self.plan.counts and len(self.paper.bets) >= self._ask_after
        if due and len(view.seen) >= _CARRIED * view.rules.cut_card:
            self.asked = view
