import csv

import pytest

from blackjack_tui.cli.farewell import farewell
from blackjack_tui.counting.plan import BetPlan, plain_ramp
from blackjack_tui.counting.systems import HI_LO, Count
from blackjack_tui.engine.actions import Move
from blackjack_tui.errors import UserError
from blackjack_tui.phrases.play import coach_remarks
from blackjack_tui.readers.rules import parse_rules
from blackjack_tui.store.history import past_rounds
from blackjack_tui.strategy.advice import StrategyOptions, strategy_for
from tests.driver import launch
from tests.support import deal, decide

RAMP = (10, 20, 40, 60, 80)
RICH = "2 4 3 2 2 2 4 3 2 3 4"
"""Hit three times and stand: eleven low cards, for a true count of +6.2 with two decks."""
DECKS = {"rules": "2D H17 DAS 65%", "count": "hi-lo", "count_check": 0}


def plan(cache, rules="6D S17 DAS LS", most=500, below=None):
    """Gives a function that checks a bet at a count."""
    options = StrategyOptions(parse_rules(rules), HI_LO, "none", plain_ramp(*RAMP))
    bets = BetPlan(options.rules, HI_LO, options.ramp, (1, most), below)
    strategy = strategy_for(options, cache)
    return lambda count, bet: bets.check(count, [bet], strategy.advantage(count))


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
    check = plan(cache)(Count(12, 4, 3.0), bet)
    assert (check.wanted, check.right) == (40, right)


def test_the_allowance_is_tight_with_one_deck(cache):
    check = plan(cache, "1D")
    assert [bet for bet in RAMP if check(Count(2, 0.75, 2 / 0.75), bet).right] == [20, 40]


def test_the_ramp_stops_at_the_tables_limit(cache):
    assert plan(cache, most=25)(Count(30, 3, 10.0), 25).right


def test_a_wrong_bet_is_priced_and_too_large_a_one_is_no_gain(cache):
    check, good, bad = plan(cache), Count(14, 4, 3.5), Count(-8, 4, -2.0)
    # CountLab has about 1.5 to 1.7% at a true count of +3, at tables like this one.
    assert check(good, 10).cost == pytest.approx(30 * 1.65, rel=0.15)
    assert (check(good, 200).cost, check(good, 200).right) == (0, False)
    assert check(bad, 80).cost == pytest.approx(70 * 1.45, rel=0.15)


def test_sitting_out_is_free_at_a_bad_count_and_expected_once_it_is_set(cache):
    bad, good = Count(-8, 4, -2.0), Count(14, 4, 3.5)
    assert [plan(cache)(bad, bet).right for bet in (0, 10)] == [True, True]
    assert [plan(cache, below=0)(bad, bet).right for bet in (0, 10)] == [True, False]
    assert plan(cache)(good, 0).cost > plan(cache)(good, 10).cost


def test_a_wrong_bet_is_stored_and_stays_in_view_even_after_quitting(sit, run):
    session = rich(sit)
    deal(session, 10)
    assert "You bet 10; at +6 your ramp says 80. That cost 2." in said(session)
    assert farewell(session)[4:] == [
        "50% of 2 bets on the ramp; wrong ones cost 2.17 chips.",
        "Your bets cost more than any play. See what the ramp is worth: blackjack simulate",
    ]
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
    assert last[-4:] == ["11", "6.1505", "80", "10"]


def test_expected_return_follows_the_count(sit, run):
    session = rich(sit)
    before = run("stats", "--json").json["expected_net"]
    deal(session, 80)
    decide(session, "stand")
    assert 2 < run("stats", "--json").json["expected_net"] - before < 3.5


def test_the_tables_edge_is_counted_once_in_the_expected_return(sit, run):
    rules = "6D H17 DAS 6:5"
    session = sit("T 9 T 9", rules=rules, count="hi-lo", index_set="none")
    deal(session, 500)
    decide(session, "stand")
    edge = run("edge", "--rules", rules, "--json").json["player_ev"]
    assert run("stats", "--json").json["expected_net"] == pytest.approx(500 * edge, rel=0.01)


def test_a_missed_index_that_suits_the_exact_cards_is_no_tick_and_no_cost(sit, run):
    session = rich(sit, "T 3 2 9 9 9")
    deal(session, 80)
    decide(session, "hit")
    assert said(session).startswith("× Stand was right") and "from +2" in said(session)
    decision = run("history", "--json").json[-1]["decisions"][0]
    assert (decision["count"], decision["index"]) == (6, 2)
    assert (decision["index_right"], decision["cost"]) == (False, 0)


async def test_history_calls_a_win_after_a_missed_index_luck_as_the_table_did(sit):
    session = rich(sit, "T 3 2 9 9 8")
    deal(session, 80)
    decide(session, "hit")
    assert said(session).startswith("× Lucky")
    async with launch(session) as game:
        await game.press("l", "enter", "right")
        assert game.shows("Win +80", "Lucky")


