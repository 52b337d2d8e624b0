"""Grading decisions once the solver has answered, and filing the grades."""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from blackjack_tui.engine.actions import TIMEOUT, Move
from blackjack_tui.engine.legal import on_time_out
from blackjack_tui.engine.state import View
from blackjack_tui.store.database import StoreError
from blackjack_tui.store.drill_log import DrillLog
from blackjack_tui.store.ledger import Aid, Decision, Ledger
from blackjack_tui.study.desk import Desk
from blackjack_tui.study.memories import STRATEGY, deviations_course, load_memories
from blackjack_tui.training.coach import Advice, advise
from blackjack_tui.training.counting import SYSTEMS, System
from blackjack_tui.training.index_sets import OwnSet
from blackjack_tui.training.schedule import Item, review
from blackjack_tui.training.standard import Standard, Terms


class Verdict(NamedTuple):
    advice: Advice
    decision: Decision
    move: Move
    cost: float


def move_of(view: View, action: str) -> Move:
    return on_time_out(view) if action == TIMEOUT else Move(action)


class Grader:
    def __init__(self, ledger: Ledger, desk: Desk) -> None:
        self.ledger, self._desk = ledger, desk

    def advice(self, view: View, done: Callable[[Advice], object]) -> None:
        """On a decision that is being made now."""
        self._advise(view, self._terms(view), done)

    def decision(self, view: View, action: str, aid: Aid | None, held: bool = False) -> Decision:
        """A decision as it is stored: with the terms that hold now."""
        terms = self._terms(view)
        system = terms.system.name if terms.system else None
        return Decision(view, action, aid, held, system, terms.index_set, terms.ramp)

    def grade(
        self, key: int, decision: Decision, done: Callable[[Verdict], object] | None = None
    ) -> None:
        """Grade a stored decision. One that this run is waiting for counts in its tally."""
        system = SYSTEMS.get(decision.system or "")

        def judge(advice: Advice) -> None:
            move = move_of(decision.view, decision.action)
            verdict = Verdict(advice, decision, move, advice.cost(move))
            # On failure it stays pending, and the player's next move reports the disk.
            with suppress(StoreError):
                self._file(key, verdict, system)
            if done:
                self._count(verdict)
                done(verdict)

        stored = decision.index_set
        plays = OwnSet.from_plain(stored) if isinstance(stored, list) else stored
        terms = Terms(decision.view.rules, system, plays, tuple(decision.ramp))
        self._advise(decision.view, terms, judge)

    def catch_up(self) -> None:
        """Grade what an earlier run left ungraded. Call it before this run has made a move."""
        for key, decision in self.ledger.ungraded().items():
            self.grade(key, decision)

    def _terms(self, view: View) -> Terms:
        return self._desk.solver.at_hand(self._desk.preferences.terms(view.rules))

    def _advise(self, view: View, terms: Terms, done: Callable[[Advice], object]) -> None:
        def analyse(standard: Standard) -> None:
            self._desk.solver.analysis(view, lambda found: done(advise(view, found, standard)))

        self._desk.solver.standard(terms, analyse)

    def _file(self, key: int, verdict: Verdict, system: System | None) -> None:
        advice = verdict.advice
        with self.ledger.db.transaction():
            self.ledger.grade(key, *advice.spot, advice.standard, verdict.cost)
            if verdict.cost and verdict.decision.aid is None:
                self._reschedule(advice, system)

    def _reschedule(self, advice: Advice, system: System | None) -> None:
        """A mistake at the table counts as a miss in the drill that teaches that play."""
        from blackjack_tui.training.deviations import play_item

        if system and advice.play and advice.standard is not advice.by_chart:
            course, item = deviations_course(system), play_item(advice.play)
        else:
            course, item = STRATEGY, Item(advice.spot, advice.by_chart)
        log = DrillLog(self.ledger.db)
        memory = review(load_memories(log, course).get(item), False, 0, self._desk.clock.wall())
        log.remember(course, item.spot, item.answer, memory)

    def _count(self, verdict: Verdict) -> None:
        tally = self._desk.tally
        if verdict.decision.aid is None:
            tally.decisions += 1
            tally.mistakes += verdict.cost > 0
            tally.lost += verdict.cost
            if verdict.cost > tally.worst_cost:
                tally.worst, tally.worst_cost = verdict.advice, verdict.cost
