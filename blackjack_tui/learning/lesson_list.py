"""The course as its screen sees it: the lessons for the player's table, and a way into each."""

from blackjack_tui.learning.course import SKIPPED, Lesson, Status, Topic, next_lesson, statuses
from blackjack_tui.learning.lessons import FinalExam, GameLesson, PatternLesson, Placement
from blackjack_tui.runtime.context import Context
from blackjack_tui.runtime.signal import Signal
from blackjack_tui.solver.chart import Chart
from blackjack_tui.store.lesson_log import LessonLog

LessonSitting = GameLesson | PatternLesson | FinalExam


class LessonList:
    def __init__(self, context: Context) -> None:
        self._context = context
        self.statuses: dict[Lesson, Status] = {}
        """Empty until the chart is solved."""
        self.latest: LessonSitting | None = None
        self.changed = Signal()

    @property
    def next(self) -> Lesson | None:
        return next_lesson(self.statuses) if self.statuses else None

    def look_up(self) -> None:
        """Again whenever the rules, or the player's progress, may have changed."""
        self._context.solver.chart(self._context.preferences.settings.rules, self._follow)

    def begin(self, lesson: Lesson) -> LessonSitting:
        if lesson.topic is Topic.GAME:
            self.latest = GameLesson(self._context, lesson)
        else:
            kind = FinalExam if lesson.topic is Topic.EXAM else PatternLesson
            self.latest = kind(self._context, lesson)
        return self.latest

    def test_out(self) -> Placement:
        self.latest = None
        return Placement(self._context)

    def skip(self, lesson: Lesson) -> None:
        self.latest = None
        LessonLog(self._context.db).mark_step(lesson.key, SKIPPED)
        self.look_up()

    def _follow(self, chart: Chart) -> None:
        self.statuses = statuses(self._context.db, chart)
        self._context.tally.in_course = self.next is not None
        self.changed.tell()
