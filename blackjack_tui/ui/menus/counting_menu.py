"""The way into counting: the tags, the drills in order, a full table, then the test."""

from rich.text import Text

from blackjack_tui.counting.systems import HI_LO, SYSTEMS, System
from blackjack_tui.engine.cards import value_name
from blackjack_tui.errors import UserError
from blackjack_tui.i18n import t
from blackjack_tui.learning.drills import SHOE_PACE, DrillKind, DrillPlan
from blackjack_tui.phrases.numbers import signed
from blackjack_tui.play.table import FULL_TABLE
from blackjack_tui.runtime.preferences import Preferences
from blackjack_tui.solver.chart import UP_CARDS
from blackjack_tui.ui.art.text import Lines, columns, wrap
from blackjack_tui.ui.host import Host
from blackjack_tui.ui.keys import PICKS, Key, step_through
from blackjack_tui.ui.pages.menu_page import MenuItem, MenuPage
from blackjack_tui.ui.palette import Palette
from blackjack_tui.ui.routes import Route

_DRILLS = (DrillKind.COUNT, DrillKind.DECKS, DrillKind.TRUE_COUNT, DrillKind.DEVIATIONS)
_PACES = (0.0, 2.0, 1.5, 1.0, 0.7, 0.5)


class CountingMenu(MenuPage):
    ROUTE = Route.COUNTING

    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self._preferences = preferences
        self._plan = DrillPlan(system=preferences.system or HI_LO)

    def choices(self) -> list[MenuItem]:
        plan = self._plan
        pace = t("table.seconds", seconds=f"{plan.pace:g}") if plan.pace else t("count.own_pace")
        at_a_time = t("numbers.whole_shoe") if plan.whole_shoe else str(plan.at_a_time)
        steps = [(t(f"drill.{kind}"), t(f"drill.about_{kind}")) for kind in _DRILLS]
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
        if number < len(_DRILLS):
            if _DRILLS[number] is DrillKind.TRUE_COUNT and not system.balanced:
                raise UserError("count.by_running", system=system.name)
            self.host.open(self._plan._replace(kind=_DRILLS[number]))
        elif number == len(_DRILLS):
            open_full_table(self.host, self._preferences, system)
        elif number == len(_DRILLS) + 1:
            self.host.open(self._plan._replace(kind=DrillKind.CASINO))

    def do_worth(self) -> None:
        self.host.open(Route.WORTH, self._plan.system)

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
