import re

import pytest
from hypothesis import given

from blackjack_tui.engine.rules import CSM, HOUSE, PRESETS, Rules
from blackjack_tui.errors import UserError
from blackjack_tui.i18n import explain
from blackjack_tui.readers.rules import parse_rules
from tests.engine.random_play import tables


def test_house_is_the_rule_sheet():
    assert str(parse_rules("HOUSE")) == "6D S17 DOA DAS LS SP4 RSA HSA PEEK 3:2 75%"


def test_rules_left_out_are_the_usual_casinos():
    assert str(parse_rules("h17")) == "6D H17 DOA DAS NS SP4 NRSA NHSA PEEK 3:2 75%"


@pytest.mark.parametrize(
    ("text", "rules"),
    [
        ("house H17", HOUSE._replace(hit_soft_17=True)),
        ("ls;2d, h17", Rules(decks=2, hit_soft_17=True, surrender="LS")),
        ("SD", Rules(decks=1)),
        ("DD 2D", Rules(decks=2)),
        ("8 decks", Rules(decks=8)),
        ("4-deck", Rules(decks=4)),
        ("D9-11", Rules(double_on="D9")),
        ("D10/11", Rules(double_on="D10")),
        ("DA2", Rules()),
        ("no DAS late surrender", Rules(double_after_split=False, surrender="LS")),
        ("house no surrender", HOUSE._replace(surrender="")),
        ("SPL2", Rules(max_hands=3)),
        ("6 to 5", Rules(blackjack_pays="6:5")),
        ("6/5", Rules(blackjack_pays="6:5")),
        ("6-5", Rules(blackjack_pays="6:5")),
        ("80% pen", Rules(penetration=80)),
        ("4.5/6", Rules()),
        ("csm enhc", Rules(penetration=CSM, hole_card="ENHC")),
        ("６Ｄ　Ｈ１７", Rules(hit_soft_17=True)),
    ],
)
def test_spellings(text, rules):
    assert parse_rules(text) == rules


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("H71", 'unknown rule "H71": did you mean H17?'),
        ("H17 S17", '"H17" and "S17" contradict'),
        ("8D 4.5/6", '"8D" and "4.5/6" contradict'),
        ("BB+1", "does not have"),
        ("house ENHC", "ENHC cannot go with LS"),
        ("1.5/6", "did you mean 75%?"),
        ("9D", "1 to 8 decks"),
        ("95%", "50% to 90%"),
        ("SP5", "2 to 4 hands"),
        ("5:4", "6:5 or 1:1"),
        ("H17 house", "must come first"),
        (" ", "no rules given"),
    ],
)
def test_refusals(text, cause):
    with pytest.raises(UserError) as refused:
        parse_rules(text)
    assert cause in explain(refused.value)


@given(tables)
def test_written_rules_read_back(rules):
    assert parse_rules(str(rules)) == rules


def test_every_preset_is_documented(pytestconfig):
    page = (pytestconfig.rootpath / "docs" / "rules.md").read_text("utf-8")
    rows = re.findall(r"^\| `([\w-]+)` \| `(.+)` \|", page, re.MULTILINE)
    assert {name: parse_rules(shorthand) for name, shorthand in rows} == PRESETS
