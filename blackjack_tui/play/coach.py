"""The coach at the table: grading decisions and bets, and what it knows of the round so far."""

from collections.abc import Callable
from contextlib import suppress
from math import floor
from typing import NamedTuple

from blackjack_tui.counting.index_sets import OwnIndexSet
from blackjack_tui.counting.plan import BetCheck
from blackjack_tui.counting.systems import SYSTEMS, System, count_of
from blackjack_tui.engine.actions import TIMEOUT, Move
from blackjack_tui.engine.legal import on_time_out
from blackjack_tui.engine.money import CHIP
from blackjack_tui.engine.state import Phase, View
from blackjack_tui.play.context import Context
from blackjack_tui.play.preferences import Preferences
from blackjack_tui.play.table import LiveTable
from blackjack_tui.readers.ramps import read_ramp, write_ramp
from blackjack_tui.store.database import Database, StoreError
from blackjack_tui.store.ledger import (
    Aid,
    CountBeforeDeal,
    CountOrBetCheck,
    Decision,
    Grade,
    Ledger,
)
from blackjack_tui.store.review_schedule import STRATEGY, ReviewItem, deviations_course, play_item
from blackjack_tui.store.settings import CoachMode
from blackjack_tui.store.training_log import ReviewSchedule
from blackjack_tui.strategy.advice import Advice, Strategy, StrategyOptions, advise
from blackjack_tui.strategy.patterns import pattern_for
from blackjack_tui.strategy.verdict import Luck, PlayedMove, Verdict, judge, luck_of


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
            return not memories.is_shaky(pattern_for(advice.chart, advice.view).spots)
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
    """Rebuild the check of a wrong bet from what is stored with a round."""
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


class Streak:
    """The player's run of right plays, and the longest that they have had.

    A play that had help, or that timed out, neither adds to a run nor ends it.
    """

    def __init__(self, db: Database) -> None:
        self._db = db
        self._counted = (0, 0)
        """The key of the last decision that was counted, and the round that it was in."""
        self.current = self.best = 0

    def read(self) -> None:
        """Count the grades that have been stored since the last call."""
        last, number = self._counted
        if not self._db.row("SELECT 1 FROM decisions WHERE id = ? AND round = ?", (last, number)):
            # Nothing has been counted yet, or the record has been cleared since.
            last = self.current = self.best = 0
        query = "SELECT id, round, aid, wrong FROM decisions WHERE id > ? AND pending IS NULL"
        for key, number, aid, wrong in self._db.rows(f"{query} ORDER BY id", (last,)):
            if aid is None:
                self.current = 0 if wrong else self.current + 1
                self.best = max(self.best, self.current)
            self._counted = key, number


class Coaching:
    """The advice on the decision in hand, and the verdicts on the round's decisions so far."""

    def __init__(
        self, grader: Grader, preferences: Preferences, on_change: Callable[[], object]
    ) -> None:
        self._grader, self._preferences, self._on_change = grader, preferences, on_change
        self.streak = Streak(grader.ledger.db)
        self._asked: View | None = None
        self._made: dict[int, Graded | None] = {}
        """The round's decisions by their keys in the store, each once it is graded."""
        self._resumed = False
        """The round began in an earlier run, so it may have decisions that are not here."""
        self.advice: Advice | None = None
        """The advice on the decision on screen, once the solver has answered."""
        self.stale = False
        """The verdicts are from an earlier round."""
        self.aid: Aid | None = None
        self.hinted = False
        self.holding = False
        """A wrong key has been held back on this decision."""

    @property
    def mode(self) -> CoachMode:
        return self._preferences.settings.coach

    @property
    def bars(self) -> Advice | None:
        return self.advice if self.hinted or self.mode is CoachMode.SHOW else None

    @property
    def last(self) -> Graded | None:
        return next(reversed(self._made.values()), None)

    @property
    def verdict(self) -> Verdict | None:
        """The verdict on the last decision that was made."""
        return self.last.verdict if self.last else None

    @property
    def mistakes(self) -> list[Graded]:
        """The round's wrong choices. A key that was held back and then played is one."""
        wrong = {
            graded.decision.view: graded
            for graded in self._made.values()
            if graded and graded.verdict.wrong and graded.decision.action != TIMEOUT
        }
        return list(wrong.values())

    @property
    def earlier_mistakes(self) -> list[Graded]:
        """The mistakes at other decisions than the last."""
        latest = self.last.decision.view if self.last else None
        return [graded for graded in self.mistakes if graded.decision.view != latest]

    @property
    def needs_reading(self) -> bool:
        """There is a mistake on screen, so the next round should wait."""
        return bool(self.mistakes) and not self.stale and self.mode is not CoachMode.OFF

    def luck(self, graded: Graded, ended: View) -> Luck | None:
        """Say whether the round that has just ended belied one of its decisions."""
        known = [other for other in self._made.values() if other]
        if self._resumed or graded.decision.held or len(known) < len(self._made):
            return None
        played = [_choice(other) for other in known if not other.decision.held]
        return luck_of(_choice(graded), played, ended)

    def recall(self, number: int) -> None:
        """Quitting clears neither help that was given, nor a key that was held back."""
        self.holding, self._resumed = self._grader.ledger.was_held(number), True
        self.aid = self._grader.ledger.aid_given() or (Aid.STRICT if self.holding else None)

    def shown(self, question: View | None) -> None:
        """The decision on screen, or None. Call it again whenever the settings may have changed."""
        if question != self._asked:
            self._asked, self.advice = question, None
        if question is not None:
            if self.mode is CoachMode.SHOW:
                self.helped(Aid.SHOW)
            self._grader.advice(question, self._advised)

    def helped(self, aid: Aid) -> None:
        if aid is Aid.HINT:
            self.hinted = True
        if self.aid is None:
            self.aid = aid
            # It still holds for this run, and the next move reports the disk.
            with suppress(StoreError):
                self._grader.ledger.note_aid(aid)

    def judge(self, key: int, decision: Decision) -> None:
        """A decision has been stored. Unless it was held back, the table has moved on."""
        if self.stale:
            self.forget()
        made = self._made
        made[key] = None
        self.holding = decision.held
        if decision.held:
            self.helped(Aid.STRICT)
        else:
            self.aid, self.hinted = None, False

        def graded(found: Graded) -> None:
            # A grade that comes too late goes to its own round, which has been forgotten.
            made[key] = found
            self.streak.read()
            self._on_change()

        self._grader.grade(key, decision, graded)

    def forget(self) -> None:
        self._made, self._resumed, self.stale = {}, False, False

    def _advised(self, advice: Advice) -> None:
        if advice.view == self._asked:
            self.advice = advice
            self._on_change()


def _choice(graded: Graded) -> PlayedMove:
    verdict = graded.verdict
    return PlayedMove(graded.decision.view, verdict.move, verdict.advice.right_move, verdict.wrong)
