import re
from html import unescape

import pytest

from blackjack_tui.files import find_data_paths

A = "6D H17 DAS LS RSA"


@pytest.fixture
def counter(home):
    path = find_data_paths(str(home)).settings
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text('ramp = "10, -4:50, +2:2x75"\nlimits = [25, 2000]\nleave_below = -2\n')
    return "--data-dir", str(home), "--rules", A


def halves(result):
    """The page, and its wallet card."""
    assert result.out.isascii()
    return unescape(result.out).split('<div id="wallet">')


@pytest.mark.parametrize("rules", [A, "1D H17 5CC"])
def test_the_wallet_card_holds_every_cell_of_the_chart(run, rules):
    _, wallet = halves(run("chart", "--format", "html", "--rules", rules))
    chart, *others = wallet.split("</section>")[:-1]
    cells = {}
    for name, row in re.findall(r"<tr><th>([^<]+)</th>(<td.*?)</tr>", chart):
        if pair := re.fullmatch(r"(\w+),\1", name):
            rows = [f"pair {pair[1].replace('10', 'T')}"]
        else:
            kind, ace = ("soft", 11) if "A" in name else ("hard", 0)
            ends = [int(number) + ace for number in re.findall(r"\d+", name)]
            rows = [f"{kind} {total}" for total in range(ends[0], ends[-1] + 1)]
        cells |= dict.fromkeys(rows, re.findall(r">(\w+)</td>", row))
    whole = run("chart", "--json", "--rules", rules).json["chart"]
    assert cells == {row: list(ups.values()) for row, ups in whole.items()}
    assert len(others) == 1 and "Decline insurance" in others[0]
    assert ("Charlie" in others[0]) == ("5CC" in rules)


@pytest.mark.slow
def test_a_counters_card_has_all_that_they_carry(run, counter):
    page, wallet = halves(run("chart", "--format", "html", "--system", "ko", *counter))
    for half in (page, wallet):
        assert "Start at −20" in half and "Bet 25, 50 from −4, 2×75 from +2." in half
        assert "Leave below a running count of −26 with 1 deck dealt" in half
    assert "+1 for 2 3 4 5 6 7; 0 for 8 9; −1 for T A" in page and "limits of 25" in page
    assert "<td>+1</td>" * 6 + "<td>0</td>" * 2 + "<td>−1</td>" * 2 in wallet
    assert wallet.count("<li>") == 20 and "Decline insurance" not in wallet


@pytest.mark.slow
def test_a_wallet_card_says_when_it_leaves_plays_out(run, counter):
    _, wallet = halves(run("chart", "--format", "html", "--index-set", "top-30", *counter))
    assert wallet.count("<li>") == 24 and "the best 24 of your 30" in wallet


@pytest.mark.slow
def test_indices_are_ranked_by_the_held_ramp_and_name_a_missing_side_count(run, counter):
    said = " ".join(run("indices", *counter).out.split())
    assert "held within the table's limits" in said and "side count" not in said
    said = " ".join(run("indices", "--system", "hi-opt-2", *counter).out.split())
    assert "side count of aces" in said
