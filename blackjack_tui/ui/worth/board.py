"""The whole screen laid out: the question, the verdict, the plots, and the finer choices."""

from itertools import chain

from rich.cells import chop_cells
from rich.text import Text

from blackjack_tui.engine.rules import CSM
from blackjack_tui.i18n import t
from blackjack_tui.phrases import plan as words
from blackjack_tui.phrases.counting import side_count_words
from blackjack_tui.phrases.numbers import percent, two_figures
from blackjack_tui.simulator.simulation import SimulationResult
from blackjack_tui.ui.art.text import Lines, beside, block, fit, joined, linked, meter, padded, wrap
from blackjack_tui.ui.keys import Key
from blackjack_tui.ui.palette import Palette
from blackjack_tui.ui.worth.comparison import Candidate, Comparison
from blackjack_tui.ui.worth.count_plot import bet_rows, count_plot
from blackjack_tui.ui.worth.dials import dial_lines, figure_line, game_lines, game_title
from blackjack_tui.ui.worth.fan import bankroll_fan
from blackjack_tui.ui.worth.fields import FINER, MAIN, Dial, Field

_WIDEST, _TWO_PLOTS, _ROOMY = 160, 128, 28
_LOWEST_PLOT, _TALLEST_PLOT = 7, 19
_VERDICT = 3
"""The rows kept for it, so that the plots seldom move."""


class Board:
    def __init__(self, games: Comparison, best_key: str) -> None:
        self._games, self._best_key = games, best_key
        self.shown = 0
        """The game that all but the comparison is about."""
        self.cursor = Field(Dial.TABLE)
        self.note = ""
        self._rows = _TALLEST_PLOT
        """The bets that there was room for when it was last drawn."""

    @property
    def game(self) -> Candidate:
        return self._games.games[self.shown]

    def fields(self) -> list[Field]:
        """In the order that the cursor takes."""
        worth = self._games.worth(self.game)
        rows = bet_rows(worth, self.shown, self._rows) if worth else []
        bets = [field for _, field in rows if field]
        if self.cursor.dial is Dial.BET and self.cursor not in bets:
            bets.append(self.cursor)
            bets.sort(key=lambda field: (field.start is not None, field.start))
        return [*map(Field, MAIN), *bets, *map(Field, chain(*FINER))]

    def show(self, number: int) -> None:
        """The other game need not have the same bets."""
        if number != self.shown and self.cursor.dial is Dial.BET:
            self.cursor = Field(Dial.TABLE)
        self.shown = number

    def draw(self, width: int, height: int, p: Palette) -> Lines:
        games, width = self._games, min(width - 2, _WIDEST)
        worth, gap = games.worth(self.game), [Text()] if height >= _ROOMY else []
        verdict = self._verdict(worth, width, p)
        head = [*self._question(width, p), *gap, *padded(verdict, max(_VERDICT, len(verdict)))]
        foot = [figure_line(worth, p)]
        if len(games.games) > 1:
            foot = game_lines(games, self.shown, width, p)
        foot += gap
        for dials in FINER:
            foot += dial_lines(dials, games, self.game.bets, self.cursor, width, p)
        rows = min(height - len(head) - len(foot) - 2 - len(gap), _TALLEST_PLOT)
        if rows < _LOWEST_PLOT:
            plots = []
        else:
            plots = self._plots(worth, width, rows, p) if worth else self._waiting(rows, p)
        return [*head, Text(), *padded(plots, max(0, rows + 1)), *foot]

    def _question(self, width: int, p: Palette) -> Lines:
        """The table, the bankroll and the risk, and then the one key, if there is room for it."""
        *lines, last = dial_lines(MAIN, self._games, self.game.bets, self.cursor, width, p)
        button = Text(f" {self._best_key} {t('board.find_best')} ", p.marked)
        offered = joined((last, linked(button, Key.BEST_RAMP.name)), "  ")
        return [*lines, offered if offered.cell_len <= width else last]

    def _verdict(self, worth: SimulationResult | None, width: int, p: Palette) -> Lines:
        lines = []
        if worth:
            said = words.verdict(worth.price, self._games.bankroll, worth.rounds_an_hour())
            lines = wrap(" ".join(said), width, "bold")
        for paragraph in self.note.splitlines():
            # A path may be longer than a line.
            parts = (chop_cells(line.plain, width) for line in wrap(paragraph, width))
            lines += [Text(part, p.accent) for part in chain(*parts)]
        if worth and not self.note:
            lines += wrap(" ".join(filter(None, self._details(worth))), width, p.dim)
        return lines

    def _details(self, worth: SimulationResult) -> list[str]:
        price, risk = worth.price, self._games.risk / 100
        if worth.plan.bets.rules.penetration == CSM:
            return [t("worth.csm")]
        if not price.average_bet:
            return []
        said = [t("board.swing", chips=two_figures(price.sd * worth.rounds_an_hour() ** 0.5))]
        if abs(price.win) < 2 * worth.error:
            said.insert(0, t("board.unclear"))
        elif needed := words.safe_bankroll(price, risk):
            safe = t("board.safe", bankroll=f"{needed:,}", risk=percent(risk))
            said = [words.kelly_words(price, self._games.bankroll), safe, *said]
        return [*said, side_count_words(worth.plan.system)]

    def _plots(self, worth: SimulationResult, width: int, rows: int, p: Palette) -> Lines:
        games = self._games
        known = {n: found for n, game in enumerate(games.games) if (found := games.worth(game))}
        other = next((found for n, found in known.items() if n != self.shown), None)
        if other and width >= _TWO_PLOTS:
            each, self._rows = width * 3 // 8, rows - 2
            plots = [self._titled(n, found, each - 3, p) for n, found in known.items()]
        else:
            each, self._rows = min(72, width * 3 // 5 + 1), rows - 1
            plots = [count_plot(worth, self.shown, self.cursor, each - 2, self._rows, p)]
        left = width - each * len(plots)
        chips = block(bankroll_fan(worth, other, games, left, rows, p), left)
        return beside(*plots, chips, gap=1 + len(plots))

    def _titled(self, number: int, worth: SimulationResult, width: int, p: Palette) -> Lines:
        title = game_title(worth.plan.bets, number == self.shown, p)
        title.style = "bold"
        return [fit(title, width), *count_plot(worth, number, self.cursor, width, self._rows, p)]

    def _waiting(self, rows: int, p: Palette) -> Lines:
        above, solved = [Text()] * (rows // 2 - 2), self._games.solved
        if solved is None:
            return [*above, Text(t("worth.dealing"), p.dim)]
        return [*above, Text(t("count.solving"), p.dim), meter(solved, 30, p.accent, p)]