def test_a_missed_index_is_sent_to_its_own_drill(sit, run):
    session = rich(sit, "9 A 9 8")
    deal(session, 80)
    decide(session, "decline", "stand")
    stats = run("stats", "--json").json
    assert stats["index_plays"] == {"asked": 1, "right": 0}
    assert stats["costliest"][0]["drill"] == "deviations"
    assert farewell(session)[-1].endswith("blackjack drill deviations")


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
    session = sit(bots=3, count="hi-lo", count_check=0, index_set="none", sit_out_below=9)
    flow = session.flow
    flow.resume()
    flow.bets.set(0)
    flow.deal()
    session.clock.advance(30)
    assert flow.table.deals > 3 and len(flow.view.seen) > 30
    assert (flow.table.chips, flow.table.round) == (100_000, 1)
    flow.bets.toggle_sitting_out()
    flow.refresh()
    dealt = flow.table.deals
    session.clock.advance(30)
    assert (flow.table.deals, flow.bets.stake) == (dealt, 10)


def test_nobody_sits_out_alone(sit):
    with pytest.raises(UserError, match="sit_alone"):
        sit().flow.bets.set(0)


def bet_checks(run):
    checks = run("stats", "--json").json["checks"]["bet"]
    return checks["asked"], checks["right"]


def place(session, *stakes):
    session.flow.resume()
    session.bets.place(stakes)
    session.flow.deal()
    return session.flow.wrong_bet


def test_the_ramp_is_held_within_the_tables_limits(sit):
    session = rich(sit, limits=(25, 50))
    assert (session.flow.wrong_bet, session.table.counted.ramp_bet) == (None, 25)
    assert place(session, 50) is None and session.table.counted.ramp_bet == 50


@pytest.mark.parametrize(
    ("stakes", "right"),
    [((75, 75), True), ((150,), False), ((75,), False), ((50, 100), False), ((75,) * 3, False)],
)
def test_two_hands_in_the_ramp_are_two_hands_at_the_table(sit, run, stakes, right):
    session = rich(sit, "T " * 8, ramp="10, +2:2x75")
    assert (place(session, *stakes) is None) == right
    decide(session, *["stand"] * len(stakes))
    played = run("history", "--json").json[-1]
    assert (played["ramp_bet"], played["ramp_hands"], played["bets"]) == (75, 2, list(stakes))
    assert (played["bet_cost"] is None) == right


def test_a_short_purse_is_not_blamed_for_what_it_cannot_bet(sit):
    session = rich(sit, ramp="10, +2:2x200", stack=60)
    share = session.table.chips // 200
    assert place(session, share, share) is None


def poor(sit):
    """Twelve tens have gone, for a true count of −6.8 with two decks."""
    session = sit("T " * 16, **DECKS, leave_below=-2)
    for _ in range(3):
        deal(session)
        decide(session, "stand")
    return session


def test_to_stay_in_a_shoe_that_the_plan_leaves_is_a_wrong_bet(sit):
    wrong = place(poor(sit), 10)
    assert (wrong.leave, wrong.wanted, wrong.at) == (True, 0, -7) and wrong.cost > 0


def test_leaving_is_right_below_the_count_and_wrong_above_it(sit, run):
    flow = poor(sit).flow
    asked, right = bet_checks(run)
    flow.take_fresh_shoe()
    assert flow.wrong_bet is None and bet_checks(run) == (asked + 1, right + 1)
    flow.take_fresh_shoe()
    assert bet_checks(run) == (asked + 1, right + 1)
    session = rich(sit, practice=True, leave_below=-2)
    session.flow.take_fresh_shoe()
    assert session.flow.wrong_bet.left and session.flow.wrong_bet.cost > 0
    assert place(session, 10) is None


def test_leaving_is_not_judged_without_a_count_for_it(sit):
    flow = rich(sit).flow
    flow.take_fresh_shoe()
    assert flow.wrong_bet is None and flow.tally.bets == 1


def test_the_top_of_a_ko_shoe_is_played_and_priced_at_the_tables_edge(sit, run):
    table = {"rules": "6D H17 DAS LS RSA", "count": "ko", "index_set": "none", "bots": 1}
    wrong = place(sit(**table, sit_out_below=-1), 110)
    edge = run("edge", "--rules", table["rules"], "--json").json["player_ev"]
    assert wrong.wanted == 10 and wrong.cost == pytest.approx(-edge * 100 * 100, rel=0.05)


def test_each_new_stack_keeps_its_record(sit, run):
    session = sit("T 9 T 9")
    for stack in (2000, 5000):
        session.preferences.change(stack=stack)
        session.flow.take_new_stack()
    deal(session)
    decide(session, "stand")
    assert run("stats", "--json").json["new_stacks"] == 2
    assert run("history", "--json").json[0]["new_stack"] == 7000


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
