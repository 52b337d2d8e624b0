"""The lines above and below the plots: what the player has chosen, and each game's figures."""

from rich.text import Text

from blackjack_tui.counting.plan import BetPlan
from blackjack_tui.i18n import t
from blackjack_tui.phrases.numbers import chance, rough, rough_signed, signed, two_figures
from blackjack_tui.phrases.plan import table_words
from blackjack_tui.simulator.simulation import SimulationResult
from blackjack_tui.ui.art.text import Lines, beside, block, fit, flow, joined, linked
from blackjack_tui.ui.keys import Key
from blackjack_tui.ui.palette import Palette
from blackjack_tui.ui.worth.comparison import Comparison
from blackjack_tui.ui.worth.fan import other_colour
from blackjack_tui.ui.worth.fields import EXITS, Dial, Field

_WIDTHS = {Dial.TABLE: 14, Dial.BANKROLL: 6, Dial.RISK: 3, Dial.SYSTEM: 8, Dial.HANDS: 1}
_WIDTHS |= {Dial.BOTS: 1, Dial.HOURS: 3}
"""So that the usual values move nothing beside them. The rest have five cells."""


def dial_lines(
    dials: tuple[Dial, ...], games: Comparison, bets: BetPlan, cursor: Field, width: int, p: Palette
) -> Lines:
    def drawn(dial: Dial) -> Text:
        field = Field(dial).draw(_value(dial, games, bets), _WIDTHS.get(dial, 5), cursor, p)
        return joined((Text(t(f"board.{dial}_label"), p.dim), field), " ")

    return flow(map(drawn, dials), width, "  ")


def _value(dial: Dial, games: Comparison, bets: BetPlan) -> str:
    if dial is Dial.TABLE:
        return table_words(bets.rules)
    if dial is Dial.SYSTEM:
        return bets.system.name
    if dial in EXITS:
        below = getattr(bets, dial)
        return t("board.never") if below is None else signed(below)
    return f"{games.risk}%" if dial is Dial.RISK else f"{getattr(games, dial):,}"


def game_title(bets: BetPlan, shown: bool, p: Palette) -> Text:
    """Marked in the colour of the game's line in the fan."""
    mark = ("● ", p.accent) if shown else ("○ ", other_colour(p))
    return Text.assemble(mark, f"{table_words(bets.rules)} · {bets.system.name}")


def figure_line(worth: SimulationResult | None, p: Palette) -> Text:
    """For a game by itself."""
    if worth is None:
        return Text()
    win, error, score, n0 = _figures(worth)
    parts = [t("board.hourly", chips=win, error=error)]
    if worth.price.score:
        parts += [f"SCORE {score}", t("board.n0", hours=n0)]
    return Text("  ·  ".join(parts), p.dim)


def game_lines(games: Comparison, shown: int, width: int, p: Palette) -> Lines:
    """For two games: a heading, and a line for each. A click shows the other."""
    heading = (t("board.an_hour"), t("board.risk_column"), "SCORE", t("board.n0_hours"))
    rows, titles = [[Text(name, p.dim) for name in heading]], [Text()]
    for number, game in enumerate(games.games):
        title = game_title(game.bets, number == shown, p)
        titles.append(title if number == shown else linked(title, Key.SWITCH.name))
        if (worth := games.worth(game)) is None:
            rows.append([Text("·", p.dim)] * len(heading))
            continue
        price, (win, error, score, n0) = worth.price, _figures(worth)
        hourly = Text.assemble((win, f"bold {p.gain(price.win)}"), (f" ± {error}", p.dim))
        risk = chance(price.ruin(games.bankroll)) if price.average_bet else "–"
        rows.append([hourly, Text(risk), Text(score), Text(n0)])
    figures = beside(*(block(column, None, "right") for column in zip(*rows, strict=True)), gap=3)
    room = min(width - figures[0].cell_len - 2, 40)
    return beside([fit(title, room) for title in titles], figures)


def _figures(worth: SimulationResult) -> tuple[str, str, str, str]:
    """The win in an hour and its error, the SCORE and N0, to no more figures than a run bears."""
    price, pace = worth.price, worth.rounds_an_hour()
    score = rough(price.score) if price.score else "–"
    n0 = two_figures(price.n0 / pace) if price.n0 else "–"
    return rough_signed(price.win * pace), rough(worth.error * pace), score, n0
