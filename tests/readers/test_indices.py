import json
from contextlib import suppress
from itertools import product
from pathlib import Path

import pytest

from blackjack_tui.counting.index_sets import OwnIndexSet
from blackjack_tui.counting.plan import plain_ramp
from blackjack_tui.counting.systems import HI_LO, SYSTEMS, Count
from blackjack_tui.engine.actions import Move
from blackjack_tui.errors import UserError
from blackjack_tui.i18n import explain
from blackjack_tui.phrases.counting import cell_marks, check_own_set, index_notes, own_set_refusal
from blackjack_tui.play.preferences import load_index_set
from blackjack_tui.readers.indices import read_indices
from blackjack_tui.readers.rules import parse_rules
from blackjack_tui.solver.chart import INSURANCE, Spot
from blackjack_tui.solver.leaning import low_to_high
from blackjack_tui.solver.rows import Row
from blackjack_tui.strategy.advice import StrategyOptions, strategy_for
from tests.support import REFERENCE, posed, reference_rows

SHOE, SURRENDER = parse_rules("6D S17 DAS"), parse_rules("6D S17 DAS LS")
FILES = Path(__file__).with_name("files")
CLASSIC = load_index_set("classic-indices.csv", REFERENCE)


@pytest.fixture
def strategy(cache):
    def strategy(index_set, rules=SURRENDER, system=HI_LO, ramp=(10, 20, 40, 60, 80)):
        return strategy_for(StrategyOptions(rules, system, index_set, plain_ramp(*ramp)), cache)

    return strategy


@pytest.fixture
def own(strategy, cache, tmp_path):
    def own(text, rules=SURRENDER):
        (tmp_path / "mine.txt").write_text(text, encoding="utf-8")
        found = strategy(load_index_set("mine.txt", tmp_path), rules)
        check_own_set(found.options, cache)
        return found

    return own


def spelt(strategy):
    return sorted(
        f"{p.spot.row} {p.spot.up} {p.below} {p.at_or_above} {p.learnt}" for p in strategy.indices
    )


def test_top_n_counts_insurance_and_follows_the_ramp(strategy):
    spread, flat = strategy("top-5").indices, strategy("top-5", ramp=(10,)).indices
    assert len(spread) == 5 and spread[0].spot == INSURANCE and flat[0].spot != INSURANCE
    assert all(play.ramp_gain(lambda count: 10) == pytest.approx(10 * play.gain) for play in flat)


def test_none_leaves_the_chart(strategy):
    assert strategy("none").ruling(posed("T 2", "3", SURRENDER), 9) == (Move.HIT, None)


def test_classic_is_the_published_cells_with_our_values(strategy):
    ours, theirs = (
        {play.turn: play.crossing for play in strategy(name).indices}
        for name in ("classic", CLASSIC)
    )
    assert len(ours) == 22 and ours == pytest.approx(theirs, abs=1) and ours != theirs
    assert len(strategy("classic", SHOE).indices) == len(strategy(CLASSIC, SHOE).indices) == 18


def test_a_file_keeps_its_own_values(strategy):
    rows = reference_rows("classic-indices.csv")
    assert sorted(p.learnt for p in strategy(CLASSIC).indices) == sorted(
        int(row["index"]) for row in rows
    )


def test_a_file_survives_being_stored_with_a_decision():
    assert OwnIndexSet.from_plain(json.loads(json.dumps(CLASSIC))) == CLASSIC


def test_fives_follow_hard_ten_and_are_not_listed(strategy):
    every = strategy("all")
    assert not [p for p in every.indices if p.spot.row is Row.PAIR_5 or p.gain < 5e-7]
    fives = posed("5 5", "T", SURRENDER)
    assert [every.ruling(fives, count)[0] for count in (3, 4)] == [Move.HIT, Move.DOUBLE]


@pytest.mark.slow
def test_longer_hands_have_their_own_index(strategy):
    rules = parse_rules("2D H17 DAS 65%")
    moves = [
        strategy("top-20", rules).ruling(posed(cards, "T", rules), 0)[0]
        for cards in ("T 6", "4 5 7")
    ]
    assert moves == [Move.HIT, Move.STAND]


def test_a_shuffling_machine_has_no_indices(strategy):
    assert strategy(CLASSIC, parse_rules("6D CSM")).indices == ()


