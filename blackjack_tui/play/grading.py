"""Grading the player's decisions, and a counter's bets, and storing the grades."""

from collections.abc import Callable
from contextlib import suppress
from math import floor
from typing import NamedTuple

from blackjack_tui.counting.bets import BetCheck
from blackjack_tui.counting.own_index import OwnIndexSet
from blackjack_tui.counting.strategy import Strategy, StrategyOptions
from blackjack_tui.counting.systems import SYSTEMS, System, count_of
from blackjack_tui.engine.actions import TIMEOUT, Move
from blackjack_tui.engine.legal import on_time_out
from blackjack_tui.engine.money import CHIP
from blackjack_tui.engine.state import Phase, View
from blackjack_tui.learning.memories import ReviewSchedule, deviations_course
from blackjack_tui.learning.schedule import STRATEGY, ReviewItem
from blackjack_tui.play.table import LiveTable
from blackjack_tui.readers.ramps import read_ramp, write_ramp
from blackjack_tui.runtime.context import Context
from blackjack_tui.store.database import StoreError
from blackjack_tui.store.ledger import (
    Aid,
    CountBeforeDeal,
    CountOrBetCheck,
    Decision,
    Grade,
    Ledger,
)
from blackjack_tui.strategy.advice import Advice, advise
from blackjack_tui.strategy.patterns import pattern_for
from blackjack_tui.strategy.verdict import Verdict, judge


class Graded(NamedTuple):
    decision: Decision
    verdict: Verdict
    familiar: bool
    """Until now, the player had been getting such hands right."""


def move_of(view: View, action: str) -> Move:
    return on_time_out(view) if action == TIMEOUT else Move(action)


class Grader:
    def __init__(self, ledger: Ledger, context: Context) -> None:
        self.ledger, self._context = ledger, context

    def advice(self, view: View, done: Callable[[Advice], object]) -> None:
        """On a decision that is being made now."""
        self._advise(view, self._options(view), done)

    def decision(self, view: View, action: str, aid: Aid | None, held: bool = False) -> Decision:
        """A decision as it is stored: with the terms that hold now."""
        options = self._options(view)
        system = options.system.name if options.system else None
        return Decision(
            view, action, aid, held, system, options.index_set, write_ramp(options.ramp)
        )

    def grade(
        self, key: int, decision: Decision, done: Callable[[Graded], object] | None = None
    ) -> None:
        """Grade a stored decision. One that this run is waiting for counts in its tally."""
        system = SYSTEMS.get(decision.system or "")

        def advised(advice: Advice) -> None:
            verdict = judge(advice, move_of(decision.view, decision.action))
            familiar = False
            # On failure it stays pending, and the player's next move reports the disk.
            with suppress(StoreError):
                familiar = self._is_familiar(verdict, system)
                self._file(key, decision, verdict, system)
            if done:
                if decision.aid is None:
                    self._context.tally.add(verdict)
                done(Graded(decision, verdict, familiar))

        stored = decision.index_set
        plays = OwnIndexSet.from_plain(stored) if isinstance(stored, list) else stored
        options = StrategyOptions(decision.view.rules, system, plays, read_ramp(decision.ramp))
        self._advise(decision.view, options, advised)

    def catch_up(self) -> None:
        """Grade what an earlier run left ungraded. Call it before this run has made a move."""
        for key, decision in self.ledger.ungraded().items():
            self.grade(key, decision)

    def _options(self, view: View) -> StrategyOptions:
        return self._context.solver.at_hand(self._context.preferences.strategy_options(view.rules))

    def _advise(
        self, view: View, options: StrategyOptions, done: Callable[[Advice], object]
    ) -> None:
        def analyse(strategy: Strategy) -> None:
            self._context.solver.analysis(view, lambda found: done(advise(view, found, strategy)))

        self._context.solver.strategy(options, analyse)

    def _is_familiar(self, verdict: Verdict, system: System | None) -> bool:
        advice, memories = verdict.advice, ReviewSchedule(self.ledger.db)
        if (taught := _taught_by(verdict, system)) is None:
            return True
        course, item = taught
        if course == STRATEGY:
            return not memories.is_shaky(pattern_for(advice.chart, advice.view))
        memory = memories.of(course).get(item)
        return memory is not None and not memory.missed

    def _file(self, key: int, decision: Decision, verdict: Verdict, system: System | None) -> None:
        with self.ledger.db.transaction():
            self.ledger.grade(key, _grade(verdict, counting=system is not None))
            if decision.aid is None and (taught := _taught_by(verdict, system)):
                now = self._context.clock.wall()
                ReviewSchedule(self.ledger.db).note(*taught, not verdict.wrong, now)


