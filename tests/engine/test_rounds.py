import json

import pytest

from tests.support import REFERENCE

ROUNDS = [
    json.loads(line)
    for name in ("rounds.jsonl", "spots.jsonl")
    for line in (REFERENCE / name).read_text("utf-8").splitlines()
]


@pytest.mark.parametrize("case", ROUNDS, ids=lambda case: case["name"])
def test_reference_round(run, case):
    flags = [f"--{name}={case[name]}" for name in ("rules", "chips", "bet", "cards", "actions")]
    result = run("replay", *flags, "--json")
    if case["expect"] == "error":
        assert result.refusal.startswith("blackjack: ")
    else:
        hands = [{"spot": 1} | hand for hand in case["expect"]["hands"]]
        assert result.json == case["expect"] | {"hands": hands}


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


@pytest.mark.parametrize(
    ("chips", "bet", "bets"),
    [
        ("1000", "10, 25", [10, 25]),
        ("1000", "10 25", [10, 25]),
        ("1000", "10 , 25", [10, 25]),
        ("1000", "10,25, 5", [10, 25, 5]),
        ("1000", "$10，$25", [10, 25]),
        ("1000", "100,200", [100, 200]),
        ("5000", "1,500", [1500]),
        ("5000", "1, 500", [1, 500]),
        ("5000", "1,500 2,500", [1500, 2500]),
        ("5000", "1,000,25", [1000, 25]),
    ],
)
def test_a_comma_parts_spots_unless_it_marks_thousands(run, chips, bet, bets):
    flags = ("--chips", chips, "--bet", bet, "--actions", "stand " * len(bets))
    played = run("replay", "--cards", "T " * (2 * len(bets) + 2), *flags, "--json").json
    assert [hand["bet"] for hand in played["hands"]] == bets


@pytest.mark.parametrize(
    ("bet", "cause"),
    [
        ("2,000", "Not enough chips"),
        ("10,0", "1 or more"),
        ("10,7.5", "whole number"),
        ("10,,5", "not an amount"),
        ("", "not an amount"),
        ("1,1,1,1", "at most 3 hands"),
    ],
)
def test_bets_that_cannot_be_placed(run, bet, cause):
    assert cause in run("replay", "--cards", "T T T T", "--bet", bet).refusal


@pytest.mark.parametrize(
    ("cards", "actions", "nets"),
    [
        ("T T T 6 9 9", "surrender stand", [-5, 0]),
        ("T T T 9 6 9", "decline surrender stand", [0, -10]),
        ("T T A 9 9 8", "decline decline stand stand", [0, 0]),
        ("T T A 9 9 8", "decline decline decline decline stand stand", [0, 0]),
        ("T T A 9 6 8", "decline surrender decline stand", [0, -10]),
        ("T T A 6 9 8", "surrender decline stand", [-5, 0]),
    ],
)
def test_each_spot_may_answer_early_surrender_or_pass_over_it(run, cards, actions, nets):
    flags = ("--rules", "ES", "--bet", "10,20", "--cards", cards, "--actions", actions)
    assert [hand["net"] for hand in run("replay", *flags, "--json").json["hands"]] == nets


def test_the_spots_are_named_when_there_are_several(run):
    flags = ("--bet", "10,20", "--cards", "T 9 A 8 9 K", "--actions", "decline insure")
    lines = [line.split() for line in run("replay", *flags).out.splitlines() if line.strip()]
    assert [line[0] for line in lines[-5:-1]] == ["Spot", "Spot", "Insurance", "Dealer"]
