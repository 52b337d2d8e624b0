import pytest

from blackjack_tui.errors import UserError
from blackjack_tui.readers.numbers import number_in, read_decimal, read_whole


@pytest.mark.parametrize(
    ("texts", "number"),
    [
        ("1500|1,500|$1,500|+1500|１５００|1500.0|1.5e3", 1500),
        ("1.5|1,5|+ 1.50", 1.5),
        ("-2|−2|–2|- 2", -2),
        ("0.125|0,125|.125", 0.125),
        ("|.|-|e5|nan|inf|1 000|1,2,3|1_000|2 decks|" + "9" * 5000, None),
    ],
    ids=lambda case: str(case)[:12],
)
def test_numbers_as_they_are_typed(texts, number):
    assert {number_in(text) for text in texts.split("|")} == {number}


@pytest.mark.parametrize("text", ["2.5", "1,00", "0", "501", "True"])
def test_a_whole_number_is_whole_and_within_its_range(text):
    with pytest.raises(UserError):
        read_whole(text, 1, 500)


def test_a_decimal_is_held_to_its_range():
    assert read_decimal("2,5", 0, 60) == 2.5
    with pytest.raises(UserError):
        read_decimal("60.1", 0, 60)


@pytest.mark.parametrize("text", ["10.000", "2.000", "$15.000"])
def test_an_amount_with_two_readings_is_refused_and_both_are_named(text):
    with pytest.raises(UserError) as refusal:
        read_whole(text, 1, 10**9)
    whole = text.lstrip("$").split(".")[0]
    assert (refusal.value.values["less"], refusal.value.values["more"]) == (whole, f"{whole}000")


@pytest.mark.parametrize("amount", ["15,0000", "15.000", "1,50"])
def test_a_flag_and_the_settings_file_refuse_the_same_amounts(run, home, amount):
    assert amount in run("simulate", "--bankroll", amount).refusal
    home.mkdir(exist_ok=True)
    written = amount if "." in amount else f'"{amount}"'
    (home / "settings.toml").write_text(f"stack = {written}")
    assert amount in run("simulate").refusal
