"""Rounds on two or three spots, from the deal to the record."""

import json

import pytest

from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.legal import IllegalActionError
from tests.support import REFERENCE, decide

PLAYED = [
    case
    for case in map(json.loads, (REFERENCE / "spots.jsonl").read_text("utf-8").splitlines())
    if case["expect"] != "error"
]


def deal(session, *stakes):
    session.flow.resume()
    session.bets.place(stakes)
    session.flow.deal()
    return session.flow


@pytest.mark.parametrize("case", PLAYED, ids=lambda case: case["name"])
def test_a_reference_round_comes_out_the_same_with_a_kill_before_every_move(sit, run, case):
    stakes = [int(bet) for bet in str(case["bet"]).split(",")]
    table = {"rules": case["rules"], "stack": case["chips"], "held": True}
    deal(sit(case["cards"], **table), *stakes)
    for action in case["actions"].split():
        flow = sit(**table).flow
        flow.resume()
        if action == "timeout":
            flow.time_out(flow.view.decision)
        else:
            flow.decide(Move(action))
    (played,) = run("history", "--json").json
    assert {name: played[name] for name in case["expect"]} == case["expect"]
    assert (played["bet"], played["bets"]) == (stakes[0], stakes)


def test_three_spots_lie_side_by_side_among_four_other_players(sit, run):
    flow = deal(session := sit("T " * 16, bots=4, seat=2), 5, 25, 50)
    assert [seat.bet // 100 for seat in flow.view.seats] == [10, 5, 25, 50, 10, 10, 10]
    turns = []
    while flow.decision_view:
        turns.append(flow.view.seat)
        flow.decide(Move.STAND)
    assert turns == [1, 2, 3] and session.context.tally.rounds == 1
    (played,) = run("history", "--json").json
    assert (played["seat"], [other["seat"] for other in played["others"]]) == (2, [1, 5, 6, 7])


def test_each_spots_mistake_is_priced_by_its_own_bet_in_one_round(sit, run):
    deal(session := sit("T T 9 9 9 T T T"), 10, 100)
    decide(session, "hit", "hit")
    (played,) = run("history", "--json").json
    small, large = (decision["cost"] for decision in played["decisions"])
    assert large == pytest.approx(10 * small, rel=0.02)
    stats = run("stats", "--json").json
    assert [stats[name] for name in ("rounds", "losses", "mistakes", "net")] == [1, 2, 2, -110]


def test_the_coach_never_asks_for_chips_that_another_spot_has_staked(sit, run):
    flow = deal(session := sit("6 6 6 5 5 T 9 9 9", stack=30), 10, 10)
    flow.decide(Move.DOUBLE)
    with pytest.raises(IllegalActionError, match="double_chips"):
        flow.decide(Move.DOUBLE)
    decide(session, "hit", "stand")
    assert run("stats", "--json").json["mistakes"] == 0


def test_a_time_out_ends_only_the_hand_in_turn(sit):
    flow = deal(sit("T T 9 9 9 T"), 10, 10)
    first = flow.view.decision
    flow.time_out(first)
    flow.time_out(first)
    assert (flow.decision_view.seat, flow.timed_out, flow.away) == (1, Move.STAND, True)
    flow.decide(Move.STAND)
    assert (flow.timed_out, flow.away, flow.time_outs) == (None, False, 1)


def test_a_time_out_on_insurance_is_no_news_once_the_hand_is_over(sit):
    flow = deal(session := sit("T A 9 K", auto_deal=True), 10)
    flow.time_out(flow.view.decision)
    session.clock.advance(100)
    assert flow.between_rounds and flow.timed_out is None and flow.table.deals == 1


def test_a_time_out_on_insurance_shows_until_the_next_move(sit):
    flow = deal(sit("T A 2 8 2"), 10)
    flow.time_out(flow.view.decision)
    assert flow.timed_out is Move.DECLINE
    flow.decide(Move.HIT)
    assert flow.decision_view and flow.timed_out is None


def test_even_money_is_a_win_and_a_surrender_a_loss(sit, run):
    deal(session := sit("A T T A K 6 9 8"), 10, 10, 10)
    decide(session, "even-money", "decline", "decline", "surrender", "stand")
    stats = run("stats", "--json").json
    assert [stats[name] for name in ("wins", "losses", "pushes", "net")] == [1, 1, 1, 5]


def test_a_spot_added_on_a_short_purse_takes_only_what_is_left(sit):
    bets = sit(stack=100, bet=70).bets
    bets.add_spot()
    assert bets.stakes == (70, 30)


def test_a_new_stack_starts_with_the_opening_bet(sit):
    session = sit("T T T T 7 7 7 T", stack=405, bet=15)
    flow = session.flow
    flow.resume()
    flow.bets.place((70, 70, 265))
    flow.deal()
    decide(session, "stand", "stand", "stand")
    flow.resume()
    assert flow.table.broke
    flow.deal()
    assert flow.bets.stakes == (15,)
