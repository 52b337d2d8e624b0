import pytest

from blackjack_tui.counting.systems import HI_LO
from blackjack_tui.engine.cards import value_name
from blackjack_tui.readers.rules import parse_rules
from tests.support import REFERENCE, reference_rows


def named(row):
    return " ".join(list(row.values())[:4])


def a_few_quick(name):
    """All the rows of a file. The quick tests take one in eight."""
    rows = enumerate(reference_rows(name))
    return [pytest.param(row, marks=pytest.mark.slow if n % 8 else ()) for n, row in rows]


@pytest.mark.parametrize("row", a_few_quick("evs.csv"), ids=named)
def test_evs(run, row):
    flags = ("--rules", row["rules"], "--seen", row["seen"], "--json")
    evs = run("ev", row["hand"], row["up"], *flags).json["ev"]
    for move in ("stand", "hit", "double"):
        assert evs.get(move) == (pytest.approx(float(row[move]), abs=1e-8) if row[move] else None)
    if row["split_low"]:
        assert float(row["split_low"]) - 1e-6 <= evs["split"] <= float(row["split_high"]) + 1e-6
    else:
        assert "split" not in evs


@pytest.mark.parametrize("row", a_few_quick("edges.csv"), ids=lambda row: row["rules"])
def test_edges(run, row):
    found = run("edge", "--rules", row["rules"], "--no-cache", "--json").json["player_ev"]
    assert float(row["player_ev_low"]) - 5e-6 <= found <= float(row["player_ev_high"]) + 5e-6


@pytest.mark.parametrize("row", reference_rows("variants.csv"), ids=lambda row: row["rules"])
@pytest.mark.slow
def test_edges_of_rarer_rules(run, row):
    found = run("edge", "--rules", row["rules"], "--no-cache", "--json").json
    assert found["player_ev"] == pytest.approx(float(row["player_ev"]), abs=float(row["within"]))
    assert set(row["rules"].split()) <= set(found["rules"].split())


@pytest.mark.parametrize("path", sorted((REFERENCE / "charts").iterdir()), ids=lambda p: p.stem)
def test_charts(run, path):
    printed = run("chart", "--rules", path.stem.replace("-", " "), "--format", "csv").out
    assert printed.splitlines() == path.read_text("utf-8").splitlines()


@pytest.mark.parametrize("row", reference_rows("indices.csv"), ids=named)
@pytest.mark.slow
def test_indices(cache, row):
    wanted = (row["hand"], row["up"], row["below"], row["at_or_above"])
    (found,) = [
        play.crossing
        for play in cache.indices(parse_rules(row["rules"]), HI_LO.tags)
        if (play.spot.row, value_name(play.spot.up), play.below, play.at_or_above) == wanted
    ]
    assert found == pytest.approx(float(row["index"]), abs=1)
