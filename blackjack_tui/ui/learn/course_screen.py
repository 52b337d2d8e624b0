"""The list of lessons, with what the one under the cursor teaches."""

from collections.abc import Callable

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from blackjack_tui.i18n import t
from blackjack_tui.learning.course import CourseProgress, Lesson, LessonStatus, Topic
from blackjack_tui.learning.drills import REHEARSAL, DrillKind, DrillPlan
from blackjack_tui.learning.first_lesson import GameLesson
from blackjack_tui.learning.lessons import LessonList, PatternLesson
from blackjack_tui.learning.skill import ReadyStep
from blackjack_tui.phrases.patterns import short_pattern_words
from blackjack_tui.phrases.rules import table_line, table_name
from blackjack_tui.phrases.skill import readiness_words
from blackjack_tui.phrases.table import capital
from blackjack_tui.phrases.today import lesson_title
from blackjack_tui.runtime.solving import Solver
from blackjack_tui.ui.art.text import Lines, block, done_of, wrap
from blackjack_tui.ui.keys import PICKS, Key
from blackjack_tui.ui.learn.lesson_screens import GameLessonScreen, PatternLessonScreen
from blackjack_tui.ui.pages.menu_page import MenuItem, MenuPage
from blackjack_tui.ui.pages.page import Page, labelled
from blackjack_tui.ui.palette import Palette
from blackjack_tui.ui.routes import Route
from blackjack_tui.ui.widgets.painted import Picture

_PROSE = 74
_MOVING = (Key.UP, Key.DOWN, Key.SWITCH, Key.SWITCH_BACK)


