"""The first screen: the table in a few words, one key to the cards, and what to do today."""

from collections.abc import Callable

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.reactive import reactive

from blackjack_tui.engine.cards import card_named
from blackjack_tui.engine.money import CHIP, money
from blackjack_tui.i18n import t
from blackjack_tui.phrases.rules import edge_words, plain_table
from blackjack_tui.phrases.table import stakes_words
from blackjack_tui.play.betting import Betting
from blackjack_tui.play.table import LiveTable
from blackjack_tui.progress.queries import Queries
from blackjack_tui.runtime.preferences import Preferences
from blackjack_tui.runtime.solving import Solver
from blackjack_tui.solver.chart import Chart
from blackjack_tui.ui.art import chips
from blackjack_tui.ui.art.card_faces import SMALL, fan
from blackjack_tui.ui.art.letters import large
from blackjack_tui.ui.art.text import Lines, beside, block, first_fitting, fit, joined, linked
from blackjack_tui.ui.host import host_of
from blackjack_tui.ui.keys import Key, step_through
from blackjack_tui.ui.pages.menu_page import Choice, MenuPage
from blackjack_tui.ui.pages.page import labelled
from blackjack_tui.ui.palette import Palette
from blackjack_tui.ui.routes import Route
from blackjack_tui.ui.widgets.buttons import ButtonRow, Pill
from blackjack_tui.ui.widgets.painted import Picture

_PLACES = (Key.DAILY, Key.LEARN, Key.DRILLS, Key.COUNTING, Key.PROGRESS, Key.HISTORY)
_STEPS = {
    "learn": Key.LEARN,
    "drill": Key.DRILLS,
    "exam": Key.LEARN,
    "rehearse": Key.LEARN,
}
"""Where each of the day's next steps is taken."""


