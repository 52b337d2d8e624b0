"""The screens that lessons are played on. None has a countdown."""

from collections.abc import Collection, Iterator

from rich.text import Text
from textual.app import ComposeResult

from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.cards import card_of
from blackjack_tui.engine.money import money
from blackjack_tui.engine.state import View
from blackjack_tui.i18n import t
from blackjack_tui.learning.course import Lesson, Topic
from blackjack_tui.learning.first_lesson import BETS
from blackjack_tui.learning.lesson_list import LessonList
from blackjack_tui.learning.lessons import GameLesson, PatternLesson, Placement, Stage
from blackjack_tui.phrases.drilling import explanation
from blackjack_tui.phrases.lessons import beat_remarks, press_words
from blackjack_tui.phrases.patterns import pattern_words
from blackjack_tui.phrases.remarks import Remark, Tone
from blackjack_tui.phrases.table import offer_words
from blackjack_tui.play.flow import PACES, Playback
from blackjack_tui.runtime.solving import Solver
from blackjack_tui.solver.chart import UP_CARDS, Chart, Spot
from blackjack_tui.solver.rows import Row
from blackjack_tui.ui.art.text import Lines, done_of, fit, heading, joined
from blackjack_tui.ui.drills.hand_drill import CELL, HandDrill
from blackjack_tui.ui.keys import MOVES, PICKS, Key
from blackjack_tui.ui.pages.hand_page import HandPage
from blackjack_tui.ui.pages.page import Page, labelled
from blackjack_tui.ui.palette import Palette
from blackjack_tui.ui.routes import Route
from blackjack_tui.ui.table.why import Explained
from blackjack_tui.ui.widgets.buttons import Pill, move_pills
from blackjack_tui.ui.widgets.felt import Felt

_FIRST_PATTERNS = 2


def lesson_screen(
    sitting: GameLesson | PatternLesson | Placement, course: LessonList, solver: Solver
) -> Page:
    if isinstance(sitting, GameLesson):
        return GameLessonScreen(sitting, course)
    if isinstance(sitting, PatternLesson):
        return PatternLessonScreen(sitting, course, solver)
    return HandDrill(sitting, solver)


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
        return _title(self.sitting.lesson, t("learn.game"), p)

    def top_corner(self, p: Palette) -> Text:
        return done_of(self.sitting.done, self.sitting.length, p)

    def hints(self) -> dict[Key, str]:
        return _ways_out() | labelled(Key.HELP, Key.QUIT)

    def show(self) -> None:
        super().show()
        beat, asked = self.sitting.beat, self.question
        said = beat_remarks(beat, self.sitting.settings, self.sitting.bet)
        self.talk.remarks = said[:1] if self._playback.busy else said
        offer = offer_words(asked) if asked else ""
        self.felt.banner.notices = (Remark(offer, Tone.ACCENT),) if offer else ()
        self.buttons.pills = tuple(self._pills())

    def _pills(self) -> Iterator[Pill]:
        beat, asked = self.sitting.beat, self.question
        if beat.scene == "bet":
            for key, bet in zip(PICKS, BETS, strict=False):
                yield Pill(key, t("first.bet_for", bet=money(bet)), primary=bet == self.sitting.bet)
        elif beat.move is None and not self._playback.busy:
            yield Pill(Key.CHOOSE, t("page.go_on"), primary=True)
        else:
            for pill in move_pills(asked):
                taught = asked is not None and MOVES[pill.key] is beat.move
                yield pill._replace(lit=taught, primary=taught)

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
        if key in PICKS:
            self.sitting.bet = BETS[PICKS.index(key)]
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


