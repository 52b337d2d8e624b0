"""Before the casino test: what it asks, and what the player will be held to."""

from functools import partial

from rich.text import Text
from textual.app import ComposeResult

from blackjack_tui.i18n import t
from blackjack_tui.phrases import casino_test as words
from blackjack_tui.phrases.casino_test import progress_words, terms_rows, threshold_words
from blackjack_tui.play.clock import KeyGuard
from blackjack_tui.play.preferences import Preferences
from blackjack_tui.training.casino_test.flow import CasinoFlow
from blackjack_tui.training.casino_test.report import KEPT_TO_PASS
from blackjack_tui.training.drills import DrillKind, DrillPlan
from blackjack_tui.training.skill import Readiness, Skill
from blackjack_tui.ui.art.text import Lines, beside, block, columns, heading, linked, meter, wrap
from blackjack_tui.ui.keys import Key
from blackjack_tui.ui.pages.ask import AskScreen, Prompt, read_number
from blackjack_tui.ui.pages.page import labelled
from blackjack_tui.ui.pages.sheet_page import SheetPage
from blackjack_tui.ui.palette import Palette
from blackjack_tui.ui.routes import Route
from blackjack_tui.ui.table.controls import table_pills
from blackjack_tui.ui.table.table_screen import TableScreen
from blackjack_tui.ui.training.count_drills import open_full_table
from blackjack_tui.ui.widgets.buttons import ButtonRow, ButtonSpec


def title_of(test: CasinoFlow, p: Palette) -> Text:
    if not test.plan.counts:
        return heading(t("casino.rehearsal"), p)
    return Text.assemble(heading(t("drill.casino"), p), (f" · {test.plan.system.name}", p.dim))


class BriefingScreen(SheetPage):
    ROUTE = Route.REPORT

    def __init__(self, test: CasinoFlow) -> None:
        super().__init__()
        self._test, self._guard = test, KeyGuard(self.host.clock, Key.CHOOSE.id)

    def content(self) -> ComposeResult:
        buttons = ButtonRow(classes="big")
        buttons.pills = (ButtonSpec(Key.CHOOSE, t("page.start"), primary=True),)
        yield from (self.sheet, buttons)

    def title_text(self, p: Palette) -> Text:
        return title_of(self._test, p)

    def hints(self) -> dict[Key, str]:
        return labelled(Key.BACK, choose="start") | labelled(Key.HELP)

    def do_choose(self) -> None:
        start = partial(self.host.open, Route.CASINO, self._test, instead=True)
        self._guard.press(Key.CHOOSE.id, partial(self.from_player, start), needs_a_look=False)

    def draw(self, width: int, p: Palette) -> Lines:
        names: Lines = []
        values: Lines = []
        for name, value in terms_rows(self._test):
            lines = wrap(value, 56, "bold")
            names += [Text(name, p.dim), *[Text()] * (len(lines) - 1)]
            values += lines
        options = beside(block(names, None, "right"), values, gap=3)
        about = wrap(t("casino.intro" if self._test.plan.counts else "casino.rehearsal_intro"), 72)
        marks = wrap(threshold_words(self._test), 72, p.dim)
        return [*about, Text(), *options, Text(), *marks]


_SKILL_DRILLS = {
    Skill.BASIC: DrillKind.STRATEGY,
    Skill.INDEX: DrillKind.DEVIATIONS,
    Skill.RUNNING: DrillKind.COUNT,
    Skill.TRUE: DrillKind.TRUE_COUNT,
}
"""Bets are practised at a full table."""


