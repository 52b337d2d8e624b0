"""The course as its screen sees it: the lessons for the player's table, and a way into each."""

from blackjack_tui.learning.course import SKIPPED, Lesson, Standing, Topic, standing
from blackjack_tui.learning.lessons import GameLesson, NewTableLesson, PatternLesson, Placement
from blackjack_tui.runtime.context import Context
from blackjack_tui.runtime.signal import Signal
from blackjack_tui.solver.chart import Chart
from blackjack_tui.store.lesson_log import LessonLog


class LessonList:
    def __init__(self, context: Context) -> None:
        self._context = context
        self.standing: Standing | None = None
        """None until the chart is solved."""
        self.latest: GameLesson | PatternLesson | None = None
        self.changed = Signal()

    def look_up(self) -> None:
        """Again whenever the rules, or the player's progress, may have changed."""
        self._context.solver.chart(self._context.preferences.settings.rules, self._follow)

    def begin(self, lesson: Lesson) -> GameLesson | PatternLesson:
        """Any but the exam and the trip, which are also reached from elsewhere."""
        if lesson.topic is Topic.GAME:
            self.latest = GameLesson(self._context, lesson)
        elif lesson.topic is Topic.NEW_TABLE and self.standing:
            self.latest = NewTableLesson(self._context, lesson, self.standing.changed)
        else:
            self.latest = PatternLesson(self._context, lesson)
        return self.latest

    def test_out(self) -> Placement:
        return Placement(self._context)

    def skip(self, lesson: Lesson) -> None:
        self.latest = None
        LessonLog(self._context.db).mark_step(lesson.key, SKIPPED)
        self.look_up()

    def _follow(self, chart: Chart) -> None:
        self.standing = standing(self._context.db, chart)
        self._context.tally.in_course = self.standing.next is not None
        self.changed.tell()
