import pytest

from blackjack_tui.engine.state import Phase
from blackjack_tui.store.history import export
from tests.support import play_rounds


def test_seats_are_dealt_to_and_act_from_the_right(sit):
    session = sit("T 9 T 7 T 9 8 T", bots=2, seat=3)
    session.flow.resume()
    frames = session.flow.table.deal((1000,))
    assert [[c.value for c in seat.hands[0].cards] for seat in frames[-1].seats] == [
        [10, 10],
        [9, 9],
        [10, 8],
    ]
    assert [view.seat for view in frames if view.asking] == [0, 1, 2]


def test_computer_players_follow_the_chart(sit, cache):
    session = sit("8 T 6 8 T T 3 T T", bots=1)
    session.flow.resume()
    frames = session.flow.table.deal((1000,))
    moves = [cache.chart(v.rules).move(v) for v in frames if v.asking and v.seat == 0]
    assert moves == ["split", "double", "stand"]
    assert [hand.bet for hand in frames[-1].seats[0].hands] == [2000, 1000]


@pytest.mark.slow
def test_a_full_table_never_runs_out_of_cards_even_with_one_deck(sit):
    session = sit(rules="house 1D 90%", bots=4, practice=True)
    play_rounds(session, 150)
    rounds = list(export(session.db))
    assert len(rounds) == 150 and all(len(played["others"]) == 4 for played in rounds)
    assert all(grade["cost"] == 0 for played in rounds for grade in played["decisions"])


def test_the_shoe_is_shuffled_between_rounds_once_the_cut_card_is_out(sit):
    session = sit(rules="1D 50%", practice=True)
    dealt = []
    while not session.flow.table.view.shuffles:
        dealt.append(session.flow.table.view.dealt)
        play_rounds(session, 1)
    view = session.flow.table.view
    assert dealt[-1] < 26 <= dealt[-1] + len(view.face_up)
    assert (view.phase, view.seen) == (Phase.BETTING, ())


def test_a_seed_repeats_the_shuffles(sit):
    shoes = []
    for seed in (5, 5, 6):
        play_rounds(session := sit(seed=seed, practice=True), 3)
        shoes.append(session.flow.table.view.seen)
    assert shoes[0] == shoes[1] != shoes[2]
