"""Sittings of one decision a hand: the strategy drill, the deviations drill and the exam."""

from contextlib import suppress
from functools import partial
from typing import NamedTuple

from blackjack_tui.counting.strategy import Strategy
from blackjack_tui.engine.actions import Move
from blackjack_tui.learning.advice import at_count, from_full_shoe
from blackjack_tui.learning.chart_items import ChartItems, Items, Question, added_edge, spots_for
from blackjack_tui.learning.course import EXAM_LENGTH, Topic, pass_mark
from blackjack_tui.learning.drills import DrillKind, DrillPlan
from blackjack_tui.learning.index_items import IndexItems
from blackjack_tui.learning.mastery import Outlook, outlook
from blackjack_tui.learning.memories import Memories, deviations_course, question_name
from blackjack_tui.learning.picker import Picker
from blackjack_tui.learning.schedule import QUICK, STRATEGY, Item
from blackjack_tui.learning.sitting import Sitting
from blackjack_tui.runtime.context import Context
from blackjack_tui.solver.chart import SPOTS, Spot
from blackjack_tui.solver.rows import Row
from blackjack_tui.store.database import StoreError
from blackjack_tui.store.drill_log import Answer
from blackjack_tui.store.lesson_log import LessonLog
from blackjack_tui.strategy.advice import Advice

GLANCE, _READ = 0.9, 3.0
"""Seconds that a right answer's verdict stays: after a quick answer, and after a hesitant one."""


class Answered(NamedTuple):
    question: Question
    move: Move

    @property
    def right(self) -> bool:
        return self.move is self.question.answer


class HandSitting(Sitting):
    """Hands from a course, in the order that its schedule picks. It waits for its strategy."""

    silent = False
    """No verdict is given until the end."""

    def __init__(self, context: Context, plan: DrillPlan) -> None:
        super().__init__(context, plan, context.preferences.settings.drill_length)
        self.counted = plan.kind is DrillKind.DEVIATIONS
        self._name = deviations_course(plan.system) if self.counted else STRATEGY
        self._memories = Memories(context.db)
        self._advice: dict[Question, Advice] = {}
        self.ready = False
        self.misses: list[Answered] = []
        self.last: Answered | None = None
        self.question: Question

    @property
    def linger(self) -> float | None:
        """How long the last verdict stays by itself. None leaves it to the player."""
        if self.last is None or not self.last.right:
            return None
        return GLANCE if self.answers[-1].seconds <= QUICK else _READ

    def start(self) -> None:
        terms = self.context.preferences.terms(system=self.plan.system)
        self.context.solver.strategy(
            terms._replace(system=terms.system if self.counted else None), self._begin
        )

    def ask(self) -> Question:
        self.question = question = self._pick()
        if not self.silent:
            solver, advised = self.context.solver, partial(self._advised, question)
            if question.play:
                at_count(solver, self.chart, question, self.plan.system, advised)
            else:
                from_full_shoe(solver, question.view, advised)
        self.watch.restart()
        return question

    def answer(self, move: Move) -> bool:
        answered = Answered(self.question, move)
        # Before the answer is stored, or an old schedule would be rebuilt with it.
        self._memories.upgrade()
        self._take(answered)
        self.last = answered
        if not answered.right:
            self.misses.append(answered)
        return answered.right

    def advice(self, question: Question) -> Advice | None:
        """For a question that was asked, once the solver has answered."""
        return self._advice.get(question)

    def outlook(self) -> Outlook:
        return outlook(self._course.worth, self._picker.memories, self.context.clock.wall())

    def _pick(self) -> Question:
        return self._course.ask(self._picker.next(self.context.clock.wall()), self.context.rng)

    def _take(self, answered: Answered) -> None:
        question, move = answered
        asked = question_name(question.item.spot, question.true_count if question.play else None)
        self.record(asked, question.answer, move, answered.right)
        self._picker.record(question.item, self._memory)

    def _store_more(self, answer: Answer) -> None:
        item, now = self.question.item, self.context.clock.wall()
        self._memory = self._memories.note(self._name, item, answer.right, now, answer.seconds)
        if self._name == STRATEGY:
            self.log.mark_asked(item.spot)

    def _begin(self, strategy: Strategy) -> None:
        self.chart = strategy.chart
        spots = self.plan.spots or spots_for(self.chart, self.plan.topics)
        self._course: Items
        if self.counted:
            self._course = IndexItems(strategy, spots)
            self._picker = Picker(self._course.worth, self._memories.of(self._name))
        else:
            self._course = course = ChartItems(strategy.terms.rules, self.chart, spots)
            memories = self._memories.of(STRATEGY)
            self._picker = Picker(self._prepare(course), memories, self._changed(), course.places)
        self.length *= bool(self._course.worth)
        self.ready = True
        if not self.over:
            self.ask()
        self.changed.tell()

    def _prepare(self, course: ChartItems) -> dict[Item, float]:
        """Settle what the sitting asks. Returns the items that the schedule may pick."""
        return course.worth

    def _changed(self) -> set[Spot]:
        """The cells whose answer has changed with the rules, and not been asked since."""
        # On failure, the first answer reports the disk.
        with suppress(StoreError):
            cells = self.log.adopt_chart({spot: self.chart.code(spot) for spot in SPOTS})
            return {Spot(Row(row), up) for row, up in cells}
        return set()

    def _advised(self, question: Question, advice: Advice) -> None:
        self._advice[question] = advice
        self.changed.tell()


class Exam(HandSitting):
    """Each cell once: all of them, or the most valuable."""

    silent = True

    @property
    def added_edge(self) -> float:
        return sum(added_edge(self.chart.cells[q.item.spot], move) for q, move in self.misses)

    @property
    def score(self) -> int:
        return self.right

    @property
    def qualifies(self) -> bool:
        """Whether it is wide enough to stand for the course's own exam."""
        return self.length >= EXAM_LENGTH and not self.plan.topics and not self.plan.spots

    @property
    def passed(self) -> bool:
        return self.over and self.qualifies and self.score >= pass_mark(self.length)

    def _paper_for(self, course: ChartItems) -> list[Item]:
        return course.exam(self.context.rng, self.plan.length)

    def _prepare(self, course: ChartItems) -> dict[Item, float]:
        self._paper, self._deal = self._paper_for(course), course.ask_first
        self.length = len(self._paper)
        return course.worth

    def _pick(self) -> Question:
        return self._deal(self._paper[self.done], self.context.rng)

    def _store_more(self, answer: Answer) -> None:
        super()._store_more(answer)
        last, score = self.done + 1 == self.length, self.score + answer.right
        if last and self.qualifies and score >= pass_mark(self.length):
            LessonLog(self.context.db).mark_passed([Topic.EXAM], self.context.clock.wall())