class LobbyScreen(MenuPage):
    """The cursor is on the button, over the list, until it is moved."""

    ROUTE = Route.LOBBY

    def __init__(
        self,
        table: LiveTable,
        preferences: Preferences,
        solver: Solver,
        queries: Queries,
        bets: Betting,
        daily: Callable[[], str],
    ) -> None:
        super().__init__()
        self._table, self._preferences = table, preferences
        self._solver, self._queries = solver, queries
        self._bets, self._daily = bets, daily
        self._join = JoinRow(classes="big")
        self._daily_words = ""
        self._suggested: Key | None = None
        self._today, self._lessons = ("", ""), (0, 0)

    def content(self) -> ComposeResult:
        parts = Picture(self.introduce, "welcome"), self._join, Horizontal(self.menu, id="choices")
        yield Vertical(*parts, Picture(self._draw_today, "today"), id="middle")

    def opened(self) -> None:
        self.call_after_refresh(self.later(self.host.warm_up))

    def resumed(self) -> None:
        self.menu.highlighted = None
        self.call_after_refresh(self.later(self._look_up))

    def show(self) -> None:
        super().show()
        label = t("lobby.resume" if self._table.in_round else "lobby.join")
        chosen = self.menu.highlighted is None
        self._join.pills = (Pill(Key.CHOOSE if chosen else Key.JOIN, label, primary=chosen),)
        self._join.stakes = self._bets.stakes if self._may_bet else None

    def choices(self) -> list[Choice]:
        return [
            Choice(key, t(f"page.{key.id}"), self._about(key), key is self._suggested)
            for key in _PLACES
        ]

    def introduce(self, width: int, height: int, p: Palette) -> Lines:
        settings = self._preferences.settings
        chart = self._solver.known_chart(settings.rules)
        facts = [edge_words(chart.player_ev) if chart else t("edge.solving")]
        if settings.bots:
            facts.append(t("lobby.bots", count=settings.bots))
        if self._preferences.system:
            facts.append(t("lobby.system", system=settings.count))
        if settings.timer and len(facts) < 3:
            facts.append(t("lobby.timer", seconds=settings.timer))
        lines = Text(plain_table(settings.rules)), Text(" · ".join(facts), p.dim)
        table = (linked(line, Key.RULES.name) for line in lines)
        return [Text(), *logo(t("lobby.tagline"), p), Text(), *table]

    def title_text(self, p: Palette) -> Text:
        return Text(t("table.practice") if self._table.practice else "", p.accent)

    def top_corner(self, p: Palette) -> Text:
        return Text.assemble((t("table.chips") + " ", p.dim), (money(self._table.chips), "bold"))

    def hints(self) -> dict[Key, str]:
        return labelled(Key.HELP, Key.RULES, Key.CHART, Key.TRIP, Key.SETTINGS, Key.QUIT)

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

    def do_left(self) -> None:
        if self._may_bet:
            self._bets.step(up=False)

    def do_right(self) -> None:
        if self._may_bet:
            self._bets.step(up=True)

    def do_type_bet(self) -> None:
        from blackjack_tui.ui.table.betting_page import bet_prompt

        if self._may_bet:
            self.host.open(Route.ASK, bet_prompt(self._bets, self.later(self._bets.set)))

    @property
    def _may_bet(self) -> bool:
        return not self._table.in_round and not self._table.broke

    def _about(self, key: Key) -> str:
        done, total = self._lessons
        if key is Key.LEARN and done:
            return t("lobby.lessons", done=done, total=total)
        if key is Key.DAILY and self._daily_words:
            return self._daily_words
        return t(f"lobby.{key.id}")

    def _step(self, by: int) -> None:
        self.menu.highlighted = step_through(
            (None, *range(len(_PLACES))), self.menu.highlighted, by
        )

    def _look_up(self) -> None:
        """Whatever the first paint can do without."""
        self._daily_words = self._daily()
        self._solver.chart(self._preferences.settings.rules, self.later(self._plan_today))

    def _plan_today(self, chart: Chart) -> None:
        from blackjack_tui.phrases.today import today_words

        if self.in_front:
            today = self._queries.today(chart)
            self._suggested, self._today = _STEPS.get(today.step), today_words(today)
            self._lessons = today.lessons_done, today.lessons_total

    def _draw_today(self, width: int, height: int, p: Palette) -> Lines:
        step, figures = self._today
        lines = [Text(), Text(step, p.good), Text(figures, p.dim)][-height:]
        return [linked(line, (self._suggested or Key.JOIN).name) for line in lines]


class JoinRow(ButtonRow):
    """The one button, with the first bet beside it."""

    stakes: reactive[tuple[int, ...] | None] = reactive(None)
    """None while there is no bet to make."""

    def draw(self, width: int, height: int, p: Palette) -> Lines:
        button = super().draw(width, height, p)
        if self.stakes is None or not button:
            return button
        side = (width - button[0].cell_len) // 2 - 2
        keys = host_of(self).keys
        less, more = (
            linked(Text(f" {keys.shown(key, Route.LOBBY)} ", f"bold {p.accent}"), key.name)
            for key in (Key.LEFT, Key.RIGHT)
        )
        # The arrows keep their places from one bet to the next.
        words = first_fitting(side - 6, *map(Text, stakes_words(self.stakes)))
        words = linked(fit(words, max(words.cell_len, 9), "center"), Key.TYPE_BET.name)
        stack = chips.stack(sum(self.stakes) * CHIP, 7, height, p)
        pile = [*[Text()] * ((height - len(stack)) // 2), *stack]
        bet = [Text(), joined((less, words, more))]
        return beside(block(pile, side, "right"), button, block(bet, side))


def logo(tagline: str, p: Palette) -> Lines:
    cards = fan([card_named("As"), card_named("Jh")], SMALL.width + SMALL.sliver, SMALL.height, p)
    return beside(cards, [Text(), *large("BLACKJACK", p.accent), Text(tagline, p.dim)], gap=3)
