"""How often each count comes and what it is worth, as bars, with its bet beside them."""

from rich.cells import cell_len
from rich.text import Text

from blackjack_tui.i18n import t
from blackjack_tui.phrases.counting import bet_words
from blackjack_tui.phrases.plan import advantage_words, band_names
from blackjack_tui.simulator.simulation import CountBand, SimulationResult
from blackjack_tui.ui.art.text import Lines, fit
from blackjack_tui.ui.palette import Palette
from blackjack_tui.ui.worth.fields import Dial, Field

_LEAST_SCALE = 0.02
"""So that a tiny advantage does not fill the plot."""
_FIGURES = 15
"""The cells that the two percentages take, with their gaps."""
_LOWEST = -8


def bet_rows(worth: SimulationResult, game: int, room: int) -> list[tuple[CountBand, Field | None]]:
    """Every step of the ramp, and as many other counts as there is room for.

    A count that is sat out has no bet to change.
    """
    lowest, highest = _LOWEST, worth.plan.strategy.options.spread.reach
    while len(bands := worth.bands(lowest, highest)) > room and highest > 1:
        if lowest < -1:
            lowest += 1
        else:
            highest -= 1
    starts = [None, *(band.counts[0] for band in bands[1:])]
    return [
        (band, Field(Dial.BET, game, start) if band.bet.hands else None)
        for band, start in zip(bands, starts, strict=True)
    ]


def count_plot(
    worth: SimulationResult, game: int, cursor: Field, width: int, room: int, p: Palette
) -> Lines:
    """A heading and up to `room` rows. A ramp with more steps than that scrolls with the cursor."""
    rows = bet_rows(worth, game, room)
    bands = [band for band, _ in rows]
    names = band_names(bands)
    heading = t("board.true" if worth.plan.system.balanced else "board.running")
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
            if cursor.game == game and cursor.start in (field.start, *band.counts):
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
    """In half cells, and clear of the rows above and below."""
    whole, half = divmod(round(2 * cells), 2)
    return "━" * whole + "╸" * half
