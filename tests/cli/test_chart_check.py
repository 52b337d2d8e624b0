import sys

import pytest

from tests.support import REFERENCE

H17 = REFERENCE / "charts" / "6D-H17-DAS-LS.csv"
AT_S17 = ("chart", "--check", H17, "--rules", "6D S17 DAS LS")


@pytest.fixture
def path(tmp_path):
    return tmp_path / "mine.csv"


def row(name, move):
    return f"{name}{f' {move}' * 10}\n"


def test_a_chart_for_another_table_is_priced_cell_by_cell(run):
    found = run(*AT_S17, "--json").json
    assert list(found) == ["rules", "player_ev", "cost", "differences", "missing"]
    costs = [difference.pop("cost") for difference in found["differences"]]
    assert found["differences"][0] == {"hand": "hard 17", "up": "A", "yours": "Rs", "best": "S"}
    assert len(costs) == 6 and costs == sorted(costs, reverse=True) and costs[-1] > 0
    assert found["cost"] == pytest.approx(sum(costs), rel=0.02)


def test_playing_as_the_dealer_does_loses_the_published_amount(run, path):
    rows = {
        "4-16": "H",
        "17+": "S",
        "A2-A5": "H",
        "A6+": "S",
        "22-88": "H",
        "99-TT": "S",
        "AA": "H",
    }
    path.write_text("".join(row(*each) for each in rows.items()))
    found = run("chart", "--check", path, "--rules", "6D S17 DAS", "--json").json
    assert found["missing"] == [] and found["player_ev"] == pytest.approx(-0.0568, abs=0.0002)


@pytest.mark.parametrize(
    ("form", "language"),
    [("csv", "en"), ("md", "en"), ("md", "ko"), ("table", "en"), ("json", "en")],
)
def test_our_own_chart_reads_back_and_costs_nothing(run, path, form, language):
    table = ("--rules", "6D ES 6CC")
    path.write_text(run("chart", "--format", form, "--lang", language, *table).out, "utf-8")
    found = run("chart", "--check", path, *table, "--json").json
    assert (found["cost"], found["differences"], found["missing"]) == (0, [], [])


def test_people_are_told_what_was_assumed(run, tmp_path):
    (path := tmp_path / "[red]x.txt").write_text(row("17+", "S") + row("12", "H"))
    out = " ".join(run("chart", "--check", path).out.split())
    assert "[red]x.txt: 3 cells differ" in out and "12 against 6 hit stand 0." in out
    assert "hard 5 to 11, hard 13 to 16, soft 13 to 20, pair 2 to A" in out
    assert "read as 2 to 10, then A" in out and "Press D" not in out


def test_a_refusal_names_the_file_and_passes_on_no_escape_code(run, path):
    path.write_text(row("16", "\x1b[31mX"))
    refusal = run("chart", "--check", path).refusal
    assert str(path) in refusal and r'"\x1b[31mX"' in refusal
    assert "cannot go with" in run("chart", "--check", path, "--diff", "1D").refusal
    assert "cannot go with" in run("chart", "--check", path, "--format", "md").refusal


def test_notes_in_the_rules_are_passed_over_aloud_and_stay_text(run):
    table = ("--rules", "6D H17 $25-$500")
    assert '"$25-$500"' in run("chart", *table).out and "Assumed" in run("edge", *table).out
    assert r"\$25-\$500" in run("chart", "--format", "md", *table).out


def test_the_printable_page_has_the_patterns_and_a_charlie_its_changes(run):
    assert "<li>Always split aces and 8s" in run("chart", "--format", "html", "--rules", "6D").out
    found = run("chart", "--json", "--rules", "6D ES 6CC").json
    assert {"hand": "hard 16", "up": "2", "cards": 5, "move": "hit"} in found["by_cards"]
    assert found["chart"]["hard 16"]["2"] == "S5"


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
@pytest.mark.slow
def test_one_key_drills_the_differences(path):
    from tests.terminal import BLACKJACK, Terminal

    path.write_text("2 3 4 5 6 7 8 9 T A\nA8 S S S S S S S S S H")
    with Terminal(BLACKJACK, "chart", "--check", path) as game:
        game.until("Press D")
        game.screen.reset()
        game.until("soft 19", pressing="d")
