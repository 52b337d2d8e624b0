import csv

import pytest

from blackjack_tui.counting.bets import BetPlan
from blackjack_tui.counting.strategy import Terms, strategy_for
from blackjack_tui.counting.systems import HI_LO, Count
from blackjack_tui.engine.actions import Move
from blackjack_tui.errors import UserError
from blackjack_tui.phrases.farewell import farewell
from blackjack_tui.phrases.table_talk import coach_remarks, notices
from blackjack_tui.readers.rules import parse_rules
from blackjack_tui.store.history import past_rounds
from tests.driver import launch
from tests.support import deal, decide

RAMP = (10, 20, 40, 60, 80)
RICH = "2 4 3 2 2 2 4 3 2 3 4"
"""Hit three times and stand: eleven low cards, for a true count of +6.2 with two decks."""
DECKS = {"rules": "2D H17 DAS 65%", "count": "hi-lo", "count_check": 0}


def plan(cache, rules="6D S17 DAS LS", most=500, below=None):
    return BetPlan(
        strategy_for(Terms(parse_rules(rules), HI_LO, "none", RAMP), cache), 1, most, below
    )


def rich(sit, then="T 9 T 9", **settings):
    session = sit(f"{RICH} {then}", **DECKS | settings)
    deal(session)
    decide(session, "hit", "hit", "hit", "stand")
    assert len(session.flow.table.view.seen) == 11
    return session


def said(session):
    return " ".join(remark.words for remark in coach_remarks(session.flow))


@pytest.mark.parametrize(("bet", "right"), [(10, False), (20, True), (40, True), (80, False)])
def test_a_bet_may_follow_any_honest_reading_of_the_tray(cache, bet, right):
    check = plan(cache).check(Count(12, 4, 3.0), bet)
    assert (check.wanted, check.right) == (40, right)


def test_the_allowance_is_tight_with_one_deck(cache):
    check = plan(cache, "1D").check
    assert [bet for bet in RAMP if check(Count(2, 0.75, 2 / 0.75), bet).right] == [20, 40]


def test_the_ramp_stops_at_what_the_chips_cover(cache):
    assert plan(cache, most=25).check(Count(30, 3, 10.0), 25).right


def test_a_wrong_bet_is_priced_and_too_large_a_one_is_no_gain(cache):
    check, good, bad = plan(cache).check, Count(14, 4, 3.5), Count(-8, 4, -2.0)
    # CountLab has about 1.5 to 1.7% at a true count of +3, at tables like this one.
    assert check(good, 10).cost == pytest.approx(30 * 1.65, rel=0.15)
    assert (check(good, 200).cost, check(good, 200).too_large) == (0, True)
    assert check(bad, 80).cost == pytest.approx(70 * 1.45, rel=0.15)


def test_sitting_out_is_free_at_a_bad_count_and_expected_once_it_is_set(cache):
    bad, good = Count(-8, 4, -2.0), Count(14, 4, 3.5)
    assert [plan(cache).check(bad, bet).right for bet in (0, 10)] == [True, True]
    assert [plan(cache, below=0).check(bad, bet).right for bet in (0, 10)] == [True, False]
    assert plan(cache).check(good, 0).cost > plan(cache).check(good, 10).cost


def test_a_wrong_bet_is_stored_and_stays_in_view_even_after_quitting(sit, run):
    session = rich(sit)
    deal(session, 10)
    assert "You bet 10; at +6 your ramp says 80. That cost 2." in said(session)
    assert "50% of 2 bets" in farewell(session)[1] and "bets cost more" in farewell(session)[2]
    session = sit(**DECKS)
    decide(session, "stand")
    assert "Stand was right" in said(session) and "your ramp says 80" in said(session)
    assert [played.number for played in past_rounds(session.db, 9, mistakes_only=True)] == [2]
    first, second = run("history", "--json").json
    assert (first["running_count"], first["ramp_bet"], first["bet_cost"]) == (0, 10, None)
    assert (second["running_count"], second["true_count"], second["ramp_bet"]) == (11, 6.1505, 80)
    bets = run("stats", "--json").json["checks"]["bet"]
    assert (bets["asked"], bets["right"]) == (2, 1)
    assert bets["ev_lost"] == pytest.approx(second["bet_cost"], abs=1e-4)
    *_, last = csv.reader(run("history", "--format", "csv").out.splitlines())
    assert last[-3:] == ["11", "6.1505", "80"]


