"""Is it worth it? A counter's plan is chosen here, priced as it changes, and saved by one key."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from rich.text import Text
from textual.app import ComposeResult

from blackjack_tui.counting.plan import Bet, BetPlan, ramp_of
from blackjack_tui.counting.systems import SYSTEMS, System
from blackjack_tui.engine.rules import CSM, Rules
from blackjack_tui.i18n import t
from blackjack_tui.phrases.counting import (
    bet_words,
    count_name,
    exit_words,
    ramp_warning,
    ramp_words,
    side_count_words,
    spread_words,
)
from blackjack_tui.phrases.numbers import percent, signed, two_figures
from blackjack_tui.phrases.plan import kelly_words, safe_bankroll, win_and_risk
from blackjack_tui.phrases.rules import short_rules, table_name
from blackjack_tui.play.preferences import LISTED_TABLES, Preferences, table_in
from blackjack_tui.play.solving import Solver
from blackjack_tui.readers.numbers import plain
from blackjack_tui.readers.ramps import read_bet, read_ramp
from blackjack_tui.simulator.simulation import SimulationResult
from blackjack_tui.store.settings import KINDS
from blackjack_tui.training.game_comparison import CandidateGame, GameComparison
from blackjack_tui.ui.art.text import (
    Lines,
    beside,
    block,
    columns,
    fit,
    flow,
    heading,
    joined,
    linked,
    meter,
    padded,
    wrap,
)
from blackjack_tui.ui.chart import CardScreen
from blackjack_tui.ui.keys import Key, step_through
from blackjack_tui.ui.pages.ask import AskScreen, Prompt, table_prompt
from blackjack_tui.ui.pages.page import Page, labelled
from blackjack_tui.ui.pages.sheet_page import SheetPage
from blackjack_tui.ui.palette import Palette
from blackjack_tui.ui.routes import Route
from blackjack_tui.ui.training.plan_figures import (
    BET_SIZES,
    EXIT_INPUTS,
    FINER_INPUTS,
    MAIN_INPUTS,
    NUMBER_INPUTS,
    PlanField,
    PlanInput,
    bankroll_fan,
    bet_rows,
    count_plot,
    field_at,
    figure_line,
    game_lines,
)
from blackjack_tui.ui.widgets.painted import Picture

_PROSE, _WIDEST, _TALLEST_PLOT = 64, 160, 19
_VALUE_WIDTH = 36
_BEST = "best"


class PlanScreen(Page):
    """It shows the answer, the bets and five inputs. The plots and the rest are a key away."""

    ROUTE = Route.WORTH

    def __init__(self, preferences: Preferences, solver: Solver, system: System | None = None):
        super().__init__()
        self._preferences, self._solver = preferences, solver
        self.games = GameComparison(preferences, solver, system)
        self._shown, self._cursor = 0, PlanField(PlanInput.TABLE)
        self._detailed, self._note, self._plot_rows = False, "", _TALLEST_PLOT

    @property
    def game(self) -> CandidateGame:
        return self.games.games[self._shown]

    def content(self) -> ComposeResult:
        yield Picture(self._draw, "body", centred=True)

    def opened(self) -> None:
        self.follow(self._solver.progressed)
        self.follow(self.games.changed)

    def show(self) -> None:
        self.games.catch_up()
        super().show()

    def hints(self) -> dict[Key, str]:
        own = {Key.BEST_RAMP: "find_best", Key.ADOPT: "adopt"}
        if self._detailed:
            own |= {Key.RAMP: "type_ramp", Key.DETAILS: "overview"}
        else:
            own[Key.COMPARE] = "compare" if len(self.games.games) == 1 else "compare_off"
            own |= {Key.DETAILS: "details", Key.CARD: "card"}
        named = {key: t(f"board.{name}") for key, name in own.items()}
        return labelled(Key.BACK) | named | labelled(Key.HELP)

    def top_corner(self, p: Palette) -> Text:
        others = t("worth.others", count=self.games.bots) if self.games.bots else t("worth.alone")
        return Text(f"{self.game.plan.system.name} · {others}", p.dim)

    # Keys and clicks

    def act(self, key: Key) -> None:
        if key not in (Key.UP, Key.DOWN):
            self._note = ""
        super().act(key)

    def clicked(self, target: str) -> None:
        if target in Key.__members__:
            self.act(Key[target])
        else:
            self._cursor, by = field_at(target)
            self.act({-1: Key.LEFT, 0: Key.CHOOSE, 1: Key.RIGHT}[by])

    def do_help(self) -> None:
        self.host.open(PlanHelp())

    def do_details(self) -> None:
        self._detailed = not self._detailed
        self._cursor = self._fields()[0]

    def do_up(self) -> None:
        self._cursor = step_through(self._fields(), self._cursor, -1)

    def do_down(self) -> None:
        self._cursor = step_through(self._fields(), self._cursor, 1)

    def do_left(self) -> None:
        self._turn(-1)

    def do_right(self) -> None:
        self._turn(1)

    def do_switch(self) -> None:
        self._shown = (self._shown + 1) % len(self.games.games)
        if self._cursor.name is PlanInput.BET:
            self._cursor = PlanField(PlanInput.BET)

    def do_choose(self) -> None:
        name = self._cursor.name
        if name is PlanInput.TABLE:
            self.do_rules()
        elif name is PlanInput.BET:
            self._ask(name, self._bet, read_bet, self._change_bet)
        elif name is PlanInput.LIMITS:
            typed = "{}-{}".format(*self._limits)
            self._ask(name, typed, KINDS["limits"].read, partial(self._change, name))
        elif name in NUMBER_INPUTS and NUMBER_INPUTS[name].typed:
            value = NUMBER_INPUTS[name].write(self._number(name))
            self._ask(name, value, partial(_read_number, name), partial(self._change, name))
        else:
            self._turn(1, wrap_round=True)

    def do_rules(self) -> None:
        table = short_rules(self.game.plan.rules)
        prompt = table_prompt(t("board.ask_rules"), self.later(self._move), self._limits, table)
        self.host.open(AskScreen(prompt))

    def do_ramp(self) -> None:
        take = partial(self.games.set_ramp, self.game)
        self._ask("ramp", ramp_of(self._plan.steps), read_ramp, take)

    def do_two_hands(self) -> None:
        """Take two hands for the bet under the cursor, or else let the best bets take two."""
        if self._cursor.name is PlanInput.BET:
            self._change_bet(Bet(self._bet.chips, 2 if self._bet.hands == 1 else 1))
        else:
            self._change(PlanInput.HANDS, 2 if self.games.hands == 1 else 1)

    def do_system(self, by: int = 1) -> None:
        plan = self.game.plan
        self.game.plan = plan.moved(
            plan.rules, step_through(list(SYSTEMS.values()), plan.system, by)
        )

    def do_compare(self) -> None:
        games = self.games.games
        games[:] = [self.game, replace(self.game)] if len(games) == 1 else [self.game]
        self._shown, self._detailed, self._cursor = (
            len(games) - 1,
            False,
            PlanField(PlanInput.TABLE),
        )
        if len(games) > 1:
            self._turn(1)

    def do_best_ramp(self) -> None:
        self.game.best_bets = True

    def do_adopt(self) -> None:
        if plan := self._finished_plan():
            first = plan.steps[0][1]
            self._preferences.save_plan(plan, risk=self.games.risk, bet=first.chips)
            self._note = t("board.adopted")

    def do_card(self) -> None:
        if plan := self._finished_plan():
            self.host.open(CardScreen(self._preferences, self._solver, plan))

    # The inputs

    @property
    def _plan(self) -> BetPlan:
        return self.games.plan(self.game) or self.game.plan

    @property
    def _limits(self) -> tuple[int, int]:
        return self.games.bounds(self.game)[:2]

    @property
    def _bet(self) -> Bet:
        start = self._cursor.start
        return self._plan.steps[0][1] if start is None else self._plan.bet_at(start)

    def _finished_plan(self) -> BetPlan | None:
        if (plan := self.games.plan(self.game)) is None:
            self._note = t("board.not_yet")
        return plan and plan._replace(ramp=plan.kept)

    def _fields(self) -> list[PlanField]:
        """List the fields in the order that the cursor takes."""
        if not self._detailed:
            return list(map(PlanField, MAIN_INPUTS))
        priced = self.games.priced(self.game)
        bets = [field for _, field in bet_rows(priced, self._plot_rows) if field] if priced else []
        if self._cursor.name is PlanInput.BET and self._cursor not in bets:
            bets.append(self._cursor)
            bets.sort(key=lambda field: (field.start is not None, field.start))
        return [*bets, *map(PlanField, FINER_INPUTS)]

    def _number(self, name: PlanInput) -> Any:
        if name is PlanInput.LEAVE_BELOW and self.game.best_exit:
            return _BEST
        return getattr(self.game.plan if name in EXIT_INPUTS else self.games, name)

    def _turn(self, by: int, wrap_round: bool = False) -> None:
        name = self._cursor.name
        if name is PlanInput.BET:
            self._change_bet(
                self._bet._replace(chips=_next_step(BET_SIZES.steps, self._bet.chips, by))
            )
        elif name is PlanInput.TABLE:
            tables = {table.rules: table for table in LISTED_TABLES.values()}
            own = table_in(self._preferences.settings)
            tables[own.rules] = own
            self._move(*tables[step_through(list(tables), self.game.plan.rules, by)])
        elif name is PlanInput.LIMITS:
            least, most = self._limits
            least = _next_step(BET_SIZES.steps, least, by)
            self._change(name, (least, max(least, most)))
        elif name is PlanInput.SYSTEM:
            self.do_system(by)
        else:
            steps = list(NUMBER_INPUTS[name].steps)
            if name is PlanInput.LEAVE_BELOW:
                steps.insert(1, _BEST)
            turn = step_through if wrap_round or name in EXIT_INPUTS else _next_step
            self._change(name, turn(steps, self._number(name), by))

    def _move(self, rules: Rules, limits: tuple[int, int]) -> None:
        plan = self.game.plan
        self.game.plan = plan.moved(rules, plan.system)._replace(limits=limits)

    def _change_bet(self, bet: Bet) -> None:
        least, most = self._limits
        bet = bet._replace(chips=min(max(bet.chips, least), most))
        self.games.set_ramp(self.game, self._plan.ramp_with(self._cursor.start, bet))

    def _change(self, name: PlanInput, value: Any) -> None:
        game = self.game
        if name is PlanInput.LEAVE_BELOW:
            game.best_exit = value == _BEST
            game.plan = game.plan._replace(leave_below=None if game.best_exit else value)
        elif name in (PlanInput.LIMITS, PlanInput.SIT_OUT_BELOW):
            game.plan = game.plan._replace(**{name.value: value})
        else:
            setattr(self.games, name, value)
        # These two mean nothing except to the search.
        if name in (PlanInput.RISK, PlanInput.HANDS):
            game.best_bets = True

    def _ask(
        self, name: str, value: object, read: Callable[[str], Any], take: Callable[[Any], object]
    ) -> None:
        number = name not in ("ramp", PlanInput.BET, PlanInput.LIMITS, *EXIT_INPUTS)
        question = Prompt(t(f"board.ask_{name}"), read, self.later(take), str(value), number)
        self.host.open(AskScreen(question))

    # Drawing

    def _draw(self, width: int, height: int, p: Palette) -> Lines:
        priced = self.games.priced(self.game)
        if self._detailed:
            return self._draw_details(priced, min(width - 2, _WIDEST), height, p)
        bets = self._bets(priced, p)
        lines = [*self._answer(priced, p), Text(), *padded(bets, max(4, len(bets)))]
        for name in MAIN_INPUTS:
            label = fit(Text(t(f"board.{name}_label"), p.dim), 16)
            lines.append(joined((label, self._field(name, _VALUE_WIDTH, p))))
        note = (
            wrap(self._note, _PROSE, p.good)
            if self._note
            else wrap(self._advice(priced), _PROSE, p.dim)
        )
        lines += [Text(), *padded(note, 3)]
        if len(self.games.games) > 1:
            games = game_lines(self.games, self._shown, min(width - 2, _WIDEST), p)
            lines = [*games, Text(), *block(lines, _PROSE)]
        else:
            lines = block(lines, _PROSE)
        # A tall window has room for the plots too.
        if height >= len(lines) + 14:
            rows = min(height - len(lines) - 1, _TALLEST_PLOT)
            lines += padded(self._plots(priced, min(width - 2, _WIDEST), rows, p), rows)
        return lines

    def _answer(self, priced: SimulationResult | None, p: Palette) -> Lines:
        if priced is None:
            solved = self.games.solved
            waiting = Text(t("worth.dealing" if solved is None else "count.solving"), p.dim)
            return [waiting, meter(solved, 30, p.accent, p) if solved else Text()]
        win, risk = win_and_risk(priced.price, self.games.bankroll, priced.rounds_an_hour())
        return [Text(win, f"bold {p.accent}"), Text(risk, "bold")]

    def _bets(self, priced: SimulationResult | None, p: Palette) -> Lines:
        if priced is None:
            return []
        plan = priced.plan.bets
        starts = [signed(start) if start is not None else "" for start, _ in plan.steps]
        starts[0] = t("board.any_count") if len(starts) == 1 else "<" + starts[1]
        rows = [
            [count_name(plan.system), *starts],
            [t("worth.bet"), *(bet_words(bet) for _, bet in plan.steps)],
        ]
        table = columns(rows, "l" + "r" * len(starts), p, gap=4)
        if table[0].cell_len > _PROSE:
            table = wrap(ramp_words(plan), _PROSE)
        return [
            *(linked(line, Key.RAMP.name) for line in table),
            *wrap(" ".join(exit_words(plan)), _PROSE, p.dim),
        ]

    def _advice(self, priced: SimulationResult | None) -> str:
        if priced is None:
            return ""
        plan, price, bounds = priced.plan.bets, priced.price, self.games.bounds(self.game)
        risk = percent(self.games.risk / 100)
        if plan.rules.penetration == CSM:
            return t("worth.csm")
        if not self.game.best_bets:
            return f"{ramp_warning(plan)} {t('board.offer', risk=risk)}".strip()
        if (needed := safe_bankroll(price, self.games.risk / 100)) is None:
            return t("board.none_found")
        if price.ruin(bounds.bankroll) > self.games.risk / 100:
            return t("board.safest", needed=needed, risk=risk)
        return t("board.found", risk=risk)

    def _field(self, name: PlanInput, width: int, p: Palette) -> Text:
        if name is PlanInput.TABLE:
            value = table_name(self.game.plan.rules)
        elif name is PlanInput.LIMITS:
            value = spread_words(*self._limits)
        elif name is PlanInput.SYSTEM:
            value = self.game.plan.system.name
        elif (number := self._number(name)) in (None, _BEST):
            value = t("board.best_exit" if number else "board.never")
        elif name in EXIT_INPUTS:
            value = signed(number)
        else:
            value = f"{number}%" if name is PlanInput.RISK else f"{number:,}"
        return PlanField(name).draw(value, width, self._cursor, p)

    def _draw_details(
        self, priced: SimulationResult | None, width: int, height: int, p: Palette
    ) -> Lines:
        head = self._answer(priced, p)
        if priced:
            head = [Text(), figure_line(priced, p)]
            said = self._note or " ".join(filter(None, _finer_points(priced, self.games)))
            head += wrap(said, width, p.dim)
        fields = (
            joined((Text(t(f"board.{name}_label"), p.dim), self._field(name, 1, p)), " ")
            for name in FINER_INPUTS
        )
        foot = flow(fields, width, "  ")
        rows = min(height - len(foot) - 6, _TALLEST_PLOT)
        return [
            *padded(head, 4),
            Text(),
            *padded(self._plots(priced, width, rows, p), rows + 1),
            *foot,
        ]

    def _plots(self, priced: SimulationResult | None, width: int, rows: int, p: Palette) -> Lines:
        if priced is None:
            return []
        others = (self.games.priced(game) for game in self.games.games if game is not self.game)
        left, self._plot_rows = min(72, width * 3 // 5 + 1), rows - 1
        bets = count_plot(priced, self._cursor, left - 2, self._plot_rows, p)
        chips = bankroll_fan(priced, next(others, None), self.games, width - left, rows, p)
        return beside(bets, block(chips, width - left))


class PlanHelp(SheetPage):
    ROUTE = Route.HELP

    def draw(self, width: int, p: Palette) -> Lines:
        lines: Lines = []
        for name in ("answer", "bets", "risk", "leave", "plan", "keys", "score"):
            lines += beside(
                [fit(heading(t(f"board.help_{name}"), p), 12)], wrap(t(f"board.help_{name}_is"), 62)
            )
        return block(lines)


def _finer_points(priced: SimulationResult, games: GameComparison) -> list[str]:
    price, risk = priced.price, games.risk / 100
    if not price.average_bet:
        return []
    said = [t("board.swing", chips=two_figures(price.sd * priced.rounds_an_hour() ** 0.5))]
    if abs(price.win) < 2 * priced.error:
        said.insert(0, t("board.unclear"))
    elif needed := safe_bankroll(price, risk):
        safe = t("board.safe", bankroll=f"{needed:,}", risk=percent(risk))
        said = [kelly_words(price, games.bankroll), safe, *said]
    return [*said, side_count_words(priced.plan.system)]


def _read_number(name: PlanInput, text: str) -> Any:
    if name is PlanInput.LEAVE_BELOW and plain(text) == _BEST:
        return _BEST
    return NUMBER_INPUTS[name].read(text)


def _next_step(steps: Sequence[Any], amount: int, by: int) -> Any:
    """Stop at either end, since a held key should not turn the largest bet into the least."""
    if by > 0:
        return min((step for step in steps if step > amount), default=amount)
    return max((step for step in steps if step < amount), default=amount)
