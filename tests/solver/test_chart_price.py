from collections import Counter
from fractions import Fraction
from random import Random

import pytest

from blackjack_tui.engine.actions import Deal, Move
from blackjack_tui.engine.cards import ACE, TEN, VALUES
from blackjack_tui.engine.reducer import reduce
from blackjack_tui.engine.state import Phase, new_table
from blackjack_tui.readers.rules import parse_rules
from blackjack_tui.solver import chart_price
from blackjack_tui.solver.chart import SPOTS, Spot
from blackjack_tui.solver.chart_price import price
from blackjack_tui.solver.rows import Row
from tests.solver import brute_force


def jumbled(chart, seed):
    """A chart of random moves, which splits more often than not."""
    rng = Random(seed)

    def cell(old):
        moves = sorted(old.evs, key=lambda move: rng.random() - 0.7 * (move is Move.SPLIT))
        return old._replace(evs={move: -place for place, move in enumerate(moves)})

    return chart._replace(cells={spot: cell(old) for spot, old in chart.cells.items()})


def played_out(rules, chart, shoe):
    """Every order of the shoe, through the game's own reducer."""
    state = new_table(rules, 100 * brute_force.BET, ())
    state = state._replace(view=state.view._replace(shoe_size=999))
    tables = [(Fraction(1), reduce(state, Deal((brute_force.BET,))), Counter(shoe))]

    def policy(view):
        return [Move.DECLINE if view.phase is Phase.OFFER else chart.move(view)]

    return float(brute_force._value(tables, policy) / brute_force.BET)


@pytest.mark.parametrize(
    ("table", "shoe"),
    [
        ("LS SP3 RSA", {ACE: 3, 9: 1, TEN: 9}),
        ("ES H17 SP2 HSA NDAS", {ACE: 2, 6: 1, TEN: 10}),
        ("ES10 ENHC SP4", {ACE: 1, 8: 4, TEN: 10}),
        ("OBO D3 5CC SP2", {ACE: 2, 2: 2, TEN: 9}),
    ],
)
def test_any_chart_is_priced_as_the_game_would_play_it(cache, monkeypatch, table, shoe):
    rules = parse_rules(table)
    chart = jumbled(cache.chart(rules), seed=table)
    monkeypatch.setattr(chart_price, "remaining", lambda decks: [shoe.get(v, 0) for v in VALUES])
    exact = played_out(rules, chart, shoe)
    assert price(rules, chart, chart).player_ev == pytest.approx(exact, abs=1e-12)


@pytest.mark.parametrize("table", ["house", "6D S17 DAS", "ES10 ENHC SP4"])
def test_our_chart_gives_up_next_to_nothing_beside_perfect_play(cache, table):
    rules = parse_rules(table)
    chart = cache.chart(rules)
    assert 0 < chart.player_ev - price(rules, chart, chart).player_ev < 5e-5


def test_a_cells_cost_is_that_of_changing_it_alone(cache):
    rules = parse_rules("house")
    ours = cache.chart(rules)
    wild = jumbled(ours, seed=1)
    costs = price(rules, wild, ours).costs
    assert list(costs) == [spot for spot in SPOTS if wild.code(spot) != ours.code(spot)]
    for row in (Row.HARD_12, Row.PAIR_T):
        spot = next(spot for up in VALUES if (spot := Spot(row, up)) in costs)
        alone = ours._replace(cells=ours.cells | {spot: wild.cells[spot]})
        assert price(rules, alone, ours).cost == pytest.approx(costs[spot], abs=1e-12)
