"""After the casino test: the verdict, the skills or the mistakes, and what to drill next."""

from functools import partial

from rich.text import Text

from blackjack_tui.i18n import t
from blackjack_tui.learning.drills import DrillKind, DrillPlan
from blackjack_tui.phrases import casino as words
from blackjack_tui.play.casino.flow import CasinoFlow
from blackjack_tui.play.casino.scoring import KEPT_TO_PASS, Mark, Readiness, Report, Skill
from blackjack_tui.runtime.key_guard import KeyGuard
from blackjack_tui.runtime.preferences import Preferences
from blackjack_tui.ui.art.text import Lines, beside, block, columns, linked, meter, wrap
from blackjack_tui.ui.casino.briefing import title_of
from blackjack_tui.ui.keys import Key
from blackjack_tui.ui.menus.counting_menu import open_full_table
from blackjack_tui.ui.pages.page import labelled
from blackjack_tui.ui.pages.sheet_page import SheetPage
from blackjack_tui.ui.palette import Palette
from blackjack_tui.ui.routes import Route

_DRILLS = {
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
            self.host.open(DrillPlan(_DRILLS[skill], system=system))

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