def test_a_cell_does_not_mix_surrender_with_standing(strategy):
    every = strategy("all")
    assert cell_marks(every, Spot(Row.HARD_16, 10)) == ["H<−3"]
    assert "If you do not surrender, 15 against a ten stands from +4" in index_notes(every)


@pytest.mark.slow
def test_ko_goes_by_the_running_count(strategy):
    ko = strategy("classic", SHOE, SYSTEMS["ko"])
    # Vancura and Fuchs: the key count is −4, the pivot +4, and insurance is taken from +3.
    assert ko.options.spread.count_for(1) == pytest.approx(-4, abs=1)
    assert [ko.options.bets.stake(count) for count in (-20, 3, 4, 30)] == [10, 40, 60, 80]
    assert ko.plays_at(INSURANCE)[0].learnt == pytest.approx(3, abs=1)
    assert ko.advantage(Count(-10, 3, None)) < 0 < ko.advantage(Count(0, 3, None))


@pytest.mark.parametrize("decks", [1, 2, 6, 8])
def test_red_sevens_pivot_is_worth_two_at_any_table(decks):
    spread = StrategyOptions(parse_rules(f"{decks}D"), SYSTEMS["red-7"]).spread
    assert (spread.true_at(0), spread.count_for(2)) == (2, 0)


