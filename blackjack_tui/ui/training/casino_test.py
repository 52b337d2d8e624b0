"""The screens of the rehearsal and the casino test: the briefing, the table and the report."""

from collections.abc import Callable
from functools import partial

from rich.text import Text
from textual.app import ComposeResult
from textual.widget import Widget

from blackjack_tui.counting.systems import HI_LO
from blackjack_tui.i18n import t
from blackjack_tui.phrases.casino_test import (
    advice_words,
    mistake_words,
    plan_rows,
    skill_rows,
    verdict_name,
    win_words,
)
from blackjack_tui.phrases.numbers import signed
from blackjack_tui.phrases.rules import table_line, table_name
from blackjack_tui.phrases.skill import cost_sentences, readiness_words
from blackjack_tui.phrases.table import Remark, Tone, capital
from blackjack_tui.play.clock import KeyGuard
from blackjack_tui.store.training_log import CasinoVerdict, CountingSkill
from blackjack_tui.training.casino_test.flow import CasinoTest
from blackjack_tui.training.casino_test.report import (
    KEPT_TO_PASS,
    MOST_MINUTES,
    CasinoPart,
    CasinoReport,
    SkillScore,
)
from blackjack_tui.training.drill_plan import REHEARSAL, DrillKind, DrillPlan
from blackjack_tui.training.queries import RecordQueries
from blackjack_tui.training.rehearsal import (
    DECISION_SECONDS,
    FEWEST_ROUNDS,
    REHEARSAL_ROUNDS,
    FullTableTest,
    Rehearsal,
)
from blackjack_tui.ui.art.text import Lines, badge, beside, block, columns, heading, wrap
from blackjack_tui.ui.keys import Key
from blackjack_tui.ui.pages.ask import AskScreen, Prompt, read_number
from blackjack_tui.ui.pages.page import Page, labelled
from blackjack_tui.ui.pages.sheet_page import SheetPage
from blackjack_tui.ui.palette import Palette
from blackjack_tui.ui.routes import Route
from blackjack_tui.ui.table.table_screen import TableScreen
from blackjack_tui.ui.training.count_drills import open_full_table
from blackjack_tui.ui.widgets.buttons import ButtonRow, ButtonSpec

_PROSE = 72
_SECOND_THOUGHTS = 4
"""Seconds in which a second Esc ends the test."""
_SKILL_DRILLS = {
    CountingSkill.BASIC: DrillKind.STRATEGY,
    CountingSkill.INDEX: DrillKind.DEVIATIONS,
    CountingSkill.RUNNING: DrillKind.COUNT,
    CountingSkill.TRUE: DrillKind.TRUE_COUNT,
}
"""Bets are practised at a full table."""


def _title(test: FullTableTest, p: Palette) -> Text:
    about = [
        table_name(test.view.rules),
        *([test.plan.system.name] if isinstance(test, CasinoTest) else []),
    ]
    name = t("drill.casino" if isinstance(test, CasinoTest) else "casino.rehearsal")
    return Text.assemble(heading(name, p), *((f" · {words}", p.dim) for words in about))


class BriefingScreen(SheetPage):
    ROUTE = Route.REPORT

    def __init__(self, test: Rehearsal | CasinoTest) -> None:
        super().__init__()
        self._test, self._guard = test, KeyGuard(self.host.clock, Key.CHOOSE.id)
        self._buttons = ButtonRow(classes="big")
        self._prepared = self._wanted = False
        self._begun = isinstance(test, CasinoTest) and test.evidence.seconds > 0

    def content(self) -> ComposeResult:
        yield from (self.sheet, self._buttons)

    def opened(self) -> None:
        self._test.prepare(self.later(self._ready))

    def show(self) -> None:
        super().show()
        label = (
            "casino.preparing" if self._wanted else "page.go_on" if self._begun else "page.start"
        )
        self._buttons.pills = (ButtonSpec(Key.CHOOSE, t(label), primary=True),)

    def title_text(self, p: Palette) -> Text:
        return _title(self._test, p)

    def hints(self) -> dict[Key, str]:
        afresh = {Key.NEW_SHOE: t("casino.afresh")} if self._begun else {}
        return labelled(Key.BACK) | afresh | labelled(Key.HELP)

    def do_choose(self) -> None:
        self._guard.press(Key.CHOOSE.id, self.later(self._start), needs_a_look=False)

    def do_new_shoe(self) -> None:
        if isinstance(self._test, CasinoTest) and self._begun and self._prepared:
            self._test.start_afresh()
            self._begun = False

    def draw(self, width: int, p: Palette) -> Lines:
        test, settings = self._test, self._test.preferences.settings
        rows = {"table": capital(table_line(settings.rules, 2 * 56))}
        if isinstance(test, CasinoTest):
            about = t(
                "casino.intro_shoes" if test.shoes_wanted else "casino.intro", most=MOST_MINUTES
            )
            foot = t("casino.thresholds", kept=f"{KEPT_TO_PASS:.0%}")
            rows |= plan_rows(test.plan)
        else:
            about, foot = t("casino.rehearsal_intro"), t("casino.rehearsal_thresholds")
            rows["bet"] = f"{test.bets.stake:,}"
            rows["length"] = "" if test.shoes_wanted else t("casino.rounds", count=REHEARSAL_ROUNDS)
        rows["shoes"] = str(test.shoes_wanted or "")
        rows["clock"] = t("table.seconds", seconds=settings.timer)
        names: Lines = []
        values: Lines = []
        for name in filter(rows.get, rows):
            lines = wrap(rows[name], 56, "bold")
            names += [Text(t(f"casino.{name}"), p.dim), *[Text()] * (len(lines) - 1)]
            values += lines
        top = wrap(t("casino.resumed"), _PROSE, p.accent) if self._begun else wrap(about, _PROSE)
        listed = beside(block(names), values, gap=3)
        return block([*top, Text(), *listed, Text(), *wrap(foot, _PROSE, p.dim)])

    def _ready(self) -> None:
        self._prepared = True
        if self._wanted and self.in_front:
            self._start()

    def _start(self) -> None:
        self._wanted = True
        if self._prepared:
            screen = CasinoTable if isinstance(self._test, CasinoTest) else RehearsalTable
            self.host.open(screen(self._test), instead=True)


