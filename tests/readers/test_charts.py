import csv
import json
import re
from pathlib import Path

import pytest

from blackjack_tui.errors import UserError
from blackjack_tui.i18n import explain
from blackjack_tui.readers.charts import read_chart
from blackjack_tui.readers.charts.other_readings import check_reading
from blackjack_tui.readers.hands import read_rows
from blackjack_tui.readers.rules import parse_rules
from blackjack_tui.solver.chart import ROWS, SPOTS, UP_CARDS, Spot
from blackjack_tui.solver.rows import Row, Section
from blackjack_tui.strategy.chart_check import as_played
from tests.support import REFERENCE

TABLE = parse_rules("6D H17 DAS LS")
with (REFERENCE / "charts" / "6D-H17-DAS-LS.csv").open(encoding="utf-8", newline="") as file:
    GRID = list(csv.reader(file))
HEADER, BODY = GRID[0], GRID[1:]
UPS = "2,3,4,5,6,7,8,9,10,A"
STIFF = "S,S,S,S,S,H,H,H,H,H"


def lines(rows, separator=","):
    return "\n".join(separator.join(row) for row in rows)


def renamed(hard, soft, pair):
    def name(row):
        kind, number = row.split()
        card = {"T": "10"}.get(number, number) if kind == "pair" else int(number) - 11
        return {"hard": hard, "soft": soft, "pair": pair}[kind].format(n=number, c=card)

    return [HEADER, *([name(row), *cells] for row, *cells in BODY)]


def recoded(words):
    codes = dict(zip(["H", "S", "Dh", "Ds", "P", "Rh", "Rs", "Rp"], words.split("|"), strict=True))
    return [HEADER, *([row, *map(codes.get, cells)] for row, *cells in BODY)]


def blocks(blank="", columns=slice(1, None), titles=("Hard totals", "Soft totals", "Pairs")):
    """With yes and no for pairs, and surrender in a block of its own."""
    found = []
    for title, section in zip(titles, ("hard", "soft", "pair"), strict=True):
        found += [[], [title, *HEADER[1:]]]
        for row, *cells in (row for row in BODY if row[0].startswith(section)):
            cells = [cell[1].upper() if cell[0] == "R" else cell for cell in cells]
            plays = ["NY"[cell == "P"] for cell in cells] if section == "pair" else cells
            found.append([row.split()[1], *plays])
    found.append(["Late surrender", *HEADER[columns]])
    for row in (row for row in BODY if any(cell[0] == "R" for cell in row[1:])):
        name = {"pair 8": "8-8"}.get(row[0], row[0][5:])
        found.append([name, *("SUR" if cell[0] == "R" else blank for cell in row[columns])])
    return found


def aligned(rows):
    return "\n".join("".join(f"{c:<16}" for c in row).rstrip() for row in rows)


