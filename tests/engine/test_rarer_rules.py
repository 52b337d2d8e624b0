"""Rounds at the tables that the reference rounds do not cover, worked out from the rules."""

import pytest

from blackjack_tui.engine.actions import STEP, Deal, Decide, Move, Sit, TimeOut
from blackjack_tui.engine.legal import legal_moves
from blackjack_tui.engine.reducer import reduce
from blackjack_tui.engine.state import Phase, new_table
from blackjack_tui.readers.cards import read_cards
from blackjack_tui.readers.rules import parse_rules
from blackjack_tui.store.codec import read_state, write_state


def replay(run, rules, cards, actions):
    return run("replay", "--rules", rules, "--cards", cards, "--actions", actions, "--json")


@pytest.mark.parametrize(
    ("rules", "cards", "actions", "outcomes", "net"),
    [
        ("ES", "T A 6 K", "surrender", "surrender", -5),
        ("ES", "T K 6 A", "r", "surrender", -5),
        ("ES", "T K 6 A", "yes", "surrender", -5),
        ("ES", "T 9 6 K", "surrender", "surrender", -5),
        ("ES", "T K 6 A", "", "lose", -10),
        ("ES", "T K 6 A", "decline", "lose", -10),
        ("ES", "T K 6 A", "timeout", "lose", -10),
        ("ES", "T K T 9", "stand", "win", 10),
        ("ES", "T K T 9", "decline stand", "win", 10),
        ("ES", "T K T 9", "timeout", "win", 10),
        ("ES", "T A T 8", "decline stand", "win", 10),
        ("ES", "T A T 8", "decline decline stand", "win", 10),
        ("ES", "T A T 8", "decline timeout", "win", 10),
        ("ES", "T A T K", "insure", "lose", 0),
        ("ES", "T A T K", "decline insure", "lose", 0),
        ("ES", "A A K 9", "even-money", "even_money", 10),
        ("ES ENHC", "T A 6 K", "surrender", "surrender", -5),
        ("ES10 ENHC", "T K 6 A", "surrender", "surrender", -5),
        ("ES10 OBO", "T K 6 A", "surrender", "surrender", -5),
        ("ES10 LS", "T A 6 9", "decline surrender", "surrender", -5),
        ("ES10 LS", "T A 6 K", "decline", "lose", -10),
        ("OBO", "6 T 5 9 A", "double", "lose", -10),
        ("OBO", "T T 3 K A", "double", "bust", -10),
        ("OBO", "6 T 5 2 T", "double", "lose", -20),
        ("OBO", "8 T 8 3 9 T A", "split double stand", "lose push", -10),
        ("OBO", "8 T 8 7 K 6 K A", "split hit hit", "bust push", -10),
        ("OBO", "8 T 8 7 K 6 K 9", "split hit hit", "bust bust", -20),
        ("OBO", "6 A 5 9 K", "insure double", "lose", 0),
        ("OBO", "A T K A", "", "push", 0),
        ("D3", "2 6 3 T 6 9 2", "hit double", "win", 20),
        ("D3", "4 6 4 T 2 5 9 T 2", "split hit double stand", "win lose", 10),
        ("D8", "5 6 3 T A 2", "double", "win", 20),
        ("D11", "5 6 6 T 9 2", "double", "win", 20),
        ("7:5", "A 9 K 9", "", "blackjack", 14),
        ("2:1", "A 9 K 9", "", "blackjack", 20),
        ("2:1", "A A K 9", "insure", "blackjack", 15),
        ("5CC", "2 T 3 T 2 4 3", "h h h", "win", 10),
        ("5CC", "2 6 3 5 2 4 3", "h h h", "win", 10),
        ("5CC", "2 T 3 T 4 5 K", "h h h", "bust", -10),
        ("6CC", "2 T 3 T 2 4 3", "h h h s", "lose", -10),
        ("7CC", "2 T 2 T 2 2 3 3 A", "h h h h h", "win", 10),
        ("5CC", "2 T 2 T 3 2 4 3 T", "split h h h s s", "lose lose", -20),
        ("5CC D3", "2 T 3 T 2 4 3", "h h double", "win", 20),
        ("5CC ENHC", "2 T 3 2 4 3 A", "h h h", "lose", -10),
        ("5CC ENHC", "2 T 3 2 4 3 2", "h h h", "win", 10),
        ("5CC D3 OBO", "2 T 3 2 4 3 A", "h h double", "lose", -10),
    ],
)
def test_round(run, rules, cards, actions, outcomes, net):
    played = replay(run, rules, cards, actions).json
    assert [hand["outcome"] for hand in played["hands"]] == outcomes.split()
    assert (played["net"], played["chips"]) == (net, 1000 + net)


@pytest.mark.parametrize(
    ("rules", "cards", "actions", "cause"),
    [
        ("ES", "T A 6 9", "insure surrender", "before insurance"),
        ("ES", "T K 6 9", "decline surrender", "before insurance"),
        ("ES ENHC", "T A 6 9", "decline decline surrender", "before insurance"),
        ("ES", "T A 6 9", "stand", "Answer the offer first"),
        ("ES", "T K 2 9 3", "hit surrender", "only as your first decision"),
        ("ES10", "T A 6 9", "decline surrender", "no surrender against an ace"),
        ("ES10 LS", "T A 6 9", "surrender", "Answer the offer first"),
        ("D8", "A 6 7 T", "double", "hard 8 to 11"),
        ("D11", "6 6 4 T", "double", "only on hard 11"),
        ("D3 D10", "2 6 3 T 4", "hit double", "hard 10 and 11"),
        ("D3 NDAS", "4 6 4 T 2 5", "split hit double", "no doubling after a split"),
        ("5CC", "2 T 3 T 2 4 3", "h h h s", "left over"),
    ],
)
def test_refusal(run, rules, cards, actions, cause):
    assert cause in replay(run, rules, cards, actions).refusal


def test_every_seat_may_surrender_before_any_is_offered_insurance():
    (shoe,) = read_cards(6, "T A 9 A 6 K 9 K")
    state = reduce(new_table(parse_rules("ES"), 0, shoe), Sit(5000, 3, range(1, 3)))
    state = reduce(state, Deal((1000,) * 3))
    asked = []
    while (view := state.view).phase is not Phase.BETTING:
        assert read_state(write_state(state)).view.chips == view.chips
        action = STEP
        if view.asking:
            asked.append((view.seat, legal_moves(view)[0]))
            action = TimeOut(view.decision) if view.seat else Decide(Move.SURRENDER, view.decision)
        state = reduce(state, action)
    assert asked == [(0, "surrender"), (2, "surrender"), (1, "even-money"), (2, "insure")]
    assert [seat.net for seat in view.seats] == [-500, 0, -1000]
