"""One hand against every up card, in words that need no legend."""

from rich.text import Text

from blackjack_tui.engine.cards import card_of
from blackjack_tui.engine.state import View
from blackjack_tui.i18n import t
from blackjack_tui.solver.chart import LETTERS, UP_CARDS, Chart
from blackjack_tui.ui.art.grid import code_style
from blackjack_tui.ui.art.text import Lines, fit
from blackjack_tui.ui.palette import Palette

_CELL = 6


def row_strip(chart: Chart, view: View, p: Palette) -> Lines:
    """The card that the dealer really shows is marked."""
    cards, moves = (
        [fit(Text(t("drill.dealer"), p.dim), _CELL)],
        [fit(Text(t("drill.you"), p.dim), _CELL)],
    )
    for up in UP_CARDS:
        move = chart.move(view._replace(dealer=(card_of(up),)))
        name, here = card_of(up).face, up == view.dealer[0].value
        label = Text(f"▼ {name}", f"bold {p.accent}") if here else Text(name, p.dim)
        cell = fit(t(f"drill.cell_{move}"), _CELL, "center")
        cell.stylize(code_style(LETTERS[move], p))
        cards.append(fit(label, _CELL, "center"))
        moves.append(cell)
    return [Text(" ").join(cards), Text(" ").join(moves)]
