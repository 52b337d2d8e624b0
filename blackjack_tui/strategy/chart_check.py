"""Where a player's chart differs from ours at a table, and what that costs."""

from typing import NamedTuple

from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.rules import Rules
from blackjack_tui.readers.charts.written import WrittenCell, WrittenChart
from blackjack_tui.solver.chart import Cell, Chart, Spot
from blackjack_tui.solver.rows import Row

_MOST_CARDS = 21


class Difference(NamedTuple):
    spot: Spot
    yours: str
    best: str
    cost: float
    """What our chart would lose a round if this one cell were played your way."""


class CheckedChart(NamedTuple):
    player_ev: float
    cost: float
    differences: list[Difference]
    """Costliest first."""
    missing: list[Row]


def check_chart(written: WrittenChart, rules: Rules, ours: Chart) -> CheckedChart:
    from blackjack_tui.solver.chart_price import price

    yours = as_played(written, rules, ours)
    priced = price(rules, yours, ours)
    differences = [
        Difference(spot, yours.code(spot), ours.code(spot), cost)
        for spot, cost in sorted(priced.costs.items(), key=lambda item: -item[1])
    ]
    return CheckedChart(priced.player_ev, priced.cost, differences, written.missing)


def as_played(written: WrittenChart, rules: Rules, ours: Chart) -> Chart:
    """Our chart, with the moves of each cell put in the order that the file asks for."""
    wishes = {spot: written.wish(spot, rules.double_after_split) for spot in ours.cells}
    yours = ours._replace(
        cells={spot: _reordered(ours.cells[spot], wish) for spot, wish in wishes.items()},
        by_cards={spot: _by_cards(rules, ours, spot, wish) for spot, wish in wishes.items()},
    )
    # A cell that is written as ours is has our exceptions for split hands too.
    alike = {s: cell for s, cell in ours.after_split.items() if yours.code(s) == ours.code(s)}
    return yours._replace(after_split=alike)


def _by_cards(rules: Rules, ours: Chart, spot: Spot, wish: WrittenCell) -> dict[int, Cell]:
    if not wish.changes and not {Move.HIT, Move.STAND} & set(wish.moves):
        return {n: _reordered(cell, wish) for n, cell in ours.by_cards.get(spot, {}).items()}
    return {
        cards: _reordered(ours.cells[spot], WrittenCell((move, *wish.moves)))
        for least, move in sorted(wish.changes)
        for cards in range(least, rules.charlie or _MOST_CARDS + 1)
    }


def _reordered(cell: Cell, wish: WrittenCell) -> Cell:
    order = dict.fromkeys([*wish.moves, *(m for m in cell.evs if m not in wish.never), *cell.evs])
    return cell._replace(evs={move: cell.evs[move] for move in order if move in cell.evs})
