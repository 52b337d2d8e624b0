"""Is it worth it? A change of bet or bankroll is priced at once, and any other starts a run."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from rich.text import Text
from textual.app import ComposeResult

from blackjack_tui.counting.plan import Bet
from blackjack_tui.counting.systems import SYSTEMS, System
from blackjack_tui.engine.rules import PRESETS, Rules
from blackjack_tui.errors import UserError, printable
from blackjack_tui.i18n import t
from blackjack_tui.phrases import plan as words
from blackjack_tui.phrases.card import printed_page, wallet_card
from blackjack_tui.phrases.chart import chart_sheet
from blackjack_tui.phrases.counting import held_words
from blackjack_tui.phrases.numbers import percent
from blackjack_tui.phrases.rules import short_rules
from blackjack_tui.play.preferences import Preferences
from blackjack_tui.play.solving import Solver
from blackjack_tui.readers.ramps import read_bet, read_ramp
from blackjack_tui.simulator.simulation import SimulationResult
from blackjack_tui.ui.keys import Key, step_through
from blackjack_tui.ui.pages.ask import AskScreen, Prompt
from blackjack_tui.ui.pages.page import Page, labelled
from blackjack_tui.ui.palette import Palette
from blackjack_tui.ui.routes import Route
from blackjack_tui.ui.widgets.painted import Picture
from blackjack_tui.ui.worth.board import Board
from blackjack_tui.ui.worth.comparison import Candidate, Comparison
from blackjack_tui.ui.worth.fields import BETS, EXITS, NUMBERS, Dial, Field, field_at

_CARD = "card.html"


class WorthScreen(Page):
    ROUTE = Route.WORTH

    def __init__(self, preferences: Preferences, solver: Solver, system: System | None = None):
        super().__init__()
        self._preferences, self._solver = preferences, solver
        self._games = Comparison(preferences, solver, system, self.later, self._sized)
        self._board = Board(self._games, self.host.keys.shown(Key.BEST_RAMP))
        self._board.note = held_words(preferences.bet_plan(system=system))

    def content(self) -> ComposeResult:
        yield Picture(self._board.draw, "body", centred=True)

    def opened(self) -> None:
        self.follow(self._solver.progressed)
        self._games.catch_up()

    def hints(self) -> dict[Key, str]:
        own = {Key.BEST_RAMP: "find_best", Key.ADOPT: "adopt", Key.CARD: "card"}
        own[Key.RAMP] = "type_ramp"
        if self._board.cursor.dial is Dial.BET:
            own[Key.TWO_HANDS] = "two_hands"
        else:
            own[Key.RULES] = "type_rules"
        own[Key.COMPARE] = "compare" if len(self._games.games) == 1 else "compare_off"
        named = {key: t(f"board.{name}") for key, name in own.items()}
        return labelled(Key.BACK) | named | labelled(Key.HELP)

    def top_corner(self, p: Palette) -> Text:
        parts = [short_rules(self._board.game.bets.rules)]
        if worth := self._games.worth(self._board.game):
            parts.append(t("board.pace_value", rounds=worth.rounds_an_hour()))
        return Text(" · ".join(parts), p.dim)

    def act(self, key: Key) -> None:
        if key not in (Key.UP, Key.DOWN):
            self._board.note = ""
        super().act(key)
        self._games.catch_up()

    def clicked(self, target: str) -> None:
        if target in Key.__members__:
            self.act(Key[target])
            return
        field, by = field_at(target)
        other_game = field.game not in (None, self._board.shown)
        if field.game is not None:
            self._board.show(field.game)
        self._board.cursor = field
        if by or not other_game:
            self.act({-1: Key.LEFT, 0: Key.CHOOSE, 1: Key.RIGHT}[by])

    def do_up(self) -> None:
        self._board.cursor = step_through(self._board.fields(), self._board.cursor, -1)

    def do_down(self) -> None:
        self._board.cursor = step_through(self._board.fields(), self._board.cursor, 1)

    def do_left(self) -> None:
        self._turn(-1)

    def do_right(self) -> None:
        self._turn(1)

    def do_switch(self) -> None:
        self._board.show((self._board.shown + 1) % len(self._games.games))

    def do_choose(self) -> None:
        dial = self._board.cursor.dial
        if dial is Dial.TABLE:
            self.do_rules()
        elif dial is Dial.BET:
            self._ask(dial, self._bet, read_bet, self._change_bet)
        elif dial in NUMBERS and NUMBERS[dial].typed:
            value = NUMBERS[dial].write(self._number(dial))
            self._ask(dial, value, NUMBERS[dial].read, partial(self._change_number, dial))
        elif dial in NUMBERS:
            self._change_number(dial, step_through(NUMBERS[dial].steps, self._number(dial), 1))
        else:
            self._turn(1)

    def do_rules(self) -> None:
        answered = self._answered(self._board.game.move)
        table = short_rules(self._board.game.bets.rules)
        self.host.open(AskScreen(rules_prompt(t("board.ask_rules"), answered, table)))

    def do_ramp(self) -> None:
        self._ask("ramp", self._board.game.bets.tidied, read_ramp, self._board.game.bet)

    def do_two_hands(self) -> None:
        """For the bet under the cursor, or else for the best bets."""
        if self._board.cursor.dial is Dial.BET:
            self._change_bet(Bet(self._bet.chips, 2 if self._bet.hands == 1 else 1))
        else:
            self._games.hands = 2 if self._games.hands == 1 else 1

    def do_system(self) -> None:
        self._board.cursor = Field(Dial.SYSTEM)
        self._turn(1)

    def do_compare(self) -> None:
        games = self._games.games
        if len(games) == 1:
            games.append(Candidate(games[0].bets))
            games[1].move(self._next_table(1))
        else:
            del games[1]
        self._board.shown, self._board.cursor = len(games) - 1, Field(Dial.TABLE)

    def do_best_ramp(self) -> None:
        self._board.game.sizing = True

    def do_adopt(self) -> None:
        if self._board.game.sizing:
            self._board.note = t("board.not_yet")
            return
        self._games.adopt(self._board.game)
        system, saved = self._preferences.system, self._preferences.bet_plan()
        said = [t("board.adopted", system=system.name) if system else t("board.adopted_later")]
        if saved.rules != self._board.game.bets.rules:
            said.append(t("board.same_table", table=words.table_words(saved.rules)))
        self._board.note = " ".join([*said, held_words(saved)]).strip()

    def do_card(self) -> None:
        if (worth := self._games.worth(self._board.game)) is None:
            self._board.note = t("board.not_yet")
            return
        path = self._preferences.path.with_name(_CARD)
        carried = worth.plan.strategy, worth.plan.bets
        try:
            path.write_text(printed_page(chart_sheet(*carried), wallet_card(*carried)), "ascii")
        except OSError as error:
            raise UserError("board.not_saved", path=path, cause=error.strerror) from None
        self._board.note = f"{t('board.saved')}\n{printable(str(path))}"

    @property
    def _bet(self) -> Bet:
        """The one under the cursor."""
        bets, start = self._board.game.bets, self._board.cursor.start
        return bets.ramp.bets[0] if start is None else bets.bet_at(start)

    def _number(self, dial: Dial) -> Any:
        return getattr(self._board.game.bets if dial in EXITS else self._games, dial)

    def _turn(self, by: int) -> None:
        dial, game = self._board.cursor.dial, self._board.game
        if dial is Dial.BET:
            self._change_bet(self._bet._replace(chips=_next_step(BETS.steps, self._bet.chips, by)))
        elif dial is Dial.TABLE:
            game.move(self._next_table(by))
        elif dial is Dial.SYSTEM:
            game.move(system=step_through(list(SYSTEMS.values()), game.bets.system, by))
        else:
            turn = step_through if dial in EXITS else _next_step
            self._change_number(dial, turn(NUMBERS[dial].steps, self._number(dial), by))

    def _change_bet(self, bet: Bet) -> None:
        game = self._board.game
        game.bet(game.bets.ramp_with(self._board.cursor.start, bet))

    def _change_number(self, dial: Dial, number: Any) -> None:
        if dial in EXITS:
            self._board.game.bets = self._board.game.bets._replace(**{dial.value: number})
        else:
            setattr(self._games, dial, number)

    def _next_table(self, by: int) -> Rules:
        tables = dict.fromkeys([*PRESETS.values(), self._preferences.settings.rules])
        return step_through(list(tables), self._board.game.bets.rules, by)

    def _sized(self, game: Candidate, best: SimulationResult) -> None:
        if game is not self._board.game:
            return
        bounds, risk = self._games.bounds, self._games.risk / 100
        asked = {"low": bounds.low, "high": bounds.high, "risk": percent(risk)}
        needed = words.safe_bankroll(best.price, risk)
        if needed is None:
            self._board.note = t("board.none_found", **asked)
        elif bounds.met_by(best.price):
            self._board.note = f"{t('board.found', **asked)}\n{t('board.next')}"
        else:
            self._board.note = t("board.safest", needed=needed, **asked)

    def _ask(
        self, name: str, value: object, read: Callable[[str], Any], take: Callable[[Any], object]
    ) -> None:
        number = name not in ("ramp", Dial.BET, *EXITS)
        question = Prompt(t(f"board.ask_{name}"), read, self._answered(take), str(value), number)
        self.host.open(AskScreen(question))

    def _answered(self, take: Callable[[Any], object]) -> Callable[..., None]:
        def answered(answer: Any) -> None:
            take(answer)
            self._games.catch_up()

        return self.later(answered)


def _next_step(steps: Sequence[Any], amount: int, by: int) -> Any:
    """Stopping at either end, since a held key should not turn the largest bet into the least."""
    if by > 0:
        return min((step for step in steps if step > amount), default=amount)
    return max((step for step in steps if step < amount), default=amount)
