"""The list of lessons, with what the one under the cursor teaches."""

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from blackjack_tui.i18n import t
from blackjack_tui.learning.course import Lesson, Standing, Status, Topic
from blackjack_tui.learning.drills import REHEARSAL, DrillKind, DrillPlan
from blackjack_tui.learning.exam_paper import EXAM, TEST_OUT
from blackjack_tui.learning.lesson_list import LessonList
from blackjack_tui.learning.lessons import PatternLesson
from blackjack_tui.phrases.patterns import short_pattern_words
from blackjack_tui.phrases.today import lesson_title
from blackjack_tui.ui.art.text import Lines, block, done_of, fit, wrap
from blackjack_tui.ui.keys import PICKS, Key
from blackjack_tui.ui.pages.menu_page import Choice, MenuPage
from blackjack_tui.ui.pages.page import labelled
from blackjack_tui.ui.palette import Palette
from blackjack_tui.ui.routes import Route
from blackjack_tui.ui.widgets.painted import Picture

_PROSE = 70
_TITLE = 60


class CourseScreen(MenuPage):
    ROUTE = Route.LEARN

    def __init__(self, lesson_list: LessonList) -> None:
        super().__init__()
        self._lesson_list = lesson_list

    @property
    def _lessons(self) -> dict[Key, Lesson]:
        if (found := self._lesson_list.standing) is None:
            return {}
        numbered = dict(zip(PICKS, found.statuses, strict=False))
        return {Key.NEW_TABLE: found.new_table, **numbered} if found.new_table else numbered

    @property
    def _chosen(self) -> Key:
        choices = self.choices()
        return choices[min(self.menu.highlighted or 0, len(choices) - 1)].key

    def content(self) -> ComposeResult:
        intro, taught = Picture(self.introduce, "intro"), Picture(self._draw_taught, "taught")
        yield Vertical(intro, Horizontal(self.menu, id="choices"), taught, id="middle")

    def opened(self) -> None:
        self.follow(self._lesson_list.changed, self._point_at_next)

    def resumed(self) -> None:
        self._lesson_list.look_up()

    def choices(self) -> list[Choice]:
        test_out = Choice(Key.TEST_OUT, t("learn.test_out"), "")
        if (found := self._lesson_list.standing) is None:
            return [test_out]
        choices = []
        for key, lesson in self._lessons.items():
            status = found.statuses.get(lesson, Status.NEW)
            title = fit(lesson_title(lesson), _TITLE).plain.rstrip()
            choices.append(Choice(key, title, t(f"learn.{status}"), status is Status.BEGUN))
        rehearsed = t("learn.done") if found.rehearsed else ""
        return [*choices, Choice(Key.REHEARSE, t("learn.rehearsal"), rehearsed), test_out]

    def hints(self) -> dict[Key, str]:
        skip = {Key.SKIP: t("learn.skip")} if self._chosen in self._lessons else {}
        return labelled(Key.BACK, choose="start") | skip | labelled(Key.HELP, Key.QUIT)

    def top_corner(self, p: Palette) -> Text:
        found = self._lesson_list.standing
        return done_of(found.done, len(found.statuses), p) if found else Text()

    def introduce(self, width: int, height: int, p: Palette) -> Lines:
        found, latest, good = self._lesson_list.standing, self._lesson_list.latest, f"bold {p.good}"
        if found is None:
            return [Text(t("chart.solving"), p.dim)]
        if latest and latest.over:
            number = latest.lesson.number
            lines = [
                Text(
                    t("learn.finished" if number else "learn.finished_new_table", number=number),
                    good,
                )
            ]
            if isinstance(latest, PatternLesson):
                score = t("learn.mixed_score", right=latest.right, asked=len(latest.answers))
                lines.append(Text(score))
            return [*lines, Text(t("learn.go_on"), p.dim)] if found.next else lines
        if found.new_table:
            return [Text(t("learn.differs"), "bold"), *wrap(t("learn.after_differs"), _PROSE)]
        if found.ready:
            return [Text(t("learn.ready"), good), *wrap(t("learn.after_ready"), _PROSE)]
        if found.exam:
            return [Text(t("learn.graduated"), good), *wrap(t("learn.after"), _PROSE)]
        return [Text(t("learn.headline"), "bold"), *wrap(t("learn.intro"), _PROSE, p.dim)]

    def act(self, key: Key) -> None:
        if key not in (Key.UP, Key.DOWN, Key.SWITCH):
            self._lesson_list.latest = None
        if (lesson := self._lessons.get(key)) is None:
            super().act(key)
        elif lesson.topic is Topic.EXAM:
            self.host.open(Route.DRILL, DrillPlan(DrillKind.EXAM))
        elif lesson.topic is Topic.TRIP:
            self.host.open(Route.TRIP)
        else:
            self.host.open(Route.LESSON, self._lesson_list.begin(lesson), self._lesson_list)

    def do_test_out(self) -> None:
        self.host.open(Route.LESSON, self._lesson_list.test_out(), self._lesson_list)

    def do_rehearse(self) -> None:
        self.host.open(Route.DRILL, REHEARSAL)

    def do_choose(self) -> None:
        if self._lessons:
            super().do_choose()

    def do_skip(self) -> None:
        if lesson := self._lessons.get(self._chosen):
            self._lesson_list.skip(lesson)

    def on_option_list_option_highlighted(self) -> None:
        self.update()

    def _point_at_next(self) -> None:
        self.show()
        if found := self._lesson_list.standing:
            keys = [choice.key for choice in self.choices()]
            self.menu.highlighted = keys.index(self._next_key(found))

    def _next_key(self, found: Standing) -> Key:
        keys = {lesson: key for key, lesson in self._lessons.items()}
        if found.next and (found.new_table or found.exam is not False):
            return keys[found.next]
        exam_owed = not found.has_done(Topic.EXAM) or found.exam is False
        if exam_owed or (found.rehearsed and not found.exam):
            return keys[found.lesson_on(Topic.EXAM)]
        return Key.REHEARSE

    def _draw_taught(self, width: int, height: int, p: Palette) -> Lines:
        if not self._lessons:
            return []
        lesson = self._lessons.get(self._chosen)
        if lesson is None or not lesson.patterns:
            about = lesson.topic if lesson else self._chosen.id
            size = EXAM if lesson else TEST_OUT
            words = t(f"learn.about_{about}", length=size.length, slips=size.slips)
            return wrap(words, _PROSE, p.dim)
        lines = [Text(f"· {short_pattern_words(pattern)}", p.dim) for pattern in lesson.patterns]
        if len(lines) > height:
            lines[height - 1 :] = [Text(t("learn.more", count=len(lines) - height + 1), p.dim)]
        return block(lines, min(width, max(line.cell_len for line in lines)))
