"""What "Is it worth it?" draws: values to change, each count's bet, and where a bankroll may go."""

from enum import StrEnum, auto
from functools import lru_cache
from typing import NamedTuple

from rich.cells import cell_len
from rich.text import Text

from blackjack_tui.counting.plan import MOST_BET, BetPlan
from blackjack_tui.i18n import t
from blackjack_tui.phrases.counting import bet_words, spread_words
from blackjack_tui.phrases.numbers import (
    axis_labels,
    chance,
    rough,
    rough_signed,
    two_figures,
)
from blackjack_tui.phrases.plan import advantage_words, band_names
from blackjack_tui.phrases.rules import table_name
from blackjack_tui.simulator.pricing import WinRate
from blackjack_tui.simulator.simulation import CountBand, SimulationResult
from blackjack_tui.store.settings import KINDS, MOST_CHIPS, Whole
from blackjack_tui.training.game_comparison import GameComparison
from blackjack_tui.ui.art.text import Lines, beside, block, fit, linked
from blackjack_tui.ui.keys import Key
from blackjack_tui.ui.palette import Palette


class PlanInput(StrEnum):
    TABLE = auto()
    LIMITS = auto()
    BANKROLL = auto()
    RISK = auto()
    BET = auto()
    SYSTEM = auto()

    HANDS = auto()
    BOTS = auto()
    SIT_OUT_BELOW = auto()
    LEAVE_BELOW = auto()
    HOURS = auto()


MAIN_INPUTS = (
    PlanInput.TABLE,
    PlanInput.LIMITS,
    PlanInput.BANKROLL,
    PlanInput.RISK,
    PlanInput.LEAVE_BELOW,
)
FINER_INPUTS = (
    PlanInput.SYSTEM,
    PlanInput.HANDS,
    PlanInput.BOTS,
    PlanInput.SIT_OUT_BELOW,
    PlanInput.HOURS,
)
EXIT_INPUTS = (PlanInput.SIT_OUT_BELOW, PlanInput.LEAVE_BELOW)
"""Each game has its own, under these names in its `BetPlan`. The rest are shared."""

_ROUND = (10, 15, 20, 25, 30, 40, 50, 60, 70, 80, 90)
_AMOUNTS = (*range(1, 10), *(n * 10**power for power in range(8) for n in _ROUND))
BET_SIZES = Whole(1, MOST_BET, [amount for amount in _AMOUNTS if amount <= MOST_BET])
NUMBER_INPUTS = {
    PlanInput.BANKROLL: Whole(1, MOST_CHIPS, _AMOUNTS),
    PlanInput.HOURS: Whole(1, 10_000, (1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000)),
    **{
        name: KINDS[name]
        for name in (PlanInput.RISK, PlanInput.HANDS, PlanInput.BOTS, *EXIT_INPUTS)
    },
}


class PlanField(NamedTuple):
    name: PlanInput
    start: int | None = None
    """The count from which the bet holds. The first has none."""

    def draw(
        self, value: str, width: int, cursor: "PlanField", p: Palette, style: str = ""
    ) -> Text:
        """The value, at least `width` cells wide, between two arrows."""
        here = self == cursor
        arrows = f"bold {p.accent}" if here else p.faint
        side = "right" if self.name is PlanInput.BET else "center"
        shown = fit(value, max(width, cell_len(value)), side)
        shown.style = p.marked if here else style
        parts = (Text("◂ ", arrows), -1), (shown, 0), (Text(" ▸", arrows), 1)
        targets = ((text, f"{self.name} {self.start} {by}") for text, by in parts)
        return Text.assemble(*(linked(text, target) for text, target in targets))


def field_at(target: str) -> tuple[PlanField, int]:
    """What was clicked: a field, and −1 or 1 for an arrow or 0 for the value."""
    name, start, by = target.split(" ")
    return PlanField(PlanInput(name), None if start == "None" else int(start)), int(by)


_SHARES = (0.05, 0.25, 0.5, 0.75, 0.95)
_OUTSIDE, _MOST, _HALF, _OTHER, _MIDDLE = range(5)
"""What a dot may be part of. The later covers the earlier."""
_SHADES = " ░▒○█"
_LABEL = 6