@pytest.mark.parametrize(
    ("line", "play"),
    [
        ("16 v 10 stand 0", "hard 16 10 hit stand 0"),
        ("TT vs 5: split at +5", "pair T 5 stand split 5"),
        ("insurance +3", "insurance 1 decline insure 3"),
        ("Take insurance at TC ≥ 3", "insurance 1 decline insure 3"),
        ("3. 10,10 vs. 6 — Split if true count is +4 or higher", "pair T 6 stand split 4"),
        ("- Double down 11 against an ace from 1", "hard 11 1 hit double 1"),
        ("hard 16 10 stand 0", "hard 16 10 hit stand 0"),
        ("Even money +3", "insurance 1 decline insure 3"),
        ("16vT S 0+", "hard 16 10 hit stand 0"),
        ("11vA: +1", "hard 11 1 hit double 1"),
        ("A,8 v 6 double 1", "soft 19 6 stand double 1"),
        ("13 v 2 hit below −1", "hard 13 2 hit stand -1"),
        ("13 v 2 hit at -2 or lower", "hard 13 2 hit stand -1"),
        ("13 v 2: stand -1, else hit", "hard 13 2 hit stand -1"),
        ("12 v 4 hit 0-", "hard 12 4 hit stand 0"),
        ("12 v 3 stand > 1", "hard 12 3 hit stand 2"),
        ("15 v 9 surrender 2  # from a book", "hard 15 9 hit surrender 2"),
        ("Fab 4\n14 v 10: +3", "hard 14 10 hit surrender 3"),
        ("6 decks, dealer stands on 17\n\n9 v 2 double 1", "hard 9 2 hit double 1"),
        ("hard 16,9,hit,stand,5", "hard 16 9 hit stand 5"),
        ("T,T,5,stand,split,5", "pair T 5 stand split 5"),
        ("Mine;;\nIndex;Hand;Up card;Play\n1,6;8-8;10;Surrender", "pair 8 10 split surrender 2"),
        ("| Play | Index |\n|---|---|\n| 12 vs. 2 | +3 |", "hard 12 2 hit stand 3"),
        ("Play\tIndex\nTTv6\t4", "pair T 6 stand split 4"),
        ("10 v A 4", "hard 10 1 hit double 4"),
        ("10 against a 9: double at - 2", "hard 10 9 hit double -2"),
        ("Order\tPlay\tIndex\n2\t16 v 10\t0", "hard 16 10 hit stand 0"),
        ("**16H x 10/J/Q/K**: stand at 0", "hard 16 10 hit stand 0"),
        ("A 8 6 double 1", "soft 19 6 stand double 1"),
        ("TC +5: split a pair of tens against a five", "pair T 5 stand split 5"),
        ("No insurance below 3", "insurance 1 decline insure 3"),
        ("At 3, always take insurance", "insurance 1 decline insure 3"),
        ("My indices v2\n12/25/2026\nPage 1 of 2\n12 v 2 3", "hard 12 2 hit stand 3"),
        ("16 대 10 스탠드 0", "hard 16 10 hit stand 0"),
        ("13 대 2 -1 미만 히트", "hard 13 2 hit stand -1"),
        ("| 12 vs 3 | Hit | Stand | +2 or higher |", "hard 12 3 hit stand 2"),
        ("9,2,1,Double/Hit", "hard 9 2 hit double 1"),
        ("Insurance | Never | Take | +3", "insurance 1 decline insure 3"),
        ("14 v 10 +3", "hard 14 10 hit surrender 3"),
        ("13 v 2 hit -1", "hard 13 2 hit stand -1"),
        ("13 v 2 hit at -2", "hard 13 2 hit stand -1"),
        ("13 v 2: Stand -> Hit at TC < -1", "hard 13 2 hit stand -1"),
        ("12 vs 3: stand instead of hit at +2", "hard 12 3 hit stand 2"),
        ("16 v 10: hit at -1 or lower, stand at 0 or higher", "hard 16 10 hit stand 0"),
        ("Stand on 16 vs 10 when the count is 0 or more (otherwise hit)", "hard 16 10 hit stand 0"),
        ("Hit 12 against 4 at any negative count", "hard 12 4 hit stand 0"),
        ("Don't split 10,10 v 5 below 5", "pair T 5 stand split 5"),
        ("20 v 5 split +5", "pair T 5 stand split 5"),
        ("8,8 v 10 stand +8", "pair 8 10 split stand 8"),
        ("14 v 7 stand 16", "hard 14 7 hit stand 16"),
        ("11 v 2 -12", "hard 11 2 hit double -12"),
        ("## Fab 4\nThese need late surrender.\n15 v 10 0", "hard 15 10 hit surrender 0"),
        ("6D S17, no surrender\n16 v 10 0", "hard 16 10 hit stand 0"),
        ("Soft doubles\n19 v 6 +1", "soft 19 6 stand double 1"),
        ("#,Hand,Up,Index,Notes\n7,12,3,2,worth 5%", "hard 12 3 hit stand 2"),
        ("Hand;Dealer;Index;Type\n15;10;0;Surrender", "hard 15 10 hit surrender 0"),
        ("hand,up,index,sign,action\n13,2,-2,<=,hit", "hard 13 2 hit stand -1"),
        ("Your hand | Dealer shows | Hit at or below\n13 | 2 | -2", "hard 13 2 hit stand -1"),
        ("Hand|Index|Play at/above index\n13 vs 2|-1|Stand (hit below)", "hard 13 2 hit stand -1"),
        ("Hand   Dealer   Index   Action\nInsurance   +3   Take", "insurance 1 decline insure 3"),
        ("hand,up,move,index\nA,8,6,double,1", "soft 19 6 stand double 1"),
        ("13 v 2 | -1 | Stand at/above -1; hit below", "hard 13 2 hit stand -1"),
        ("16 v 10 | TC >= 0 | Stand if surrender is unavailable", "hard 16 10 hit stand 0"),
        ("10,10 v 5 | +5 | Split tens (else stand)", "pair T 5 stand split 5"),
        ("Stand with 12 vs dealer's 3 at +2", "hard 12 3 hit stand 2"),
        ("Double (don't hit) the hand 10 vs. 10 at +4", "hard 10 10 hit double 4"),
        ("+3: 12 vs 2", "hard 12 2 hit stand 3"),
        ("Insurance,A,3,Y/N", "insurance 1 decline insure 3"),
        ("보험 | 안 함 | 함 | +3 이상", "insurance 1 decline insure 3"),
        ("total,dealer,is_soft,is_pair,index\n19,6,true,false,1", "soft 19 6 stand double 1"),
        ("hand,dealer,pair,index\n10,6,yes,4", "pair T 6 stand split 4"),
        ("hand,dealer,index,op,action\n13,2,-2,LE,H", "hard 13 2 hit stand -1"),
    ],
)
def test_lines_as_people_write_them(own, line, play):
    assert spelt(own(line)) == [play]


@pytest.mark.parametrize("rules", [SHOE, SURRENDER], ids=str)
@pytest.mark.parametrize(
    "text",
    [
        "15 v 10 | Surrender | Stand | +4",
        "15 v 10: stand at +4 or more (basic: Rh)",
        "Play|Basic|Deviation|Index\n15 v 10|Hit/Surrender|Stand|+4",
    ],
)
def test_a_hand_that_usually_surrenders_has_its_index_for_playing_on(own, text, rules):
    assert spelt(own(text, rules)) == ["hard 15 10 hit stand 4"]


