"""The whole screen laid out: the verdict, the plots, and the lines at its foot."""

from rich.text import Text

from blackjack_tui.counting.worth import SAFE_RISK, Band, Worth
from blackjack_tui.engine.rules import CSM
from blackjack_tui.i18n import t
from blackjack_tui.phrases import worth as words
from blackjack_tui.solver.count_spread import STEPS
from blackjack_tui.ui.art.text import Lines, beside, block, fit, linked, meter, wrap
from blackjack_tui.ui.keys import Key
from blackjack_tui.ui.palette import Palette
from blackjack_tui.ui.worth.comparison import Candidate, Comparison
from blackjack_tui.ui.worth.count_plot import bet_fields, count_plot
from blackjack_tui.ui.worth.fan import fan
from blackjack_tui.ui.worth.fields import SHARED, Dial, Field
from blackjack_tui.ui.worth.foot import game_lines, game_mark, shared_line

_WIDEST, _TWO_PLOTS, _TALLEST_PLOT = 160, 128, 19
_HEAD, _FOOT = 3, 5
"""The rows above the plots, and below."""


class Board:
    def __init__(self, games: Comparison, compare_key: str) -> None:
        self._games, self._compare_key = games, compare_key
        self.shown = 0
        """The game that the verdict and the fan are about."""
        self.cursor = Field(Dial.BANKROLL)
        self.note = ""

    @property
    def game(self) -> Candidate:
        return self._games.games[self.shown]

    def fields(self) -> list[Field]:
        """In the order that the cursor takes."""
        worth = self._games.worth(self.game)
        bets = bet_fields(worth, _bands(worth, 0), self.shown).values() if worth else ()
        numbers = range(len(self._games.games))
        own = (Field(dial, number) for number in numbers for dial in (Dial.TABLE, Dial.SYSTEM))
        return [*bets, *own, *map(Field, SHARED)]

    def move_to(self, field: Field) -> None:
        """The other game need not have the same bets on show."""
        self.shown = self.shown if field.game is None else field.game
        self.cursor = field if field in self.fields() else Field(Dial.TABLE, self.shown)

    def draw(self, width: int, height: int, p: Palette) -> Lines:
        games, width = self._games, min(width - 2, _WIDEST)
        gap = [Text()] * (height >= 28)
        rows = min(height - _HEAD - _FOOT - 4 * len(gap), _TALLEST_PLOT)
        worth = games.worth(self.game)
        head = self._verdict(worth, width, p) if worth else wrap(self.note, width, p.accent)
        plots = self._plots(worth, width, rows, p) if worth else self._waiting(rows, p)
        listed = game_lines(games, self.shown, self.cursor, p)
        if len(games.games) == 1:
            invitation = Text.assemble((self._compare_key, p.accent), " ", t("worth.invite"))
            invitation.style = p.dim
            listed.append(linked(invitation, Key.COMPARE.name))
        foot = [*listed, *gap, shared_line(games, self.cursor, p)]
        return [*_padded(head, _HEAD), *gap, *_padded(plots, rows + 1), *foot]

    def _verdict(self, worth: Worth, width: int, p: Palette) -> Lines:
        price, pace = worth.price, self._games.rounds_an_hour
        said = wrap(" ".join(words.verdict(price, self._games.bankroll, pace)), width, "bold")
        if self.note:
            return [*said, *wrap(self.note, width, p.accent)]
        if self.game.rules.penetration == CSM:
            return [*said, *wrap(t("worth.csm"), width, p.dim)]
        swing = words.two_figures(price.sd * pace**0.5)
        detail = [t("worth.swing", chips=swing)] if price.average_bet else []
        if needed := words.safe_bankroll(price):
            detail.append(t("worth.safe", bankroll=f"{needed:,}", risk=words.chance(SAFE_RISK)))
        return [*said, *wrap(" ".join(detail), width, p.dim)]

    def _plots(self, worth: Worth, width: int, rows: int, p: Palette) -> Lines:
        games = self._games
        known = {n: found for n, game in enumerate(games.games) if (found := games.worth(game))}
        other = next((found.price for n, found in known.items() if n != self.shown), None)
        if other and width >= _TWO_PLOTS:
            each = width * 3 // 8
            plots = [self._titled(n, found, each - 3, rows, p) for n, found in known.items()]
        else:
            each = min(72, width * 3 // 5 + 1)
            plots = [count_plot(worth, _bands(worth, rows), self.shown, self.cursor, each - 2, p)]
        left = width - each * len(plots)
        chips = block(fan(worth.price, other, games, left, rows, p), left)
        return beside(*plots, chips, gap=1 + len(plots))

    def _titled(self, number: int, worth: Worth, width: int, rows: int, p: Palette) -> Lines:
        game = self._games.games[number]
        name = f"{words.table_words(game.rules)} · {game.system.name}"
        title = fit(Text.assemble(game_mark(number == self.shown, p), (name, "bold")), width)
        return [title, *count_plot(worth, _bands(worth, rows - 1), number, self.cursor, width, p)]

    def _waiting(self, rows: int, p: Palette) -> Lines:
        above, solved = [Text()] * (rows // 2 - 2), self._games.solved
        if solved is None:
            return [*above, Text(t("worth.dealing"), p.dim)]
        return [*above, Text(t("count.solving"), p.dim), meter(solved, 30, p.accent, p)]


def _bands(worth: Worth, rows: int) -> list[Band]:
    """Every step of the ramp, and as many lower counts as there is room for under the heading."""
    return worth.bands(min(-2, STEPS[-1] + 2 - rows), STEPS[-1])


def _padded(lines: Lines, rows: int) -> Lines:
    return [*lines, *[Text()] * rows][:rows]
