import pytest

from blackjack_tui.counting.plan import NO_BET, Bet, BetPlan
from blackjack_tui.counting.systems import HI_LO, SYSTEMS, Count
from blackjack_tui.phrases.counting import exit_words, held_words
from blackjack_tui.readers.ramps import read_ramp
from blackjack_tui.readers.rules import parse_rules

SHOE, KO = parse_rules("6D H17 DAS LS RSA"), SYSTEMS["ko"]
NAMED = "25, +1:50, +2:2x75, +4:2x200"


def plan(ramp=NAMED, system=HI_LO, **rest):
    return BetPlan(SHOE, system, read_ramp(ramp), **rest)


def test_each_bet_holds_from_its_count_to_the_next():
    assert [plan().stake(count) for count in range(-1, 6)] == [25, 25, 50, 150, 150, 400, 400]
    assert [plan("10, 20, 40").stake(count) for count in (-9, 1, 2, 3, 9)] == [10, 10, 20, 40, 40]


def test_named_counts_are_running_counts_for_ko_and_a_plain_list_is_converted():
    assert [plan("10, -4:20", KO).stake(count) for count in (-5, -4)] == [10, 20]
    assert [count for count, _ in plan("10, 20, 40, 60", KO).steps] == [None, 0, 2, 4]


def test_limits_hold_each_hand_and_say_so_only_if_they_change_a_bet():
    held = plan(limits=(50, 100))
    assert held.steps == ((None, Bet(50)), (2, Bet(75, 2)), (4, Bet(100, 2)))
    assert "50, 2×75 from +2, 2×100 from +4" in held_words(held)
    assert held_words(plan(limits=(25, 200))) == held_words(plan()) == ""


def test_ko_sits_out_by_the_depth_as_well_as_the_count():
    ko = plan("10", KO, sit_out_below=-1)
    assert ko.wanted(Count(-20, 6, None)) == Bet(10)
    assert ko.wanted(Count(-20, 4, None)) == NO_BET
    assert "−21 with 1 deck dealt, −16 with 2" in exit_words(ko)[0]
    assert [ko.sits_out(Count(running, 4, None)) for running in (-17, -16)] == [True, False]


def test_a_fresh_shoe_is_never_left():
    assert [plan(leave_below=1).leaves(Count(0, left, 0.0)) for left in (6, 5)] == [False, True]


@pytest.mark.parametrize("rules", ["2D", "6D", "8D"])
def test_a_ramp_keeps_its_worth_in_another_system(rules):
    ko = plan().moved(parse_rules(rules), KO)
    assert ko.kept.counts[-1] == 4 > ko.kept.counts[1] > ko.kept.counts[0]
    assert ko.moved(SHOE, HI_LO).kept == plan().ramp


def test_one_bet_is_changed_up_to_the_next_count_named():
    assert str(plan().ramp_with(3, Bet(99))) == "25, +1:50, +2:2x75, +3:99, +4:2x200"
    assert str(plan("10, 20, 40").ramp_with(None, Bet(5))) == "5, +2:20, +3:40"