class RehearsalTable(TableScreen):
    """The usual table, less everything that helps."""

    ROUTE = Route.CASINO
    flow: FullTableTest

    def __init__(self, test: FullTableTest) -> None:
        super().__init__(test, test.home.solver, RecordQueries(test.home))
        self._leaving_until = 0.0

    @property
    def is_test(self) -> bool:
        return True

    def header(self) -> Widget:
        return Page.header(self)

    def content(self) -> ComposeResult:
        self.panel.visible = self.tray.marked = False
        yield self.play_area()

    def title_text(self, p: Palette) -> Text:
        return _title(self.flow, p)

    def top_corner(self, p: Palette) -> Text:
        test = self.flow
        assert isinstance(test, Rehearsal)
        if test.shoes_wanted:
            number = min(test.shoes + 1, test.shoes_wanted)
            return Text(t("casino.shoe_of", number=number, shoes=test.shoes_wanted), p.dim)
        return Text(t("casino.round_of", number=max(1, test.dealt), rounds=REHEARSAL_ROUNDS), p.dim)

    def hints(self) -> dict[Key, str]:
        return {Key.BACK: t("casino.end")}

    def greeting(self) -> str:
        return t("casino.first_deal")

    def takes_bets(self) -> bool:
        return False

    def show_panels(self) -> None:
        self.query_one("#top").refresh()
        if self.flow.over:
            self.call_later(self.from_player, self._report)

    def do_back(self) -> None:
        now = self.host.clock.now()
        if not self._has_answers():
            super().do_back()
        elif now < self._leaving_until:
            self.flow.end()
        else:
            self._leaving_until = now + _SECOND_THOUGHTS
            self.tell(t("casino.leave"))

    def _has_answers(self) -> bool:
        return isinstance(self.flow, Rehearsal) and self.flow.played > 0

    def _report(self) -> None:
        test = self.flow
        assert isinstance(test, Rehearsal | CasinoTest)
        self.host.open(ReportScreen(test), instead=True)


class CasinoTable(RehearsalTable):
    flow: CasinoTest

    def top_corner(self, p: Palette) -> Text:
        test = self.flow
        if test.shoes_wanted:
            number = max(1, test.evidence.shoes)
            return Text(t("casino.shoe_of", number=number, shoes=test.shoes_wanted), p.dim)
        return Text(t(f"casino.part_{test.part}"), p.dim)

    def hints(self) -> dict[Key, str]:
        hints = {Key.LEAVE: t("learn.leave")} | super().hints() | self.sitting_hint()
        if self.flow.plan.leave_below is not None:
            hints[Key.NEW_SHOE] = t("count.new_shoe")
        return hints

    def greeting(self) -> str:
        return ""

    def takes_bets(self) -> bool:
        return True

    def deal_label(self) -> str:
        return t("casino.place_bet" if self.flow.part is CasinoPart.BETS else "table.deal")

    def remarks(self) -> tuple[Remark, ...]:
        test = self.flow
        if test.part is CasinoPart.SHOES:
            fresh = not test.view.seen and not test.asked
            return (Remark(t("casino.first_bet"), Tone.ACCENT),) if fresh else ()
        return (Remark(t(f"casino.ask_{test.part}")),)

    def notices(self) -> tuple[Remark, ...]:
        if (running := self.flow.given_count) is None:
            return super().notices()
        return Remark(f"{t('count.running')} {signed(running)}", Tone.ACCENT), *super().notices()

    def show_panels(self) -> None:
        super().show_panels()
        if self.flow.absent:
            self.call_later(self.from_player, self.do_leave)

    def do_leave(self) -> None:
        self.host.back()

    def ask_count(self) -> None:
        if not self.flow.asks_running:
            self._ask_true(None)
            return
        words = t("casino.ask_last" if self.flow.shoe_ended else "count.ask")
        self._ask(words, self._ask_true, partial(self.flow.say, None))

    def _ask_true(self, running: float | None) -> None:
        say = partial(self.flow.say, running)
        if self.flow.asks_true:
            self._ask(t("numbers.ask_true"), say, say)
        else:
            say()

    def _ask(
        self, words: str, answered: Callable[[float], object], passed: Callable[[], object]
    ) -> None:
        question = Prompt(words, read_number, self.later(answered), cancelled=self.later(passed))
        self.host.open(AskScreen(question._replace(seconds=DECISION_SECONDS)))

    def _has_answers(self) -> bool:
        return self.flow.evidence.seconds > 0


