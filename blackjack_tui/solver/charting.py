"""From a whole-game solve to the chart."""

from collections import defaultdict

import numpy as np

from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.cards import (
    ACE,
    VALUES,
    Total,
    best_total,
    card_of,
    remaining,
)
from blackjack_tui.engine.rules import Rules
from blackjack_tui.solver.chart import INSURANCE, Cell, Chart, Spot
from blackjack_tui.solver.decision import insurance_ev
from blackjack_tui.solver.draws import PIPS, Floats, all_draws
from blackjack_tui.solver.rows import Row, Section
from blackjack_tui.solver.whole_game import STARTS, Start, WholeGame, orders

_HIT_OR_STAND = (Move.HIT, Move.STAND)


def row_starts() -> dict[Row, list[Start]]:
    """The two-card hands behind each row. A pair stands in for a total only if nothing else can."""
    rows: dict[Row, list[Start]] = defaultdict(list)
    for start in sorted(STARTS, key=lambda start: start[0] == start[1]):
        row = Row.of(best_total(sum(start), ACE in start))
        if start[0] == start[1]:
            rows[Row.pair(start[0])].append(start)
        if start[0] != start[1] or row not in rows:
            rows[row].append(start)
    return rows


def solve_chart(rules: Rules) -> Chart:
    game = WholeGame(rules, remaining(rules.decks))
    cells = {}
    for row, starts in row_starts().items():
        cells.update(_first_decisions(game, row, starts))
    _add_later_decisions(game, cells)
    insure = insurance_ev(remaining(rules.decks, [card_of(ACE)]))
    cells[INSURANCE] = Cell(_ranked({Move.INSURE: insure, Move.DECLINE: 0.0}), first=1 / 13)
    return Chart(game.player_ev(), cells)


def _ranked(evs: dict[Move, float]) -> dict[Move, float]:
    return dict(sorted(evs.items(), key=lambda item: -item[1]))


def _first_decisions(game: WholeGame, row: Row, starts: list[Start]) -> dict[Spot, Cell]:
    pairs = row.section is Section.PAIR
    moves = [move for move in game.values[starts[0]] if pairs or move is not Move.SPLIT]
    # Joint values are already weighted by the chance of their hand.
    values = np.array([[orders(s) * game.values[s][move] for move in moves] for s in starts])
    chance = np.sum([orders(s) * game.tree.chance[all_draws().row(*s)] for s in starts], axis=0)
    evs = values.sum(axis=0) / chance
    odd = values.argmax(axis=1) != evs.argmax(axis=0)
    stand_in = not pairs and starts[0][0] == starts[0][1]
    return {
        Spot(row, up): Cell(
            _ranked(dict(zip(moves, evs[:, up - 1].tolist(), strict=True))),
            first=0.0 if stand_in else float(chance[up - 1]),
            exceptions=frozenset(s for s, o in zip(starts, odd[:, up - 1], strict=True) if o),
        )
        for up in VALUES
    }


def _add_later_decisions(game: WholeGame, cells: dict[Spot, Cell]) -> None:
    """Follow the chart through hands of three or more cards, noting where they fall."""
    tree, draws = game.tree, all_draws()
    longer = {}
    hits = np.zeros_like(tree.hits)
    for row in {spot.row for spot in cells if spot.section is not Section.PAIR}:
        hand = Total(row.number, row.section is Section.SOFT)
        same = (tree.points == hand.points) & ((tree.points != tree.pips) == hand.soft)
        longer[row] = rows = np.flatnonzero(same & (draws.sizes > 2))
        hits[rows] = [cells[Spot(row, up)].move(_HIT_OR_STAND) is Move.HIT for up in VALUES]
    start: Floats = np.zeros_like(tree.chance)
    for row, starts in row_starts().items():
        for cards in starts:
            if row.section is Section.PAIR or cards[0] != cards[1]:
                start[draws.row(*cards)] = orders(cards)
                hits[draws.row(*cards)] = [cells[Spot(row, up)].code == "H" for up in VALUES]
    often = tree.reach(start, hits) * tree.chance
    odd = (hits != tree.hits) & (draws.sizes <= 4)[:, None] & (tree.chance > 0)
    for row, rows in longer.items():
        for up, later in zip(VALUES, often[rows].sum(axis=0).tolist(), strict=True):
            hands = {tuple(PIPS.repeat(draws.counts[r]).tolist()) for r in rows[odd[rows, up - 1]]}
            cell = cells[Spot(row, up)]
            cells[Spot(row, up)] = cell._replace(later=later, exceptions=cell.exceptions | hands)
