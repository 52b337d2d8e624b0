"""On the same cards, the simulator and the reducer agree round for round."""

import numpy as np
import pytest

from blackjack_tui.counting.systems import SYSTEMS
from blackjack_tui.engine.cards import DECK, card_named
from blackjack_tui.engine.rules import CHOICES
from blackjack_tui.readers.rules import parse_rules
from blackjack_tui.simulator import shoes
from blackjack_tui.simulator.shoes import shuffled
from tests.simulator.plans import by_chart, wayward
from tests.simulator.reducer_twin import compare

TABLES = [
    ("house", "hi-lo", 25, {}),
    ("8D H17 D9 NDAS SP2 6:5 50%", "halves", 20, {"decks_to": "whole"}),
    ("2D D10 SP3 RSA ENHC 1:1", "ko", 40, {"bots": 1, "seat": 2}),
    ("3D ES RSA D3 5CC 7:5", "red-7", 40, {"bots": 1, "sit_out_below": 0}),
    ("4D H17 ES10 LS HSA D8 6CC 2:1", "zen", 30, {"decks_to": "exact"}),
    ("2D OBO ES10 RSA HSA D3 5CC", "omega-2", 120, {"sit_out_below": -2}),
    ("5D ENHC ES D11 7CC", "hi-opt-1", 20, {"bots": 2, "seat": 3, "sit_out_below": 1}),
    ("6D NMSE", "hi-lo", 20, {"bots": 1, "sit_out_below": -1}),
    ("7D ES10 CSM", "hi-opt-2", 400, {"bots": 1}),
]


@pytest.mark.slow
@pytest.mark.parametrize(("rules", "system", "count", "how"), TABLES, ids=[t[0] for t in TABLES])
def test_every_round_has_the_same_count_and_result(cache, rules, system, count, how):
    assert len(compare(wayward(cache, rules, system, **how), count)) >= 350


SPREAD_OUT = [
    ("6D H17 DAS LS RSA", "hi-lo", "1, 0:2x1, +2:3x1", {"bots": 2, "seat": 2, "leave_below": -1}),
    (
        "2D OBO ES10 RSA HSA",
        "halves",
        "2x1, +1:1, +3:2x1",
        {"decks_to": "quarter", "leave_below": -3},
    ),
    ("2D ENHC ES NMSE", "ko", "1, -3:2x1", {"bots": 1, "sit_out_below": -1, "leave_below": -4}),
    ("1D ES 6:5 90%", "red-7", "3x1", {"bots": 4, "seat": 3, "sit_out_below": -2}),
    ("4D LS 5CC", "zen", "1, -2:2x1, +25:3x1", {"sit_out_below": -3, "decks_to": "exact"}),
]


@pytest.mark.slow
@pytest.mark.parametrize(("rules", "system", "ramp", "how"), SPREAD_OUT, ids=lambda v: str(v)[:20])
def test_they_agree_with_several_hands_and_with_leaving(cache, rules, system, ramp, how):
    views = compare(wayward(cache, rules, system, ramp=ramp, **how), 60)
    assert sum(len(view.bets) > 1 for view in views) > 60
    assert (sum(view.shuffle_due for view in views) < 50) == ("leave_below" in how)


def test_those_tables_have_every_rule_and_every_system():
    tables = [parse_rules(rules) for rules, *_ in TABLES] + [parse_rules("1D")]
    for rule, choices in CHOICES.items():
        if rule != "penetration":
            assert {getattr(table, rule) for table in tables} == set(choices), rule
    assert {system for _, system, *_ in TABLES} == set(SYSTEMS)


@pytest.mark.parametrize(
    ("rules", "system"), [("1D H17 RSA HSA LS 90%", "hi-lo"), ("1D OBO ES 90%", "red-7")]
)
def test_a_shoe_that_runs_out_goes_on_with_its_discards(cache, rules, system):
    views = compare(wayward(cache, rules, system, bots=4, seat=5, decks_to="exact"), 60)
    assert sum(view.ran_out for view in views) > 10


def test_with_no_discards_a_fresh_deck_is_opened(cache, monkeypatch):
    plan = by_chart(cache, "1D RSA HSA 90%", "ko", bots=4, seat=5)
    # Everyone splits and draws for as long as the rules let them.
    greedy = {
        spot: cell._replace(evs=dict.fromkeys(sorted(cell.evs, key=_greed), 0.0))
        for spot, cell in plan.strategy.chart.cells.items()
    }
    chart = plan.strategy.chart._replace(cells=greedy)
    plan = plan._replace(strategy=plan.strategy._replace(chart=chart))
    pairs = [DECK.index(card_named(rank + suit)) for suit in "sh" for rank in "TJ2349"]

    def pairs_on_top(cards, rng):
        return np.array(
            [[*pairs, *(c for c in row if c not in pairs)] for row in shuffled(cards, rng)]
        )

    monkeypatch.setattr(shoes, "shuffled", pairs_on_top)
    assert any(view.decks == 2 for view in compare(plan, 30))


def _greed(move):
    return {"split": 0, "hit": 1}.get(move, 2)