@pytest.mark.parametrize(
    "text",
    [
        "|#|Play|Index||#|Play|Index|\n|1|Insurance|+3||3|12 v 4|0|\n|2|A8 v 6|+1||||",
        "Hard,2,3,4,5,6,7,8,9,10,A\n12,H,H,0-,S,S,,,,,\nInsurance,3+\n"
        "Soft,2,3,4,5,6,7,8,9,10,A\n19,,,,,1+,,,,,",
    ],
    ids=["side by side", "grid"],
)
def test_a_line_may_hold_several_plays(own, text):
    plays = ["hard 12 4 hit stand 0", "insurance 1 decline insure 3", "soft 19 6 stand double 1"]
    assert spelt(own(text)) == plays


@pytest.mark.parametrize("hand", ["TT", "10,10", "T-T", "(10,10)", "Tens", "T.T", "two tens"])
def test_a_line_is_read_rightly_or_refused_but_never_passed_over(hand):
    joints = ("v", " vs. ", " against ", "x", " / ", " - ", ": ", "\t", ", ", " ", " facing ")
    forms = ("{} split 4", "{}: split at +4", "{}\t4", "Split {} at 4", "TC 4: split {}")
    for joint, form in product(joints, forms):
        line = form.format(f"{hand}{joint}6")
        with suppress(UserError):
            plays = read_indices(f"insurance +3\n{line}", Path("mine.txt")).lines
            assert [(play.spot, play.edge) for play in plays[1:]] == [(("pair T", 6), 4)], line


@pytest.mark.parametrize(
    ("name", "plays"),
    [
        ("index-or-higher.md", ["hard 12 3 hit stand 2"]),
        ("index-double-slash-hit.csv", ["hard 10 1 hit double 4", "hard 9 2 hit double 1"]),
        ("index-negative.md", ["hard 12 3 hit stand 2", "hard 13 2 hit stand -1"]),
        ("index-insurance-never.md", ["insurance 1 decline insure 3"]),
        ("index-insurance-repeated.md", ["insurance 1 decline insure 3"]),
    ],
)
def test_lists_of_the_kinds_that_are_published(own, name, plays):
    assert spelt(own((FILES / name).read_text("utf-8"), SHOE)) == plays


@pytest.mark.parametrize(
    "form",
    [
        "{cell} | {low} | {high} | {n:+}",
        "{cell} | {high} | {low} | {n:+}",
        "{cell} | {low} | {high} | {n:+} or higher",
        "{cell} | {high} | {low} | < {n}",
        "{cell}, {n}, {high}/{low}",
        "{cell}: {low} at {less} or lower",
        "{cell}: {high} above {less}, otherwise {low}",
    ],
)
def test_every_play_keeps_its_direction_in_any_order_of_words(own, strategy, form):
    ours = [play for play in strategy("all").indices if play.spot != INSURANCE]
    lines = [
        form.format(
            cell=f"{play.spot.row} v {play.spot.up}",
            low=play.below,
            high=play.at_or_above,
            n=play.learnt,
            less=play.learnt - 1,
        )
        for play in ours
        if "{high}" in form or not play.surrenders
    ]
    read = {(play.turn, play.learnt) for play in own("\n".join(lines)).indices}
    assert len(read) == len(lines) > 50 and read <= {(play.turn, play.learnt) for play in ours}


def test_the_leaning_of_two_moves_agrees_with_the_plays_that_are_solved(strategy):
    for play in strategy("top-40").indices:
        if play.spot != INSURANCE:
            assert low_to_high(play.spot, play.at_or_above, play.below) == play.turn[1:]


def test_an_index_far_from_ours_is_played_and_pointed_out(own, strategy, cache):
    mine = own("16 v 10 stand 0\n12 v 3 stand -2\n17 v 5 hit -1\n14 v 7 stand 16")
    far, unknown = check_own_set(mine.options, cache)
    assert far.startswith("Line 2: your −2 for 12 against 3 is far from our +2")
    assert unknown.startswith("Line 3: we find no index") and len(mine.indices) == 4
    assert check_own_set(strategy(CLASSIC).options, cache) == []


