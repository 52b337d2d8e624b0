"""Making the chart from a whole-game solve."""

from collections import defaultdict

import numpy as np

from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.cards import (
    ACE,
    TEN,
    VALUES,
    best_total,
    card_of,
    remaining,
)
from blackjack_tui.engine.rules import Rules
from blackjack_tui.solver.chart import INSURANCE, Cell, Chart, Spot
from blackjack_tui.solver.decision import insurance_ev
from blackjack_tui.solver.draws import PIPS, Floats, Ints, all_draws
from blackjack_tui.solver.results import ranked
from blackjack_tui.solver.round_stats import round_stats
from blackjack_tui.solver.rows import Row, Section
from blackjack_tui.solver.tree import Tree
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
    cells = first_decisions(game, game.values)
    chart = Chart(game.player_ev(), round_stats(rules, cells), cells)
    if rules.charlie:
        plain = Tree(rules._replace(charlie=0), (), lambda rows, held: game.tree.odds)
        chart = chart._replace(
            by_cards=_by_cards(game, plain, chart.cells),
            after_split=_after_split(game, plain, chart.cells),
        )
    chart = _with_later_decisions(game, chart)
    insure = insurance_ev(remaining(rules.decks, [card_of(ACE)]))
    chart.cells[INSURANCE] = Cell(ranked({Move.INSURE: insure, Move.DECLINE: 0.0}), first=1 / 13)
    return chart


def _unchecked(game: WholeGame) -> Floats:
    """[row, up card]: the blackjacks that a cell counts in, as it is decided before any check."""
    rules = game.rules
    lost: Floats = game.tree.lost * [not rules.peek or rules.surrenders_early(up) for up in VALUES]
    return lost


def first_decisions(game: WholeGame, joint: dict[Start, dict[Move, Floats]]) -> dict[Spot, Cell]:
    cells, unchecked = {}, _unchecked(game)
    for row, starts in row_starts().items():
        pairs = row.section is Section.PAIR
        moves = [move for move in joint[starts[0]] if pairs or move is not Move.SPLIT]
        # Joint values are already weighted by the chance of their hand.
        values = np.array([[orders(s) * joint[s][move] for move in moves] for s in starts])
        ways, rows = np.array(list(map(orders, starts))), [all_draws().row(*s) for s in starts]
        lost = ways @ unchecked[rows]
        chance = ways @ game.tree.chance[rows] + lost
        evs = (values.sum(axis=0) - lost) / chance
        odd = values.argmax(axis=1) != evs.argmax(axis=0)
        stand_in = not pairs and starts[0][0] == starts[0][1]
        for up in VALUES:
            legal = zip(moves, evs[:, up - 1].tolist(), strict=True)
            cells[Spot(row, up)] = Cell(
                ranked({move: ev for move, ev in legal if ev > -np.inf}),
                first=0.0 if stand_in else float(chance[up - 1]),
                exceptions=frozenset(s for s, o in zip(starts, odd[:, up - 1], strict=True) if o),
            )
    return cells


def _after_split(game: WholeGame, plain: Tree, cells: dict[Spot, Cell]) -> dict[Spot, Cell]:
    """The cells whose play differs with no Charlie to draw to, as in the `plain` tree."""
    doubling = (Move.DOUBLE,) if game.rules.double_after_split else ()
    situations = (
        _HIT_OR_STAND,
        (*_HIT_OR_STAND, *doubling),
        (*_HIT_OR_STAND, *doubling, Move.SPLIT),
    )
    return {
        spot: Cell({m: ev for m, ev in cell.evs.items() if m is not Move.SURRENDER}, first=0.0)
        for spot, cell in first_decisions(game, game.first_moves(plain)).items()
        if any(cell.move(legal) is not cells[spot].move(legal) for legal in situations)
    }


def _longer_hands(tree: Tree) -> dict[Row, Ints]:
    """The tree's rows of three cards or more that have a decision, by the chart's row."""
    deciding = tree.may_hit[:, 0] & (tree.cards > 2)
    soft = tree.points != tree.pips
    return {
        row: np.flatnonzero(
            deciding & (tree.points == row.number) & (soft == (row.section is Section.SOFT))
        )
        for row in row_starts()
        if row.section is not Section.PAIR
    }


