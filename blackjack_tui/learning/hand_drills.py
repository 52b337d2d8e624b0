"""Sittings of one decision a hand: the strategy drill, the deviations drill and the exam."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from blackjack_tui.counting.strategy import Strategy
from blackjack_tui.engine.actions import Move
from blackjack_tui.learning.advice import at_count, from_full_shoe
from blackjack_tui.learning.chart_items import (
    ChartQuestions,
    HandQuestion,
    QuestionSource,
    spots_for,
)
from blackjack_tui.learning.course import Topic, chart_codes
from blackjack_tui.learning.drills import DrillKind, DrillPlan
from blackjack_tui.learning.exam_paper import EXAM, Paper, Size
from blackjack_tui.learning.index_items import IndexQuestions
from blackjack_tui.learning.mastery import Mastery, ReviewOutlook, outlook, pattern_mastery
from blackjack_tui.learning.memories import ReviewSchedule, deviations_course, question_name
from blackjack_tui.learning.picker import QuestionPicker
from blackjack_tui.learning.schedule import QUICK, STRATEGY
from blackjack_tui.learning.sitting import DrillSession
from blackjack_tui.runtime.context import Context
from blackjack_tui.solver.chart import Spot
from blackjack_tui.solver.rows import Row
from blackjack_tui.store.database import StoreError
from blackjack_tui.store.drill_log import DrillAnswer
from blackjack_tui.store.lesson_log import LessonLog
from blackjack_tui.strategy.advice import Advice
from blackjack_tui.strategy.patterns import Pattern

GLANCE, _READ = 0.9, 3.0
"""Seconds that a right answer's verdict stays: after a quick answer, and after a hesitant one."""


class AnsweredHand(NamedTuple):
    question: HandQuestion
    move: Move

    @property
    def right(self) -> bool:
        return self.move is self.question.answer


class HandDrillSession(DrillSession):
    """Hands from a course, in the order that its schedule picks. It waits for its strategy."""

    silent = False
    """No verdict is given until the end."""

    def __init__(self, context: Context, plan: DrillPlan) -> None:
        super().__init__(context, plan, context.preferences.settings.drill_length)
        self.counted = plan.kind is DrillKind.DEVIATIONS
        self._name = deviations_course(plan.system) if self.counted else STRATEGY
        self._memories = ReviewSchedule(context.db)
        self._advice: dict[HandQuestion, Advice] = {}
        self.ready = False
        self.misses: list[AnsweredHand] = []
        self.last: AnsweredHand | None = None
        self.question: HandQuestion

    @property
    def shows_totals(self) -> bool:
        return self.context.preferences.settings.totals and not self.silent

    @property
    def linger(self) -> float | None:
        """How long the last verdict stays by itself. None leaves it to the player."""
        if self.last is None or not self.last.right:
            return None
        return GLANCE if self.answers[-1].seconds <= QUICK else _READ

    def start(self) -> None:
        options = self.context.preferences.strategy_options(system=self.plan.system)
        self.context.solver.strategy(
            options._replace(system=options.system if self.counted else None), self._begin
        )

    def ask(self) -> HandQuestion:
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
        answered = AnsweredHand(self.question, move)
        self._take(answered)
        self.last = answered
        if not answered.right:
            self.misses.append(answered)
        return answered.right

    def advice(self, question: HandQuestion) -> Advice | None:
        """For a question that was asked, once the solver has answered."""
        return self._advice.get(question)

    def outlook(self) -> ReviewOutlook:
        return outlook(self._course.importance, self._picker.memories, self.context.clock.wall())

    def patterns(self) -> dict[Pattern, Mastery]:
        """Of the whole chart, whatever part was drilled."""
        whole = ChartQuestions(self.question.view.rules, self.chart, spots_for(self.chart))
        return pattern_mastery(whole, self._picker.memories)

    def _pick(self) -> HandQuestion:
        return self._course.ask(self._picker.next(self.context.clock.wall()), self.context.rng)

    def _take(self, answered: AnsweredHand) -> None:
        question, move = answered
        asked = question_name(question.item.spot, question.true_count if question.play else None)
        self.record(asked, question.answer, move, answered.right)
        self._picker.record(question.item, self._memory)

    def _store_more(self, answer: DrillAnswer) -> None:
        item, now = self.question.item, self.context.clock.wall()
        self._memory = self._memories.note(self._name, item, answer.right, now, answer.seconds)
        if answer.right and not self.counted:
            self.log.settle([item.spot])

    def _begin(self, strategy: Strategy) -> None:
        self.chart, memories = strategy.chart, self._memories.of(self._name)
        self._course: QuestionSource
        if self.counted:
            self._course = IndexQuestions(strategy, self._spots())
            self._picker = QuestionPicker(self._course.importance, memories)
        else:
            self._course = course = ChartQuestions(
                strategy.options.rules, self.chart, self._spots()
            )
            self._picker = QuestionPicker(
                course.importance, memories, self._changed(), course.places
            )
            self._prepare(course)
        if not self._course.importance:
            self.length = 0
        self.ready = True
        if not self.over:
            self.ask()
        self.changed.tell()

    def _spots(self) -> Collection[Spot]:
        return self.plan.spots or spots_for(self.chart, self.plan.topics)

    def _prepare(self, course: ChartQuestions) -> None:
        """Settle what is asked, if the schedule is not to pick it."""

    def _changed(self) -> set[Spot]:
        codes = chart_codes(self.chart)
        # On failure, the first answer reports the disk.
        with suppress(StoreError):
            self.log.adopt_chart(codes)
        return {Spot(Row(row), up) for row, up in self.log.changed_cells(codes)}

    def _advised(self, question: HandQuestion, advice: Advice) -> None:
        self._advice[question] = advice
        self.changed.tell()