@pytest.mark.slow
def test_a_refused_line_stops_a_command_and_is_never_played(run, strategy, cache, tmp_path):
    (path := tmp_path / "mine.txt").write_text("9 v 2 1\n12 v 3 hit at +2 or higher")
    mine = strategy(load_index_set(str(path)))
    assert spelt(mine) == ["hard 9 2 hit double 1"]
    assert "line 2" in own_set_refusal(mine.options, cache)
    for command in (["indices"], ["chart", "--indices"], ["simulate"]):
        assert "line 2" in run(*command, "--index-set", path).refusal


def test_lines_that_were_stored_with_older_decisions_keep_their_meaning(strategy):
    stored = [[["hard 13", 2], "hit", -2, None, None, False]]
    stored += [[["hard 12", 3], "stand", 2, True, "hit", False]]
    plays = spelt(strategy(OwnIndexSet.from_plain(["mine.txt", stored])))
    assert plays == ["hard 12 3 hit stand 2", "hard 13 2 hit stand -1"]


def test_a_line_may_be_for_longer_hands(own):
    (play,) = own("16 v 10 (3+ cards) stand -1\n16 v 10 stand 2").indices
    assert (play.index_for(2), play.index_for(4)) == (2, -1)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "has no index plays"),
        ("16 v 10 stand", "line 1: expected one index"),
        ("16 v 10 stand 1e9", "line 1"),
        ("9 v 2 double 1\n25 v 10 stand 0", 'line 2: "25 v 10 stand 0" is not a hand'),
        ("9 v 2 double 1\n16 10 0 stand 4", "line 2"),
        ("9 v 2 double 1\ninsurence +3", "line 2"),
        ("9 v 2 double 1\nsixteen v ten stand at zero", "line 2"),
        ("9 v 2 double 1\n" * 2001, "more than 2,000 lines"),
        ("9 v 2 double 1\nsplit T.T near 5 at 4", "line 2"),
        ("9 v 2 double 1\ninsurance at three", "line 2"),
        ("9 v 2 double 1\nget insurance at 3", "line 2"),
        ("12 v 2 - 3", "may or may not be a minus"),
        ("21 v 5 stand 3", "is not a hand"),
        ("3 16 v 10 stand", "line 1"),
        ("Hand  2  3  4  5  6  7  8  9  10  A\n16  4+  0+", "do not line up"),
        ("13-16 v 2 stand", "is not a hand"),
        ("16 v 10 stnad 0", '"stnad" is neither'),
        ("16 v 10 split 0", "a move that this hand can make"),
        ("15 v 10 +4\n15 v 10 0", "line 2: 15 against a ten has more than one play"),
        ("15 v 10 +2", "more than one play"),
        ("12 v 3 +2\n12 v 3 hit below 3", "lines 1 and 2"),
        ("9 v 2 1\n12 v 3 hit at +2 or higher", "line 2: it has 12 against 3 the wrong way"),
        ("12 v 3 stand below 2", "wrong way round"),
        ("14 v 7 hit from +16", "wrong way round"),
        ("Take insurance below 3", "wrong way round"),
        ("hand,up,below,at_or_above,index\n12,3,stand,hit,2", "line 2: it has 12 against 3"),
        ("Spot|Normally|Instead|When\n12 v 3|Stand|Hit|+2 or higher", "wrong way round"),
        ("12 v 3 stand from 2, hit below 4", "one index a line"),
        ("hand,up,S17 index,H17 index\n11,A,1,-1", "one index a line"),
        ("hand,up,index\n10,10,5,5,5", "more cells than the heading"),
        ("hand,up,below,at_or_above\nhard 16,T,hit,stand", 'no column "index"'),
        ("hand,up,move,index\n,A,stand,3", "is not a hand"),
        ("hand,up,index\nhard 61,T,0", "line 2"),
    ],
    ids=lambda text: text[-30:],
)
def test_a_doubtful_file_is_refused_by_line(own, text, cause):
    with pytest.raises(UserError) as refusal:
        own(text)
    assert cause in explain(refusal.value)


@pytest.mark.parametrize(("text", "name"), [("Top 5", "top-5"), (" CLASSIC", "classic")])
def test_names_are_read_loosely(text, name):
    assert load_index_set(text) == name


def test_a_line_may_name_two_up_cards_or_list_several_surrenders(own):
    assert spelt(own("12 v 5/6 hit below -1\nSurrender: 15 v A (+1), 14 v 10 (+3)")) == [
        "hard 12 5 hit stand -1",
        "hard 12 6 hit stand -1",
        "hard 14 10 hit surrender 3",
        "hard 15 1 hit surrender 1",
    ]
