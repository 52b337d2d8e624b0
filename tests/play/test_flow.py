"""The flow with no screen: what is shown when, and what waits for what."""

from itertools import pairwise

import pytest

from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.legal import IllegalActionError, on_time_out
from blackjack_tui.engine.state import Phase
from blackjack_tui.readers.rules import parse_rules
from blackjack_tui.store.ledger import Aid
from tests.support import deal, decide

WIN = "T 9 T 9  "
THIRTEEN = "T 4 3 9 T "
WITH_A_BOT = "T T 9 T T 9  "


def seated(session):
    session.flow.join()
    session.flow.resume()
    return session.flow


def shown(session):
    """The time and the view, at each change of view from now on."""
    flow, seen = session.flow, []

    def note():
        if not seen or seen[-1][1] != flow.view:
            seen.append((session.clock.now(), flow.view))

    flow.changed.listen(note)
    return seen


def test_nothing_is_asked_dealt_or_counted_while_cards_move(sit):
    flow = seated(session := sit(WIN, speed="normal"))
    assert flow.moving and not flow.decision_view and not flow.between_rounds
    with pytest.raises(IllegalActionError):
        flow.decide(Move.STAND)
    session.clock.advance(10)
    assert flow.decision_view == flow.table.view and not flow.between_rounds
    flow.deal()
    flow.decide(Move.STAND)
    flow.deal()
    assert flow.moving and not flow.between_rounds and (flow.rounds, flow.table.deals) == (0, 1)
    session.clock.advance(10)
    assert flow.between_rounds and (flow.rounds, flow.tally.net) == (1, 1000)


def test_cards_come_at_the_pace_and_the_check_takes_twice_as_long(sit):
    session = sit("T T 9 9", speed="normal")
    seen = shown(session)
    seated(session)
    session.clock.advance(10)
    stays = [(view.phase, round(end - start, 6)) for (start, view), (end, _) in pairwise(seen)]
    assert {stay for phase, stay in stays if phase is Phase.PEEK} == {0.6}
    assert {stay for phase, stay in stays if phase is not Phase.PEEK} == {0.3}


def test_a_pause_holds_the_cards_the_keys_and_the_clock(sit):
    flow = seated(session := sit(WIN, speed="normal"))
    flow.pause()
    held = flow.view
    session.clock.advance(10)
    assert flow.view == held
    flow.finish()
    flow.time_out(flow.view.decision)
    with pytest.raises(IllegalActionError):
        flow.decide(Move.STAND)
    assert flow.table.in_round and flow.coach.advice is None


def test_a_hits_card_lands_at_once(sit):
    deal(session := sit("T 9 2 9 3", speed="slow"))
    session.flow.resume()
    session.flow.decide(Move.HIT)
    assert len(session.flow.decision_view.active.cards) == 3


def test_a_time_out_counts_once_and_holds_auto_deal_until_the_player_deals(sit):
    flow = seated(session := sit(WIN * 3, auto_deal=True))
    flow.time_out(flow.view.decision - 1)
    assert flow.decision_view and (flow.timed_out, flow.time_outs) == (None, 0)
    flow.time_out(flow.view.decision)
    session.clock.advance(100)
    assert flow.between_rounds and (flow.timed_out, flow.time_outs) == (Move.STAND, 1)
    flow.deal()
    flow.decide(Move.STAND)
    session.clock.advance(100)
    assert flow.table.deals == 3 and flow.timed_out is None


@pytest.mark.parametrize(
    ("cards", "move", "settings", "wait"),
    [
        (WIN, "stand", {}, 1.6),
        (WIN, "stand", {"count": "hi-lo", "index_set": "none", "count_check": 0}, 1.6 + 4 * 0.3),
        (THIRTEEN, "hit", {}, 4 * 1.6),
        (THIRTEEN, "hit", {"coach": "off"}, 1.6),
    ],
    ids=["plain", "counting", "a mistake", "a mistake unsaid"],
)
def test_auto_deal_leaves_time_to_read_and_to_count(sit, cards, move, settings, wait):
    flow = seated(session := sit(cards + WIN, auto_deal=True, **settings))
    flow.decide(Move(move))
    session.clock.advance(wait - 0.01)
    assert flow.table.deals == 1
    session.clock.advance(0.02)
    assert flow.table.deals == 2


def test_a_newcomer_to_a_table_of_two_watches_one_round_and_is_dealt_in(sit):
    flow = seated(session := sit(bots=1))
    assert flow.watching and not flow.view.own[0].hands
    assert flow.tally.rounds == 0
    session.clock.advance(100)
    assert not flow.watching and flow.view.own[0].hands


def test_a_new_table_ends_the_watching_and_says_that_the_shoe_is_new(sit):
    flow = seated(session := sit(bots=1))
    flow.pause()
    shoe = flow.view.shuffles
    session.preferences.change(rules=parse_rules("6D S17 DAS LS"), bots=0)
    flow.resume()
    session.clock.advance(100)
    assert flow.between_rounds and flow.shuffled and not flow.watching
    assert (flow.view.shuffles, flow.view.seen, len(flow.view.seats)) == (shoe + 1, (), 1)
    flow.deal()
    assert not flow.shuffled


