"""The screens that lessons are played on. None has a countdown."""

from rich.text import Text
from textual.app import ComposeResult

from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.state import View
from blackjack_tui.i18n import t
from blackjack_tui.learning.lesson_list import LessonList, LessonSitting
from blackjack_tui.learning.lessons import FinalExam, GameLesson, PatternLesson, Placement, Trial
from blackjack_tui.phrases.drilling import explanation
from blackjack_tui.phrases.lessons import beat_remarks, press_words
from blackjack_tui.phrases.patterns import pattern_words
from blackjack_tui.phrases.remarks import Remark, Tone
from blackjack_tui.phrases.table import offer_words
from blackjack_tui.play.playback import PACES, Playback
from blackjack_tui.runtime.solving import Solver
from blackjack_tui.ui.art.text import done_of, heading
from blackjack_tui.ui.drills.hand_drill import HandDrill
from blackjack_tui.ui.keys import MOVES, Key
from blackjack_tui.ui.pages.hand_page import HandPage
from blackjack_tui.ui.pages.page import Page, labelled
from blackjack_tui.ui.palette import Palette
from blackjack_tui.ui.routes import Route
from blackjack_tui.ui.table.why import Explained
from blackjack_tui.ui.widgets.buttons import Pill, move_pills
from blackjack_tui.ui.widgets.felt import Felt


def lesson_screen(sitting: LessonSitting | Placement, course: LessonList, solver: Solver) -> Page:
    if isinstance(sitting, GameLesson):
        return GameLessonScreen(sitting, course)
    return HandLessonScreen(sitting, course, solver)


class GameLessonScreen(HandPage):
    """Whole rounds, in which only the move that is being taught can be played."""

    ROUTE = Route.LESSON

    def __init__(self, sitting: GameLesson, course: LessonList) -> None:
        super().__init__()
        self.sitting, self._course = sitting, course
        self.felt = Felt()
        self._playback = Playback(self.host.clock, self.later(self._lay))
        self._playback.pace = PACES[sitting.settings.speed]

    def content(self) -> ComposeResult:
        yield from (self.felt, self.talk, self.buttons)

    def opened(self) -> None:
        self._playback.add(self.sitting.beat.frames)

    def resumed(self) -> None:
        self.guard.question_changed()
        self._playback.resume()

    def paused(self) -> None:
        self._playback.pause()

    def title_text(self, p: Palette) -> Text:
        return _title(self.sitting.lesson.number, t("learn.game"), p)

    def top_corner(self, p: Palette) -> Text:
        return done_of(self.sitting.done, self.sitting.length, p)

    def hints(self) -> dict[Key, str]:
        return _ways_out() | labelled(Key.HELP, Key.QUIT)

    def show(self) -> None:
        super().show()
        beat, asked = self.sitting.beat, self.question
        said = beat_remarks(beat, self.sitting.settings)
        self.talk.remarks = said[:1] if self._playback.busy else said
        offer = offer_words(asked) if asked else ""
        self.felt.banner.notices = (Remark(offer, Tone.ACCENT),) if offer else ()
        if beat.move is None and not self._playback.busy:
            self.buttons.pills = (Pill(Key.CHOOSE, t("page.go_on"), primary=True),)
        else:
            pills = (
                (pill, bool(asked) and MOVES[pill.key] is beat.move) for pill in move_pills(asked)
            )
            self.buttons.pills = tuple(pill._replace(lit=on, primary=on) for pill, on in pills)

    @property
    def question(self) -> View | None:
        return self.felt.view if self.sitting.beat.move and not self._playback.busy else None

    def absorbs(self, key: Key) -> bool:
        """A key during the deal finishes it."""
        if dealing := self._playback.busy:
            self._playback.finish()
        return dealing

    def play(self, move: Move) -> None:
        if move is self.sitting.beat.move:
            self._go_on()
        else:
            self._nudge()

    def pressed_button(self, key: Key) -> None:
        self._go_on()

    def do_choose(self) -> None:
        if not self.absorbs(Key.CHOOSE):
            step = self._nudge if self.sitting.beat.move else self._go_on
            self.guard.press(Key.CHOOSE.id, self.later(step))

    def do_skip(self) -> None:
        self._course.skip(self.sitting.lesson)
        self.do_back()

    def _nudge(self) -> None:
        self.tell(t("first.not_that", press=press_words(self.sitting.beat.move)))

    def _go_on(self) -> None:
        self.tell("")
        self.sitting.go_on()
        self.guard.question_changed()
        if self.sitting.over:
            self.do_back()
        else:
            self._playback.add(self.sitting.beat.frames)
            self._playback.resume()

    def _lay(self, view: View) -> None:
        self.felt.view = view
        if not self._playback.busy:
            self.guard.question_changed()


