import pytest
from hypothesis import given
from hypothesis import strategies as st

from blackjack_tui.counting.plan import Bet, Ramp
from blackjack_tui.errors import UserError
from blackjack_tui.readers.ramps import read_bet, read_ramp, write_ramp


@pytest.mark.parametrize(
    ("text", "means"),
    [
        ("25, +1:50, +2:2x75, +4:2x200", "25, +1:50, +2:2x75, +4:2x200"),
        ("25,1:50,2:2X75", "25, +1:50, +2:2x75"),
        ("10, −4: 20, 0 = 40", "10, -4:20, 0:40"),
        ("25, +1 50, +2 100", "25, +1:50, +2:100"),
        ("25, TC+1 50, TC +2: 100", "25, +1:50, +2:100"),
        ("25, 50 from −1, 100 from 0, 2×75 from +2", "25, -1:50, 0:100, +2:2x75"),
        ("500, 1,000 from +1, 2×1,500 from +3", "500, +1:1000, +3:2x1500"),
        ("25,50 from +1", "25, +1:50"),
        ("25,100, 2x75", "25, 100, 2x75"),
        ("10-20-40", "10, 20, 40"),
        ("10,20,400", "10, 20, 400"),
        ("100,100,150,200,250", "100, 100, 150, 200, 250"),
        ("500, 1,000, 2,500", "500, 1000, 2500"),
        ("100,000, +1:1,000,000", "100000, +1:1000000"),
        ("50,100, 200", "50, 100, 200"),
        ("5, 10,100", "5, 10, 100"),
        ("1,500, 2,500", "1500, 2500"),
        ("1,000", "1000"),
        ("25, 2x50", "25, 2x50"),
        ([10, "+2:2x20"], "10, +2:2x20"),
    ],
)
def test_a_ramp_is_read_as_it_was_meant(text, means):
    assert str(read_ramp(text)) == means


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("", "empty"),
        ("10, twenty", "not_step"),
        ("10, +1.5:20", "not_step"),
        ("10, 0", "not_bet"),
        ("50,100, 50", "falls"),
        ([100, 500, 1, 500], "falls"),
        ("25, +1:50,100", "comma"),
        ("1,500", "comma"),
        ("10, +1:-20", "not_step"),
        ("10, 4x20", "not_hands"),
        ("10, +100:20", "not_count"),
        ("0:10, +1:20", "first_count"),
        ("10, +1:20, 40", "some_counts"),
        ("10, +2:20, +2:40", "order"),
        ("10 " * 11, "long_list"),
        pytest.param("10 " * 10**5, "long", id="huge"),
    ],
)
def test_a_doubtful_ramp_is_refused(text, fault):
    with pytest.raises(UserError) as refusal:
        read_ramp(text)
    assert refusal.value.key == f"ramp.{fault}"


def test_one_bet():
    assert [read_bet(text) for text in ("1,500", "2×1,500")] == [Bet(1500), Bet(1500, 2)]
    with pytest.raises(UserError, match="one_bet"):
        read_bet("10, 20")


@given(
    st.lists(st.builds(Bet, st.integers(1, 10**6), st.integers(1, 3)), min_size=1, max_size=10),
    st.none() | st.lists(st.integers(-99, 99), min_size=9, max_size=9, unique=True),
)
def test_what_is_written_reads_back(bets, counts):
    bets = bets if counts else sorted(bets, key=lambda bet: bet.total)
    ramp = Ramp(tuple(bets), tuple(sorted(counts or ())[: len(bets) - 1]) or None)
    assert read_ramp(write_ramp(ramp)) == read_ramp(str(ramp)) == ramp