PLAIN = renamed("{n}", "A{c}", "{c}{c}")[1:]
LIST = [
    [*row.split(), up, cell]
    for row, *cells in BODY
    for up, cell in zip(HEADER[1:], cells, strict=True)
]
LAYOUTS = {
    **{f"parted by {s!r}": lines(GRID, s) for s in (",", ";", "\t", " ", ", ", " | ")},
    "markdown": "```\n|"
    + lines([HEADER, ["---"] * 11, *BODY], "|").replace("\n", "|\n|")
    + "|\n```",
    "titles and a key": "Soft 17, hit\n6 decks 3 to 2\n" + lines(GRID) + "\nH,hit\nS,stand",
    "titles between spaces": f"6 decks, H17\n{lines(GRID, ' ')}\nH hit S stand D double P split",
    "no header": lines(BODY),
    "rows from 0": lines([HEADER, *([str(total), *"H" * 10] for total in range(5)), *BODY]),
    "with indices": lines(recoded("H D>=+2|S H<−1|Dh|Ds|P|Rh|Rs|Rp")),
    "no corner": lines([HEADER[1:], *BODY]),
    "ace first": lines([[row[0], row[-1], *row[1:-1]] for row in GRID]).replace(",A,", ",1,", 1),
    "backwards": lines([row[::-1] for row in GRID[:1] + BODY[::-1]]),
    "pictures": lines([[*HEADER, "J", "Q", "K"], *([*row, *[row[9]] * 3] for row in BODY)]),
    "up cards in words": ",Two,Three,Four,Five,Six,Seven,Eight,Nine,Ten,Ace\n" + lines(BODY),
    "a column of notes": lines([[*HEADER, "notes"], *([*row, "yes"] for row in BODY)]),
    **{
        f"rows numbered from {first}, parted by {s!r}": lines(
            [["#", *HEADER], *([str(n), *row] for n, row in enumerate(PLAIN, first))], s
        )
        for first, s in ((0, ","), (1, "\t"), (1, " "))
    },
    "a column of kinds": lines([["type", *HEADER], *(row[0].split() + row[1:] for row in BODY)]),
    "kinds in merged cells": lines(
        [["", *HEADER]]
        + [
            [kind * (row in ("hard 5", "soft 13", "pair 2")), name, *cells]
            for row, *cells in BODY
            for kind, name in [row.split()]
        ]
    ),
    "always": lines(GRID, " ").replace(" S" * 10, " Always stand").replace(" P" * 10, " always P"),
    "never": lines(blocks()).replace(",N" * 10, ",Never split" + "," * 9),
    "insurance": lines([*GRID, ["Insurance", *"N" * 10]]),
    "turned": lines(zip(*GRID, strict=True)),
    "side by side": lines(
        [*left, "", *right] for left, right in zip(GRID, [HEADER, *BODY[17:]], strict=False)
    ),
    "H16 S18 P8": lines(renamed("H{n}", "S{n}", "P{n}"), " "),
    "16H 18S 88": lines(renamed("{n}H", "{n}S", "{c}{c}")),
    "A,7 unquoted": lines(renamed("{n}", "A,{c}", "{n},{n}")),
    "A,7 between spaces": lines(renamed("{n}", "A,{c}", "{c},{c}"), " "),
    "A-7 8/8": lines(renamed("Hard {n}", "A-{c}", "{n}/{n}"), ";"),
    "Korean": lines(renamed("하드 {n}", "소프트 {n}", "페어 {n}")),
    "D SP Sr": lines(recoded("h|s|D|d|SP|Sr|SUR|R")),
    "D/H": lines(recoded("H|S|D/H|D/S|Y|H/R|US|R/SP")),
    "words": lines(recoded("Hit|Stand.|Double down|Double, else stand|Split|Surrender|rs|up"), ";"),
    "Korean words": lines(recoded("히트|스탠드|더블 다운|더블|스플릿|서렌더|서렌더|서렌더")),
    "blocks": lines(blocks()),
    "blocks with dashes": lines(blocks("-"), " "),
    "blocks lined up": aligned(blocks()),
    "blocks with few columns": lines(blocks("N", slice(8, None))),
    "blocks under titles": re.sub(r"(?m)^([A-Z][a-z ]+),", r"\1\n,", lines(blocks())),
    "list": lines([["type", "player", "dealer", "action"], *LIST]),
    "list backwards": lines([["Move", "Up card", "Hand", "Kind"], *(row[::-1] for row in LIST)]),
    "JSON": json.dumps({row: dict(zip(HEADER[1:], cells, strict=True)) for row, *cells in BODY}),
    "JSON of rows": json.dumps({row: cells for row, *cells in BODY}),
    "from hard 2": lines([HEADER, *([str(n), *"H" * 10] for n in (2, 3, 4)), *BODY]),
    "list from hard 2": lines([["hard", "2", "5", "H"], *LIST]),
    "list with no header": lines(LIST, "\t"),
    "list in words": "\n".join("{} {} vs {}: {}".format(*row) for row in LIST),
}


def codes(text, cache, rules=TABLE):
    """Where it differs from our chart."""
    ours = cache.chart(rules)
    yours = as_played(read_chart(text), rules, ours)
    return {(spot.row, spot.up): yours.code(spot) for spot in ours.differences(yours)}


@pytest.mark.parametrize("name", LAYOUTS)
def test_every_layout_is_the_same_chart(cache, name):
    assert read_chart(LAYOUTS[name]).missing == [] and codes(LAYOUTS[name], cache) == {}
    assert codes(LAYOUTS[name], cache, parse_rules("6D S17 DAS LS")) == {
        ("hard 11", 1): "Dh",
        ("hard 15", 1): "Rh",
        ("hard 17", 1): "Rs",
        ("pair 8", 1): "Rp",
        ("soft 18", 2): "Ds",
        ("soft 19", 6): "Ds",
    }


@pytest.mark.parametrize(
    ("labels", "section", "rows"),
    [
        ("13-15|13 to 15|15-13|hard 13 - 15|h13-h15|13,14,15", None, "hard 13|hard 14|hard 15"),
        ("20+|20 or more|>=20|>19|20-21|20 이상", None, "hard 20|hard 21"),
        ("5 or less|≤5|<6|5-|4-5|up to 5", None, "hard 4|hard 5"),
        ("a2-a3|a,2-a,3|a2-3|a-2/a-3|soft 13-14|a2, a3", None, "soft 13|soft 14"),
        ("a,9+|a9-a10|soft 20+", None, "soft 20|soft 21"),
        ("18|7|a7|7,a|ace-7|a,7 (18)|18s", Section.SOFT, "soft 18"),
        ("18 (soft)|18 (a,7)|soft total 18", None, "soft 18"),
        ("2-3|2,2-3,3|2,2 3,3|22/33|2s, 3s|2's and 3's", Section.PAIR, "pair 2|pair 3"),
        ("tt|1010|10,10|10-10|t/t|pt|p10|10s|tens|kk|pair of tens", None, "pair T"),
        ("aa|1111|a,a|aces|pa|pair 11|p1|11,11|1-1", None, "pair A"),
        ("9,7|10-6|22-25|hard a7|pair 16|2-feb|10,1|s8 8", None, ""),
    ],
)
def test_the_names_of_hands(labels, section, rows):
    wanted = [Row(row) for row in rows.split("|") if row]
    assert {label: read_rows(label, section) for label in labels.split("|")} == dict.fromkeys(
        labels.split("|"), wanted
    )


