"""Sittings of one decision a hand: the strategy drill, the exam and the deviations drill."""

from typing import NamedTuple

from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.cards import value_name
from blackjack_tui.solver.chart import SPOTS, Spot
from blackjack_tui.solver.rows import Row
from blackjack_tui.store.database import StoreError
from blackjack_tui.store.drill_log import Answer
from blackjack_tui.study.desk import Desk
from blackjack_tui.study.memories import STRATEGY, deviations_course, load_memories
from blackjack_tui.study.plan import DrillKind, DrillPlan
from blackjack_tui.study.sitting import Sitting
from blackjack_tui.training.courses import Course, Question, StrategyCourse, added_edge, spots_for
from blackjack_tui.training.deviations import DeviationCourse
from blackjack_tui.training.schedule import Picker, review
from blackjack_tui.training.standard import Standard


class Outlook(NamedTuple):
    due: int
    unseen: int
    next_due: float | None
    """Seconds until the next item that is not yet due."""


class HandSitting(Sitting):
    """Hands from a course, in the order that its schedule picks. It waits for its standard."""

    def __init__(self, desk: Desk, plan: DrillPlan) -> None:
        super().__init__(desk, plan, desk.preferences.settings.drill_length)
        self._counted = plan.kind is DrillKind.DEVIATIONS
        self._name = deviations_course(plan.system) if self._counted else STRATEGY
        self.ready = False
        self.misses: list[tuple[Question, Move]] = []
        self.question: Question

    def start(self) -> None:
        terms = self.desk.preferences.terms(system=self.plan.system)
        self.desk.solver.standard(
            terms._replace(system=terms.system if self._counted else None), self._begin
        )

    def ask(self) -> Question:
        self.question = self._pick()
        self.watch.restart()
        return self.question

    def answer(self, move: Move) -> bool:
        question = self.question
        spot = question.item.spot
        asked = f"{spot.row} v {value_name(spot.up)}"
        asked += f" at {question.true_count:+}" if question.play else ""
        answer = self.record(asked, question.answer, move, move is question.answer)
        self._picker.record(question.item, self._memory)
        if not answer.right:
            self.misses.append((question, move))
        return answer.right

    def outlook(self) -> Outlook:
        now, memories = self.desk.clock.wall(), self._picker.memories
        seen = [memories[item] for item in self._course.worth if item in memories]
        waits = [memory.due - now for memory in seen if not memory.is_due(now)]
        unseen = len(self._course.worth) - len(seen)
        return Outlook(len(seen) - len(waits), unseen, min(waits, default=None))

    def _pick(self) -> Question:
        return self._course.ask(self._picker.next(self.desk.clock.wall()), self.desk.rng)

    def _store_more(self, answer: Answer) -> None:
        item, now = self.question.item, self.desk.clock.wall()
        self._memory = review(self._picker.memories.get(item), answer.right, answer.seconds, now)
        self.log.remember(self._name, item.spot, item.answer, self._memory)
        if self._name == STRATEGY:
            self.log.mark_asked(item.spot)

    def _begin(self, standard: Standard) -> None:
        self.chart = chart = standard.chart
        spots, changed = self.plan.spots or spots_for(chart, self.plan.topics), []
        self._course: Course
        if self._counted:
            self._course = DeviationCourse(standard, spots)
        else:
            self._course = StrategyCourse(standard.terms.rules, chart, spots)
            try:
                changed = self.log.adopt_chart({spot: chart.cells[spot].code for spot in SPOTS})
            except StoreError:
                changed = []  # The first answer reports the disk.
        fresh = {Spot(Row(row), up) for row, up in changed}
        self._picker = Picker(self._course.worth, load_memories(self.log, self._name), fresh)
        self._set_paper()
        self.ready = True
        if not self.over:
            self.ask()
        self.changed.tell()

    def _set_paper(self) -> None:
        self.length *= bool(self._course.worth)


class Exam(HandSitting):
    """Every cell once."""

    @property
    def added_edge(self) -> float:
        return sum(added_edge(self.chart.cells[q.item.spot], move) for q, move in self.misses)

    def _set_paper(self) -> None:
        assert isinstance(self._course, StrategyCourse)
        self._paper = self._course.exam(self.desk.rng)
        self.length = len(self._paper)

    def _pick(self) -> Question:
        return self._paper[len(self.answers)]
