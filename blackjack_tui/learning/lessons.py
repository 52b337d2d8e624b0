"""The course's sittings. Each keeps its place as it goes, so that it can be left at any point."""

from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from blackjack_tui.learning.chart_items import ChartItems, Question
from blackjack_tui.learning.course import (
    MIXED_HANDS,
    Lesson,
    Topic,
    final_exam,
    lessons_for,
    mixture,
    placement,
    trials,
)
from blackjack_tui.learning.drills import DrillKind, DrillPlan
from blackjack_tui.learning.first_lesson import CLOSING, Beat, beats, scenes_for
from blackjack_tui.learning.hand_drills import GLANCE, Answered, Exam, HandSitting
from blackjack_tui.learning.schedule import STRATEGY, Item
from blackjack_tui.runtime.context import Context
from blackjack_tui.store.drill_log import Answer
from blackjack_tui.store.lesson_log import Bookmark, LessonLog
from blackjack_tui.strategy.patterns import Pattern

_EXAM_SCORE = "exam score"
"""Kept beside the exam's step, until it is finished."""
_KNOWS_THE_GAME = 2 / 3
"""The share of the short test that excuses a player from the first lesson."""


class _Ribbon:
    """Keeps the place in one lesson."""

    def __init__(self, context: Context, lesson: Lesson) -> None:
        self._context, self._lesson, self._log = context, lesson, LessonLog(context.db)

    def step(self, length: int) -> int:
        """Where to take it up. New rules may have made it shorter."""
        step = self._log.bookmarks().get(self._lesson.key, Bookmark()).step
        return step if 0 <= step < length else 0

    def reach(self, step: int, length: int) -> None:
        with self._context.db.transaction():
            self._log.mark_step(self._lesson.key, step % length)
            if step == length:
                self._log.mark_passed(self._lesson.parts, self._context.clock.wall())


class GameLesson:
    """The first lesson. It goes from beat to beat, and is taken up again at a round's start."""

    def __init__(self, context: Context, lesson: Lesson) -> None:
        self.lesson, self.settings = lesson, context.preferences.settings
        self._scenes, self._ribbon = scenes_for(self.settings.rules), _Ribbon(context, lesson)
        self.length = len(self._scenes)
        self.done = self._ribbon.step(self.length)
        self._beats = self._scene(self.done)
        self.beat = next(self._beats)

    @property
    def over(self) -> bool:
        return self.done >= self.length

    def go_on(self) -> None:
        beat = next(self._beats, None)
        if beat is None:
            self._ribbon.reach(self.done + 1, self.length)
            self.done += 1
            if self.over:
                return
            self._beats = self._scene(self.done)
        self.beat = beat or next(self._beats)

    def _scene(self, number: int) -> Iterator[Beat]:
        closing = [CLOSING] * (number == self.length - 1)
        return chain(beats(self._scenes[number], self.settings.rules), closing)


class Trial(NamedTuple):
    """A hand that is asked with its pattern in view."""

    pattern: Pattern
    item: Item
    shown: bool
    """It is the pattern's first, and comes with its answer."""


class PatternLesson(HandSitting):
    """Each pattern is shown and tried on both sides of its edge, then mixed with those before."""

    def __init__(self, context: Context, lesson: Lesson) -> None:
        super().__init__(context, DrillPlan())
        self.lesson, self._ribbon = lesson, _Ribbon(context, lesson)
        self._step = 0
        self.trial: Trial | None = None
        """What the question on the table is, unless it is one of the mixed hands."""

    @property
    def done(self) -> int:
        return self._step

    @property
    def linger(self) -> float | None:
        """A hand that came with its reason has been read already. The other trials wait."""
        if self.trial is None:
            return super().linger
        return GLANCE if self.trial.shown and self.last and self.last.right else None

    def _prepare(self, course: ChartItems) -> dict[Item, float]:
        self._trials = [
            Trial(pattern, item, shown=not number)
            for pattern in self.lesson.patterns
            for number, item in enumerate(trials(course, pattern))
        ]
        self._deal, self.length = course.ask_first, len(self._trials) + MIXED_HANDS
        self._step = self._ribbon.step(self.length)
        before = lessons_for(self.chart)[: self.lesson.number - 1]
        earlier = [pattern for lesson in before for pattern in lesson.patterns]
        self._mixed = mixture(self.lesson.patterns, earlier, self.context.rng)
        self._families = course.families
        taught = (item for p in (*earlier, *self.lesson.patterns) for item in course.families[p])
        return {item: course.worth[item] for item in taught if course.is_plain(item)}

    def _pick(self) -> Question:
        if (mixed := self._step - len(self._trials)) < 0:
            self.trial = self._trials[self._step]
            item = self.trial.item
        else:
            self.trial = None
            item = self._picker.next(self.context.clock.wall(), self._families[self._mixed[mixed]])
        return self._deal(item, self.context.rng)

    def _take(self, answered: Answered) -> None:
        """An answer read off the pattern is no sign of memory, though a miss is a miss."""
        item, now = answered.question.item, self.context.clock.wall()
        with self.context.db.transaction():
            self._ribbon.reach(self._step + 1, self.length)
            if self.trial is None:
                super()._take(answered)
            elif not answered.right:
                self._picker.memories[item] = self._memories.note(STRATEGY, item, False, now)
        self._step += 1


class FinalExam(Exam):
    """The last lesson: every pattern, and the most valuable cells."""

    def __init__(self, context: Context, lesson: Lesson) -> None:
        super().__init__(context, DrillPlan(DrillKind.EXAM))
        self.lesson, self._lessons = lesson, LessonLog(context.db)
        self._done_before = self._score_before = 0

    @property
    def done(self) -> int:
        return self._done_before + len(self.answers)

    @property
    def score(self) -> int:
        return self._score_before + self.right

    def _paper_for(self, course: ChartItems) -> list[Item]:
        paper = final_exam(course)
        self._done_before = _Ribbon(self.context, self.lesson).step(len(paper))
        if self._done_before:
            self._score_before = self._lessons.bookmarks().get(_EXAM_SCORE, Bookmark()).step
        return paper

    def _store_more(self, answer: Answer) -> None:
        self._lessons.mark_step(self.lesson.key, (self.done + 1) % self.length)
        self._lessons.mark_step(_EXAM_SCORE, self.score + answer.right)
        super()._store_more(answer)


class Placement(Exam):
    """Testing out: one hand for each pattern. A lesson whose hands are all right is done."""

    def __init__(self, context: Context) -> None:
        super().__init__(context, DrillPlan(DrillKind.EXAM))
        self.excused: list[Lesson] = []

    @property
    def qualifies(self) -> bool:
        return False

    def _paper_for(self, course: ChartItems) -> list[Item]:
        self._patterns = placement(course, self.context.rng)
        return self.context.rng.sample(list(self._patterns), len(self._patterns))

    def _store_more(self, answer: Answer) -> None:
        super()._store_more(answer)
        if self.done + 1 < self.length:
            return
        asked = [miss.question for miss in self.misses] + [self.question] * (not answer.right)
        missed = {self._patterns[question.item] for question in asked}
        knows_game = 1 - len(missed) / self.length >= _KNOWS_THE_GAME
        self.excused = [
            lesson
            for lesson in lessons_for(self.chart)
            if (lesson.patterns and missed.isdisjoint(lesson.patterns))
            or (lesson.topic is Topic.GAME and knows_game)
        ]
        parts = (part for lesson in self.excused for part in lesson.parts)
        LessonLog(self.context.db).mark_passed(parts, self.context.clock.wall())