def test_a_cell_with_no_second_move_takes_ours_and_one_with_its_own_keeps_it(cache):
    assert codes(f",{UPS}\nA7,D,Dh,D,D,D,S,S,D,H,H", cache) == {
        ("soft 18", 3): "Dh",
        ("soft 18", 9): "Dh",
    }


def test_a_move_that_the_table_lacks_is_no_difference(cache):
    assert codes(lines(GRID), cache, parse_rules("6D H17 DAS")) == {}


def test_a_pair_that_is_not_split_is_played_by_the_players_own_total(cache):
    found = codes(f",{UPS}\n10,{'H,' * 9}H\n5-5,{'N,' * 9}N", cache)
    assert found == {(row, up): "H" for row in ("hard 10", "pair 5") for up in range(2, 10)}


@pytest.mark.parametrize("code", ["Ph", "Y/N", "P/H", "Split if DAS, else hit"])
@pytest.mark.parametrize("table", ["6D H17 DAS LS", "6D H17 NDAS LS"])
def test_a_split_may_depend_on_doubling_after_it(cache, code, table):
    text = lines([HEADER, ["4,4", *"HHH", code, code, *"HHHHH"]], ";")
    assert codes(text, cache, parse_rules(table)) == {}


def test_rows_left_out_are_missing_and_played_our_way(cache):
    text = f",{UPS}\n13-16,{STIFF}"
    assert set(ROWS) - set(read_chart(text).missing) == {f"hard {n}" for n in range(13, 17)}
    assert set(codes(text, cache).values()) == {"H"}


def test_a_change_by_number_of_cards_is_read_back(cache):
    rules = parse_rules("OBO D3 5CC SP2")
    ours = cache.chart(rules)
    text = lines([HEADER, *([row, *(ours.code(Spot(row, up)) for up in UP_CARDS)] for row in ROWS)])
    assert codes(text, cache, rules) == {}
    changing = {spot for spot in SPOTS if ours.changes(spot)}
    plain = re.sub(r"(?<=[HSsh])(\d[HSD]?)+", "", text)
    assert changing and set(codes(plain, cache, rules)) == changing


@pytest.mark.parametrize(
    ("text", "causes"),
    [
        (f",{UPS}\n16,S,S,X,S,S,H,H,H,H,H", ['line 2, row "16", column "4"', '"X"', "Rh, Rs"]),
        ("16 B B B B B X X X X X", ['row "16", column "2"', '"B"']),
        (f",{UPS}\n10,1,1,1,1,1,2,2,2,2,2", ['row "10", column "2"', '"1"']),
        (f",{UPS}\n16,S,S,,S,S,H,H,H,H,H", ['column "4"', "no move"]),
        (f",{UPS}\n16,S,S,S,S,S,H,H,H,H", ['column "A"', "no move"]),
        (f",{UPS[2:]}\n16,{STIFF[2:]}", ['column "2"', "no move"]),
        (f",{UPS}\n16,{STIFF},H", ['row "16"', "more moves"]),
        (f"{UPS}\n16,{STIFF[2:]}".replace(",", " "), ['row "16"', "fewer moves"]),
        (f",{UPS}\n16,{STIFF}\n16,H,{STIFF[2:]}", ['line 3, row "16", column "2"', "line 2"]),
        (f",{UPS},K\n16,{STIFF},S", ['column "K"', 'column "10"']),
        (f",{UPS}\n8,{'Y,' * 9}Y", ['row "8"', "not a pair"]),
        (f",{UPS}\n2-Feb,{STIFF}", ['row "2-Feb"', "made a date"]),
        (f",{UPS}\n2026-08-08,{STIFF}", ['row "2026-08-08"', "made a date"]),
        (f",{UPS}\nsixteen,{STIFF}", ['row "sixteen"', "not a hand"]),
        (f",{UPS}\n16,H/S,{STIFF[2:]}", ['"H/S"']),
        (f",{UPS}\n16,R,{STIFF[2:]}\nSurrender,2,3\n16,N,N", ["line 4", "contradicts line 2"]),
        (lines([[row[0], row[-1], *row[1:-1]] for row in BODY]), ["no line names the up cards"]),
        ("hand,up,move\n16,10,hit", ['row "16", column "2"', "no move"]),
        ("hand,up,move\n16,10,hit\n16,Z,hit", ['column "Z"', "not an up card"]),
        ("hand,up,move\n16,10,hit\n16,9,B", ['row "16", column "9"', '"B"']),
        (f",{UPS}\n6 decks,{STIFF}", ['row "6 decks"', "not a hand"]),
        (f",{UPS}\nMar-03,{STIFF}", ["made a date"]),
        (f"{UPS}\n{STIFF}\n{STIFF}", ["have no labels"]),
        ('{"chart": {"hard 16": ', ["not valid JSON"]),
        ('{"a":' * 40_000, ["not valid JSON"]),
        (UPS, ["no chart"]),
        ("", ["no chart"]),
    ],
    ids=lambda text: text[-30:] if isinstance(text, str) else "",
)
def test_what_is_ambiguous_is_refused_by_row_and_column(text, causes):
    with pytest.raises(UserError) as refused:
        read_chart(text)
    assert all(cause in explain(refused.value) for cause in causes), explain(refused.value)


