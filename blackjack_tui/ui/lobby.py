"""The first screen: the table in a few words, one key to the cards, and what to do today."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from rich.cells import cell_len
from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.reactive import reactive

from blackjack_tui.engine.cards import card_named
from blackjack_tui.engine.money import CHIP, money
from blackjack_tui.engine.rules import Rules
from blackjack_tui.i18n import t
from blackjack_tui.phrases.rules import (
    edge_words,
    limits_words,
    notable_rules,
    table_line,
    table_name,
)
from blackjack_tui.phrases.table import capital, stakes_words
from blackjack_tui.play.betting import Betting
from blackjack_tui.play.preferences import PostedTable, Preferences, RecentTables, listed_name
from blackjack_tui.play.solving import Solver
from blackjack_tui.play.table import LiveTable
from blackjack_tui.solver.chart import Chart
from blackjack_tui.training.queries import RecordQueries
from blackjack_tui.ui.art import chips
from blackjack_tui.ui.art.cards import LARGE, SMALL, CardSize, fan
from blackjack_tui.ui.art.text import (
    Lines,
    beside,
    block,
    first_fitting,
    fit,
    joined,
    large,
    linked,
    meter,
    padded,
    wrap,
)
from blackjack_tui.ui.host import host_of
from blackjack_tui.ui.keys import Key, step_through
from blackjack_tui.ui.pages.menu_page import MenuItem, MenuPage
from blackjack_tui.ui.pages.page import labelled
from blackjack_tui.ui.palette import Palette
from blackjack_tui.ui.routes import Route
from blackjack_tui.ui.widgets.buttons import ButtonRow, ButtonSpec
from blackjack_tui.ui.widgets.painted import Picture

if TYPE_CHECKING:
    from blackjack_tui.training.today import Today


_ROOMY = 16
"""From this many rows above the button, the table and the player each have a panel."""
_WIDEST, _PANEL, _PANEL_ROWS = 100, 56, 10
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
        queries: RecordQueries,
        bets: Betting,
        daily: Callable[[], str],
        tables: RecentTables,
    ) -> None:
        super().__init__()
        self._table, self._preferences = table, preferences
        self._solver, self._queries = solver, queries
        self._bets, self._daily = bets, daily
        self._join = JoinRow(classes="big")
        self._daily_words = ""
        self._tables = tables
        self._last_table: PostedTable | None = None
        self._today: Today | None = None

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
        self._join.pills = (ButtonSpec(Key.CHOOSE if chosen else Key.JOIN, label, primary=chosen),)
        self._join.stakes = self._bets.stakes if self._may_bet else None

    def choices(self) -> list[MenuItem]:
        return [
            MenuItem(key, t(f"page.{key.id}"), self._about(key), key is self._suggested)
            for key in _PLACES
        ]

    def introduce(self, width: int, height: int, p: Palette) -> Lines:
        if height >= _ROOMY:
            return self._draw_roomy(width, height, p)
        rules, limits = self._tables.in_force
        bets = f" · {limits_words(limits)}"
        table = Text(table_line(rules, min(width, _WIDEST) - 4 - cell_len(bets)) + bets)
        edge = linked(Text(self._edge_line(), p.dim), Key.PROGRESS.name)
        return [Text(), *logo(SMALL, p), Text(), linked(table, Key.TABLES.name), edge]

    def title_text(self, p: Palette) -> Text:
        settings, facts = self._preferences.settings, []
        if settings.bots:
            facts.append(t("lobby.bots", count=settings.bots))
        if system := self._preferences.system:
            facts.append(t("lobby.system", system=system.name))
        if settings.timer and len(facts) < 2:
            facts.append(t("lobby.timer", seconds=settings.timer))
        practice = t("table.practice") if self._table.practice else ""
        parts = Text(practice, p.accent), Text(capital(" · ".join(facts)) if facts else "", p.dim)
        return first_fitting(self.size.width - 20, joined(filter(None, parts), " · "), parts[0])

    def top_corner(self, p: Palette) -> Text:
        return Text.assemble((t("table.chips") + " ", p.dim), (money(self._table.chips), "bold"))

    def hints(self) -> dict[Key, str]:
        hints = labelled(Key.TABLES)
        if last := self._last_table:
            back = "lobby.back_to" if listed_name(last.rules) else "lobby.back_to_own"
            hints[Key.LAST_TABLE] = t(back, table=table_name(last.rules))
        else:
            hints |= labelled(Key.RULES)
        return hints | labelled(Key.CHART, Key.SETTINGS, Key.HELP, Key.QUIT)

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
        from blackjack_tui.ui.help import HelpScreen

        self.host.open(HelpScreen(self._preferences.settings.rules, "rules"))

    def do_last_table(self) -> None:
        if last := self._tables.previous():
            self._tables.switch_to(last)
            self._look_up()

    def do_left(self) -> None:
        if self._may_bet:
            self._bets.step(up=False)

    def do_right(self) -> None:
        if self._may_bet:
            self._bets.step(up=True)

    def do_type_bet(self) -> None:
        from blackjack_tui.ui.pages.ask import AskScreen
        from blackjack_tui.ui.table.table_screen import bet_prompt

        if self._may_bet:
            self.host.open(AskScreen(bet_prompt(self._bets, self.later(self._bets.set))))

    @property
    def _may_bet(self) -> bool:
        return not self._table.in_round and not self._table.broke

    def _about(self, key: Key) -> str:
        if key is Key.LEARN and self._todays:
            from blackjack_tui.phrases.course import course_words

            return course_words(self._todays.course)
        if key is Key.DAILY and self._daily_words:
            return self._daily_words
        return t(f"lobby.{key.id}")

    def _step(self, by: int) -> None:
        self.menu.highlighted = step_through(
            (None, *range(len(_PLACES))), self.menu.highlighted, by
        )

    def _look_up(self) -> None:
        """Find out whatever the first paint can do without."""
        self._daily_words = self._daily()
        self._tables.note()
        self._last_table = self._tables.previous()
        rules = self._preferences.settings.rules
        self._solver.chart(rules, self.later(partial(self._plan_today, rules)))

    def _plan_today(self, rules: Rules, chart: Chart) -> None:
        if self.in_front and rules == self._preferences.settings.rules:
            self._today = self._queries.today(chart)

    @property
    def _todays(self) -> "Today | None":
        """The day's figures, unless they were worked out for another table."""
        today, rules = self._today, self._preferences.settings.rules
        return today if today and today.course.readiness.rules == rules else None

    @property
    def _suggested(self) -> Key | None:
        return _STEPS.get(self._todays.step) if self._todays else None

    def _edge_line(self) -> str:
        """The table's edge, and beside it what the player's mistakes add."""
        chart = self._solver.known_chart(self._preferences.settings.rules)
        if chart is None or self._todays is None:
            return capital(t("edge.solving"))
        if self._todays.skill is None:
            key = "lobby.unmeasured" if chart.player_ev <= 0 else "lobby.unmeasured_player"
            return t(key, edge=f"{abs(chart.player_ev):.2%}")
        from blackjack_tui.phrases.skill import skill_line

        return skill_line(self._todays.skill, chart.player_ev)

    def _draw_today(self, width: int, height: int, p: Palette) -> Lines:
        if self._todays is None:
            return []
        from blackjack_tui.phrases.counting import ramp_warning
        from blackjack_tui.phrases.course import today_words

        step, figures = today_words(self._todays)
        below = [Text(figures, p.dim)]
        if self._preferences.system and (warning := ramp_warning(self._preferences.bet_plan())):
            below = [linked(Text(warning, p.warn), Key.COUNTING.name)]
        next_step = linked(Text(step, p.good), (self._suggested or Key.LEARN).name)
        return [Text(), next_step, *below][-height:]

    def _draw_roomy(self, width: int, height: int, p: Palette) -> Lines:
        """A tall window has large cards, and a panel each for the table and the player."""
        wide = min(_PANEL, (width - 4) // 2)
        top = logo(LARGE if width >= _WIDEST else SMALL, p)
        rows = min(_PANEL_ROWS, height - len(top) - 3)
        table = _panel(t("lobby.your_table"), self._table_lines(wide - 6, p), wide, rows, p)
        player = _panel(t("lobby.your_play"), self._player_lines(wide - 6, p), wide, rows, p)
        panels = beside(
            [linked(line, Key.TABLES.name) for line in table],
            [linked(line, Key.PROGRESS.name) for line in player],
        )
        return [*top, *[Text()] * min(2, height - len(top) - len(panels)), *panels]

    def _table_lines(self, width: int, p: Palette) -> Lines:
        rules, limits = self._tables.in_force
        chart = self._solver.known_chart(rules)
        edge = edge_words(chart.player_ev) if chart else t("edge.solving")
        return [
            Text(table_name(rules), f"bold {p.accent}"),
            *wrap(capital(f"{edge} · {limits_words(limits)}"), width),
            Text(),
            *(Text(capital(words), p.dim) for words in notable_rules(rules).values()),
        ]

    def _player_lines(self, width: int, p: Palette) -> Lines:
        chart = self._solver.known_chart(self._preferences.settings.rules)
        if chart is None or (today := self._todays) is None:
            return []
        from blackjack_tui.phrases.skill import skill_sentences

        first, *rest = skill_sentences(today.skill, chart.player_ev, today.decisions_wanted)
        lines = [*wrap(first, width, "bold"), *wrap(" ".join(rest), width, p.dim)]
        if today.course.readiness.ready:
            return lines
        lessons = t("lobby.lessons", done=today.lessons_done, total=today.lessons_total)
        done = meter(today.lessons_done / today.lessons_total, width, p.accent, p)
        return [*lines, *[Text()] * bool(rest), done, Text(lessons, p.dim)]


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


def logo(size: CardSize, p: Palette) -> Lines:
    width = size.fanned(2) if size is SMALL else 2 * size.width + 1
    cards = fan([card_named("As"), card_named("Jh")], width, size.height, p)
    name = [*large("BLACKJACK", p.accent), Text(t("lobby.tagline"), p.dim)]
    return beside(cards, [*[Text()] * ((size.height - 3) // 2), *name], gap=3)


def _panel(title: str, lines: Lines, width: int, rows: int, p: Palette) -> Lines:
    """A frame of `rows` lines inside. What does not fit in it is marked as left out."""
    if len(lines) > rows:
        lines = [*lines[: rows - 1], Text("…", p.dim)]
    rail = "─" * (width - cell_len(title) - 5)
    return [
        Text.assemble(("╭─ ", p.faint), (title, p.dim), (f" {rail}╮", p.faint)),
        *(
            joined((Text("│  ", p.faint), fit(line, width - 6), Text("  │", p.faint)))
            for line in padded(lines, rows)
        ),
        Text(f"╰{'─' * (width - 2)}╯", p.faint),
    ]
