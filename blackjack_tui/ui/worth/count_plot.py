"""How often each count comes and what it is worth, as bars, with its bet beside them."""

from rich.cells import cell_len
from rich.text import Text

from blackjack_tui.counting.worth import Band, Worth
from blackjack_tui.i18n import t
from blackjack_tui.phrases.numbers import signed
from blackjack_tui.phrases.worth import band_names
from blackjack_tui.solver.count_spread import step_at
from blackjack_tui.ui.art.text import Lines, fit
from blackjack_tui.ui.palette import Palette
from blackjack_tui.ui.worth.fields import Dial, Field

_LEAST_SCALE = 0.02
"""So that a tiny advantage does not fill the plot."""
_FIGURES = 14
"""The cells that the two percentages take, with their gaps."""


def bet_fields(worth: Worth, bands: list[Band], game: int) -> dict[int, Field]:
    """By true count. The first bet of a ramp, which many counts share, is changed at the last."""
    last = {step_at(band.true): band.true for band in bands if worth.bet_at(band.counts[-1])}
    return {true: Field(Dial.BET, game, step) for step, true in last.items()}


def count_plot(
    worth: Worth, bands: list[Band], game: int, cursor: Field, width: int, p: Palette
) -> Lines:
    names, fields = band_names(bands), bet_fields(worth, bands, game)
    heading = t("worth.true" if worth.plan.system.balanced else "worth.running")
    name_width = max(map(cell_len, [heading, *names]))
    bet_width = max(3, len(f"{max(worth.ramp.bets):,}"))
    room = width - name_width - _FIGURES - bet_width - 6
    often_width = room * 2 // 5
    edge_width = room - often_width

    commonest = max(band.frequency for band in bands)
    worst = min(0.0, *(band.advantage for band in bands))
    reach = max(_LEAST_SCALE, *(band.advantage for band in bands)) - worst
    zero = round(edge_width * -worst / reach)

    lines = [
        Text.assemble(
            fit(heading, name_width, "right"),
            fit("  " + t("worth.frequency"), often_width + 7),
            fit("  " + t("worth.advantage"), edge_width + 8),
            fit(t("worth.bet") + "  ", bet_width + 5, "right"),
            style=p.dim,
        )
    ]
    for name, band in zip(names, bands, strict=True):
        bet = worth.bet_at(band.counts[-1])
        if field := fields.get(band.true):
            own = field.step < len(worth.ramp.bets)
            stake = field.draw(f"{bet:,}", bet_width, cursor, p, "bold" if own else p.dim)
        else:
            words = Text(f"{bet:,}  " if bet else t("worth.sit_out") + "  ", p.dim)
            stake = fit(words, bet_width + 4, "right")
        often = _bar(often_width * band.frequency / commonest)
        edge = _bar(edge_width * abs(band.advantage) / reach, leftwards=band.advantage < 0)
        edge = edge[-zero:].rjust(zero) * bool(zero) if band.advantage < 0 else " " * zero + edge
        gain = p.gain(round(band.advantage, 3))
        lines.append(
            Text.assemble(
                fit(Text(name, "bold" if field == cursor else ""), name_width, "right"),
                (f"{band.frequency:.{int(band.frequency < 1)}%} ".rjust(7), p.dim),
                (often.ljust(often_width), p.dim),
                (signed(band.advantage, ".1%").rjust(7) + " ", gain),
                (edge[:edge_width].ljust(edge_width + 1), gain),
                stake,
            )
        )
    return lines


def _bar(cells: float, leftwards: bool = False) -> str:
    """In half cells, and clear of the rows above and below."""
    whole, half = divmod(round(2 * cells), 2)
    return "╺" * half + "━" * whole if leftwards else "━" * whole + "╸" * half
