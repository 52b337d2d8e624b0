"""The course: the screens that lessons are played on, and the list of lessons."""

from collections.abc import Callable, Collection, Iterator
from itertools import groupby

from rich.cells import cell_len
from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.cards import card_of
from blackjack_tui.engine.money import money
from blackjack_tui.engine.state import View
from blackjack_tui.i18n import t
from blackjack_tui.phrases.course import lesson_title, pause_remarks, press_words
from blackjack_tui.phrases.drills import explanation
from blackjack_tui.phrases.patterns import pattern_words, short_pattern_words, ups_words
from blackjack_tui.phrases.rules import table_line, table_name
from blackjack_tui.phrases.skill import readiness_words
from blackjack_tui.phrases.table import Remark, Tone, capital, offer_words
from blackjack_tui.play.flow import PACES, Playback
from blackjack_tui.play.solving import Solver
from blackjack_tui.solver.chart import UP_CARDS, Chart
from blackjack_tui.strategy.patterns import dealer_busts, weak_up_cards
from blackjack_tui.training.course import CourseProgress, Lesson, LessonStatus, Topic
from blackjack_tui.training.drill_plan import REHEARSAL, DrillKind, DrillPlan
from blackjack_tui.training.first_lesson import BETS, GameLesson
from blackjack_tui.training.lessons import LessonList, PatternLesson, TeachingStage
from blackjack_tui.training.skill import ReadyStep
from blackjack_tui.ui.art.text import Lines, block, done_of, fit, heading, joined, meter, wrap
from blackjack_tui.ui.keys import MOVES, PICKS, Key
from blackjack_tui.ui.pages.hand_page import HandPage
from blackjack_tui.ui.pages.menu_page import MenuItem, MenuPage
from blackjack_tui.ui.pages.page import Page, labelled
from blackjack_tui.ui.palette import Palette
from blackjack_tui.ui.routes import Route
from blackjack_tui.ui.table.why import ExplainedDecision, WhyScreen
from blackjack_tui.ui.training.drills import CELL, HandDrill
from blackjack_tui.ui.widgets.buttons import ButtonSpec, move_pills
from blackjack_tui.ui.widgets.felt import Felt
from blackjack_tui.ui.widgets.painted import Picture


class GameLessonScreen(HandPage):
    """Whole rounds, in which only the move that is being taught can be played."""

    ROUTE = Route.LESSON

    def __init__(
        self, drill: GameLesson, course: LessonList, next_screen: Callable[[], Page]
    ) -> None:
        """`next_screen` takes this one's place when the lesson is finished or skipped."""
        super().__init__()
        self.drill, self._course, self._next_screen = drill, course, next_screen
        self.felt = Felt()
        self._playback = Playback(self.host.clock, self.later(self._lay))
        self._playback.pace = PACES[drill.settings.speed]

    def content(self) -> ComposeResult:
        yield from (self.felt, self.talk, self.buttons)

    def opened(self) -> None:
        self._playback.add(self.drill.pause.frames)

    def resumed(self) -> None:
        self.guard.question_changed()
        self._playback.resume()

    def paused(self) -> None:
        self._playback.pause()

    def title_text(self, p: Palette) -> Text:
        return _title(self.drill.lesson, p)

    def top_corner(self, p: Palette) -> Text:
        return done_of(self.drill.done, self.drill.length, p)

    def hints(self) -> dict[Key, str]:
        return _ways_out() | labelled(Key.HELP, Key.QUIT)

    def show(self) -> None:
        super().show()
        pause, asked = self.drill.pause, self.question
        said = pause_remarks(pause, self.drill.settings, self.drill.bet)
        self.talk.remarks = said[:1] if self._playback.busy else said
        offer = offer_words(asked) if asked else ""
        self.felt.banner.notices = (Remark(offer, Tone.ACCENT),) if offer else ()
        self.buttons.pills = tuple(self._pills())

    def _pills(self) -> Iterator[ButtonSpec]:
        pause, asked = self.drill.pause, self.question
        if pause.subject == "bet":
            for key, bet in zip(PICKS, BETS, strict=False):
                yield ButtonSpec(
                    key, t("first.bet_for", bet=money(bet)), primary=bet == self.drill.bet
                )
        elif pause.move is None and not self._playback.busy:
            yield ButtonSpec(Key.CHOOSE, t("page.go_on"), primary=True)
        else:
            for pill in move_pills(asked):
                taught = asked is not None and MOVES[pill.key] is pause.move
                yield pill._replace(lit=taught, primary=taught)

    @property
    def question(self) -> View | None:
        return self.felt.view if self.drill.pause.move and not self._playback.busy else None

    def absorbs(self, key: Key) -> bool:
        """A key during the deal finishes it."""
        if dealing := self._playback.busy:
            self._playback.finish()
        return dealing

    def play(self, move: Move) -> None:
        if move is self.drill.pause.move:
            self._go_on()
        else:
            self._nudge()

    def pressed_button(self, key: Key) -> None:
        if key in PICKS:
            self.drill.bet = BETS[PICKS.index(key)]
        self._go_on()

    def do_choose(self) -> None:
        if not self.absorbs(Key.CHOOSE):
            step = self._nudge if self.drill.pause.move else self._go_on
            self.guard.press(Key.CHOOSE.id, self.later(step))

    def do_skip(self) -> None:
        self._course.skip(self.drill.lesson)
        self.host.open(self._next_screen(), instead=True)

    def _nudge(self) -> None:
        self.tell(t("first.not_that", press=press_words(self.drill.pause.move)))

    def _go_on(self) -> None:
        self.tell("")
        self.drill.go_on()
        self.guard.question_changed()
        if self.drill.over:
            self.host.open(self._next_screen(), instead=True)
        else:
            self._playback.add(self.drill.pause.frames)
            self._playback.resume()

    def _lay(self, view: View) -> None:
        self.felt.view = view
        if not self._playback.busy:
            self.guard.question_changed()