class PaperSitting(HandDrillSession):
    """A test: no totals, no help, and no verdict until the end."""

    silent = True
    paper: Paper

    @property
    def done(self) -> int:
        return len(self.paper.answers) if self.ready else 0

    @property
    def right(self) -> int:
        return self.done - len(self.paper.misses)

    def _paper_for(self, course: ChartQuestions) -> Paper:
        raise NotImplementedError

    def _keep(self, paper: Paper) -> None:
        """Store what follows from the paper, with its latest answer."""

    def _spots(self) -> Collection[Spot]:
        """Whatever is asked, gaps are priced over the whole chart."""
        return spots_for(self.chart)

    def _prepare(self, course: ChartQuestions) -> None:
        self.paper = self._paper_for(course)
        self.length = self.paper.size.length

    def _pick(self) -> HandQuestion:
        self._case = self.paper.next_case(self.context.rng)
        return self.paper.items.ask_case(self._case, self.context.rng)

    def _take(self, answered: AnsweredHand) -> None:
        paper = self.paper.with_answer(self._case, answered.move)
        with self.context.db.transaction():
            self._keep(paper)
            super()._take(answered)
        self.paper = paper


class Exam(PaperSitting):
    """Drawn afresh for each sitting, and taken up again where it was left."""

    def _paper_for(self, course: ChartQuestions) -> Paper:
        blank, db = Paper.blank(course, EXAM), self.context.db
        with db.decoding():
            kept = LessonLog(db).open_exam(str(course.rules))
            return blank.resumed(kept) if kept else blank.draw(self.context.rng)

    def _keep(self, paper: Paper) -> None:
        log, passed = LessonLog(self.context.db), paper.passes if paper.finished else None
        log.keep_exam(str(paper.items.rules), paper.plain(), passed)
        log.mark_step(Topic.EXAM, 0 if paper.finished else len(paper.answers))
        if passed:
            log.mark_passed([Topic.EXAM], self.context.clock.wall())


class Quiz(PaperSitting):
    """`drill exam` with `--only` or `--length`: the player chose the hands, so it is no pass."""

    def _paper_for(self, course: ChartQuestions) -> Paper:
        drawn = course.most_valuable(spots_for(self.chart, self.plan.topics), self.plan.length)
        return replace(Paper.blank(course, Size(len(drawn), looks=0, slips=0)), drawn=drawn)


def sitting_for(context: Context, plan: DrillPlan) -> HandDrillSession:
    if plan.kind is not DrillKind.EXAM:
        return HandDrillSession(context, plan)
    return Quiz(context, plan) if plan.topics or plan.length else Exam(context, plan)
