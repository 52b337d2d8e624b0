"""The counting menu, and the drills whose answers are numbers."""

from math import floor

from rich.cells import cell_len
from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widgets import Static

from blackjack_tui.counting.systems import HI_LO, SYSTEMS, System
from blackjack_tui.engine.cards import value_name
from blackjack_tui.engine.rules import tray_grain
from blackjack_tui.errors import UserError
from blackjack_tui.i18n import explain, t
from blackjack_tui.phrases.numbers import signed
from blackjack_tui.phrases.table import Remark, Tone, graded
from blackjack_tui.play.clock import KeyGuard
from blackjack_tui.play.preferences import Preferences
from blackjack_tui.play.solving import Solver
from blackjack_tui.play.table import FULL_TABLE
from blackjack_tui.solver.chart import UP_CARDS
from blackjack_tui.training.count_drills import (
    CountDrillSession,
    NumberDrillSession,
    NumberDrillStage,
    TrueCountDrillSession,
)
from blackjack_tui.training.drill_plan import SHOE_PACE, DrillKind, DrillPlan
from blackjack_tui.ui.art.cards import fan, tray
from blackjack_tui.ui.art.text import Lines, beside, columns, linked, meter, wrap
from blackjack_tui.ui.host import Host
from blackjack_tui.ui.keys import PICKS, Key, step_through
from blackjack_tui.ui.pages.ask import NumberEntry, read_number
from blackjack_tui.ui.pages.menu_page import MenuItem, MenuPage
from blackjack_tui.ui.palette import Palette
from blackjack_tui.ui.routes import Route
from blackjack_tui.ui.training.drills import DrillPage
from blackjack_tui.ui.widgets.buttons import ButtonRow, ButtonSpec
from blackjack_tui.ui.widgets.messages import MessageArea
from blackjack_tui.ui.widgets.painted import Picture


class NumberDrill(DrillPage):
    ROUTE = Route.NUMBER_DRILL
    drill: NumberDrillSession

    def __init__(self, drill: NumberDrillSession) -> None:
        super().__init__()
        self.drill, self._guard = drill, KeyGuard(self.host.clock)
        self.entry, self.talk, self.buttons = NumberEntry(), MessageArea(), ButtonRow()
        self._prompt = Static(id="prompt", classes="prose", markup=False)

    def draw(self, width: int, height: int, p: Palette) -> Lines:
        raise NotImplementedError

    def words(self) -> tuple[str, Remark | None]:
        """The prompt, and what there is to say of the last answer."""
        raise NotImplementedError

    def content(self) -> ComposeResult:
        yield from (Picture(self.draw, "body", centred=True), self._prompt)
        yield from (Horizontal(self.entry, classes="field"), self.buttons, self.talk)

    def opened(self) -> None:
        self.follow(self.drill.changed)

    def show(self) -> None:
        super().show()
        (prompt, remark), asking = self.words(), self.drill.stage is NumberDrillStage.ASKING
        self._prompt.update(prompt, layout=False)
        self.talk.remarks = (remark,) if remark else ()
        self.entry.visible = asking
        self.set_focus(self.entry if asking else None)
        go_on = ButtonSpec(
            Key.CHOOSE,
            t("page.start" if self.drill.stage is NumberDrillStage.READY else "page.go_on"),
            primary=True,
        )
        self.buttons.pills = self.entry.pills if asking else (go_on,)

    def do_up(self) -> None:
        if self.drill.stage is NumberDrillStage.ASKING:
            self.entry.nudge(1)

    def do_down(self) -> None:
        if self.drill.stage is NumberDrillStage.ASKING:
            self.entry.nudge(-1)

    def do_right(self) -> None:
        if self.drill.stage is not NumberDrillStage.ASKING:
            self.do_choose()

    def do_choose(self) -> None:
        repeated = self._guard.note(Key.CHOOSE.id)
        if self.drill.stage is NumberDrillStage.ASKING:
            self._answer()
        elif self.drill.stage is NumberDrillStage.SHOWING or not repeated:
            self.entry.value = ""
            if self.drill.over:
                self.do_back()
            else:
                self.drill.go_on()

    def on_input_submitted(self) -> None:
        self.from_player(self.do_choose)

    def _answer(self) -> None:
        if not self.entry.value.strip():
            return
        try:
            given = read_number(self.entry.value)
        except UserError as error:
            self.talk.notice = Remark(explain(error), Tone.BAD)
            self.entry.select_all()
        else:
            self.drill.answer(given)
            self.entry.value, self.talk.notice = "", None


