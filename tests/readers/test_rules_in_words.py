import sys
from contextlib import suppress
from pathlib import Path
from textwrap import fill

import pytest
from hypothesis import given
from hypothesis import strategies as st
from rich.cells import cell_len

from blackjack_tui.engine.rules import CHOICES, PRESETS, Rules, with_rule
from blackjack_tui.errors import UserError
from blackjack_tui.i18n import LANGUAGES, explain, use_language
from blackjack_tui.phrases import rules as phrases
from blackjack_tui.play.preferences import LISTED_TABLES
from blackjack_tui.readers.rules import LONGEST, parse_rules, read_rules
from tests.engine.random_play import tables
from tests.support import reference_rows

LINES = Path(__file__).with_name("spellings.txt").read_text("utf-8").splitlines()
any_table = tables | st.sampled_from(list(PRESETS.values()))


def cases(mark):
    return [
        line.replace(r"\n", "\n").split(mark) for line in LINES if mark in line and line[0] != "#"
    ]


def refusal(text):
    with pytest.raises(UserError) as refused:
        parse_rules(text)
    return explain(refused.value)


@pytest.mark.parametrize(
    ("text", "means"), [*cases(" => "), *(r.values() for r in reference_rows("rule-strings.csv"))]
)
def test_rules_as_people_write_them(text, means):
    assert str(parse_rules(text)) == str(parse_rules(means))


@pytest.mark.parametrize(("text", "cause"), cases(" ! "))
def test_what_cannot_be_placed_is_refused_by_name(text, cause):
    assert cause in refusal(text)


@pytest.mark.parametrize("text", ["nrx", "DSS", "NDA", "X17", "unsplit", "nopeeq", "SP", "ESA10"])
def test_no_hint_offers_another_rule(text):
    assert "did you mean" not in refusal(text)


@pytest.mark.slow
@given(any_table)
def test_everything_that_we_print_reads_back(rules):
    name, short = phrases.table_name(rules), phrases.short_rules(rules)
    printed = [
        short,
        phrases.rules_sentence(rules),
        " · ".join(phrases.rule_words(rules).values()),
        f"{name} · {short} · {phrases.edge_words(-0.0043)}",
        f"Practice · {short} · {phrases.edge_words(0.01)}",
        f"{rules}\n{phrases.rules_sentence(rules)}",
        f"From: {rules} ({phrases.rules_sentence(rules)})",
        "\n".join(f"{phrases.rule_name(f)}: {phrases.rule_value(rules, f)}" for f in CHOICES),
    ]
    for text in printed:
        assert parse_rules(text) == rules, text


@given(tables, st.integers(60, 100))
def test_a_sentence_reads_back_as_a_terminal_wrapped_it(rules, width):
    assert parse_rules(fill(phrases.rules_sentence(rules), width)) == rules


@pytest.mark.parametrize("rules", PRESETS.values(), ids=list(PRESETS))
def test_a_presets_name_reads_back(rules):
    assert parse_rules(phrases.table_name(rules)) == rules


@given(tables, st.randoms(), st.sampled_from([*" ,;/|_-·+\t\n", ", ", " - ", " / ", " and "]))
def test_order_case_and_separator_are_free(rules, rng, separator):
    tokens = str(rules).lower().split()
    rng.shuffle(tokens)
    assert parse_rules(separator.join(tokens)) == rules


@pytest.mark.slow
@given(st.lists(st.sampled_from(sorted({w for line in LINES for w in line.split()})) | st.text()))
def test_any_text_is_read_or_refused(words):
    try:
        rules = parse_rules(" ".join(words))
    except UserError as error:
        assert explain(error)
    else:
        assert parse_rules(str(rules)) == rules


