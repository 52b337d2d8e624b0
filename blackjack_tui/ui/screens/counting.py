"""The way into counting: the tags, three drills in order, then a full table."""

from typing import Any

from rich.text import Text

from blackjack_tui.engine.cards import value_name
from blackjack_tui.game.drill_plan import DrillPlan
from blackjack_tui.game.session import Session
from blackjack_tui.i18n import t
from blackjack_tui.phrases.numbers import signed
from blackjack_tui.solver.chart import UP_CARDS
from blackjack_tui.training.counting import HI_LO, SYSTEMS
from blackjack_tui.ui.art.text import Lines, columns, wrap
from blackjack_tui.ui.keys import bind
from blackjack_tui.ui.palette import Palette
from blackjack_tui.ui.screens.menu_page import MenuPage
from blackjack_tui.ui.stepping import step_through
from blackjack_tui.ui.widgets.menu import Choice

_DRILLS = ("count", "true-count", "deviations")
_PACES = (0.0, 2.0, 1.5, 1.0, 0.7, 0.5)
_COMPANY = 3


class CountingScreen(MenuPage):
    PAGE = "counting"
    BINDINGS = [
        *(bind(str(number), f"start('{kind}')") for number, kind in enumerate(_DRILLS, 1)),
        bind("4", "table"),
        bind("s", "system"),
        bind("a", "at_a_time"),
        bind("p", "pace"),
    ]

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._plan = DrillPlan(system=session.system or HI_LO)

    def choices(self) -> list[Choice]:
        plan = self._plan
        pace = t("table.seconds", seconds=f"{plan.pace:g}") if plan.pace else t("count.own_pace")
        return [
            *(
                Choice(str(n), t(f"drill.{kind}"), t(f"drill.about_{kind}"), f"start('{kind}')")
                for n, kind in enumerate(_DRILLS, 1)
            ),
            Choice("4", t("count.table"), t("count.about_table"), "table"),
            Choice("s", t("count.system"), plan.system.name, "system"),
            Choice("a", t("count.at_a_time"), str(plan.at_a_time), "at_a_time"),
            Choice("p", t("count.pace"), pace, "pace"),
        ]

    def action_start(self, kind: str) -> None:
        self.action_open("drill", self._plan._replace(kind=kind))

    def action_table(self) -> None:
        if self.in_front:
            self.game.go_home()
            bots = self.session.settings.bots or _COMPANY
            self.game.open("table", {"count": self._plan.system.name, "bots": bots})

    def action_system(self) -> None:
        self._set(system=step_through(list(SYSTEMS.values()), self._plan.system))

    def action_at_a_time(self) -> None:
        self._set(at_a_time=self._plan.at_a_time % 3 + 1)

    def action_pace(self) -> None:
        self._set(pace=step_through(_PACES, self._plan.pace))

    def draw(self, width: int, height: int, p: Palette) -> Lines:
        system = self._plan.system
        tags = [signed(system.tags[value - 1]) for value in UP_CARDS]
        if system.red_seven:
            tags[UP_CARDS.index(7)] = t("count.red_seven")
        table = columns([list(map(value_name, UP_CARDS)), tags], "r" * 10, p)
        return [*wrap(t("count.intro"), 72), Text(), *table]

    def _set(self, **changes: Any) -> None:
        self._plan = self._plan._replace(**changes)
        self.repaint()
