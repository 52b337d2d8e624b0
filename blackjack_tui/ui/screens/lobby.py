"""The first screen: chips, rules, and one key to the cards."""

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Vertical

from blackjack_tui.engine.money import money
from blackjack_tui.engine.rules import Rules
from blackjack_tui.game.next_step import next_step
from blackjack_tui.game.session import Session
from blackjack_tui.i18n import t
from blackjack_tui.phrases.rules import edge_words, rule_words, short_rules, table_name
from blackjack_tui.ui.art.logo import logo
from blackjack_tui.ui.art.text import Lines, wrap
from blackjack_tui.ui.keys import bind
from blackjack_tui.ui.palette import Palette
from blackjack_tui.ui.screens.page import HELP, QUIT, Hint, Page
from blackjack_tui.ui.widgets.menu import Choice, Menu
from blackjack_tui.ui.widgets.painted import Picture

_PLACES = {"d": "drills", "k": "counting", "g": "progress", "l": "history"}


class LobbyScreen(Page):
    BINDINGS = [
        *(bind(key, f"open('{name}')") for key, name in _PLACES.items()),
        bind("j", "open('table')"),
        bind("c", "open('chart')"),
        bind("o", "open('settings')"),
    ]
    AUTO_FOCUS = "Menu"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._edge: tuple[Rules, float] | None = None
        self._suggested = ""
        self._welcome = Picture(self._draw_welcome, "welcome")
        self._menu = Menu(self._choices, lead=True)

    def content(self) -> ComposeResult:
        yield Vertical(self._welcome, self._menu, id="middle")

    def on_screen_resume(self) -> None:
        self._menu.cursor = 0
        self._menu.refresh()
        self._welcome.refresh()
        self.repaint()
        self.call_after_refresh(self._look_up)

    def title_text(self, p: Palette) -> Text:
        return Text(t("table.practice") if self.session.practice else "", p.accent)

    def top_corner(self, p: Palette) -> Text:
        chips = money(self.session.table.chips)
        return Text.assemble((t("table.chips") + " ", p.dim), (chips, "bold"))

    def hints(self) -> list[Hint]:
        return [HELP, ("c", "chart", "open('chart')"), ("o", "settings", "open('settings')"), QUIT]

    def _look_up(self) -> None:
        """Whatever the first paint can do without."""
        rules = self.session.settings.rules

        def solved(player_ev: float) -> None:
            self._edge = rules, player_ev
            self._welcome.refresh()

        self.session.solver.chart(rules, lambda chart: solved(chart.player_ev))
        self._suggested = next_step(self.session.db)
        self._menu.refresh()

    def _choices(self) -> list[Choice]:
        join = t("lobby.resume" if self.session.table.in_round else "lobby.join")
        return [Choice("Enter", join, "", "open('table')")] + [
            Choice(k, t(f"page.{to}"), t(f"lobby.{to}"), f"open('{to}')", to == self._suggested)
            for k, to in _PLACES.items()
        ]

    def _draw_welcome(self, width: int, height: int, p: Palette) -> Lines:
        rules = self.session.settings.rules
        title = Text.assemble((table_name(rules), "bold"), f" · {short_rules(rules)} · ")
        if self._edge and self._edge[0] == rules:
            title.append(edge_words(self._edge[1]), f"bold {p.accent}")
        else:
            title.append(t("edge.solving"), p.dim)
        words = wrap(" · ".join(rule_words(rules).values()), 78, p.dim, " · ")
        return [*logo(t("lobby.tagline"), p), Text(), title, *words]