def test_what_we_store_is_read_without_the_grammar(monkeypatch):
    monkeypatch.setitem(sys.modules, "blackjack_tui.readers.rules.scanner", None)
    unusual = Rules(surrender="ES10 LS", double_after_hit=True, charlie=5, penetration=66.67)
    for name, rules in (*PRESETS.items(), (str(unusual), unusual)):
        assert parse_rules(name) == parse_rules(str(rules)) == rules


def test_a_text_past_the_limit_is_refused():
    assert parse_rules("h17,".ljust(LONGEST)).hit_soft_17
    assert "at most 2,000 characters" in refusal("h17,".ljust(LONGEST + 1))


@pytest.mark.parametrize(
    ("words", "least", "most"),
    [
        ("from $25", 25, None),
        ("$25 table", 25, None),
        ("limits from 25 to 5000", 25, 5000),
        ("$25 minimum, $5,000 maximum", 25, 5000),
        ("min 16 max 500", 16, 500),
        ("max 500 min 25", 25, 500),
        ("€17 minimum", 17, None),
        ("25 euro minimum", 25, None),
        ("minimum bet 10 euros, max 1000 euros", 10, 1000),
        ("table minimum: $50", 50, None),
        ("minimum of $50 per spot", 50, None),
        ("$7.50 minimum", 8, None),
        ("1.5k max", None, 1500),
        ("bets up to $500", None, 500),
        ("$25 min/$500 max", 25, 500),
        ("$25 minimum, Lucky Ladies $5", 25, None),
        ("$5 side bet", None, None),
        ("side bets $5-$25", None, None),
        ("$25 minimum, $5 chips", 25, None),
        ("7 spots, house edge 0.62%", None, None),
        # Each of these has two readings, so it is left for the player to fill in.
        ("min. 25, max. 2.000", 25, None),
        ("$10 minimum, $15 minimum", None, None),
        ("$100 limit", None, None),
        ("min 500, max 25", None, None),
    ],
)
def test_the_limits_are_read_as_meant_or_not_at_all(words, least, most):
    reading = read_rules(f"6D H17, {words}")
    assert (reading.minimum, reading.maximum) == (least, most)
    assert reading.rules == parse_rules("6D H17")


@pytest.mark.parametrize("table", LISTED_TABLES.values(), ids=LISTED_TABLES)
def test_a_table_can_be_typed_by_the_name_that_the_chooser_gives_it(table):
    assert parse_rules(phrases.table_name(table.rules)) == table.rules


def test_notes_and_assumptions_are_said():
    assert phrases.reading_notes(read_rules("2D h17,rsa,pitch, $25-$5,000 surrender")) == [
        'Passed over, with no bearing on play: "pitch", "$25-$5,000".',
        "Assumed, as not named: DOA DAS LS SP4 NHSA PEEK 3:2 75%. "
        "If your source lists DAS (ds) wherever it is allowed, add NDAS.",
    ]
    for text in ("house", str(Rules())):
        assert phrases.reading_notes(read_rules(text)) == []


@pytest.mark.parametrize("language", LANGUAGES)
@given(rules=any_table)
def test_the_lobbys_line_fits(language, rules):
    use_language(language)
    assert cell_len(phrases.table_line(rules)) <= 76


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("field", Rules._fields)
def test_every_choice_of_a_rule_has_its_own_words(language, field):
    use_language(language)
    choices = [with_rule(Rules(), field, value) for value in CHOICES[field]]
    assert phrases.rule_name(field)
    for words in (phrases.rule_value, phrases.rule_about):
        assert len({words(rules, field) for rules in choices}) == len(choices)


@pytest.mark.parametrize(
    ("table", "field", "value", "becomes"),
    [
        ("LS", "hole_card", "OBO", "OBO"),
        ("ES10 LS", "hole_card", "ENHC", "ES10 ENHC"),
        ("ES", "hole_card", "ENHC", "ES ENHC"),
        ("ENHC", "surrender", "LS", "LS"),
    ],
)
def test_in_a_clash_the_rule_just_chosen_wins(table, field, value, becomes):
    assert with_rule(parse_rules(table), field, value) == parse_rules(becomes)