class CourseScreen(MenuPage):
    ROUTE = Route.LEARN

    def __init__(self, course: LessonList, solver: Solver, ask_table: Callable[[], Page]) -> None:
        """`ask_table` makes the screen that asks where the player will play."""
        super().__init__()
        self._course, self._solver, self._ask_table = course, solver, ask_table

    def content(self) -> ComposeResult:
        intro, taught = Picture(self.introduce, "intro"), Picture(self._draw_taught, "taught")
        yield Vertical(intro, Horizontal(self.menu, id="choices"), taught, id="middle")

    def opened(self) -> None:
        self.follow(self._course.changed, self._point_at_next)

    def resumed(self) -> None:
        self._course.look_up()

    def choices(self) -> list[MenuItem]:
        where = MenuItem(Key.TABLES, t("tables.where"), table_name(self._course.rules))
        if (progress := self._course.progress) is None:
            return [where]
        choices = []
        for key, lesson in self._lessons.items():
            status = progress.statuses.get(lesson, LessonStatus.NEW)
            begun = status is LessonStatus.BEGUN
            choices.append(MenuItem(key, lesson_title(lesson), t(f"learn.{status}"), begun))
        choices.insert(1, where)
        rehearsed = t("learn.done") if progress.readiness.ready else ""
        return [*choices, MenuItem(Key.REHEARSE, t("learn.rehearsal"), rehearsed)]

    def hints(self) -> dict[Key, str]:
        hints, progress = labelled(Key.BACK, choose="start"), self._course.progress
        if progress and progress.readiness.ready:
            hints |= labelled(Key.CARD)
        elif progress and not progress.has_done(Topic.EXAM):
            hints[Key.TEST_OUT] = t("learn.test_out")
        lesson = self._lessons.get(self._chosen)
        if lesson and progress and progress.statuses.get(lesson) is not LessonStatus.DONE:
            hints[Key.SKIP] = t("learn.skip")
        return hints | labelled(Key.HELP)

    def top_corner(self, p: Palette) -> Text:
        progress = self._course.progress
        if progress is None or progress.readiness.ready:
            return Text()
        return done_of(progress.done, len(progress.statuses), p)

    # Keys and clicks

    def act(self, key: Key) -> None:
        if key not in (*_MOVING, Key.TABLES):
            self._course.latest = None
        if lesson := self._lessons.get(key):
            self._begin(lesson)
        else:
            super().act(key)

    def do_tables(self) -> None:
        self.host.open(self._ask_table())

    def do_test_out(self) -> None:
        self.host.open(DrillPlan(DrillKind.EXAM))

    def do_rehearse(self) -> None:
        self.host.open(REHEARSAL)

    def do_choose(self) -> None:
        if self._lessons:
            super().do_choose()

    def do_skip(self) -> None:
        if lesson := self._lessons.get(self._chosen):
            self._course.skip(lesson)
            if lesson.topic is Topic.GAME:
                self.do_tables()

    def on_option_list_option_highlighted(self) -> None:
        self.update()

    @property
    def _lessons(self) -> dict[Key, Lesson]:
        """The lessons by their keys. A new table's comes after the first, as its question does."""
        if (progress := self._course.progress) is None:
            return {}
        lessons = list(zip(PICKS, progress.statuses, strict=False))
        if progress.new_table:
            lessons.insert(1, (Key.NEW_TABLE, progress.new_table))
        return dict(lessons)

    @property
    def _chosen(self) -> Key:
        choices = self.choices()
        return choices[min(self.menu.highlighted or 0, len(choices) - 1)].key

    def _begin(self, lesson: Lesson) -> None:
        if lesson.topic is Topic.EXAM:
            self.do_test_out()
        elif lesson.topic is Topic.TRIP:
            self.host.open(Route.TRIP)
        elif isinstance(begun := self._course.begin(lesson), GameLesson):
            self.host.open(GameLessonScreen(begun, self._course, self._ask_table))
        else:
            self.host.open(PatternLessonScreen(begun, self._course, self._solver))

    def _point_at_next(self) -> None:
        self.show()
        if progress := self._course.progress:
            keys = [choice.key for choice in self.choices()]
            self.menu.highlighted = keys.index(self._next_key(progress))

    def _next_key(self, progress: CourseProgress) -> Key:
        keys, lesson = {lesson: key for key, lesson in self._lessons.items()}, progress.next
        exam_owed = progress.readiness.step is ReadyStep.EXAM
        if exam_owed and (lesson is None or lesson.topic is Topic.TRIP):
            return keys[progress.lesson_on(Topic.EXAM)]
        return keys[lesson] if lesson else Key.REHEARSE

    # Drawing

    def introduce(self, width: int, height: int, p: Palette) -> Lines:
        progress, latest, good = self._course.progress, self._course.latest, f"bold {p.good}"
        if progress is None:
            return [Text(t("chart.solving"), p.dim)]
        readiness = progress.readiness
        if readiness.ready:
            after = "learn.ready_but_differs" if progress.new_table else "learn.after_ready"
            return [Text(readiness_words(readiness), good), *wrap(t(after), _PROSE)]
        if latest and latest.over:
            number = latest.lesson.number
            finished = t("learn.finished" if number else "learn.finished_new_table", number=number)
            lines = [Text(finished, good)]
            if isinstance(latest, PatternLesson):
                score = t("learn.mixed_score", right=latest.right, asked=len(latest.answers))
                lines.append(Text(score))
            return [*lines, Text(t("learn.go_on"), p.dim)] if progress.next else lines
        if progress.new_table:
            differs = t("learn.differs", table=table_name(readiness.rules))
            return [Text(differs, "bold"), *wrap(t("learn.after_differs"), _PROSE)]
        if readiness.step is ReadyStep.REHEARSAL:
            after = t("learn.after") if progress.next else ""
            return [Text(readiness_words(readiness), "bold"), *wrap(after, _PROSE)]
        return [Text(t("learn.headline"), "bold"), *wrap(t("learn.intro"), _PROSE, p.dim)]

    def _draw_taught(self, width: int, height: int, p: Palette) -> Lines:
        if not self._lessons:
            return []
        lesson = self._lessons.get(self._chosen)
        if lesson is None or not lesson.patterns:
            about = lesson.topic if lesson else self._chosen.id
            table = capital(table_line(self._course.rules, _PROSE - 1))
            return wrap(t(f"learn.about_{about}", table=table), _PROSE, p.dim)
        lines = [Text(f"· {short_pattern_words(pattern)}", p.dim) for pattern in lesson.patterns]
        if len(lines) > height:
            lines[height - 1 :] = [Text(t("learn.more", count=len(lines) - height + 1), p.dim)]
        return block(lines, min(width, max(line.cell_len for line in lines)))