def question(text, cache, rules=TABLE):
    try:
        check_reading(read_chart(text), cache.chart(rules))
    except UserError as refusal:
        return explain(refusal)
    return ""


@pytest.mark.parametrize(
    ("name", "asked"),
    [
        ("chart-soft-only.csv", "are these soft hands?"),
        ("chart-pairs-only.csv", "Put the title Pairs"),
        ("chart-no-labels.csv", "the rows have no labels"),
        ("chart-hard-2-3.csv", ""),
        ("chart-1111.csv", ""),
    ],
)
def test_charts_of_the_kinds_that_are_published(cache, name, asked):
    text = (Path(__file__).with_name("files") / name).read_text("utf-8")
    rules = parse_rules("6D S17 DAS")
    if asked:
        assert asked in question(text, cache, rules)
    else:
        assert question(text, cache, rules) == "" and codes(text, cache, rules) == {}


def section(kind, label):
    return [[label(row.split()[1]), *cells] for row, *cells in BODY if row.startswith(kind)]


@pytest.mark.parametrize(
    ("rows", "asked"),
    [
        ([HEADER, *section("soft", str)], "soft hands?"),
        ([HEADER, *section("soft", lambda total: str(int(total) - 11))], "soft hands?"),
        ([HEADER, *section("soft", str), *section("pair", "{0}-{0}".format)], "soft hands?"),
        ([row[1:] for row in LIST if row[0] == "soft"], "soft hands?"),
        ([[row, *cells[::-1]] for row, *cells in BODY], "no line names the up cards"),
        (recoded("H|St|Dh|Ds|S|Rh|Rs|S"), "does S mean split"),
        (recoded("H|S|Dh|Ds|S|Rh|Rs|Rp"), "does S mean split"),
    ],
)
def test_a_reading_that_is_wild_where_another_would_agree_is_a_question(cache, rows, asked):
    assert asked in question(lines(rows), cache)


@pytest.mark.parametrize(
    "rows",
    [
        [["Hard", *HEADER[1:]], *section("soft", str)],
        [HEADER, *section("soft", "H{}".format)],
        [HEADER, *section("hard", str)],
        [HEADER, ["13-16", *"H" * 10], ["17+", *"S" * 10]],
        [HEADER, ["12+", *"S" * 10]],
        [HEADER, ["13", *"H" * 10]],
        [HEADER, ["2,2-7,7", *"H" * 10], ["8,8-T,T", *"S" * 10]],
    ],
)
def test_a_chart_that_is_merely_bad_is_priced(cache, rows):
    assert question(lines(rows), cache) == ""


@pytest.mark.parametrize(
    ("text", "differs"),
    [
        (
            f"kind,total,{UPS}\npair,14,P,P,P,P,P,P,P,H,H,H\npair,6,P,P,P,P,P,P,H,H,H,H",
            {("pair 7", 8): "P"},
        ),
        (
            f"kind,total,{UPS}\nsoft,11,{'H,' * 9}H\nsoft,13,H,H,H,H,D,H,H,H,H,H",
            {("soft 13", 5): "H"},
        ),
        (
            f"hand,{UPS}\nhard14,{STIFF}\nsplit2,N,Y,Y,Y,Y,Y,N,N,N,N\nsurrender14,{'N,' * 8}Y,N",
            {("hard 14", 10): "Rh", ("pair 2", 2): "H"},
        ),
        (f"hand,{UPS}\n88,{'SP,' * 8}Usp,Usp", {("pair 8", 10): "Rp"}),
    ],
    ids=["pairs by total", "a row with no decision", "rows named by move", "Usp"],
)
def test_rarer_ways_to_write_a_chart(cache, text, differs):
    assert codes(text, cache) == differs