def _later_moves(rules: Rules) -> tuple[Move, ...]:
    return (*_HIT_OR_STAND, Move.DOUBLE) if rules.double_after_hit else _HIT_OR_STAND


def _by_cards(game: WholeGame, plain: Tree, cells: dict[Spot, Cell]) -> dict[Spot, dict[int, Cell]]:
    """Cells by number of cards, from where the Charlie first changes the play.

    A change that the `plain` tree makes as well is the exact cards' doing, which no chart shows.
    """
    tree, unchecked = game.tree, _unchecked(game)
    empty = np.zeros((tree.size, 1))
    empty[0] = 1
    ways = tree.reach(empty, tree.may_hit)[:, 0]
    by_cards: dict[Spot, dict[int, Cell]] = defaultdict(dict)
    for row, longer in _longer_hands(tree).items():
        moves = [move for move in _later_moves(game.rules) if move in cells[Spot(row, TEN)].evs]
        for cards in range(3, game.rules.charlie):
            rows = longer[tree.cards[longer] == cards]
            lost = ways[rows] @ unchecked[rows]
            chance = ways[rows] @ tree.chance[rows] + lost
            ours, usual = ([ways[rows] @ t.value(m, rows) for m in moves] for t in (tree, plain))
            for up in np.flatnonzero(chance > 0).tolist():
                spot = Spot(row, up + 1)
                evs = [float((value[up] - lost[up]) / chance[up]) for value in ours]
                best, otherwise = moves[np.argmax(evs)], moves[np.argmax([v[up] for v in usual])]
                if spot in by_cards or best not in (otherwise, cells[spot].move(moves)):
                    by_cards[spot][cards] = Cell(ranked(dict(zip(moves, evs, strict=True))), 0.0)
    return dict(by_cards)


def _with_later_decisions(game: WholeGame, chart: Chart) -> Chart:
    """Follow the chart through hands of three or more cards, noting where they fall."""
    tree, draws, later_moves = game.tree, all_draws(), _later_moves(game.rules)
    longer = _longer_hands(tree)
    hits, doubles = np.zeros_like(tree.hits), np.zeros_like(tree.hits)
    # Each cell, with the number of cards that it is kept for, if any, and the rows that it answers.
    answering: list[tuple[Spot, int, Cell, Ints]] = []
    for row, rows in longer.items():
        for spot in (Spot(row, up) for up in VALUES):
            rest = rows
            for cards, cell in chart.by_cards.get(spot, {}).items():
                answering.append((spot, cards, cell, rows[tree.cards[rows] == cards]))
                rest = rest[tree.cards[rest] != cards]
            answering.append((spot, 0, chart.cells[spot], rest))
    for spot, _, cell, rows in answering:
        move = cell.move(later_moves)
        hits[rows, spot.up - 1], doubles[rows, spot.up - 1] = move is Move.HIT, move is Move.DOUBLE
    start: Floats = np.zeros_like(tree.chance)
    for row, starts in row_starts().items():
        for held in starts:
            if row.section is Section.PAIR or held[0] != held[1]:
                start[draws.row(*held)] = orders(held)
                hits[draws.row(*held)] = [chart.cells[Spot(row, up)].code == "H" for up in VALUES]
    often = tree.reach(start, hits) * (tree.chance + _unchecked(game))
    listed = (tree.cards <= max(4, game.rules.charlie))[:, None] & (tree.chance > 0)
    odd = ((hits != tree.hits) | (doubles != tree.doubles)) & listed
    cells, by_cards = dict(chart.cells), {spot: dict(c) for spot, c in chart.by_cards.items()}
    for spot, cards, cell, rows in answering:
        hands = {tuple(PIPS.repeat(draws.counts[r]).tolist()) for r in rows[odd[rows, spot.up - 1]]}
        later = float(often[rows, spot.up - 1].sum())
        followed = cell._replace(later=later, exceptions=cell.exceptions | hands)
        if cards:
            by_cards[spot][cards] = followed
        else:
            cells[spot] = followed
    return chart._replace(cells=cells, by_cards=by_cards)