class DeckDrill(NumberDrill):
    drill: CountDrillSession

    def words(self) -> tuple[str, Remark | None]:
        drill = self.drill
        if drill.stage is NumberDrillStage.READY:
            best = Remark(t("numbers.best", seconds=drill.best), Tone.DIM) if drill.best else None
            key = "numbers.shoe_ready" if drill.plan.whole_shoe else "numbers.count_ready"
            return t(key, start=signed(drill.question.start)), best
        if drill.stage is not NumberDrillStage.MARKED:
            showing = "" if drill.plan.pace else t("numbers.count_next")
            return (t("count.ask") if drill.stage is NumberDrillStage.ASKING else showing), None
        last, wanted = drill.answers[-1], signed(drill.question.answer)
        prompt = self._what_follows()
        if not last.right:
            return prompt, graded(
                t("count.wrong", given=signed(float(last.given)), wanted=wanted), False
            )
        said = t("numbers.count_right", running=wanted, seconds=last.seconds)
        if drill.new_best:
            said += " " + t("numbers.new_best")
        return prompt, Remark(said, Tone.GOOD)

    def _what_follows(self) -> str:
        drill, system = self.drill, self.drill.plan.system
        if drill.over or not drill.plan.whole_shoe:
            return ""
        if drill.shoe_goes_on:
            return t("numbers.shoe_goes_on", start=signed(drill.question.answer))
        decks = drill.context.preferences.settings.rules.decks
        return t("numbers.new_shoe", start=signed(system.first_count(decks)))

    def draw(self, width: int, height: int, p: Palette) -> Lines:
        drill, room = self.drill, height - 3
        held_back = drill.question.held_back
        if drill.stage is NumberDrillStage.MARKED and held_back:
            tags = t("numbers.held_back", sum=signed(drill.plan.system.sum(held_back)))
            return [*fan(held_back, width - 2, room, p), Text(), Text(tags, p.dim)]
        cards = fan(drill.showing or [None], width - 2, room, p)
        done = meter(drill.position / len(drill.question.groups), 40, p.accent, p)
        return [*(linked(line, Key.RIGHT.name) for line in cards), Text(), done]