def test_rules_from_a_preset_are_listed_as_assumed():
    reading = read_rules("Las Vegas Strip (6 Deck, S17, DAS)")
    assert reading.rules == PRESETS["vegas-strip"]
    assert phrases.reading_notes(reading) == [
        "Assumed, as not named: DOA LS SP4 RSA NHSA PEEK 3:2 75%. "
        "They come from the preset vegas-strip."
    ]


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("6D H71 no DAS", ["did you mean H17?"]),
        ("Six decks. Surrender is discontinued.", ["Surrender is discontinued"]),
        ("H17. Double after split only on Tuesdays", ["Double after split only on"]),
        ("Double on any two cards, except soft hands, 6 decks", ["except soft hands"]),
        ("6 decks; DAS (weekends only); H17", ["DAS (weekends only)"]),
        ("Missing: DAS, RSA. 6 decks", ["Missing: DAS"]),
        ("It lacks surrender, DAS or resplitting aces, 8 decks", ["lacks"]),
        ("6D, surrender, DAS and RSA have gone", ["gone"]),
        ("No tipping, surrender or resplitting; H17", ["No tipping"]),
        ("6D H17 DAS removed", ["DAS removed"]),
        ("6D, H17, DAS ❌, RSA ✓", ["DAS ❌", "RSA ✓"]),
        ("6D H17 DAS 불가", ["불가"]),
        ("suited blackjack pays 2:1, 6D", ["does not have"]),
        ("6D H17 BB+1 DAS 95%", ["BB+1", "95%"]),
        ("H17 S17 8D H17", ["contradict"]),
        ("4-8 decks, H17, no DAS and RSA", ["4-8 decks", "no DAS and RSA"]),
        ("6D ENHC LS DAS", ["cannot go with LS"]),
        ("Resplit aces - coming soon, 6D", ["Resplit aces - coming soon"]),
        ("H17. Double after split, sadly, is banned", ["is banned"]),
        ("6:5 on weekends, otherwise 3:2. 6 decks", ["otherwise 3:2"]),
    ],
)
def test_a_refusal_names_what_could_be_a_rule_and_offers_no_other_table(text, named):
    message = refusal(text)
    assert all(words in message for words in named), message
    assert "--rules" not in message


@pytest.mark.parametrize(
    ("text", "passed_over", "means"),
    [
        ("Main floor: 2D, H17, DAS", "Main floor", "2D H17"),
        ("6D banana H17 mango DAS kiwi", "banana mango kiwi", "H17"),
        ("The dealer no longer hits soft 17, six decks", "longer", "S17"),
        ("Surrender is no longer available. 8 decks", "longer", "8D"),
    ],
)
def test_ordinary_words_are_passed_over_and_named(text, passed_over, means):
    reading = read_rules(text)
    assert (reading.rules, reading.passed_over) == (parse_rules(means), (passed_over,))


def test_descriptions_in_ordinary_english_are_mostly_read_and_never_misread():
    lines = Path(__file__).with_name("descriptions.txt").read_text("utf-8").splitlines()
    described = [line.replace(r"\n", "\n").split(" => ") for line in lines if " => " in line]
    read = []
    for text, means in described:
        with suppress(UserError):
            read.append((text, parse_rules(text), parse_rules(means)))
    assert [text for text, found, meant in read if found != meant] == []
    assert len(read) >= 0.85 * len(described)


@pytest.mark.slow
@given(tables, st.data())
def test_a_stray_clause_costs_no_rule_and_adds_none(rules, data):
    stated = data.draw(st.sets(st.sampled_from(list(rules.tokens())), min_size=1))
    tokens = [token for field, token in rules.tokens().items() if field in stated]
    text = ", ".join(data.draw(st.permutations([*tokens, "Main floor"])))
    assert parse_rules(text) == parse_rules(" ".join(tokens))
