import pytest

from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.rules import HOUSE
from blackjack_tui.solver.chart import Spot
from blackjack_tui.solver.rows import Row
from blackjack_tui.training.drill_plan import DrillKind
from blackjack_tui.training.queries import RecordQueries
from tests.support import deal, decide

WIN = "T 8 T T  "
BUST = "T 9 9 9 T  "


def progress_of(session):
    found = []
    RecordQueries(session.context).progress(found.append)
    return found[0]


def test_the_figures_of_a_known_history(sit, cache, run):
    """Twenty good rounds, then four with a mistake each: too short a tail to stand alone."""
    session = sit(WIN * 20 + BUST * 4, rules="house 8D")
    for move in [Move.STAND] * 20 + [Move.HIT] * 4:
        deal(session)
        decide(session, move)
    lost = session.context.tally.lost / 100
    edge = cache.chart(HOUSE._replace(decks=8)).player_ev
    stats = run("stats", "--json").json
    assert (stats["rounds"], stats["wins"], stats["losses"], stats["net"]) == (24, 20, 4, 160)
    assert stats["accuracy"] == pytest.approx(20 / 24) and stats["ev_lost"] == pytest.approx(lost)
    assert stats["ev_lost_per_100"] == pytest.approx(100 * lost / 24)
    assert stats["expected_net"] == pytest.approx(240 * edge - lost)
    assert stats["luck"] == pytest.approx(160 - stats["expected_net"])
    assert [tuple(point.values()) for point in stats["trend"]] == [
        (10, 1, 0),
        pytest.approx((24, 10 / 14, 100 * lost / 14)),
    ]
    (leak,) = stats["costliest"]
    assert (leak["hand"], leak["up"], leak["best"], leak["times"]) == ("hard 19", "9", "stand", 4)
    assert leak["ev_lost"] == pytest.approx(lost)


@pytest.mark.slow
def test_a_costly_mistake_is_sent_to_the_drill_that_teaches_its_answer(sit):
    session = sit("T T T T " * 4 + "T 4 2 9 5  " + BUST, count="hi-lo", index_set="all")
    for move in [Move.STAND] * 5:
        deal(session)
        decide(session, move)
    session.preferences.change(count="off")
    deal(session)
    decide(session, Move.HIT)
    progress = progress_of(session)
    assert progress.leaky_spots(DrillKind.DEVIATIONS) == (Spot(Row.HARD_12, 4),)
    assert progress.leaky_spots(DrillKind.STRATEGY) == (Spot(Row.HARD_19, 9),)


def test_a_drill_that_was_never_tried_has_no_answers(run):
    drills = run("stats", "--json").json["drills"].values()
    assert {(drill["answers"], drill["right"]) for drill in drills} == {(0, 0)}


def test_a_move_that_the_strict_coach_held_back_is_not_charged(sit, cache, run):
    """It is a mistake, but it was never played, so nothing less is expected of the round."""
    deal(session := sit(BUST, coach="strict"))
    decide(session, Move.HIT, Move.STAND)
    stats, expected = run("stats", "--json").json, 10 * cache.chart(HOUSE).player_ev
    assert stats["mistakes"] == 1 and stats["ev_lost"] > 5
    assert stats["expected_net"] == pytest.approx(expected)
    assert stats["stack"]["luck"] == pytest.approx(stats["net"] - expected)


def test_each_stack_has_its_story_and_the_records_outlast_it(sit, run):
    session = sit(WIN + BUST * 3 + WIN, stack=20)
    for move in [Move.STAND, Move.HIT, Move.HIT, Move.HIT]:
        deal(session)
        decide(session, move)
    broke = run("stats", "--json").json
    luck = pytest.approx(broke["luck"])
    assert broke["stack"] == {"rounds": 4, "net": -20, "peak": 30, "best_win": 10, "luck": luck}
    deal(session, 5)
    decide(session, Move.STAND)
    stats = run("stats", "--json").json
    assert [stats["stack"][name] for name in ("rounds", "peak", "best_win")] == [1, 25, 5]
    assert stats["stack"]["luck"] == pytest.approx(5, abs=0.1)
    assert stats["records"] == {"longest_stack": 4, "peak": 30, "best_win": 10}


def test_two_spots_are_one_round_with_two_bets(sit, cache, run):
    session = sit("T T 9 T 9 9 T", hands=2)
    deal(session)
    decide(session, Move.STAND, Move.HIT)
    (played,) = run("history", "--json").json
    assert (played["bet"], played["bets"]) == (10, [10, 10])
    assert [(hand["spot"], hand["net"]) for hand in played["hands"]] == [(1, 10), (2, -10)]
    assert run("history", "--format", "csv").out.rstrip().endswith(",10 | 10")
    marked = [(made["spot"], made["mistake"]) for made in played["decisions"]]
    assert marked == [(1, False), (2, True)]
    stats = run("stats", "--json").json
    assert (stats["rounds"], stats["wins"], stats["losses"], stats["decisions"]) == (1, 1, 1, 2)
    edge = cache.chart(HOUSE).player_ev
    assert stats["expected_net"] == pytest.approx(20 * edge - stats["ev_lost"])