def bankroll_fan(
    simulation: SimulationResult,
    other: SimulationResult | None,
    games: GameComparison,
    width: int,
    height: int,
    p: Palette,
) -> Lines:
    """The bands that hold half of all players and nine in ten, and the middle player.

    The middle player of another game is drawn over them.
    """
    price, rounds = simulation.price, games.hours * simulation.rounds_an_hour()
    columns, rows = width - _LABEL - 1, height - 5
    paths = _paths(price, games.bankroll, rounds, columns)
    rival = []
    if other:
        theirs = _paths(other.price, games.bankroll, games.hours * other.rounds_an_hour(), columns)
        rival = [middle for _, _, middle, _, _ in theirs]
    top = _round_up(max(games.bankroll, *(at[-1] for at in paths), *rival))

    def dot(chips: float) -> int:
        return min(int(chips / top * 2 * rows), 2 * rows - 1)

    dots = [[_OUTSIDE] * columns for _ in range(2 * rows)]
    for x, (lowest, low, middle, high, highest) in enumerate(paths):
        spans = [(_MOST, lowest, highest), (_HALF, low, high)]
        spans += [(_OTHER, chips, chips) for chips in rival[x : x + 1]]
        for part, start, end in (*spans, (_MIDDLE, middle, middle)):
            for y in range(dot(start), dot(end) + 1):
                dots[y][x] = part

    ticks = [0, top / 2, top]
    labels = dict(zip((0, rows // 2, rows - 1), axis_labels(ticks), strict=True))
    lines = [Text(t("board.fan"), p.dim)]
    for row in reversed(range(rows)):
        cells = (_cell(*pair, p) for pair in zip(dots[2 * row + 1], dots[2 * row], strict=True))
        label = fit(Text(labels.get(row, ""), p.dim), _LABEL, "right")
        lines.append(Text.assemble(label, ("┤" if row in labels else "│", p.faint), *cells))
    hours = fit(Text(t("board.hours_axis", count=games.hours), p.dim), columns - 1, "right")
    lines.append(Text.assemble(" " * _LABEL, (" 0", p.dim), hours))

    least, _, typical, _, most = map(_short, paths[-1])
    ruin = chance(price.ruin_within(games.bankroll, rounds))
    legend = [
        (_MIDDLE, t("board.typical", chips=typical)),
        (_MOST, t("board.most", low=least, high=most)),
        (_OTHER, t("board.other")) if other else (_OUTSIDE, t("board.broke", risk=ruin)),
    ]
    swatches = _SHADES if p.mono else " ■■■■"
    keyed = (((swatches[part], _colours(p)[part]), " ", words) for part, words in legend)
    return lines + [Text.assemble(*parts) for parts in keyed]


def other_colour(p: Palette) -> str:
    """Of the game that is not on show: blue, where the ground is dark enough for it."""
    return p.deck.fills[3] if p.dark and not p.mono else p.text


def _short(chips: float) -> str:
    """Write two figures, in millions where two such amounts would not fit on a line."""
    return two_figures(chips) if chips < 1e6 else axis_labels([float(f"{chips:.2g}")])[0]


def _colours(p: Palette) -> tuple[str, ...]:
    return p.ground, p.faint, p.dim if p.dark else p.button, other_colour(p), p.accent


@lru_cache(8)
def _paths(price: WinRate, bankroll: int, rounds: int, columns: int) -> list[list[float]]:
    """[column][share]"""
    times = (rounds * x / (columns - 1) for x in range(columns))
    return [[price.outlook(bankroll, at, share) for share in _SHARES] for at in times]


def _cell(upper: int, lower: int, p: Palette) -> tuple[str, str]:
    """Two dots, one above the other."""
    if p.mono:
        return _SHADES[max(upper, lower)], ""
    colours = _colours(p)
    if upper == lower:
        return " ", f"on {colours[lower]}"
    return "▄", f"{colours[lower]} on {colours[upper]}"


def _round_up(chips: float) -> int:
    """To a figure whose half is round too."""
    unit: int = 10 ** (len(str(int(chips))) - 1)
    return next(n * unit for n in (1, 2, 3, 4, 5, 6, 8, 10) if n * unit >= chips)


_LEAST_SCALE = 0.02
"""So that a tiny advantage does not fill the plot."""
_FIGURES = 15
"""The cells that the two percentages take, with their gaps."""
_LOWEST = -8


def bet_rows(simulation: SimulationResult, room: int) -> list[tuple[CountBand, PlanField | None]]:
    """Every step of the ramp, and as many other counts as there is room for.

    A count that is sat out has no bet to change.
    """
    lowest, highest = _LOWEST, simulation.plan.strategy.options.spread.reach
    while len(bands := simulation.bands(lowest, highest)) > room and highest > 1:
        if lowest < -1:
            lowest += 1
        else:
            highest -= 1
    starts = [None, *(band.counts[0] for band in bands[1:])]
    return [
        (band, PlanField(PlanInput.BET, start) if band.bet.hands else None)
        for band, start in zip(bands, starts, strict=True)
    ]


def count_plot(
    simulation: SimulationResult, cursor: PlanField, width: int, room: int, p: Palette
) -> Lines:
    """A heading and up to `room` rows. A ramp with more steps than that scrolls with the cursor."""
    rows = bet_rows(simulation, room)
    bands = [band for band, _ in rows]
    names = band_names(bands)
    heading = t("board.true" if simulation.plan.system.balanced else "board.running")
    name_width = max(map(cell_len, [heading, *names]))
    bet_width = max(3, *(len(bet_words(band.bet)) for band in bands))
    bars = width - name_width - _FIGURES - bet_width - 5
    often_width = bars * 2 // 5
    edge_width = bars - often_width

    commonest = max(band.frequency for band in bands)
    worst = min(0.0, *(band.advantage for band in bands))
    reach = max(_LEAST_SCALE, *(band.advantage for band in bands)) - worst
    zero = round(edge_width * -worst / reach)

    lines, here = [], 0
    for number, (name, (band, field)) in enumerate(zip(names, rows, strict=True)):
        if field is None:
            stake = fit(Text(t("worth.sit_out") + "  ", p.dim), bet_width + 4, "right")
        else:
            # The cursor's count may have been folded into the band of another.
            if cursor.name is PlanInput.BET and cursor.start in (field.start, *band.counts):
                field, here = cursor, number
            rises = number == 0 or band.bet != bands[number - 1].bet
            stake = field.draw(
                bet_words(band.bet), bet_width, cursor, p, "bold" if rises else p.dim
            )
        edge = _edge_bar(edge_width * band.advantage / reach, zero)
        gain = p.gain(round(band.advantage, 3))
        lines.append(
            Text.assemble(
                fit(Text(name, "bold" if field == cursor else ""), name_width, "right"),
                (_how_often(band.frequency).rjust(6) + " ", p.dim),
                (_bar(often_width * band.frequency / commonest).ljust(often_width), p.dim),
                (advantage_words(band).rjust(7) + " ", gain),
                (edge[:edge_width].ljust(edge_width + 1), gain),
                stake,
            )
        )
    titles = Text.assemble(
        fit(heading, name_width, "right"),
        fit(" " + t("worth.frequency"), often_width + 7),
        fit(" " + t("worth.advantage"), edge_width + 10),
        fit(t("worth.bet") + "  ", bet_width + 3, "right"),
        style=p.dim,
    )
    return [titles, *_window(lines, here, room, name_width, p)]


def _window(lines: Lines, here: int, room: int, indent: int, p: Palette) -> Lines:
    if len(lines) <= room:
        return lines
    more = fit(Text("┊", p.dim), indent, "right")
    first = max(0, min(here - room // 2, len(lines) - room))
    shown = lines[first : first + room]
    if first:
        shown[0] = more
    if first + room < len(lines):
        shown[-1] = more
    return shown


def _how_often(share: float) -> str:
    if share < 0.0005:
        return "<0.1%"
    return f"{share:.1%}" if share < 0.9995 else "100%"


def _edge_bar(cells: float, zero: int) -> str:
    """Rightwards from the cell `zero` for an advantage, and leftwards for the house's."""
    if cells >= 0:
        return " " * zero + _bar(cells)
    return _bar(-cells)[:zero][::-1].replace("╸", "╺").rjust(zero)


def _bar(cells: float) -> str:
    """Draw a bar in half cells, and clear of the rows above and below."""
    whole, half = divmod(round(2 * cells), 2)
    return "━" * whole + "╸" * half


def game_title(bets: BetPlan, shown: bool, with_system: bool, p: Palette) -> Text:
    """Name a game, with a mark in the colour of its line in the fan."""
    mark = ("● ", p.accent) if shown else ("○ ", other_colour(p))
    return Text.assemble(
        mark, table_name(bets.rules), f" · {bets.system.name}" if with_system else ""
    )


def figure_line(simulation: SimulationResult | None, p: Palette) -> Text:
    """Draw the figures for a game by itself."""
    if simulation is None:
        return Text()
    win, error, score, n0 = _figures(simulation)
    parts = [t("board.hourly", chips=win, error=error)]
    if simulation.price.score:
        parts += [f"SCORE {score}", t("board.n0", hours=n0)]
    return Text("  ·  ".join(parts), f"bold {p.accent}")


def game_lines(games: GameComparison, shown: int, width: int, p: Palette) -> Lines:
    """Draw a heading, and a line for each of two games. A click shows the other."""
    heading = (t("board.limits_label"), t("board.an_hour"), t("board.risk_column"))
    rows, titles = [[Text(name, p.dim) for name in heading]], [Text()]
    systems = {game.plan.system for game in games.games}
    for number, game in enumerate(games.games):
        title = game_title(game.plan, number == shown, len(systems) > 1, p)
        titles.append(title if number == shown else linked(title, Key.SWITCH.name))
        if (simulation := games.priced(game)) is None:
            rows.append([Text("·", p.dim)] * len(heading))
            continue
        price, (win, error, *_) = simulation.price, _figures(simulation)
        hourly = Text.assemble((win, f"bold {p.gain(price.win)}"), (f" ± {error}", p.dim))
        risk = chance(price.ruin(games.bankroll)) if price.average_bet else "–"
        rows.append([Text(spread_words(*games.bounds(game)[:2])), hourly, Text(risk)])
    figures = beside(*(block(column, None, "right") for column in zip(*rows, strict=True)), gap=3)
    room = min(width - figures[0].cell_len - 2, max(title.cell_len for title in titles))
    return beside([fit(title, room) for title in titles], figures)


def _figures(simulation: SimulationResult) -> tuple[str, str, str, str]:
    """The win in an hour and its error, the SCORE and N0, to no more figures than a run bears."""
    price, pace = simulation.price, simulation.rounds_an_hour()
    score = rough(price.score) if price.score else "–"
    n0 = two_figures(price.n0 / pace) if price.n0 else "–"
    return rough_signed(price.win * pace), rough(simulation.error * pace), score, n0
