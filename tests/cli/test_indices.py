import pytest

from tests.support import REFERENCE

TABLE = ("--rules", "6D S17 DAS LS")


@pytest.fixture(autouse=True)
def solved(home, cache_dir):
    home.mkdir()
    (home / "cache").symlink_to(cache_dir)


@pytest.mark.slow
def test_json_lists_every_play_unless_a_set_is_named(run):
    every = run("indices", *TABLE, "--json").json
    top = run("indices", *TABLE, "--index-set", "top-6", "--json").json
    best = sorted(every["plays"], key=lambda play: -play["ramp_gain"])[:5]
    assert len(every["plays"]) > 130 and top["insurance"] == every["insurance"]
    assert top["plays"] == [play for play in every["plays"] if play in best]
    none = run("indices", *TABLE, "--index-set", "none", "--json").json
    assert (none["plays"], none["insurance"]) == ([], None)


def test_people_get_whole_numbers_and_no_clutter(run):
    out = run("indices", *TABLE).out
    assert out.count(" •") == 20 and "5,5" not in out and "0.000" not in out
    assert ["Insurance", "•", "Declining", "+3"] in [line.split()[:4] for line in out.splitlines()]


def test_a_file_is_shown_beside_ours(run):
    flags = (*TABLE, "--index-set", REFERENCE / "classic-indices.csv")
    lines = [" ".join(line.split()) for line in run("indices", *flags).out.splitlines()]
    assert any(line.startswith("12 against 2 Hit +4 +3 Stand") for line in lines)


def test_a_shuffling_machine_has_none(run):
    assert run("indices", "--rules", "6D CSM", "--json").json["plays"] == []
    assert "shuffling machine takes" in run("indices", "--rules", "6D CSM").out


@pytest.mark.parametrize(("name", "cause"), [("top-x", "not an index set"), ("no.csv", "no.csv")])
def test_a_wrong_set_is_refused(run, name, cause):
    assert cause in run("indices", "--index-set", name).refusal
