"""The first screen: the table in a few words, one key to the cards, and what to do today."""

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widget import Widget

from blackjack_tui.engine.cards import card_named
from blackjack_tui.engine.money import money
from blackjack_tui.i18n import t
from blackjack_tui.phrases.rules import edge_words, plain_table
from blackjack_tui.play.table import LiveTable
from blackjack_tui.progress.queries import Queries
from blackjack_tui.runtime.preferences import Preferences
from blackjack_tui.runtime.solving import Solver
from blackjack_tui.solver.chart import Chart
from blackjack_tui.ui.art.card_faces import SMALL, fan
from blackjack_tui.ui.art.letters import large
from blackjack_tui.ui.art.text import Lines, beside, first_fitting, linked
from blackjack_tui.ui.keys import Key, step_through
from blackjack_tui.ui.pages.menu_page import Choice, MenuPage
from blackjack_tui.ui.pages.page import labelled
from blackjack_tui.ui.palette import Palette
from blackjack_tui.ui.routes import Route
from blackjack_tui.ui.widgets.buttons import ButtonRow, Pill
from blackjack_tui.ui.widgets.painted import Picture

_PLACES = (Key.LEARN, Key.DRILLS, Key.COUNTING, Key.PROGRESS, Key.HISTORY)
_STEPS = {"learn": Key.LEARN, "drill": Key.DRILLS, "count": Key.COUNTING}
"""Where each of the day's next steps is taken."""


class LobbyScreen(MenuPage):
    """The cursor is on the button, over the list, until it is moved."""

    ROUTE = Route.LOBBY

    def __init__(
        self, table: LiveTable, preferences: Preferences, solver: Solver, queries: Queries
    ) -> None:
        super().__init__()
        self._table, self._preferences = table, preferences
        self._solver, self._queries = solver, queries
        self._join = ButtonRow(classes="big")
        self._foot = Widget(id="foot")
        self._suggested: Key | None = None
        self._today, self._lessons = ("", ""), (0, 0)

    def content(self) -> ComposeResult:
        parts = Picture(self.introduce, "welcome"), self._join, Horizontal(self.menu, id="choices")
        yield Vertical(*parts, Picture(self._draw_today, "today"), id="middle")

    def footer(self) -> Widget:
        return self._foot

    def opened(self) -> None:
        # Textual fills a footer only after the first paint, which therefore need not wait for it.
        self.call_after_refresh(self.later(self._add_footer))

    def resumed(self) -> None:
        self.menu.highlighted = None
        self.call_after_refresh(self.later(self._look_up))

    def show(self) -> None:
        super().show()
        label = t("lobby.resume" if self._table.in_round else "lobby.join")
        chosen = self.menu.highlighted is None
        self._join.pills = (Pill(Key.CHOOSE if chosen else Key.JOIN, label, primary=chosen),)

    def choices(self) -> list[Choice]:
        return [
            Choice(key, t(f"page.{key.id}"), self._about(key), key is self._suggested)
            for key in _PLACES
        ]

    def introduce(self, width: int, height: int, p: Palette) -> Lines:
        settings = self._preferences.settings
        chart = self._solver.known_chart(settings.rules)
        facts = [edge_words(chart.player_ev) if chart else t("edge.solving")]
        facts += [t("lobby.bots", count=settings.bots)] * bool(settings.bots)
        facts += [t("lobby.system", system=settings.count)] * bool(self._preferences.system)
        facts += [t("lobby.timer", seconds=settings.timer)] * (
            settings.timer > 0 and len(facts) < 3
        )
        lines = Text(plain_table(settings.rules)), Text(" · ".join(facts), p.dim)
        table = (linked(line, Key.RULES.name) for line in lines)
        return [Text(), *logo(t("lobby.tagline"), p), Text(), *table]

    def title_text(self, p: Palette) -> Text:
        return Text(t("table.practice") * self._table.practice, p.accent)

    def top_corner(self, p: Palette) -> Text:
        return Text.assemble((t("table.chips") + " ", p.dim), (money(self._table.chips), "bold"))

    def hints(self) -> dict[Key, str]:
        return labelled(Key.HELP, Key.RULES, Key.CHART, Key.SETTINGS, Key.QUIT)

    def do_up(self) -> None:
        self._step(-1)

    def do_down(self) -> None:
        self._step(1)

    def do_choose(self) -> None:
        if self.menu.highlighted is None:
            self.act(Key.JOIN)
        else:
            super().do_choose()

    def do_rules(self) -> None:
        self.host.open(Route.HELP, "rules")

    def _add_footer(self) -> None:
        self.host.warm_up()
        self._foot.mount(super().footer())
        self._foot.call_later(self.refresh_bindings)

    def _about(self, key: Key) -> str:
        done, total = self._lessons
        started = key is Key.LEARN and done
        return t("lobby.lessons", done=done, total=total) if started else t(f"lobby.{key.id}")

    def _step(self, by: int) -> None:
        self.menu.highlighted = step_through(
            (None, *range(len(_PLACES))), self.menu.highlighted, by
        )

    def _look_up(self) -> None:
        """Whatever the first paint can do without."""
        self._solver.chart(self._preferences.settings.rules, self.later(self._plan_today))

    def _plan_today(self, chart: Chart) -> None:
        from blackjack_tui.phrases.today import today_words

        if self.in_front:
            today = self._queries.today(chart)
            self._suggested, self._today = _STEPS.get(today.step), today_words(today)
            self._lessons = today.lessons_done, today.lessons_total

    def _draw_today(self, width: int, height: int, p: Palette) -> Lines:
        step, figures = self._today
        line = Text.assemble((step, p.good), (f"  ·  {figures}" * bool(figures), p.dim))
        line = first_fitting(width - 2, line, Text(step, p.good))
        return [Text(), linked(line, (self._suggested or Key.JOIN).name)]


def logo(tagline: str, p: Palette) -> Lines:
    cards = fan([card_named("As"), card_named("Jh")], SMALL.width + SMALL.sliver, SMALL.height, p)
    return beside(cards, [Text(), *large("BLACKJACK", p.accent), Text(tagline, p.dim)], gap=3)