class PatternLessonScreen(HandDrill):
    """The first of these lessons opens with the idea behind them all."""

    ROUTE = Route.LESSON
    drill: PatternLesson

    def __init__(self, drill: PatternLesson, course: LessonList, solver: Solver) -> None:
        super().__init__(drill, solver)
        self._course = course
        self._idea_read = drill.lesson.topic is not Topic.STAND_OR_HIT

    @property
    def _on_idea(self) -> bool:
        return self.drill.ready and not self._idea_read and not self.drill.share_done

    def title_text(self, p: Palette) -> Text:
        return _title(self.drill.lesson, p)

    def top_corner(self, p: Palette) -> Text:
        drill = self.drill
        if not drill.ready:
            return Text()
        learnt = t("learn.learnt", count=drill.learnt, total=len(drill.lesson.patterns))
        return Text.assemble(meter(drill.share_done, 16, p.accent, p), f" {learnt}")

    def hints(self) -> dict[Key, str]:
        return _ways_out() | labelled(Key.WHY, Key.HELP, Key.QUIT)

    def show(self) -> None:
        super().show()
        if self._on_idea:
            self.buttons.pills = (ButtonSpec(Key.CHOOSE, t("page.go_on"), primary=True),)
        elif self.question and self.drill.step.shows_answer:
            answer, pills = Key[self.drill.question.answer.name], self.buttons.pills
            self.buttons.pills = tuple(pill._replace(primary=pill.key is answer) for pill in pills)

    @property
    def question(self) -> View | None:
        return None if self._on_idea else super().question

    def absorbs(self, key: Key) -> bool:
        return key not in PICKS if self._on_idea else super().absorbs(key)

    def notices(self) -> list[str]:
        if self._on_idea:
            return [t("learn.idea")]
        stage = self.drill.step.stage
        changed = stage is TeachingStage.SHOWN and self.drill.lesson.topic is Topic.NEW_TABLE
        words = t("learn.changed" if changed else f"learn.{stage}")
        return super().notices() if self.judged else [*super().notices(), words]

    def help_given(self) -> tuple[Remark, ...]:
        step, asked = self.drill.step, self.drill.question
        if self._on_idea:
            weak = weak_up_cards(self.drill.chart)
            strong = [up for up in UP_CARDS if up not in weak]
            return (Remark(t("learn.idea_words", weak=ups_words(weak), strong=ups_words(strong))),)
        if step.shows_answer:
            rule, reason = explanation(self.drill, asked)
            # The instruction shares a line with the reason, so that it is never the one left out.
            said = f"{reason.words} {press_words(asked.answer)}".strip()
            return rule._replace(tone=Tone.ACCENT), reason._replace(words=said)
        if step.stage is TeachingStage.TRIED:
            words = pattern_words(step.pattern, self.drill.before_surrender)
            return (Remark(words, Tone.ACCENT),)
        return ()

    @property
    def shows_row(self) -> bool:
        return self.judged or self.drill.step.shows_answer

    def moves_shown(self) -> Collection[Move]:
        return set(Move) - {Move.SURRENDER} if self.drill.before_surrender else set(Move)

    def draw_row(self, width: int, height: int, p: Palette) -> Lines:
        if self._on_idea:
            return _dealer_strip(self.drill.chart, p)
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
        shown = self.question and self.drill.step.shows_answer
        if shown and (advice := self.drill.advice(self.drill.question)):
            self.host.open(WhyScreen(ExplainedDecision(advice)))
        else:
            super().do_why()

    def do_skip(self) -> None:
        self._course.skip(self.drill.lesson)
        self.host.back()


def _dealer_strip(chart: Chart, p: Palette) -> Lines:
    """How often each up card busts, with a bracket under each run of weak or strong cards."""
    cards = [fit(Text(t("drill.dealer"), p.dim), CELL)]
    busts = [fit(Text(t("learn.busts"), p.dim), CELL)]
    kinds = [fit("", CELL)]
    weak = weak_up_cards(chart)
    for is_weak, run in groupby(UP_CARDS, lambda up: up in weak):
        ups, style = list(run), p.good if is_weak else p.bad
        for up in ups:
            cards.append(fit(Text(card_of(up).face, "bold"), CELL, "center"))
            busts.append(fit(Text(f"{dealer_busts(chart, up):.0%}", style), CELL, "center"))
        label = f" {t('learn.weak' if is_weak else 'learn.strong')} "
        spare = len(ups) * (CELL + 1) - 3 - cell_len(label)
        kinds.append(Text(f"└{'─' * (spare // 2)}{label}{'─' * (spare - spare // 2)}┘", style))
    return [joined(line, " ") for line in (cards, busts, kinds)]


def _title(lesson: Lesson, p: Palette) -> Text:
    name = t("learn.lesson", number=lesson.number) if lesson.number else t("learn.changes")
    return Text.assemble(heading(name, p), (f" · {lesson_title(lesson)}", p.dim))


def _ways_out() -> dict[Key, str]:
    return {Key.BACK: t("learn.leave"), Key.SKIP: t("learn.skip")}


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