def test_expected_return_follows_the_count(sit, run):
    session = rich(sit)
    before = run("stats", "--json").json["expected_net"]
    deal(session, 80)
    decide(session, "stand")
    assert 2 < run("stats", "--json").json["expected_net"] - before < 3.5


def test_a_missed_index_that_suits_the_exact_cards_is_no_tick_and_no_cost(sit, run):
    session = rich(sit, "T 3 2 9 9 9")
    deal(session, 80)
    decide(session, "hit")
    assert said(session).startswith("! Hit") and "from +2" in said(session)
    decision = run("history", "--json").json[-1]["decisions"][0]
    assert (decision["count"], decision["index"]) == (6, 2)
    assert (decision["index_right"], decision["cost"]) == (False, 0)


async def test_history_calls_a_win_after_a_missed_index_luck_as_the_table_did(sit):
    session = rich(sit, "T 3 2 9 9 8")
    deal(session, 80)
    decide(session, "hit")
    assert "Wrong play, good luck." in [notice.words for notice in notices(session.flow)]
    async with launch(session) as game:
        await game.press("l", "enter", "right")
        assert game.shows("Win +80", "Wrong play, good luck.")


def test_a_missed_index_is_sent_to_its_own_drill(sit, run):
    session = rich(sit, "9 A 9 8")
    deal(session, 80)
    decide(session, "decline", "stand")
    stats = run("stats", "--json").json
    assert stats["index_plays"] == {"asked": 1, "right": 0}
    assert stats["costliest"][0]["drill"] == "deviations"
    assert farewell(session)[2].endswith("blackjack drill deviations")


def test_play_with_the_count_showing_is_aided(sit, run):
    session = rich(sit, "T 3 2 9 9 9")
    before = run("stats", "--json").json
    session.flow.toggle_count()
    deal(session, 10)
    session.flow.toggle_count()
    decide(session, Move.HIT)
    after = run("stats", "--json").json
    names = ("decisions", "mistakes", "checks", "index_plays", "costliest", "mastery")
    assert [after[name] for name in names] == [before[name] for name in names]
    assert run("history", "--json").json[-1]["decisions"][0]["aid"] == "count"


def test_rounds_go_by_while_the_player_sits_out(sit):
    session = sit(bots=3, count="hi-lo", count_check=0, rules="6D S17 DAS LS", sit_out_below=9)
    flow = session.flow
    flow.resume()
    flow.bets.set(0)
    flow.deal()
    session.clock.advance(30)
    assert flow.table.deals > 3 and len(flow.view.seen) > 30
    assert (flow.table.chips, flow.table.round) == (100_000, 1)
    flow.bets.toggle_sitting_out()
    flow.review()
    dealt = flow.table.deals
    session.clock.advance(30)
    assert (flow.table.deals, flow.bets.stake) == (dealt, 10)


def test_nobody_sits_out_alone(sit):
    with pytest.raises(UserError, match="sit_alone"):
        sit().flow.bets.set(0)


def test_a_fresh_shoe_is_stored(sit):
    rich(sit).flow.take_fresh_shoe()
    view = sit(**DECKS).flow.table.view
    assert (view.seen, view.discards, view.shuffles) == ((), 0, 1)


def walk(bets, up):
    found = []
    while bets.following(up) is not None:
        bets.step(up)
        found.append(bets.stake)
    return found


def test_the_arrows_walk_the_ramp_only_when_counting(sit):
    assert walk(sit(count="hi-lo").flow.bets, up=True) == [20, 40, 60, 80]
    assert walk(sit().flow.bets, up=True)[:3] == [15, 20, 25]
    assert walk(sit(count="ko", bots=1, sit_out_below=0).flow.bets, up=False) == [0]


def test_real_stakes(sit):
    session = sit(limits=(25, 5000), stack=20_000, bots=1)
    bets = session.flow.bets
    assert (bets.stake, walk(bets, up=True)[-1], bets.read("4,000")) == (25, 5000, 4000)
    with pytest.raises(UserError):
        bets.read("24")
    deal(session, 5000)
    assert sorted(seat.bet for seat in session.flow.view.seats) == [2500, 500_000]
    assert not bets.stack_on_offer


def test_a_raised_stack_is_offered_once_and_chips_under_the_minimum_are_topped_up(sit):
    chips = rich(sit).flow.table.chips
    flow = sit(limits=(2000, 5000), stack=20_000).flow
    assert flow.table.broke and flow.bets.stack_on_offer and flow.table.chips == chips
    flow.take_new_stack()
    assert flow.table.chips == chips + 2_000_000 and not sit(stack=20_000).flow.bets.stack_on_offer
