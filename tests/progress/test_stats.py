import pytest

from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.rules import HOUSE
from blackjack_tui.learning.drills import DrillKind
from blackjack_tui.progress.queries import Queries
from blackjack_tui.solver.chart import Spot
from blackjack_tui.solver.rows import Row
from tests.support import deal, decide

WIN = "T 8 T T  "
BUST = "T 9 9 9 T  "


def progress_of(session):
    found = []
    Queries(session.context).progress(found.append)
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


@pytest.mark.parametrize("noted", [True, False], ids=["noted", "as early files have it"])
def test_a_costly_mistake_is_sent_to_the_drill_that_teaches_its_answer(sit, noted):
    session = sit("T T T T " * 4 + "T 4 2 9 5  " + BUST, count="hi-lo", index_set="all")
    for move in [Move.STAND] * 5:
        deal(session)
        decide(session, move)
    session.preferences.change(count="off")
    deal(session)
    decide(session, Move.HIT)
    if not noted:
        session.db.run("UPDATE decisions SET index_right = NULL")
    progress = progress_of(session)
    assert progress.leaky_spots(DrillKind.DEVIATIONS) == (Spot(Row.HARD_12, 4),)
    assert progress.leaky_spots(DrillKind.STRATEGY) == (Spot(Row.HARD_19, 9),)


def test_a_drill_that_was_never_tried_has_no_answers(run):
    drills = run("stats", "--json").json["drills"].values()
    assert {(drill["answers"], drill["right"]) for drill in drills} == {(0, 0)}