class SilentGrader(Grader):
    """The grader of a test, which says nothing since the moves are marked at the end."""

    def advice(self, view: View, done: Callable[[Advice], object]) -> None:
        pass

    def grade(
        self, key: int, decision: Decision, done: Callable[[Graded], object] | None = None
    ) -> None:
        pass


def _taught_by(verdict: Verdict, system: System | None) -> tuple[str, ReviewItem] | None:
    """The course and the item that a decision at the table counts as an answer to."""
    from blackjack_tui.learning.index_items import play_item

    advice = verdict.advice
    # A move that only the exact cards, or the allowance, made right shows nothing of the item.
    if not verdict.wrong and verdict.move is not advice.right_move:
        return None
    if system and advice.play and verdict.on_index:
        return deviations_course(system), play_item(advice.play)
    if advice.view.phase is Phase.EARLY and advice.by_chart is Move.DECLINE:
        return None
    return STRATEGY, ReviewItem(advice.spot, advice.by_chart)


def _grade(verdict: Verdict, counting: bool) -> Grade:
    advice = verdict.advice
    return Grade(
        *advice.spot,
        advice.right_move,
        verdict.cost,
        at=advice.true_count if counting else None,
        play_index=advice.play.learnt if advice.play else None,
        index_right=not verdict.wrong if verdict.on_index else None,
        wrong=verdict.wrong,
    )


class BetGrader:
    """A bet or a walk goes to the table with its grade, so that both are stored or neither."""

    def __init__(self, table: LiveTable, context: Context) -> None:
        self._table, self._context, self._preferences = table, context, context.preferences
        self._walk: BetCheck | None = None

    @property
    def wrong(self) -> BetCheck | None:
        """The bet of the round on the table, or the walk to this shoe, if it was off the plan."""
        if self._walk and not self._walk.right:
            return self._walk
        return wrong_bet(self._table.counted, self._table.view)

    def deal(self, stakes: tuple[int, ...], chosen: bool, aided: bool) -> list[View]:
        """`stakes` are whole chips. If they were chosen, the count before the deal judges them."""
        table, system = self._table, self._preferences.system
        bets = tuple(stake * CHIP for stake in stakes)
        self._walk = None
        if system is None:
            return table.deal(bets)
        strategy, count = self._strategy(), count_of(system, table.view)
        advantage = strategy.advantage(count)
        plan = self._preferences.bet_plan(table.view.rules)
        check = plan.check(count, stakes, advantage, table.chips // CHIP)
        counted = CountBeforeDeal(
            count.running,
            count.true,
            ramp_bet=check.wanted // max(1, check.wanted_hands),
            bet_cost=check.cost if chosen and not check.right else None,
            shift=advantage - strategy.chart.player_ev,
            ramp_hands=check.wanted_hands,
            leave=check.leave,
        )
        frames = table.deal(bets, counted, _filed(check, aided) if chosen else None)
        if chosen and not aided:
            self._count(check)
        return frames

    def leave(self, aided: bool) -> None:
        """Take a fresh shoe. That is judged only for a player whose plan says when to."""
        table, system = self._table, self._preferences.system
        plan, check = self._preferences.bet_plan(table.view.rules), None
        if system and plan.leave_below is not None and table.view.seen:
            count = count_of(system, table.view)
            check = plan.check_leaving(count, self._strategy().advantage(count))
        table.take_fresh_shoe(check and _filed(check, aided))
        self._walk = check
        if check and not aided:
            self._count(check)

    def _strategy(self) -> Strategy:
        return self._context.solver.strategy_now(
            self._preferences.strategy_options(self._table.view.rules)
        )

    def _count(self, check: BetCheck) -> None:
        tally = self._context.tally
        tally.bets += 1
        if not check.right:
            tally.wrong_bets += 1
            tally.bets_lost += check.cost


def wrong_bet(counted: CountBeforeDeal | None, view: View) -> BetCheck | None:
    """From what is stored with a round."""
    if counted is None or counted.bet_cost is None:
        return None
    return BetCheck(
        at=floor(counted.running if counted.true is None else counted.true),
        wanted=counted.ramp_bet * counted.ramp_hands,
        bet=sum(view.bets) // CHIP,
        right=False,
        cost=counted.bet_cost,
        wanted_hands=counted.ramp_hands,
        hands=len(view.bets),
        leave=counted.leave,
    )


def _filed(check: BetCheck, aided: bool) -> CountOrBetCheck:
    return CountOrBetCheck("bet", check.wanted, check.bet, check.right, check.cost, aided)
