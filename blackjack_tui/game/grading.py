"""Grading decisions once the solver has answered, and filing the grades."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from blackjack_tui.engine.actions import TIMEOUT, Move
from blackjack_tui.engine.legal import on_time_out
from blackjack_tui.engine.state import View
from blackjack_tui.game.clock import Clock
from blackjack_tui.game.memories import STRATEGY, deviations_course, load_memories
from blackjack_tui.game.solving import Solver
from blackjack_tui.solver.chart import Chart
from blackjack_tui.solver.results import Analysis
from blackjack_tui.store.database import StoreError
from blackjack_tui.store.drill_log import DrillLog
from blackjack_tui.store.ledger import Decision, Ledger
from blackjack_tui.training.coach import Advice, advise
from blackjack_tui.training.counting import SYSTEMS, System
from blackjack_tui.training.schedule import Item, review
from blackjack_tui.training.standard import Standard, Terms


class Verdict(NamedTuple):
    advice: Advice
    decision: Decision
    move: Move
    cost: float


@dataclass
class Tally:
    """This run's figures."""

    rounds: int = 0
    net: int = 0
    decisions: int = 0
    mistakes: int = 0
    lost: float = 0.0
    worst: Verdict | None = None
    answers: int = 0
    right_answers: int = 0


def move_of(view: View, action: str) -> Move:
    return on_time_out(view) if action == TIMEOUT else Move(action)


class Grader:
    def __init__(self, ledger: Ledger, solver: Solver, clock: Clock, tally: Tally) -> None:
        self._ledger, self._solver, self._clock, self._tally = ledger, solver, clock, tally

    def advice(self, view: View, system: System | None, done: Callable[[Advice], object]) -> None:
        """Until a system's indices are worked out, the standard is the chart alone."""

        def ready(chart: Chart, analysis: Analysis) -> None:
            indices = self._solver.known_indices(view.rules, system) if system else None
            done(advise(view, analysis, Standard(Terms(view.rules, system), chart, indices or ())))

        self._solver.chart(
            view.rules, lambda chart: self._solver.analysis(view, lambda found: ready(chart, found))
        )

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

        self.advice(decision.view, system, judge)

    def catch_up(self) -> None:
        """Grade what an earlier run left ungraded."""
        for key, decision in self._ledger.ungraded().items():
            self._grade_late(key, decision)

    def _grade_late(self, key: int, decision: Decision) -> None:
        system = SYSTEMS.get(decision.system or "")
        if system and system.balanced:
            self._solver.indices(decision.view.rules, system, lambda _: self.grade(key, decision))
        else:
            self.grade(key, decision)

    def _file(self, key: int, verdict: Verdict, system: System | None) -> None:
        advice = verdict.advice
        with self._ledger.db.transaction():
            self._ledger.grade(key, *advice.spot, advice.standard, verdict.cost)
            if verdict.cost and verdict.decision.aid is None:
                self._reschedule(advice, system)

    def _reschedule(self, advice: Advice, system: System | None) -> None:
        """A mistake at the table counts as a miss in the drill that teaches that play."""
        from blackjack_tui.training.deviations import play_item

        if system and advice.play and advice.standard is not advice.by_chart:
            course, item = deviations_course(system), play_item(advice.play)
        else:
            course, item = STRATEGY, Item(advice.spot, advice.by_chart)
        log = DrillLog(self._ledger.db)
        memory = review(load_memories(log, course).get(item), False, 0, self._clock.wall())
        log.remember(course, item.spot, item.answer, memory)

    def _count(self, verdict: Verdict) -> None:
        tally = self._tally
        if verdict.decision.aid is None:
            tally.decisions += 1
            tally.mistakes += verdict.cost > 0
            tally.lost += verdict.cost
            if verdict.cost > (tally.worst.cost if tally.worst else 0):
                tally.worst = verdict