class ReportScreen(SheetPage):
    ROUTE = Route.REPORT

    def __init__(self, test: Rehearsal | CasinoTest) -> None:
        super().__init__()
        self._test, self._guard = test, KeyGuard(self.host.clock, Key.CHOOSE.id)
        self._guard.question_changed()
        self._result = test.home.tally.test or {}
        self._is_ready = self._result.get("verdict") == CasinoVerdict.READY

    def title_text(self, p: Palette) -> Text:
        return _title(self._test, p)

    def hints(self) -> dict[Key, str]:
        hints = labelled(Key.BACK, choose="again")
        if self._result.get("drill_next"):
            hints[Key.DRILL] = t("casino.drill_it")
        if self._is_ready:
            hints |= (
                labelled(Key.CARD)
                if isinstance(self._test, CasinoTest)
                else labelled(Key.CARD, Key.TRIP)
            )
        return hints | labelled(Key.QUIT)

    def do_choose(self) -> None:
        test = self._test
        plan = REHEARSAL._replace(length=test.shoes_wanted)
        if isinstance(test, CasinoTest):
            plan = plan._replace(counts=True, system=test.plan.system)
        # An Enter that was meant for the dealer must not sweep the report away.
        again = partial(self.host.open, plan, instead=True)
        self._guard.press(Key.CHOOSE.id, partial(self.from_player, again))

    def do_drill(self) -> None:
        skill, system = self._result.get("drill_next"), self._test.preferences.system or HI_LO
        if skill is CountingSkill.BETS:
            open_full_table(self.host, self._test.home.preferences, system)
        elif skill:
            self.host.open(DrillPlan(_SKILL_DRILLS[skill], system=system))

    def draw(self, width: int, p: Palette) -> Lines:
        test, verdict = self._test, self._result.get("verdict", CasinoVerdict.TOO_FEW)
        if isinstance(test, Rehearsal):
            lines = _rehearsal_lines(test, p)
        else:
            lines = _casino_lines(test.report, p) if test.report else []
        if time_outs := self._result.get("time_outs"):
            lines += wrap(t("casino.time_outs", count=time_outs), _PROSE, p.warn)
        colour = p.good if self._is_ready else p.warn
        return [badge(verdict_name(verdict), colour), Text(), *block(lines)]


def _rehearsal_lines(test: Rehearsal, p: Palette) -> Lines:
    found, decisions = test.readiness, test.decisions
    score = t("casino.decisions", right=decisions - len(test.mistakes), count=decisions)
    if test.played < FEWEST_ROUNDS:
        lines = wrap(
            t("casino.few_rounds", count=test.played, fewest=FEWEST_ROUNDS), _PROSE, "bold"
        )
    else:
        lines = wrap(readiness_words(found), _PROSE, "bold")
    if found.skill and test.played >= FEWEST_ROUNDS:
        said = cost_sentences(found.skill, test.bets.stake, test.strategy.chart.player_ev)
        lines += wrap(" ".join([t("casino.with_exam"), *said]), _PROSE, p.dim)
    lines += [Text(), Text(score)]
    return lines + [Text.assemble(("× ", p.bad), said) for said in mistake_words(test.mistakes)]


def _casino_lines(report: CasinoReport, p: Palette) -> Lines:
    def tick(score: SkillScore) -> Text:
        if not score.asked:
            return Text()
        return Text("✓", p.good) if score.passed else Text("×", p.bad)

    table = columns(skill_rows(report), "lrr", p)
    lines = [*wrap(win_words(report), _PROSE, "bold"), Text()]
    lines += [*beside([Text(), *map(tick, report.skills.values())], table, gap=1), Text()]
    return lines + wrap(" ".join(advice_words(report)), _PROSE)