class TrayDrill(NumberDrill):
    drill: TrueCountDrillSession

    def words(self) -> tuple[str, Remark | None]:
        prompt = t("numbers.ask_true") if self.drill.stage is NumberDrillStage.ASKING else ""
        if (last := self.drill.answered) is None:
            return prompt, None
        true = last.running / last.decks_left
        division = t(
            "numbers.division",
            running=signed(last.running),
            decks=f"{last.decks_left:g}",
            true=signed(floor(10 * true) / 10, ".1f"),
            whole=signed(floor(true)),
        )
        return prompt, graded(division, self.drill.answers[-1].right)

    def draw(self, width: int, height: int, p: Palette) -> Lines:
        asked = self.drill.tray
        rows = asked.decks * (min(height - 1, 16) // asked.decks)
        words = [
            *[Text()] * (rows // 2 - 2),
            Text(t("numbers.tray_of", decks=t("rule.decks", count=asked.decks)), p.dim),
            Text(),
            Text(t("count.running"), p.dim),
            Text(f" {signed(asked.running)} ", p.marked),
        ]
        return beside(tray(asked.discards, asked.decks, rows, 14, p), words, gap=5)


class PileDrill(NumberDrill):
    drill: TrueCountDrillSession

    def opened(self) -> None:
        super().opened()
        self.entry.step = tray_grain(self.drill.decks)

    def words(self) -> tuple[str, Remark | None]:
        asking = "numbers.ask_quarter" if self.entry.step < 0.5 else "numbers.ask_half"
        prompt = t(asking) if self.drill.stage is NumberDrillStage.ASKING else ""
        if (last := self.drill.answered) is None:
            return prompt, None
        figures = {"dealt": f"{last.in_tray:g}", "left": f"{last.decks - last.in_tray:g}"}
        return prompt, graded(t("numbers.in_tray", **figures), self.drill.answers[-1].right)

    def draw(self, width: int, height: int, p: Palette) -> Lines:
        asked = self.drill.tray
        rows = asked.decks * (min(height - 1, 16) // asked.decks)
        # The marks would give the answer away, so they come only with a correction.
        pile = tray(
            asked.discards, asked.decks, rows, 14, p, self.drill.stage is NumberDrillStage.MARKED
        )
        full = t("numbers.when_full", decks=t("rule.decks", count=asked.decks))
        return beside([Text(" " * cell_len(full))], pile, [Text(full, p.dim)], gap=1)


_COUNTING_DRILLS = (DrillKind.COUNT, DrillKind.DECKS, DrillKind.TRUE_COUNT, DrillKind.DEVIATIONS)
_PACES = (0.0, 2.0, 1.5, 1.0, 0.7, 0.5)


class CountingMenu(MenuPage):
    ROUTE = Route.COUNTING

    def __init__(self, preferences: Preferences, solver: Solver) -> None:
        super().__init__()
        self._preferences, self._solver = preferences, solver
        self._plan = DrillPlan(system=preferences.system or HI_LO)

    def opened(self) -> None:
        super().opened()
        self.follow(self._preferences.changed, self._follow_plan)

    def _follow_plan(self) -> None:
        self._plan = self._plan._replace(system=self._preferences.system or self._plan.system)

    def choices(self) -> list[MenuItem]:
        plan = self._plan
        pace = t("table.seconds", seconds=f"{plan.pace:g}") if plan.pace else t("count.own_pace")
        at_a_time = t("numbers.whole_shoe") if plan.whole_shoe else str(plan.at_a_time)
        steps = [(t(f"drill.{kind}"), t(f"drill.about_{kind}")) for kind in _COUNTING_DRILLS]
        steps.append((t("count.table"), t("count.about_table")))
        steps.append((t("drill.casino"), t("drill.about_casino")))
        alone = [MenuItem(Key.ALONE, t("lobby.alone"), t("lobby.about_alone"))]
        return [
            *(MenuItem(key, *words) for key, words in zip(PICKS, steps, strict=False)),
            MenuItem(Key.WORTH, t("page.worth"), t("worth.about")),
            *(alone if self._preferences.set_aside else ()),
            MenuItem(Key.SYSTEM, t("count.system"), plan.system.name),
            MenuItem(Key.AT_A_TIME, t("count.at_a_time"), at_a_time),
            MenuItem(Key.PACE, t("count.pace"), pace),
        ]

    def introduce(self, width: int, height: int, p: Palette) -> Lines:
        system = self._plan.system
        tags = [signed(system.tags[value - 1]) for value in UP_CARDS]
        if system.red_seven:
            tags[UP_CARDS.index(7)] = t("count.red_seven")
        table = columns([list(map(value_name, UP_CARDS)), tags], "r" * 10, p)
        intro = t("count.intro" if system.balanced else "count.intro_unbalanced")
        return [*wrap(intro, 72), Text(), *table]

    def pick(self, number: int) -> None:
        system = self._plan.system
        if number < len(_COUNTING_DRILLS):
            if _COUNTING_DRILLS[number] is DrillKind.TRUE_COUNT and not system.balanced:
                raise UserError("count.by_running", system=system.name)
            self.host.open(self._plan._replace(kind=_COUNTING_DRILLS[number]))
        elif number == len(_COUNTING_DRILLS):
            open_full_table(self.host, self._preferences, system)
        elif number == len(_COUNTING_DRILLS) + 1:
            self.host.open(self._plan._replace(kind=DrillKind.CASINO))

    def do_worth(self) -> None:
        from blackjack_tui.ui.training.plan import PlanScreen

        self.host.open(PlanScreen(self._preferences, self._solver, self._plan.system))

    def do_alone(self) -> None:
        self._preferences.lend()
        self.host.open(Route.LOBBY)

    def do_system(self) -> None:
        self._plan = self._plan._replace(
            system=step_through(list(SYSTEMS.values()), self._plan.system)
        )

    def do_at_a_time(self) -> None:
        plan = self._plan
        if plan.whole_shoe:
            self._plan = plan._replace(at_a_time=1, whole_shoe=False)
        elif plan.at_a_time == 3:
            self._plan = plan._replace(whole_shoe=True, pace=plan.pace or SHOE_PACE)
        else:
            self._plan = plan._replace(at_a_time=plan.at_a_time + 1)

    def do_pace(self) -> None:
        self._plan = self._plan._replace(pace=step_through(_PACES, self._plan.pace))


def open_full_table(host: Host, preferences: Preferences, system: System) -> None:
    """The company and the count stay for this run, or until the player sends them off."""
    preferences.lend(count=system.name, bots=FULL_TABLE)
    host.open(Route.LOBBY)
    host.open(Route.TABLE)
