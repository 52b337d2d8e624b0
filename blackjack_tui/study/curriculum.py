"""The course as its screen sees it: the lessons for the player's table, and a way into each."""

from blackjack_tui.runtime.news import News
from blackjack_tui.solver.chart import Chart
from blackjack_tui.store.lesson_log import LessonLog
from blackjack_tui.study.desk import Desk
from blackjack_tui.study.lessons import FinalExam, GameLesson, PatternLesson, Placement
from blackjack_tui.study.standings import SKIPPED, Standing, next_lesson, standings
from blackjack_tui.training.syllabus import Lesson, Topic

LessonSitting = GameLesson | PatternLesson | FinalExam


class Curriculum:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self.standings: dict[Lesson, Standing] = {}
        """Empty until the chart is solved."""
        self.latest: LessonSitting | None = None
        self.changed = News()

    @property
    def next(self) -> Lesson | None:
        return next_lesson(self.standings) if self.standings else None

    def look_up(self) -> None:
        """Again whenever the rules, or the player's progress, may have changed."""
        self._desk.solver.chart(self._desk.preferences.settings.rules, self._follow)

    def begin(self, lesson: Lesson) -> LessonSitting:
        if lesson.topic is Topic.GAME:
            self.latest = GameLesson(self._desk, lesson)
        else:
            kind = FinalExam if lesson.topic is Topic.EXAM else PatternLesson
            self.latest = kind(self._desk, lesson)
        return self.latest

    def test_out(self) -> Placement:
        self.latest = None
        return Placement(self._desk)

    def skip(self, lesson: Lesson) -> None:
        self.latest = None
        LessonLog(self._desk.db).mark_step(lesson.key, SKIPPED)
        self.look_up()

    def _follow(self, chart: Chart) -> None:
        self.standings = standings(self._desk.db, chart)
        self._desk.tally.in_course = self.next is not None
        self.changed.tell()