class PatternLessonScreen(HandDrill):
    """The first of these lessons opens with the idea behind them all."""

    ROUTE = Route.LESSON
    sitting: PatternLesson

    def __init__(self, sitting: PatternLesson, course: LessonList, solver: Solver) -> None:
        super().__init__(sitting, solver)
        self._course = course
        self._idea_read = sitting.lesson.number != _FIRST_PATTERNS

    @property
    def _on_idea(self) -> bool:
        return self.sitting.ready and not self._idea_read and not self.sitting.done

    def title_text(self, p: Palette) -> Text:
        lesson, part = self.sitting.lesson, ""
        if self.sitting.ready and not self._on_idea:
            stage, pattern, _ = self.sitting.step
            part = t("learn.mixed")
            if stage is not Stage.UNAIDED:
                number = lesson.patterns.index(pattern) + 1
                part = t("learn.pattern", number=number, total=len(lesson.patterns))
        return _title(lesson, part, p)

    def top_corner(self, p: Palette) -> Text:
        return super().top_corner(p) if self.sitting.ready else Text()

    def hints(self) -> dict[Key, str]:
        return _ways_out() | labelled(Key.WHY, Key.HELP, Key.QUIT)

    def show(self) -> None:
        super().show()
        if self._on_idea:
            self.buttons.pills = (Pill(Key.CHOOSE, t("page.go_on"), primary=True),)
        elif self.question and self.sitting.step.shows_answer:
            answer, pills = Key[self.sitting.question.answer.name], self.buttons.pills
            self.buttons.pills = tuple(pill._replace(primary=pill.key is answer) for pill in pills)

    @property
    def question(self) -> View | None:
        return None if self._on_idea else super().question

    def absorbs(self, key: Key) -> bool:
        return key not in PICKS if self._on_idea else super().absorbs(key)

    def notices(self) -> list[str]:
        if self._on_idea:
            return [t("learn.idea")]
        stage = self.sitting.step.stage
        changed = stage is Stage.SHOWN and self.sitting.lesson.topic is Topic.NEW_TABLE
        words = t("learn.changed" if changed else f"learn.{stage}")
        return super().notices() if self.judged else [*super().notices(), words]

    def help_given(self) -> tuple[Remark, ...]:
        step, asked = self.sitting.step, self.sitting.question
        if self._on_idea:
            return (Remark(t("learn.idea_words")),)
        if step.shows_answer:
            rule, reason = explanation(self.sitting, asked)
            return rule._replace(tone=Tone.ACCENT), reason, Remark(press_words(asked.answer))
        if step.stage is Stage.TRIED:
            words = pattern_words(step.pattern, self.sitting.before_surrender)
            return (Remark(words, Tone.ACCENT),)
        return ()

    @property
    def shows_row(self) -> bool:
        return self.judged or self.sitting.step.shows_answer

    def moves_shown(self) -> Collection[Move]:
        return set(Move) - {Move.SURRENDER} if self.sitting.before_surrender else set(Move)

    def draw_row(self, width: int, height: int, p: Palette) -> Lines:
        if self._on_idea:
            return _dealer_strip(self.sitting.chart, p)
        return super().draw_row(width, height, p)

    def go_on(self) -> None:
        if self._on_idea:
            self._idea_read = True
            self.guard.question_changed()
        else:
            super().go_on()

    def do_back(self) -> None:
        self.host.back()

    def do_why(self) -> None:
        """A hand that comes with its answer may be looked into before it is played."""
        shown = self.question and self.sitting.step.shows_answer
        if shown and (advice := self.sitting.advice(self.sitting.question)):
            self.host.open(Route.WHY, Explained(advice))
        else:
            super().do_why()

    def do_skip(self) -> None:
        self._course.skip(self.sitting.lesson)
        self.host.back()


def _dealer_strip(chart: Chart, p: Palette) -> Lines:
    """How often each up card busts: as often as a 16 that stands wins, since it cannot tie."""
    cards = [fit(Text(t("drill.dealer"), p.dim), CELL)]
    busts = [fit(Text(t("learn.busts"), p.dim), CELL)]
    for up in UP_CARDS:
        wins = (1 + chart.cells[Spot(Row.HARD_16, up)].evs[Move.STAND]) / 2
        cards.append(fit(Text(card_of(up).face, "bold"), CELL, "center"))
        busts.append(fit(Text(f"{wins:.0%}", p.good if 2 <= up <= 6 else p.bad), CELL, "center"))
    half = 5 * CELL + 4
    kinds = [
        fit("", CELL),
        fit(Text(f"└─── {t('learn.weak')} ───┘", p.good), half, "center"),
        fit(Text(f"└─── {t('learn.strong')} ───┘", p.bad), half, "center"),
    ]
    return [joined(line, " ") for line in (cards, busts, kinds)]


def _title(lesson: Lesson, part: str, p: Palette) -> Text:
    name = t("learn.lesson", number=lesson.number) if lesson.number else t("learn.changes")
    return Text.assemble(heading(name, p), (part and f" · {part}", p.dim))


def _ways_out() -> dict[Key, str]:
    return {Key.BACK: t("learn.leave"), Key.SKIP: t("learn.skip")}