class ReportScreen(SheetPage):
    ROUTE = Route.REPORT

    def __init__(self, test: CasinoFlow, preferences: Preferences) -> None:
        super().__init__()
        self._test, self._preferences = test, preferences
        self._report: Report | None = None
        self._exam_owed = not test.plan.counts and not test.exam_passed
        self._guard = KeyGuard(self.host.clock, Key.CHOOSE.id)

    def opened(self) -> None:
        self._test.score(self.later(self._scored))

    def title_text(self, p: Palette) -> Text:
        return title_of(self._test, p)

    def top_corner(self, p: Palette) -> Text:
        return Text(t("casino.rounds", count=len(self._test.paper.bets)), p.dim)

    def hints(self) -> dict[Key, str]:
        hints = labelled(Key.BACK)
        if self._rehearsed:
            hints |= labelled(Key.TRIP)
        if self._report and self._report.weakest:
            hints[Key.DRILL] = t("casino.drill_it")
        hints[Key.CHOOSE] = t("casino.again" if self._test.plan.counts else "casino.rehearse_again")
        return hints | labelled(Key.QUIT)

    def do_choose(self) -> None:
        # An Enter that was meant for the dealer must not sweep the report away.
        if self._report:
            again = partial(self.host.open, self._test.plan, instead=True)
            self._guard.press(Key.CHOOSE.id, partial(self.from_player, again))

    def do_drill(self) -> None:
        skill, system = self._report and self._report.weakest, self._test.plan.system
        if skill is Skill.BETS:
            open_full_table(self.host, self._preferences, system)
        elif skill:
            self.host.open(DrillPlan(_SKILL_DRILLS[skill], system=system))

    def draw(self, width: int, p: Palette) -> Lines:
        report, counts = self._report, self._test.plan.counts
        if report is None:
            return [Text(t("casino.scoring" if counts else "casino.marking"), p.dim)]
        style = {Readiness.READY: p.good, Readiness.NOT_YET: p.bad}.get(report.verdict, p.warn)
        verdict = words.readiness_name(report.verdict, self._exam_owed)
        return [
            Text(f"  {verdict}  ", f"bold reverse {style}"),
            Text(),
            *(_skills if counts else _plays)(report, width - 4, p),
            Text(),
            *self._advice(report, width - 4),
            Text(),
            *wrap(words.threshold_words(self._test), 72, p.dim),
        ]

    @property
    def _rehearsed(self) -> bool:
        passed = self._report is not None and self._report.verdict is Readiness.READY
        return passed and not self._test.plan.counts

    def _advice(self, report: Report, width: int) -> Lines:
        if self._rehearsed:
            return wrap(t("casino.exam_owed" if self._exam_owed else "casino.holds"), width)
        lines = (line for said in words.next_words(report) for line in wrap(said, width))
        return [linked(line, Key.DRILL.name) for line in lines]

    def _scored(self, report: Report) -> None:
        self._report = report
        self._guard.question_changed()


def _skills(report: Report, width: int, p: Palette) -> Lines:
    ticks = [Text(), *(_tick(mark, p) for mark in report.marks.values())]
    return [
        *wrap(words.kept_words(report), width, "bold"),
        _kept_meter(report.kept, p),
        Text(),
        *beside(ticks, columns(words.skill_rows(report), "lrrrr", p), gap=1),
    ]


def _plays(report: Report, width: int, p: Palette) -> Lines:
    score, cost = words.rehearsal_words(report)
    lines = [Text(score, "bold"), *wrap(cost, width)]
    if mistakes := words.mistake_words(report):
        lines += [Text(), *block([Text.assemble(("× ", p.bad), said) for said in mistakes])]
    return lines


def _kept_meter(kept: float | None, p: Palette) -> Text:
    return Text() if kept is None else meter(kept, 48, p.good if kept >= KEPT_TO_PASS else p.bad, p)


def _tick(mark: Mark, p: Palette) -> Text:
    if not mark.asked:
        return Text()
    return Text("✓", p.good) if mark.passed else Text("×", p.bad)


_SECOND_THOUGHTS = 4
"""Seconds in which a second Esc ends the test."""


class CasinoTable(TableScreen):
    ROUTE = Route.CASINO
    flow: CasinoFlow
    _leaving_until = 0.0

    @property
    def is_test(self) -> bool:
        return True

    def content(self) -> ComposeResult:
        self.panel.visible = self.tray.marked = False
        yield self.play_area()

    def hints(self) -> dict[Key, str]:
        hints = {Key.BACK: t("casino.end")}
        if self.takes_bets():
            hints |= self.sitting_hint()
        if self.flow.may_leave:
            hints[Key.NEW_SHOE] = t("count.new_shoe")
        return hints

    def name_words(self) -> str:
        return progress_words(self.flow)

    def greeting(self) -> str:
        return t("casino.first_bet" if self.takes_bets() else "casino.first_deal")

    def takes_bets(self) -> bool:
        return self.flow.plan.counts

    def pills(self) -> tuple[ButtonSpec, ...]:
        pills = table_pills(self.flow)
        if self.flow.between_rounds and not self.takes_bets():
            return pills[:1]
        return tuple(pill for pill in pills if pill.key is not Key.AUTO_DEAL)

    def show_panels(self) -> None:
        if self.flow.over:
            self.call_later(self.from_player, self._report)

    def do_back(self) -> None:
        now = self.host.clock.now()
        if not self.flow.paper.bets:
            super().do_back()
        elif now < self._leaving_until:
            self._report()
        else:
            self._leaving_until = now + _SECOND_THOUGHTS
            self.tell(t("casino.leave"))

    def ask_count(self) -> None:
        words = t("count.ask" if self.flow.asked is self.flow.table.view else "casino.ask_last")
        answered, passed = self.later(self._running_given), partial(self.flow.say, None)
        self.host.open(AskScreen(Prompt(words, read_number, answered, cancelled=passed)))

    def _running_given(self, running: float) -> None:
        say = partial(self.flow.say, running)
        if self.flow.asks_true:
            question = Prompt(t("numbers.ask_true"), read_number, self.later(say), cancelled=say)
            self.host.open(AskScreen(question))
        else:
            say()

    def _report(self) -> None:
        self.host.open(Route.REPORT, self.flow, instead=True)
