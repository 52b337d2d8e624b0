"""The strategy drill's menu."""

from rich.text import Text

from blackjack_tui.i18n import t
from blackjack_tui.learning.drills import DrillKind, DrillPlan
from blackjack_tui.runtime.preferences import Preferences
from blackjack_tui.ui.art.text import Lines, wrap
from blackjack_tui.ui.keys import Key
from blackjack_tui.ui.pages.menu_page import MenuItem, MenuPage
from blackjack_tui.ui.palette import Palette
from blackjack_tui.ui.routes import Route

_PLANS = {
    Key.DRILL: DrillPlan(),
    Key.DRILL_HARD: DrillPlan(topics=("hard",)),
    Key.DRILL_SOFT: DrillPlan(topics=("soft",)),
    Key.DRILL_PAIRS: DrillPlan(topics=("pairs",)),
    Key.DRILL_SURRENDER: DrillPlan(topics=("surrender",)),
    Key.EXAM: DrillPlan(DrillKind.EXAM),
}


class DrillsMenu(MenuPage):
    ROUTE = Route.DRILLS

    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self._preferences = preferences

    def choices(self) -> list[MenuItem]:
        names = {key: next(iter(plan.topics), plan.kind) for key, plan in _PLANS.items()}
        return [
            MenuItem(key, t(f"drill.{name}"), t(f"drill.about_{name}"))
            for key, name in names.items()
            if key is not Key.DRILL_SURRENDER or self._preferences.settings.rules.surrender
        ]

    def introduce(self, width: int, height: int, p: Palette) -> Lines:
        intro = t("drill.intro", count=self._preferences.settings.drill_length)
        return [Text(t("drill.headline"), "bold"), Text(), *wrap(intro, 68, p.dim), Text()]

    def act(self, key: Key) -> None:
        if key in _PLANS:
            self.host.open(_PLANS[key])
        else:
            super().act(key)
