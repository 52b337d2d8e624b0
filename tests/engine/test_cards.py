import pytest

from blackjack_tui.engine.cards import total
from blackjack_tui.errors import UserError
from blackjack_tui.readers.cards import read_cards


@pytest.mark.parametrize(
    ("cards", "points", "soft"),
    [("T A A", 12, False), ("A A", 12, True), ("A 6 A", 18, True), ("A 6 5", 12, False)],
)
def test_totals(cards, points, soft):
    assert total(*read_cards(6, cards)) == (points, soft)


@pytest.mark.parametrize("text", ["T,6", "10 6", "t6", "106", "10-6", "Th 6D", "10♥6♦", "T♥️, 6♦️"])
def test_ways_to_write_a_hand(text):
    assert [card.rank for card in read_cards(6, text)[0]] == ["T", "6"]


def test_a_plain_rank_leaves_a_suit_that_is_named_later():
    first, second = read_cards(1, "K K K", "Ks")
    assert sorted(map(str, first + second)) == ["Kc", "Kd", "Kh", "Ks"]


def test_a_plain_ten_stands_for_any_ten_value_card():
    assert len(set(*read_cards(1, "T" * 16))) == 16


@pytest.mark.parametrize("text", ["As As", "5 5 5 5 5", "T" * 17, "X", "1", "11"])
def test_cards_that_one_deck_lacks(text):
    with pytest.raises(UserError):
        read_cards(1, text)
