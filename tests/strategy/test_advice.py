import pytest
from hypothesis import given, settings

from blackjack_tui.counting.systems import HI_LO, count_of
from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.legal import legal_moves
from blackjack_tui.phrases.coach import index_reason, verdict_words
from blackjack_tui.readers.rules import parse_rules
from blackjack_tui.solver.views import analyse_view
from blackjack_tui.strategy.advice import Strategy, StrategyOptions, advise
from blackjack_tui.strategy.verdict import judge
from tests.engine.random_play import games, steps
from tests.support import posed

COUNTED = parse_rules("6D S17 DAS LS")


@pytest.fixture
def coach(cache):
    return lambda view: advise(
        view, analyse_view(view), Strategy(StrategyOptions(view.rules), cache.chart(view.rules))
    )


@pytest.fixture
def counter(cache):
    """The coach's advice with Hi-Lo, after enough low or high cards for this true count."""

    def counter(cards, up, true, offer=False):
        for low in range(121):
            seen = ("23456" * 24)[:low] + "789TJQKA" * 9
            view = posed(cards, up, COUNTED, " ".join(seen), offer)
            if count_of(HI_LO, view).true >= true:
                indices = cache.indices(COUNTED, HI_LO.tags)
                strategy = Strategy(StrategyOptions(COUNTED, HI_LO), cache.chart(COUNTED), indices)
                return advise(view, analyse_view(view), strategy)
        raise AssertionError("no such count")

    return counter


def with_seat(view, **changes):
    return view._replace(seats=(view.seats[0]._replace(**changes),))


def test_a_mistake_is_priced_in_chips(coach):
    words = verdict_words(coach(posed("T 3", "4")), Move.HIT)
    assert words == "Stand was better for 13 against 4, by 0.63 chips on average."


def test_the_exact_cards_make_a_second_play_right(coach):
    advice = coach(posed("4 5 7", "T"))
    assert judge(advice, Move.HIT).cost == judge(advice, Move.STAND).cost == 0
    assert verdict_words(advice, Move.STAND) == "Stand and Hit both count as right here."


def test_following_the_chart_is_never_a_mistake(coach):
    advice = coach(posed("T 2", "2", seen="23456" * 20))
    assert advice.analysis.best is Move.STAND
    assert judge(advice, Move.HIT).cost == 0


def test_three_card_soft_18_stands_where_two_cards_double(coach):
    assert coach(posed("A 7", "4")).right_move is Move.DOUBLE
    assert coach(posed("A 3 4", "4")).right_move is Move.STAND


def test_a_pair_at_the_limit_is_played_by_its_total(coach):
    view = posed("8 8", "6", split=True)
    advice = coach(with_seat(view, hands=view.seats[0].hands * 4))
    assert (advice.spot.row, advice.right_move) == ("hard 16", Move.STAND)


@pytest.mark.parametrize(("cards", "row"), [("6 5", "hard 11"), ("A A", "soft 12")])
def test_a_move_that_the_chips_cannot_cover_is_not_asked_for(coach, cards, row):
    advice = coach(posed(cards, "6")._replace(purse=999))
    assert (advice.spot.row, advice.right_move, judge(advice, Move.HIT).cost) == (row, Move.HIT, 0)


def test_jack_king_is_a_pair_of_tens(coach):
    advice = coach(posed("J K", "6"))
    assert advice.spot.row == "pair T" and judge(advice, Move.SPLIT).cost > 0


@pytest.mark.parametrize(
    ("cards", "move", "tens"), [("9 8", Move.INSURE, 96), ("A K", Move.EVEN_MONEY, 95)]
)
def test_offers_are_graded(coach, cards, move, tens):
    advice = coach(posed(cards, "A", offer=True))
    assert judge(advice, Move.DECLINE).cost == 0
    assert judge(advice, move).cost == pytest.approx(500 * (1 - 3 * tens / 309))


@pytest.mark.slow
@settings(max_examples=25)
@given(games)
def test_every_decision_of_random_play_has_an_ev_for_each_legal_move(game):
    for _, _, (view, _, _) in steps(*game, rounds=5):
        if view.asking:
            evs = analyse_view(view).evs
            assert set(evs) == set(legal_moves(view))
            assert all(-8 <= ev <= 8 for ev in evs.values())


def test_sixteen_against_a_ten_at_plus_one_is_a_surrender(counter):
    advice = counter("T 6", "T", 1)
    assert (advice.true_count, advice.allowed) == (1, {Move.SURRENDER})
    assert judge(advice, Move.STAND).cost > 0


def test_fifteen_against_a_nine_at_plus_four_is_a_surrender(counter):
    advice = counter("T 5", "9", 4)
    assert (advice.true_count, advice.allowed) == (4, {Move.SURRENDER})
    assert judge(advice, Move.HIT).cost > 0


@pytest.mark.parametrize("cards", ["T 6", "A 7", "A A", "T T", "A K"])
def test_insurance_at_plus_four_is_right_whatever_the_hand(counter, cards):
    advice = counter(cards, "A", 4, offer=True)
    assert advice.right_move is (Move.EVEN_MONEY if cards == "A K" else Move.INSURE)
    assert judge(advice, advice.right_move).cost == 0


def test_the_coach_names_the_index(counter):
    words = index_reason(counter("T 2 3", "T", 5))
    assert words.startswith("15 against a ten stands from +4, and the count is +5.")


def test_a_counter_hears_the_index_for_insurance_at_any_count(counter):
    assert index_reason(counter("T 6", "A", -2, offer=True)).startswith("Insurance pays from +3")


def test_half_a_deck_of_error_is_allowed_for(counter):
    assert counter("T 2 3", "T", 4).allowed == {Move.HIT, Move.STAND}
    assert counter("T 2 3", "T", 6).allowed == {Move.STAND}