def test_other_players_wait_for_their_chart(sit):
    flow = seated(session := sit(WITH_A_BOT, bots=1, held=True))
    assert not flow.seated and not flow.between_rounds and flow.table.deals == 0
    flow.pause()
    session.workers.release()
    assert flow.table.deals == 0
    flow.resume()
    assert flow.decision_view.seat == flow.view.spots.start == 1


def test_looking_something_up_is_help_only_in_a_round_and_for_one_decision(sit):
    flow = (session := sit("T 9 2 9 2 5")).flow
    assert flow.consult(Aid.CHART) is None and flow.coach.aid is None
    seated(session)
    assert flow.coach.bars is None and flow.consult(Aid.HINT) == flow.view
    flow.consult(Aid.CHART)
    assert flow.coach.aid is Aid.HINT and flow.coach.bars.view == flow.view
    flow.decide(Move.HIT)
    assert flow.coach.aid is None and flow.coach.bars is None


def test_the_coach_keeps_a_rounds_mistakes_until_the_next_rounds_first_move(sit):
    deal(session := sit("T 4 3 9 2 T  " + WIN))
    coach = session.flow.coach
    decide(session, Move.HIT)
    slip = coach.last
    assert slip.verdict.cost > 0 and coach.earlier_mistakes == [] and not coach.stale
    decide(session, Move.STAND)
    assert coach.verdict.cost == 0 and coach.earlier_mistakes == [slip]
    deal(session)
    assert coach.stale and coach.earlier_mistakes == [slip]
    decide(session, Move.STAND)
    assert not coach.stale and coach.earlier_mistakes == []
    tally = session.context.tally
    assert (tally.decisions, tally.mistakes, tally.worst) == (3, 1, slip.verdict)


def test_the_strict_coach_lets_a_right_move_through_and_a_wrong_one_the_second_time(sit):
    deal(session := sit("T 9 2 9 2 5", coach="strict"))
    decide(session, Move.HIT)
    assert len(session.flow.view.active.cards) == 3 and not session.flow.coach.holding
    decide(session, Move.STAND)
    assert session.flow.table.in_round
    decide(session, Move.STAND)
    assert not session.flow.table.in_round and session.flow.coach.earlier_mistakes == []


def test_a_fresh_shoe_clears_the_coach_and_the_time_out(sit):
    flow = seated(sit(WIN))
    flow.time_out(flow.view.decision)
    assert flow.coach.verdict
    flow.take_fresh_shoe()
    assert (flow.coach.verdict, flow.timed_out, flow.view.seen) == (None, None, ())
    assert flow.shuffled


def test_a_table_changed_between_rounds_is_seated_before_the_deal(sit):
    flow = seated(session := sit(WIN))
    flow.decide(Move.STAND)
    session.preferences.change(bots=2)
    flow.deal()
    assert flow.table.deals == 2 and [bool(seat.hands) for seat in flow.view.seats] == [True] * 3


def test_a_listener_hears_of_late_advice_of_help_and_of_a_new_setting(sit):
    flow = seated(session := sit(THIRTEEN, held=True))
    heard = []
    flow.changed.listen(lambda: heard.append((bool(flow.coach.advice), flow.coach.aid)))
    session.workers.release()
    assert heard[-1] == (True, None)
    flow.consult(Aid.WHY)
    assert heard[-1] == (True, Aid.WHY)
    heard.clear()
    session.preferences.change(timer=5)
    assert heard


@pytest.mark.parametrize("touched", [False, True])
def test_the_bet_after_a_watched_round_is_judged_only_if_the_player_set_it(sit, touched):
    flow = seated(session := sit(bots=1, count="hi-lo", index_set="none", count_check=0))
    if touched:
        flow.bets.set(20)
    while flow.watching:
        session.clock.advance(1)
    assert session.context.tally.bets == touched and not flow.bets.touched


def test_a_stack_set_before_the_first_deal_is_not_offered_again(sit):
    flow = (session := sit("T T 9 T")).flow
    session.preferences.change(stack=5000)
    deal(session)
    decide(session, Move.STAND)
    assert flow.table.chips == 499_000 and not flow.bets.stack_on_offer


def test_with_no_mid_shoe_entry_whoever_sits_out_stays_out_until_the_shuffle(sit):
    options = {"rules": "2D NMSE", "bots": 2, "timer": 0, "count": "hi-lo", "count_check": 0}
    flow = seated(session := sit(**options))
    assert not flow.watching and flow.view.bets
    while flow.decision_view:
        flow.decide(on_time_out(flow.decision_view))
    flow.bets.toggle_sitting_out()
    flow.deal()
    for come_back in (flow.bets.toggle_sitting_out, lambda: flow.bets.add(5)):
        with pytest.raises(IllegalActionError, match="mid_shoe_entry"):
            come_back()
    flow = seated(session := sit(**options))
    session.clock.advance(600)
    assert session.table.round == 2 and not flow.view.seen and flow.bets.stakes
    assert session.context.tally.bets == 0


def test_a_run_of_right_plays_outlasts_the_game_and_ignores_help(sit):
    flow = seated(sit(WIN * 4))
    for helped in (False, True, False):
        if helped:
            flow.consult(Aid.HINT)
        flow.decide(Move.STAND)
        flow.deal()
    assert (flow.coach.streak.current, flow.coach.streak.best) == (2, 2)
    flow.decide(Move.SURRENDER)
    streak = seated(sit()).coach.streak
    assert (streak.current, streak.best) == (0, 2)
