"""The casino test in progress: whole shoes, then bets and hands from mid-shoe, until it is sure."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from blackjack_tui.counting.plan import BetPlan
from blackjack_tui.counting.systems import System, count_of
from blackjack_tui.engine.actions import Move, Sit
from blackjack_tui.engine.cards import DECK
from blackjack_tui.engine.legal import IllegalActionError
from blackjack_tui.engine.money import CHIP
from blackjack_tui.engine.reducer import reduce
from blackjack_tui.engine.rules import CSM
from blackjack_tui.engine.state import State, View, new_table
from blackjack_tui.errors import UserError
from blackjack_tui.play.context import Context
from blackjack_tui.play.table import FULL_TABLE
from blackjack_tui.simulator.simulation import SimulationSetup, simulate_quickly
from blackjack_tui.store.database import StoreError
from blackjack_tui.store.settings import Settings
from blackjack_tui.store.training_log import (
    CasinoTestResult,
    CasinoVerdict,
    CountingSkill,
    OpenTest,
    add_result,
)
from blackjack_tui.strategy.advice import Strategy
from blackjack_tui.training.casino_test.estimate import (
    FEWEST_BETS,
    FEWEST_CARDS,
    FEWEST_HANDS,
    Estimator,
)
from blackjack_tui.training.casino_test.long_run import LongRun
from blackjack_tui.training.casino_test.questions import BETS_IN_A_ROW, MidShoe, QuestionDraw
from blackjack_tui.training.casino_test.report import (
    MOST_MINUTES,
    BetMade,
    CasinoPart,
    CasinoReport,
    CountGiven,
    Evidence,
    OtherMove,
)
from blackjack_tui.training.rehearsal import FullTableTest
from blackjack_tui.training.round_decisions import chart_answer, situation_in

_SECONDS = {"round": 17, "bet": 5, "count": 5, "hand": 4}
"""What each kind of question takes a typical player. The test's length is reckoned by these."""
_GAP, _GAP_IN_DOUBT = (2, 5), (1, 2)
"""The rounds from one question about the count to the next. Short gaps keep slips from
cancelling out, so they are used once the count has been wrong."""
_CARDS_IN_DOUBT = 400
"""It takes this many cards to tell a few slips from a count that is lost."""
_STARTS_IN_A_PART, _HANDS_IN_A_PART = 3, 20


def _settings_for(context: Context, plan: BetPlan) -> Settings:
    if plan.rules.penetration == CSM:
        raise UserError("count.machine")
    first = plan.steps[0][1]
    own = context.preferences.settings
    return replace(own, count=plan.system.name, bet=first.chips, hands=first.hands)


