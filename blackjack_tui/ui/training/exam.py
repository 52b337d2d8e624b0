"""The exam's screens: its hands, and its report."""

from functools import partial

from rich.text import Text
from textual.app import ComposeResult

from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.legal import IllegalActionError, why_not
from blackjack_tui.engine.state import View
from blackjack_tui.i18n import t
from blackjack_tui.phrases.numbers import share
from blackjack_tui.phrases.patterns import listed, pattern_words
from blackjack_tui.phrases.rules import table_name
from blackjack_tui.phrases.skill import cost_sentences, cost_words
from blackjack_tui.phrases.table import Remark, Tone, move_name, offer_words
from blackjack_tui.play.clock import KeyGuard
from blackjack_tui.training.drill_plan import DrillPlan
from blackjack_tui.training.exam import MOST_HANDS, Exam, ExamReport
from blackjack_tui.training.skill import PASS_MARK
from blackjack_tui.ui.art.text import Lines, badge, beside, block, heading, wrap
from blackjack_tui.ui.keys import Key
from blackjack_tui.ui.pages.hand_page import HandPage
from blackjack_tui.ui.pages.page import labelled
from blackjack_tui.ui.pages.sheet_page import SheetPage
from blackjack_tui.ui.palette import Palette
from blackjack_tui.ui.routes import Route
from blackjack_tui.ui.widgets.buttons import move_pills
from blackjack_tui.ui.widgets.felt import Felt
from blackjack_tui.ui.widgets.painted import Picture

_PROSE, _PATTERNS_SHOWN = 72, 3


class ExamScreen(HandPage):
    ROUTE = Route.EXAM

    def __init__(self, exam: Exam) -> None:
        super().__init__()
        self.exam, self.felt = exam, Felt(show_bets=False)
        self.felt.totals = False
        self._first_number: int | None = None

    @property
    def is_test(self) -> bool:
        return True

    @property
    def question(self) -> View | None:
        return self.exam.hand

    def content(self) -> ComposeResult:
        yield from (self.felt, self.talk, self.buttons, Picture(lambda *_: [], "spacer"))

    def opened(self) -> None:
        self.follow(self.exam.changed, self.guard.question_changed)
        self.exam.start()

    def resumed(self) -> None:
        self.exam.watch.resume()
        self.guard.question_changed()

    def paused(self) -> None:
        self.exam.watch.pause()

    def title_text(self, p: Palette) -> Text:
        table = table_name(self.exam.rules)
        return Text.assemble(heading(t("drill.exam"), p), (f" · {table}", p.dim))

    def top_corner(self, p: Palette) -> Text:
        return Text(t("exam.hand", number=self.exam.number + 1) if self.exam.hand else "", p.dim)

    def hints(self) -> dict[Key, str]:
        own = {Key.BACK: t("learn.leave"), Key.TAKE_BACK: t("exam.take_back")}
        return own | labelled(Key.HELP, Key.QUIT)

    def show(self) -> None:
        super().show()
        if (hand := self.exam.hand) is None:
            self.talk.remarks = (Remark(t("chart.solving"), Tone.DIM),)
            return
        self.felt.view, self.buttons.pills = hand, move_pills(hand)
        notices = t("drill.after_split") if hand.active.split else "", offer_words(hand)
        self.felt.banner.notices = tuple(Remark(words, Tone.ACCENT) for words in notices if words)
        self.talk.remarks = self._remarks()

    def play(self, move: Move) -> None:
        if reason := (why_not(self.question, move) if self.question else "illegal.no_decision"):
            raise IllegalActionError(reason)
        self.exam.answer(move)
        self.tell("")
        self.guard.question_changed()
        if self.exam.report:
            self.host.open(ExamReportScreen(self.exam.report), instead=True)

    def do_take_back(self) -> None:
        self.exam.take_back()
        self.tell(t("exam.taken_back"), Tone.ACCENT)
        self.guard.question_changed()

    def _remarks(self) -> tuple[Remark, ...]:
        exam = self.exam
        if self._first_number is None:
            self._first_number = exam.number
        if not exam.number:
            how = t("exam.how", most=MOST_HANDS, mark=f"{PASS_MARK:.1%}")
            return Remark(t("exam.tested"), Tone.ACCENT), Remark(how)
        if exam.number == self._first_number:
            return (Remark(t("exam.resumed"), Tone.DIM),)
        if exam.latest is None:
            return ()
        return (Remark(t("exam.last_answer", move=move_name(exam.latest[0])), Tone.DIM),)


class ExamReportScreen(SheetPage):
    ROUTE = Route.REPORT

    def __init__(self, report: ExamReport) -> None:
        super().__init__()
        self._report, self._guard = report, KeyGuard(self.host.clock, Key.CHOOSE.id)
        self._guard.question_changed()

    def title_text(self, p: Palette) -> Text:
        table = table_name(self._report.rules)
        return Text.assemble(heading(t("drill.exam"), p), (f" · {table}", p.dim))

    def top_corner(self, p: Palette) -> Text:
        right, asked = self._report.right, self._report.skill.decisions
        return Text(t("summary.score", right=right, asked=asked, share=share(right, asked)), p.dim)

    def hints(self) -> dict[Key, str]:
        hints = labelled(Key.BACK, choose="go_on" if self._report.skill.passes else "drill_leaks")
        if self._report.skill.passes and self._report.patterns:
            hints |= labelled(drill="drill_leaks")
        return hints | labelled(Key.QUIT)

    def do_choose(self) -> None:
        step = self._go_to_course if self._report.skill.passes else self.do_drill
        self._guard.press(Key.CHOOSE.id, partial(self.from_player, step))

    def do_drill(self) -> None:
        if spots := [spot for pattern, _ in self._report.patterns for spot in pattern.spots]:
            self.host.open(DrillPlan(spots=tuple(spots)), instead=True)

    def draw(self, width: int, p: Palette) -> Lines:
        report, passed = self._report, self._report.skill.passes
        first, *rest = cost_sentences(report.skill, report.bet, report.player_ev)
        lines = [*wrap(first, _PROSE, "bold"), *wrap(" ".join(rest), _PROSE, p.dim)]
        if report.patterns:
            lines += [Text(), heading(t("exam.lost_most"), p)]
        for pattern, cost in report.patterns[:_PATTERNS_SHOWN]:
            figure = block([Text(cost_words(cost), p.bad)], 6, "right")
            lines += beside(figure, wrap(pattern_words(pattern), _PROSE - 8))
        if passed:
            lines += [Text(), *wrap(t("exam.after_pass"), _PROSE)]
        elif numbers := [str(lesson.number) for lesson in report.excused]:
            words = t("learn.excused", count=len(numbers), lessons=listed(numbers, "and"))
            lines += [Text(), *wrap(words, _PROSE, p.good)]
        verdict = t("skill.passed" if passed else "skill.not_passed")
        return [badge(verdict, p.good if passed else p.warn), Text(), *block(lines)]

    def _go_to_course(self) -> None:
        # The course is opened from the lobby, wherever the exam was begun.
        self.host.open(Route.LOBBY)
        self.host.open(Route.LEARN)
