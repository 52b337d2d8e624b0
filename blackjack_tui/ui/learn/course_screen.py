"""The list of lessons, with what the one under the cursor teaches."""

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from blackjack_tui.i18n import t
from blackjack_tui.learning.course import EXAM_LENGTH, Lesson, Status, pass_mark
from blackjack_tui.learning.lesson_list import LessonList
from blackjack_tui.learning.lessons import FinalExam, PatternLesson
from blackjack_tui.phrases.patterns import pattern_words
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
    def _chosen(self) -> Lesson | None:
        """The lesson under the cursor, which may instead be on the test."""
        lessons, at = list(self._lesson_list.statuses), self.menu.highlighted
        return lessons[at] if at is not None and at < len(lessons) else None

    def content(self) -> ComposeResult:
        intro, taught = Picture(self.introduce, "intro"), Picture(self._draw_taught, "taught")
        yield Vertical(intro, Horizontal(self.menu, id="choices"), taught, id="middle")

    def opened(self) -> None:
        self.follow(self._lesson_list.changed, self._point_at_next)

    def resumed(self) -> None:
        self._lesson_list.look_up()

    def choices(self) -> list[Choice]:
        lessons = [
            Choice(
                key,
                _shortened(lesson_title(lesson)),
                t(f"learn.{status}"),
                status is Status.BEGUN,
            )
            for key, (lesson, status) in zip(
                PICKS, self._lesson_list.statuses.items(), strict=False
            )
        ]
        return [*lessons, Choice(Key.TEST_OUT, t("learn.test_out"), "")]

    def hints(self) -> dict[Key, str]:
        skip = {Key.SKIP: t("learn.skip")} if self._chosen else {}
        return labelled(Key.BACK, choose="start") | skip | labelled(Key.HELP, Key.QUIT)

    def top_corner(self, p: Palette) -> Text:
        found = list(self._lesson_list.statuses.values())
        return done_of(found.count(Status.DONE), len(found), p)

    def introduce(self, width: int, height: int, p: Palette) -> Lines:
        lesson_list, latest = self._lesson_list, self._lesson_list.latest
        if not lesson_list.statuses:
            return [Text(t("chart.solving"), p.dim)]
        if list(lesson_list.statuses.values())[-1] is Status.DONE:
            return [Text(t("learn.graduated"), f"bold {p.good}"), *wrap(t("learn.after"), _PROSE)]
        if latest is None or not latest.over or isinstance(latest, FinalExam):
            return [Text(t("learn.headline"), "bold"), *wrap(t("learn.intro"), _PROSE, p.dim)]
        lines = [Text(t("learn.finished", number=latest.lesson.number), f"bold {p.good}")]
        if isinstance(latest, PatternLesson):
            lines.append(
                Text(t("learn.mixed_score", right=latest.right, asked=len(latest.answers)))
            )
        return lines + [Text(t("learn.go_on"), p.dim)] * bool(lesson_list.next)

    def pick(self, number: int) -> None:
        if number < len(lessons := list(self._lesson_list.statuses)):
            self.host.open(
                Route.LESSON, self._lesson_list.begin(lessons[number]), self._lesson_list
            )

    def do_test_out(self) -> None:
        self.host.open(Route.LESSON, self._lesson_list.test_out(), self._lesson_list)

    def do_choose(self) -> None:
        if self._lesson_list.statuses:
            super().do_choose()

    def do_skip(self) -> None:
        if self._chosen:
            self._lesson_list.skip(self._chosen)

    def on_option_list_option_highlighted(self) -> None:
        self.update()

    def _point_at_next(self) -> None:
        self.show()
        lesson = self._lesson_list.next
        self.menu.highlighted = lesson.number - 1 if lesson else self.menu.highlighted or 0

    def _draw_taught(self, width: int, height: int, p: Palette) -> Lines:
        lesson = self._chosen
        if not self._lesson_list.statuses:
            return []
        if lesson is None:
            return wrap(t("learn.about_test_out"), _PROSE, p.dim)
        if not lesson.patterns:
            marks = {"length": EXAM_LENGTH, "mark": pass_mark(EXAM_LENGTH)}
            return wrap(t(f"learn.about_{lesson.topic}", **marks), _PROSE, p.dim)
        lines = [Text(f"· {pattern_words(pattern)}", p.dim) for pattern in lesson.patterns]
        return block(lines, min(width, max(line.cell_len for line in lines)))


def _shortened(title: str) -> str:
    """It leaves room for the lesson's standing."""
    return fit(title, _TITLE).plain.rstrip()