class CasinoTest(FullTableTest):
    """Every answer is stored as it is given. A test that is taken up again starts a new part."""

    def __init__(self, context: Context, system: System, shoes: int | None = None) -> None:
        """Given a number of `shoes`, the test is just those."""
        self.plan = plan = context.preferences.bet_plan(system=system)
        largest = max(bet.total for _, bet in plan.steps)
        super().__init__(context, _settings_for(context, plan), largest)
        self.shoes_wanted, self._rng = shoes, context.rng
        name = (plan.rules, system.name, plan.kept, plan.sit_out_below, plan.leave_below, shoes)
        self._stored = OpenTest(context.db, f"casino {' '.join(map(str, name))} {plan.index_set}")
        with context.db.decoding():
            kept = self._stored.load()
            self.evidence = Evidence.from_plain(kept) if kept else Evidence()
        self.part = CasinoPart.SHOES
        self.report: CasinoReport | None = None
        self.asked: View | None = None
        """The table whose count the player owes before anything else."""
        self.absent = False
        """Two hands in a row have timed out, so the player has probably walked away."""
        self._left_in_part = self._left_in_row = self._rounds_in_shoe = self._ask_after = 0
        self._timed_out, self._shoe_ended, self._hand_stake = False, False, 0.0
        self._mid_shoe, self._planned_chips = MidShoe((), 0), 0
        self._before: View | None = None
        """The table at the last bet in this shoe."""

    def prepare(self, done: Callable[[], object]) -> None:
        def work_out(strategy: Strategy) -> LongRun:
            setup = SimulationSetup(strategy, self.plan, FULL_TABLE, self.preferences.settings.seat)
            return LongRun(simulate_quickly(setup))

        def solved(strategy: Strategy) -> None:
            self.home.solver.in_background(partial(work_out, strategy), ready)

        def ready(run: LongRun) -> None:
            self.begin(run)
            done()

        self.home.solver.strategy(self.preferences.strategy_options(), solved)

    def begin(self, run: LongRun) -> None:
        self.run, self._draw = run, QuestionDraw(run, self._rng)
        self._estimator = Estimator(run, self._draw.hands)
        self._next_part()

    def start_afresh(self) -> None:
        self._stored.close()
        self.evidence = Evidence()
        self._next_part()

    @property
    def given_count(self) -> float | None:
        """The running count that the player is told, in the parts that do not ask for it."""
        if self.part is CasinoPart.SHOES:
            return None
        return count_of(self.plan.system, self.view).running

    @property
    def asks_running(self) -> bool:
        return self.part is CasinoPart.SHOES

    @property
    def asks_true(self) -> bool:
        """A shoe that has ended has no true count, since its tray has been emptied."""
        return self.plan.system.balanced and not self._shoe_ended

    @property
    def shoe_ended(self) -> bool:
        return self._shoe_ended

    def say(self, running: float | None, true: float | None = None) -> None:
        """Answer the question that is owed. None is a pass or a time-out."""
        if (view := self.asked) is None:
            return
        evidence, dealt = self.evidence, len(view.seen)
        wanted = count_of(self.plan.system, view).running
        if self.asks_running:
            evidence.running_counts.append(CountGiven(dealt, wanted, running, evidence.shoes))
            evidence.seconds += _SECONDS["count"]
        # The true count is judged from the running count that the player had.
        own = running if self.asks_running else wanted
        if self.asks_true and own is not None:
            evidence.true_counts.append(CountGiven(dealt, own, true))
            evidence.seconds += _SECONDS["count"]
        self.asked, self._ask_after = None, self._rounds_in_shoe + self._gap()
        self._save()
        if self._shoe_ended:
            self._next_part()
        self.refresh()

    def end(self) -> None:
        if self.report is None:
            report = self._estimator.report(self.evidence)
            if not report.sure and not self._out_of_time:
                report = report._replace(verdict=CasinoVerdict.TOO_FEW)
            result = self._result(report)
            with self.home.db.transaction():
                add_result(self.home.db, result, self.home.clock.wall())
                self._stored.close()
            self.report, self.home.tally.test = report, result
        super().end()

    # What differs from the ordinary table

    def may_deal(self) -> bool:
        if self.asked:
            self.count_asked.tell()
        elif self.part is CasinoPart.BETS and not self.over:
            self._note_bet(left=False)
            self._next_bet()
        elif not self.over:
            return True
        return False

    def may_auto_deal(self) -> bool:
        # The dealer waits for the first bet of a shoe.
        return self.part is CasinoPart.SHOES and self._rounds_in_shoe > 0 and not self.over

    def before_deal(self) -> None:
        evidence, count = self.evidence, count_of(self.plan.system, self.table.view)
        if not self._rounds_in_shoe:
            evidence.shoes += 1
        self._rounds_in_shoe += 1
        self._note_bet(left=False)
        planned = self.plan.bet_at(count.whole)
        self._planned_chips = planned.chips
        evidence.raised += planned != self.plan.steps[0][1]
        evidence.hands_dealt += len(self.bets.stakes)
        evidence.chips_planned += planned.chips * len(self.bets.stakes)

    def may_leave_shoe(self) -> bool:
        if self.plan.leave_below is None:
            raise IllegalActionError("casino.no_leaving")
        if self.asked:
            self.count_asked.tell()
        elif self.part is CasinoPart.BETS:
            self._note_bet(left=True)
            self._left_in_row = 0
            self._next_bet()
        elif self.table.view.seen:
            self._note_bet(left=True)
            self.asked, self._shoe_ended = self.table.view, True
            self.count_asked.tell()
        return False

    def may_play(self, view: View, move: Move, timed_out: bool) -> bool:
        evidence, drawn = self.evidence, self.part is CasinoPart.HANDS
        strategy, count = self.run.strategy, count_of(self.plan.system, view)
        planned, _ = strategy.ruling(view, count.whole)
        if move is not planned and drawn:
            evidence.other_moves.append(OtherMove(view, move, None, self._hand_stake))
        elif move is not planned:
            stake = chart_answer(view.rules, strategy.chart, situation_in(view)).stake
            evidence.other_moves.append(OtherMove(view, move, self._planned_chips, stake))
        elif planned is strategy.chart.move(view):
            evidence.chart_moves += 1
        else:
            evidence.index_moves += 1
        evidence.time_outs += timed_out
        self.absent, self._timed_out = drawn and timed_out and self._timed_out, timed_out
        if drawn:
            evidence.hands_drawn += 1
            evidence.seconds += _SECONDS["hand"]
            self._save()
            self._next_hand()
        return not drawn

    def after_round(self, view: View, shoe_ended: bool) -> None:
        self._shoe_ended = shoe_ended
        if shoe_ended or self._rounds_in_shoe >= self._ask_after:
            self.asked = view
        with suppress(StoreError):
            self._save()

    # The parts

    @property
    def _out_of_time(self) -> bool:
        return self.evidence.seconds >= 60 * (MOST_MINUTES - 1)

    def _gap(self) -> int:
        wrong = any(answer.said != answer.running for answer in self.evidence.running_counts)
        return self._rng.randint(*(_GAP_IN_DOUBT if wrong else _GAP))

    def _next_part(self) -> None:
        self._shoe_ended, self._before, self.asked = False, None, None
        part = self._part_wanted()
        if part is None:
            self.end()
            return
        self.part = part
        if part is CasinoPart.HANDS:
            self._left_in_part = _HANDS_IN_A_PART
            self._next_hand()
        elif part is CasinoPart.BETS:
            self._left_in_part, self._left_in_row = _STARTS_IN_A_PART, 0
            self._next_bet()
        else:
            self._rounds_in_shoe, self._ask_after = 0, self._gap()
            self.bets.start_again()
            self._show_shoe(MidShoe(self.table.shuffled(DECK * self.plan.rules.decks), 0))

    def _part_wanted(self) -> CasinoPart | None:
        """First enough of each part, and then more of whichever leaves the most doubt."""
        evidence = self.evidence
        if self.shoes_wanted:
            return CasinoPart.SHOES if evidence.shoes < self.shoes_wanted else None
        if evidence.cards_counted < FEWEST_CARDS:
            return CasinoPart.SHOES
        if evidence.telling_bets < FEWEST_BETS:
            return CasinoPart.BETS
        if evidence.hands_drawn < FEWEST_HANDS:
            return CasinoPart.HANDS
        report = self._estimator.report(evidence)
        if report.sure or self._out_of_time:
            return None
        doubts, running = dict(report.doubts), report.skills[CountingSkill.RUNNING]
        a_shoe = _SECONDS["round"] * self.plan.rules.cut_card / self.run.cards_a_round
        if evidence.seconds + a_shoe > 60 * (MOST_MINUTES - 1):
            del doubts[CasinoPart.SHOES]
        elif running.asked - running.right > 1 and evidence.cards_counted < _CARDS_IN_DOUBT:
            return CasinoPart.SHOES
        return max(doubts, key=doubts.__getitem__)

    def _next_bet(self) -> None:
        if self._left_in_row:
            order, dealt = self._mid_shoe
            self._mid_shoe = MidShoe(order, dealt + round(self.run.cards_a_round))
        if not self._left_in_row or self._mid_shoe.dealt >= self.plan.rules.cut_card:
            if not self._left_in_part:
                self._next_part()
                return
            self._mid_shoe = self._draw.shoe_to_bet_on(self.evidence.visits)
            self._left_in_part, self._left_in_row = self._left_in_part - 1, BETS_IN_A_ROW
            self._before = None
            self.evidence.visits += 1
        self._left_in_row -= 1
        self._show_shoe(self._mid_shoe)
        if self._before is None and self.asks_true:
            self.asked = self.table.view
            self.count_asked.tell()

    def _next_hand(self) -> None:
        if not self._left_in_part:
            self._next_part()
            return
        self._left_in_part -= 1
        view, self._hand_stake = self._draw.hand_to_play(self.evidence.hands_drawn)
        self._pose(State(view, DECK * self.plan.rules.decks))

    def _show_shoe(self, shoe: MidShoe) -> None:
        settings = self.preferences.settings
        state = new_table(self.plan.rules, settings.stack * CHIP, shoe.order)
        state = state._replace(view=state.view._replace(seen=shoe.order[: shoe.dealt]))
        place = min(settings.seat - 1, FULL_TABLE)
        self._pose(reduce(state, Sit(state.view.purse, FULL_TABLE + 1, range(place, place + 1))))

    def _pose(self, state: State) -> None:
        """New numbers keep a late key or time-out from landing on this question."""
        last = self.table.view
        view = state.view._replace(decision=last.decision + 1, shuffles=last.shuffles + 1)
        self.table.chart = self.run.strategy.chart
        self.show_state(state._replace(view=view))

    def _note_bet(self, left: bool) -> None:
        view, system, in_shoe = self.table.view, self.plan.system, self.part is CasinoPart.SHOES
        before, self._before = self._before or view, view
        now = len(view.seen), count_of(system, view).running
        earlier = len(before.seen), count_of(system, before).running
        stakes, shoe = [] if left else list(self.bets.stakes), self.evidence.shoes
        bet = BetMade(
            *now, *earlier, stakes, left, shoe if in_shoe else None, self._draw.favour(*now)
        )
        self.evidence.bets.append(bet)
        self.evidence.seconds += _SECONDS["round" if in_shoe and not left else "bet"]
        if not in_shoe:
            self._save()

    def _save(self) -> None:
        self._stored.save(self.evidence.plain(), self.home.clock.wall())

    def _result(self, report: CasinoReport) -> CasinoTestResult:
        return {
            "rules": str(self.plan.rules),
            "system": self.plan.system.name,
            "shoes": self.evidence.shoes,
            "rounds": self.evidence.rounds,
            "verdict": report.verdict,
            "kept": report.kept,
            "win_per_hour": report.plan_win,
            "your_win_per_hour": report.win,
            "risk": report.plan_risk,
            "your_risk": report.risk,
            "drill_next": report.weakest,
            "time_outs": self.evidence.time_outs,
            "skills": {
                skill: {
                    "asked": s.asked,
                    "right": s.right,
                    "cost_per_hour": s.cost,
                    "passed": s.passed,
                }
                for skill, s in report.skills.items()
            },
        }
