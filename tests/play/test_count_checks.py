"""Being asked for the count, being shown it, and having a bet judged by it."""

from itertools import pairwise

import pytest

from blackjack_tui.counting.systems import HI_LO
from blackjack_tui.engine.actions import Move
from blackjack_tui.errors import UserError
from blackjack_tui.solver.whole_game import WholeGame

ROUND = "T 9 T 9  "
"""Two to the Hi-Lo count's debit."""


@pytest.fixture
def counting(sit):
    def counting(**settings):
        session = sit(ROUND * 12, **{"count": "hi-lo", "index_set": "none", **settings})
        session.asked = []
        session.flow.count_asked.listen(lambda: session.asked.append(session.flow.table.deals))
        session.flow.join()
        session.flow.resume()
        return session, session.flow

    return counting


def next_round(flow):
    flow.decide(Move.STAND)
    flow.deal()


def test_the_count_is_owed_before_the_deal_and_asked_again_after_the_next(counting):
    session, flow = counting(count_check=1)
    next_round(flow)
    assert session.asked == [1] and flow.between_rounds
    marked = flow.quiz.answer(HI_LO, -2)
    assert marked.right and (marked.start, len(marked.cards)) == (0, 4)
    flow.deal()
    next_round(flow)
    assert session.asked == [1, 2]


def test_a_slip_is_traced_from_the_last_right_count(counting, run):
    _, flow = counting(count_check=1)
    marks = []
    for given in (-2, 0, -6, -8):
        next_round(flow)
        marks.append(flow.quiz.answer(HI_LO, given))
        flow.deal()
    assert [(m.right, m.wanted, m.start, len(m.cards)) for m in marks] == [
        (True, -2, 0, 4),
        (False, -4, -2, 4),
        (True, -6, -2, 8),
        (True, -8, -6, 4),
    ]
    checks = run("stats", "--json").json["checks"]["count"]
    assert (checks["asked"], checks["right"]) == (4, 3)


def test_questions_come_about_as_often_as_was_set(counting):
    session, flow = counting(count_check=2)
    for _ in range(11):
        next_round(flow)
        if flow.between_rounds:
            flow.quiz.skip()
            flow.deal()
    gaps = [later - earlier for earlier, later in pairwise([0, *session.asked])]
    assert len(set(gaps)) > 1 and set(gaps) <= {1, 2, 3}


@pytest.mark.parametrize("settings", [{"count_check": 0}, {"count_check": 1, "count": "off"}])
def test_the_count_may_never_be_asked(counting, settings):
    session, flow = counting(**settings)
    next_round(flow)
    assert session.asked == [] and flow.decision_view


def test_a_count_that_is_showing_is_not_asked_and_comes_with_the_next_rounds_worth(counting):
    session, flow = counting(count_check=1)
    flow.toggle_count()
    session.clock.advance(1)
    assert flow.counter.next_round is None
    flow.decide(Move.STAND)
    session.clock.advance(1)
    assert flow.counter.next_round.ev == WholeGame(flow.view.rules, flow.view.unseen).player_ev()
    flow.deal()
    assert session.asked == [] and flow.decision_view and flow.counter.next_round is None


def test_only_a_bet_that_was_chosen_unaided_is_tallied(counting):
    session, flow = counting(count_check=0)
    tally = session.context.tally
    assert tally.bets == 0
    next_round(flow)
    assert (tally.bets, tally.wrong_bets, tally.bets_lost, flow.wrong_bet) == (1, 0, 0, None)
    flow.bets.set(80)
    next_round(flow)
    wrong = flow.wrong_bet
    assert (wrong.wanted, wrong.bet, wrong.right) == (10, 80, False)
    assert (tally.bets, tally.wrong_bets) == (2, 1) and tally.bets_lost == wrong.cost > 0
    flow.decide(Move.STAND)
    flow.toggle_count()
    flow.toggle_count()
    flow.deal()
    assert tally.bets == 2
    next_round(flow)
    assert tally.bets == 3


def test_a_typed_bet_and_a_new_opening_bet(counting):
    session, flow = counting(bots=0, stack=300)
    flow.decide(Move.STAND)
    assert flow.bets.read(" 310 ") == 310
    for text in ("0", "311", "501"):
        with pytest.raises(UserError):
            flow.bets.read(text)
    flow.bets.set(50)
    session.preferences.change(timer=5)
    assert flow.bets.stake == 50
    session.preferences.change(bet=25)
    assert flow.bets.stake == 25
