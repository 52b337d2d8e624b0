"""The figures behind `stats`, in the states that ordinary play seldom leaves them in."""

import pytest

from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.rules import HOUSE
from blackjack_tui.store.backups import reset
from tests.support import NOON, deal, decide, play_rounds


def repeat_history(db, rounds, times):
    """Store the rounds played so far again and again, as if they had been played again."""
    db.run("CREATE TEMP TABLE r AS SELECT * FROM rounds")
    db.run("CREATE TEMP TABLE d AS SELECT * FROM decisions")
    with db.transaction():
        for _ in range(times - 1):
            db.run("UPDATE r SET id = id + ?", (rounds,))
            db.run("UPDATE d SET id = id + 1000, round = round + ?", (rounds,))
            db.run("INSERT INTO rounds SELECT * FROM r")
            db.run("INSERT INTO decisions SELECT * FROM d")


@pytest.mark.slow
@pytest.mark.parametrize("times", [96, 97, 210], ids=["by round", "by block", "by several blocks"])
def test_a_long_history_adds_up_like_a_short_one(sit, run, times):
    play_rounds(session := sit(), 30, slips=0.5)
    short = run("stats", "--json").json
    assert short["net"] and short["mistakes"]
    repeat_history(session.db, 30, times)
    long = run("stats", "--json").json
    for figure in ("rounds", "net", "wins", "mistakes", "ev_lost", "expected_net", "luck"):
        assert long[figure] == pytest.approx(times * short[figure]), figure
    first, *_, last = long["chips_over_time"]
    assert first == {"rounds": 0, "chips": 1000, "expected": 1000}
    assert (last["rounds"], last["chips"]) == (30 * times, 1000 + times * short["net"])
    assert long["trend"][-1]["rounds"] == 30 * times
    for point in long["trend"]:
        assert point["accuracy"] == pytest.approx(short["accuracy"], abs=0.03)
        assert point["ev_lost_per_100"] == pytest.approx(short["ev_lost_per_100"], rel=0.15)


@pytest.mark.parametrize("times", [60, 3000], ids=["by round", "by block"])
def test_a_long_history_charges_no_move_that_was_held_back(sit, run, cache, times):
    deal(session := sit("T 9 9 9", coach="strict"))
    decide(session, Move.HIT, Move.STAND)
    repeat_history(session.db, 1, times)
    expected = times * 10 * cache.chart(HOUSE).player_ev
    assert run("stats", "--json").json["expected_net"] == pytest.approx(expected)


def test_a_reset_keeps_the_decisions_of_the_round_being_played(sit, run):
    session = sit("T 9 T 9  T 4 3 9 2 T")
    for move in (Move.STAND, Move.HIT):
        deal(session)
        decide(session, move)
    reset(session.db, NOON)
    decide(session, Move.STAND)
    (played,) = run("history", "--json").json
    assert played["actions"] == ["hit", "stand"]
    assert [decision["mistake"] for decision in played["decisions"]] == [True, False]
    stats = run("stats", "--json").json
    assert (stats["rounds"], stats["decisions"], stats["mistakes"]) == (1, 2, 1)


@pytest.mark.parametrize(
    ("moves", "staked"),
    [([], 10), (["insure"], 15), (["decline", "split"], 20), (["insure", "split", "double"], 35)],
)
def test_every_chip_is_in_hand_or_staked(sit, run, moves, staked):
    """With no hole card, insurance stays open to the end of the round."""
    deal(session := sit("8 A 8 3 T 9", rules="ENHC"))
    decide(session, *moves)
    stats = run("stats", "--json").json
    assert (stats["staked"], stats["chips"]) == (staked, 1000 - staked)


def test_insurance_that_the_check_has_taken_is_no_longer_staked(sit, run):
    deal(session := sit("8 A 8 5"))
    decide(session, Move.INSURE)
    stats = run("stats", "--json").json
    assert (stats["staked"], stats["chips"]) == (10, 985)
