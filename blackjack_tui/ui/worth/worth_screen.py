"""Is it worth it? A change of bet or bankroll is priced at once, and any other starts a run."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from rich.text import Text
from textual.app import ComposeResult

from blackjack_tui.counting.systems import SYSTEMS, System
from blackjack_tui.engine.rules import PRESETS, Rules
from blackjack_tui.i18n import t
from blackjack_tui.phrases import worth as words
from blackjack_tui.phrases.rules import short_rules
from blackjack_tui.runtime.preferences import Preferences
from blackjack_tui.runtime.solving import Solver
from blackjack_tui.ui.keys import Key, step_through
from blackjack_tui.ui.menus.ask import Prompt
from blackjack_tui.ui.pages.page import Page, labelled
from blackjack_tui.ui.palette import Palette
from blackjack_tui.ui.routes import Route
from blackjack_tui.ui.widgets.painted import Picture
from blackjack_tui.ui.worth.board import Board
from blackjack_tui.ui.worth.comparison import Candidate, Comparison
from blackjack_tui.ui.worth.fields import AMOUNTS, SHARED, Dial, Field, field_at


class WorthScreen(Page):
    ROUTE = Route.WORTH

    def __init__(self, preferences: Preferences, solver: Solver, system: System | None = None):
        super().__init__()
        self._preferences, self._solver = preferences, solver
        self._games = Comparison(preferences, solver, system, self.later)
        self._board = Board(self._games, self.host.keys.shown(Key.COMPARE).title())

    def content(self) -> ComposeResult:
        yield Picture(self._board.draw, "body", centred=True)

    def opened(self) -> None:
        self.follow(self._solver.progressed)
        self._games.catch_up()

    def hints(self) -> dict[Key, str]:
        own = {
            Key.BEST_RAMP: "find_best",
            Key.ADOPT: "adopt",
            Key.COMPARE: "compare" if len(self._games.games) == 1 else "compare_off",
            Key.RULES: "type_rules",
        }
        named = {key: t(f"worth.{name}") for key, name in own.items()}
        return labelled(Key.BACK) | named | labelled(Key.HELP)

    def top_corner(self, p: Palette) -> Text:
        pace = t("worth.pace_value", rounds=self._games.rounds_an_hour)
        return Text(f"{short_rules(self._board.game.rules)} · {pace}", p.dim)

    def act(self, key: Key) -> None:
        self._board.note = ""
        super().act(key)
        self._games.catch_up()

    def clicked(self, target: str) -> None:
        if target in Key.__members__:
            self.act(Key[target])
        else:
            field, by = field_at(target)
            other_game = field.game not in (None, self._board.shown)
            self._board.move_to(field)
            if by or not other_game:
                self.act({-1: Key.LEFT, 0: Key.CHOOSE, 1: Key.RIGHT}[by])

    def do_up(self) -> None:
        self._board.move_to(step_through(self._board.fields(), self._board.cursor, -1))

    def do_down(self) -> None:
        self._board.move_to(step_through(self._board.fields(), self._board.cursor, 1))

    def do_left(self) -> None:
        self._turn(-1)

    def do_right(self) -> None:
        self._turn(1)

    def do_switch(self) -> None:
        board = self._board
        board.shown = (board.shown + 1) % len(self._games.games)
        if board.cursor.game is not None:
            board.move_to(board.cursor._replace(game=board.shown))

    def do_choose(self) -> None:
        dial, game = self._board.cursor.dial, self._board.game
        if dial is Dial.TABLE:
            self.do_rules()
        elif dial is Dial.BET:
            step = self._board.cursor.step
            read = partial(self._preferences.read, "bet")
            self._ask("bet", game.bet(step), read, partial(game.change_bet, step))
        elif dial in (Dial.BANKROLL, Dial.HOURS):
            read = partial(SHARED[dial].read, most_bet=0)
            self._ask(dial, getattr(self._games, dial), read, partial(setattr, self._games, dial))
        else:
            self._turn(1)

    def do_rules(self) -> None:
        game, read = self._board.game, partial(self._preferences.read, "rules")
        self._ask("rules", short_rules(game.rules), read, partial(setattr, game, "rules"))

    def do_system(self) -> None:
        self._board.cursor = Field(Dial.SYSTEM, self._board.shown)
        self._turn(1)

    def do_compare(self) -> None:
        games, game = self._games.games, self._board.game
        if len(games) == 1:
            games.append(Candidate(self._next_table(1), game.system, game.bets))
        else:
            del games[1]
        self._board.move_to(Field(Dial.TABLE, len(games) - 1))

    def do_best_ramp(self) -> None:
        if (worth := self._games.worth(self._board.game)) is None:
            self._board.note = t("worth.not_yet")
            return
        low, high = self._games.find_best(self._board.game, worth)
        wins = worth.betting(self._board.game.bets).price.win > 0
        self._board.note = t("worth.found" if wins else "worth.none_found", low=low, high=high)

    def do_adopt(self) -> None:
        self._games.adopt(self._board.game)
        key = "worth.adopted" if self._preferences.system else "worth.adopted_later"
        self._board.note = t(key, ramp=words.bet_list(self._board.game.bets))

    def _turn(self, by: int) -> None:
        (dial, _, step), game, games = self._board.cursor, self._board.game, self._games
        if dial is Dial.BET:
            bets = [*(bet for bet in AMOUNTS if bet < games.most_bet), games.most_bet]
            game.change_bet(step, _next_amount(bets, game.bet(step), by))
        elif dial is Dial.TABLE:
            game.rules = self._next_table(by)
        elif dial is Dial.SYSTEM:
            game.system = step_through(list(SYSTEMS.values()), game.system, by)
        else:
            turn = _next_amount if dial in (Dial.BANKROLL, Dial.HOURS) else step_through
            setattr(games, dial, turn(SHARED[dial].steps, getattr(games, dial), by))

    def _next_table(self, by: int) -> Rules:
        tables = dict.fromkeys([*PRESETS.values(), self._preferences.settings.rules])
        return step_through(list(tables), self._board.game.rules, by)

    def _ask(
        self, name: str, value: object, read: Callable[[str], Any], take: Callable[[Any], object]
    ) -> None:
        def answered(answer: Any) -> None:
            take(answer)
            self._games.catch_up()

        asked = t(f"worth.ask_{name}")
        question = Prompt(asked, read, self.later(answered), str(value), name != "rules")
        self.host.open(Route.ASK, question)


def _next_amount(steps: Sequence[int], amount: int, by: int) -> int:
    """Stopping at either end, since a held key should not turn the largest bet into the least."""
    if by > 0:
        return min((step for step in steps if step > amount), default=amount)
    return max((step for step in steps if step < amount), default=amount)
