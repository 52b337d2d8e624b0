"""The strategy drill's menu."""

from rich.text import Text

from blackjack_tui.game.drill_plan import DrillPlan
from blackjack_tui.i18n import t
from blackjack_tui.ui.art.text import Lines, wrap
from blackjack_tui.ui.keys import bind
from blackjack_tui.ui.palette import Palette
from blackjack_tui.ui.screens.menu_page import MenuPage
from blackjack_tui.ui.widgets.menu import Choice

_DRILLS = {"d": "strategy", "h": "hard", "s": "soft", "p": "pairs", "r": "surrender", "x": "exam"}


class DrillsScreen(MenuPage):
    PAGE = "drills"
    BINDINGS = [bind(key, f"start('{name}')") for key, name in _DRILLS.items()]

    def choices(self) -> list[Choice]:
        return [
            Choice(key, t(f"drill.{name}"), t(f"drill.about_{name}"), f"start('{name}')")
            for key, name in _DRILLS.items()
            if name != "surrender" or self.session.settings.rules.surrender
        ]

    def action_start(self, name: str) -> None:
        whole = name in ("strategy", "exam")
        self.action_open("drill", DrillPlan(name) if whole else DrillPlan(topics=(name,)))

    def draw(self, width: int, height: int, p: Palette) -> Lines:
        intro = t("drill.intro", count=self.session.settings.drill_length)
        return [Text(), Text(t("drill.headline"), "bold"), Text(), *wrap(intro, 68, p.dim)]
