import json

import pytest

from tests.support import REFERENCE

ROUNDS = list(map(json.loads, (REFERENCE / "rounds.jsonl").read_text("utf-8").splitlines()))


@pytest.mark.parametrize("case", ROUNDS, ids=lambda case: case["name"])
def test_reference_round(run, case):
    flags = [f"--{name}={case[name]}" for name in ("rules", "chips", "bet", "cards", "actions")]
    result = run("replay", *flags, "--json")
    if case["expect"] == "error":
        assert result.refusal.startswith("blackjack: ")
    else:
        assert result.json == case["expect"]


@pytest.mark.parametrize(
    ("cards", "actions", "cause"),
    [
        ("T 6 2 T 3 9", "hit double", "only on your first two cards"),
        ("8 6 8 T 3", "split surrender", "cannot surrender after a split"),
        ("T A 9 5", "stand", "Answer the offer first"),
        ("T 6 9 T", "", "too few actions"),
        ("T 9 T T", "stand stand", "left over"),
        ("T 6 9 T", "stand", "too few cards"),
        ("T 9 T T", "stnad", "did you mean stand?"),
    ],
)
def test_a_refusal_names_its_cause(run, cards, actions, cause):
    assert cause in run("replay", "--cards", cards, "--actions", actions).refusal


def test_actions_may_be_keys(run):
    played = run("replay", "--cards", "8 6 8 T 3 K 9 7", "--actions", "P,d s", "--json").json
    assert [hand["net"] for hand in played["hands"]] == [20, 10]