class HandLessonScreen(HandDrill):
    """A lesson of patterns, the exam, or the test that excuses a player from lessons."""

    ROUTE = Route.LESSON
    sitting: PatternLesson | FinalExam | Placement

    def __init__(
        self, sitting: PatternLesson | FinalExam | Placement, course: LessonList, solver: Solver
    ) -> None:
        super().__init__(sitting, solver)
        self._course = course

    @property
    def _trial(self) -> Trial | None:
        return self.sitting.trial if isinstance(self.sitting, PatternLesson) else None

    def title_text(self, p: Palette) -> Text:
        sitting = self.sitting
        if isinstance(sitting, Placement):
            return heading(t("learn.testing_out"), p)
        if isinstance(sitting, FinalExam):
            return _title(sitting.lesson.number, t("learn.exam"), p)
        patterns, trial = sitting.lesson.patterns, self._trial
        part = t("learn.mixed")
        if trial:
            part = t("learn.pattern", number=patterns.index(trial.pattern) + 1, total=len(patterns))
        return _title(sitting.lesson.number, part * sitting.ready, p)

    def top_corner(self, p: Palette) -> Text:
        return super().top_corner(p) if self.sitting.ready else Text()

    def hints(self) -> dict[Key, str]:
        if isinstance(self.sitting, Placement):
            return labelled(Key.BACK, Key.HELP, Key.QUIT)
        why = {} if self.sitting.silent else labelled(Key.WHY)
        return _ways_out() | why | labelled(Key.HELP, Key.QUIT)

    def notices(self) -> list[str]:
        trial = self._trial
        stage = "shown" if trial and trial.shown else "tried" if trial else "unaided"
        if self.sitting.silent:
            stage = "tested"
        return [*super().notices(), "" if self.judged else t(f"learn.{stage}")]

    def help_given(self) -> tuple[Remark, ...]:
        if (trial := self._trial) is None:
            return ()
        asked, said = self.sitting.question, Remark(pattern_words(trial.pattern), Tone.ACCENT)
        if not trial.shown:
            return (said,)
        return said, explanation(self.sitting, asked)[1], Remark(press_words(asked.answer))

    @property
    def shows_row(self) -> bool:
        return self.judged or bool(self._trial and self._trial.shown)

    def do_back(self) -> None:
        if self.sitting.silent and self.sitting.ready and self.sitting.over:
            self.host.open(Route.SUMMARY, self.sitting, instead=True)
        else:
            self.host.back()

    def do_why(self) -> None:
        """A hand that comes with its answer may be looked into before it is played."""
        shown = self._trial and self._trial.shown and not self.judged
        if shown and (advice := self.sitting.advice(self.sitting.question)):
            self.host.open(Route.WHY, Explained(advice))
        else:
            super().do_why()

    def do_skip(self) -> None:
        if not isinstance(self.sitting, Placement):
            self._course.skip(self.sitting.lesson)
            self.host.back()


def _title(number: int, part: str, p: Palette) -> Text:
    return Text.assemble(
        heading(t("learn.lesson", number=number), p), (part and f" · {part}", p.dim)
    )


def _ways_out() -> dict[Key, str]:
    return {Key.BACK: t("learn.leave"), Key.SKIP: t("learn.skip")}
