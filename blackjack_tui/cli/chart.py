"""`blackjack chart` and `patterns`: basic strategy, to read, to print, or to check one's own by."""

import re
import sys

import click

from blackjack_tui.cli.common import (
    about_rules,
    json_option,
    print_csv,
    print_json,
    print_rules,
    print_table,
    say,
    system_option,
    with_setup,
)
from blackjack_tui.cli.indices import chosen_set, index_set_option, solve_strategy
from blackjack_tui.cli.setup import Setup, pick
from blackjack_tui.counting.plan import BetPlan
from blackjack_tui.engine.cards import value_name
from blackjack_tui.errors import UserError, naming, printable
from blackjack_tui.files import read_text, user_path
from blackjack_tui.i18n import t, use_language
from blackjack_tui.phrases.card import printed_page, wallet_card
from blackjack_tui.phrases.chart import (
    UPS,
    ChartSheet,
    chart_sheet,
    check_verdict,
    code_words,
    cost_percent,
    missing_words,
)
from blackjack_tui.phrases.counting import cell_marks, index_notes
from blackjack_tui.phrases.patterns import pattern_words
from blackjack_tui.phrases.rules import reading_notes, rules_sentence
from blackjack_tui.phrases.table import capital, spot_words
from blackjack_tui.play.preferences import saved_bets
from blackjack_tui.readers.charts import read_chart
from blackjack_tui.readers.charts.other_readings import check_reading
from blackjack_tui.readers.rules import read_rules
from blackjack_tui.solver.chart import INSURANCE, SPOTS, Chart, Spot
from blackjack_tui.strategy.advice import Strategy, StrategyOptions, strategy_for
from blackjack_tui.strategy.chart_check import CheckedChart, check_chart
from blackjack_tui.strategy.patterns import NO_INSURANCE, Pattern, charlie_patterns, patterns_of

_FORMATS = ["table", "csv", "json", "md", "html"]
_FOR_PROGRAMS = ("csv", "json")
_IN_ASCII = str.maketrans({"≥": ">=", "−": "-"})


@click.command()
@click.option("--format", "form", default="table", metavar="|".join(_FORMATS), help="The form.")
@click.option("--diff", metavar="RULES", help="Only the cells that differ at this other table.")
@click.option("--check", metavar="FILE", help="Price a chart of your own, and drill its errors.")
@click.option(
    "--indices", "with_indices", is_flag=True, help="Show the index plays in their cells."
)
@system_option
@index_set_option
@json_option
@with_setup
def chart(
    setup: Setup,
    form: str,
    diff: str | None,
    check: str | None,
    with_indices: bool,
    system: str | None,
    index_set: str | None,
    as_json: bool,
) -> int:
    """The basic strategy for a table, computed."""
    form = "json" if as_json else pick("--format", form, _FORMATS)
    counting = _given({"--indices": with_indices, "--system": system, "--index-set": index_set})
    if len(asked := _given({"--check": check, "--diff": diff}) + counting[:1]) > 1:
        raise UserError("error.together", first=asked[0], second=asked[1])
    if check is not None:
        if form not in ("table", "json"):
            raise UserError("error.together", first="--check", second=f"--format {form}")

        return _check_file(setup, check, form == "json")
    if form in _FOR_PROGRAMS:
        use_language("en")
    if diff is not None:
        _differences(form, setup, diff)
    elif counting:
        bets = saved_bets(setup.settings, setup.rules, setup.system(system))
        options = StrategyOptions(bets.rules, bets.system, chosen_set(setup, index_set), bets.kept)
        _whole(form, solve_strategy(options, setup.cache()), bets)
    else:
        _whole(form, strategy_for(StrategyOptions(setup.rules), setup.cache()))
    return 0


def _given(flags: dict[str, object]) -> list[str]:
    return [flag for flag, value in flags.items() if value not in (None, False)]


def _whole(form: str, strategy: Strategy, bets: BetPlan | None = None) -> None:
    rules, sheet = strategy.options.rules, chart_sheet(strategy, bets)
    if form in _FOR_PROGRAMS:
        rows = [[cell.translate(_IN_ASCII) for cell in row] for row in sheet.rows]
        sheet = sheet._replace(rows=rows)
    if form == "table":
        _print_cells(sheet)
        print_rules(rules)
        return
    if form != "json":
        wallet = wallet_card(strategy, bets) if form == "html" else ""
        _write(form, sheet._replace(about=about_rules(rules)), wallet)
        return
    cells = {row: dict(zip(UPS, rest, strict=True)) for row, *rest in sheet.rows}
    found: dict[str, object] = {"rules": str(rules), "chart": cells}
    if bets:
        insurance = (mark.translate(_IN_ASCII) for mark in cell_marks(strategy, INSURANCE))
        found["system"], found["insurance"] = bets.system.name, next(insurance, None)
        found["index_notes"] = index_notes(strategy)
    print_json(found | (_charlie_json(strategy.chart) if rules.charlie else {}))


def _charlie_json(solved: Chart) -> dict[str, object]:
    def place(spot: Spot) -> dict[str, object]:
        return {"hand": spot.row, "up": value_name(spot.up)}

    split = solved.after_split
    return {
        "by_cards": [
            place(spot) | {"cards": cards, "move": move}
            for spot in SPOTS
            for cards, move in solved.changes(spot)
        ],
        "after_split": [
            place(spot) | {"code": split[spot].code} for spot in SPOTS if spot in split
        ],
    }


def _differences(form: str, setup: Setup, other_rules: str) -> None:
    reading = read_rules(other_rules)
    rules, other = setup.rules, reading.rules
    ours, theirs = map(setup.cache().chart, (rules, other))
    heading = ["hand", "up", "from", "to"]
    rows = [
        [spot.row, value_name(spot.up), ours.code(spot), theirs.code(spot)]
        for spot in ours.differences(theirs)
    ]
    if form == "json":
        cells = [dict(zip(heading, row, strict=True)) for row in rows]
        print_json({"rules": str(rules), "other": str(other), "differences": cells})
        return
    sentence, *assumed = about_rules(rules)
    about = [
        f"{t('code.from')}: {rules} ({sentence})",
        *assumed,
        f"{t('code.to')}: {other} ({rules_sentence(other)})",
        *map(printable, reading_notes(reading)),
    ]
    notes = [t("footnote.short")] if rules.charlie or other.charlie else []
    sheet = ChartSheet(t("code.differ", count=len(rows)), about, heading, rows, notes)
    _write(form, sheet)


_COLOURS = {"H": "default", "S": "yellow", "D": "green", "P": "cyan", "R": "red"}


def _write(form: str, sheet: ChartSheet, wallet: str = "") -> None:
    if form == "csv":
        print_csv([sheet.heading, *sheet.rows])
    elif form == "html":
        print(printed_page(sheet, wallet))
    elif form == "md":
        _markdown(sheet)
    else:
        say(sheet.title, "bold")
        _print_cells(sheet)
        say("\n".join(sheet.about), "dim")


def _print_cells(sheet: ChartSheet) -> None:
    from rich.text import Text

    def painted(cell: str) -> Text:
        code, *plays = cell.split()
        return Text.assemble((code, _COLOURS.get(code[0], "")), *((f"\n{p}", "dim") for p in plays))

    sheet = sheet.for_people()
    if sheet.rows:
        rows = ([Text(name), *map(painted, cells)] for name, *cells in sheet.rows)
        print_table(sheet.heading, rows, tight=True)
        say("\n" + "\n".join(sheet.notes), "dim")


def _markdown(sheet: ChartSheet) -> None:
    sheet = sheet.for_people()
    rows = (sheet.heading, ["---"] * len(sheet.heading), *sheet.rows)
    table = "\n".join(f"| {' | '.join(row)} |" for row in rows)
    about, notes = ([_in_markdown(line) for line in part] for part in (sheet.about, sheet.notes))
    print(f"# {sheet.title}", *about, table, *notes, sep="\n\n")
    if sheet.patterns:
        print(f"\n## {t('pattern.title', count=len(sheet.patterns))}\n")
        for number, pattern in enumerate(sheet.patterns, 1):
            print(f"{number}. {_in_markdown(pattern)}")


def _in_markdown(text: str) -> str:
    """Notes may quote the player, and a range in Korean has a tilde."""
    return re.sub(r"[\\`*_\[\]<>~$&|]", r"\\\g<0>", text)


_DRILL_KEYS = ("d", "D", "ㅇ")


def _check_file(setup: Setup, name: str, as_json: bool) -> int:
    path, rules = user_path(name), setup.rules
    text = read_text(path)
    with naming(name):
        written = read_chart(text)
        ours = setup.cache().chart(rules)
        check_reading(written, ours)
    check = check_chart(written, rules, ours)
    if as_json:
        print_json({"rules": str(rules), **_check_json(check)})
        return 0
    print_rules(rules)
    title = "check.title" if check.differences else "check.agrees"
    say(t(title, name=printable(path.name), count=len(check.differences)), "bold")
    _print_check(check)
    if written.assumed_columns:
        say(t("check.assumed"), "dim")
    if check.differences and _wants_drill():
        from blackjack_tui.cli.play import play
        from blackjack_tui.training.drill_plan import DrillPlan

        spots = tuple(difference.spot for difference in check.differences)
        return play(setup, None, None, {}, DrillPlan(spots=spots))
    return 0


def _check_json(check: CheckedChart) -> dict[str, object]:
    differences = [
        {"hand": spot.row, "up": value_name(spot.up), "yours": yours, "best": best, "cost": cost}
        for spot, yours, best, cost in check.differences
    ]
    return check._asdict() | {"differences": differences}


def _print_check(check: CheckedChart) -> None:
    if check.differences:
        say()
        heading = [t(f"check.{name}") for name in ("hand_heading", "yours", "best", "cost")]
        rows = [
            (capital(spot_words(spot)), code_words(yours), code_words(best), cost_percent(cost))
            for spot, yours, best, cost in check.differences
        ]
        print_table(heading, rows, "lllr")
    say()
    say(check_verdict(check), "bold")
    if check.differences:
        say(t("check.cost_note"), "dim")
    if any(difference.cost < 0 for difference in check.differences):
        say(t("check.gain_note"), "dim")
    if check.missing:
        say(missing_words(check.missing), "dim")


def _wants_drill() -> bool:
    if not all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout, sys.stderr)):
        return False
    say("\n" + t("check.drill"))
    try:
        return click.getchar() in _DRILL_KEYS
    except (EOFError, KeyboardInterrupt):
        return False


@click.command()
@json_option
@with_setup
def patterns(setup: Setup, as_json: bool) -> None:
    """The chart as a few sentences to learn, most valuable first."""
    rules = setup.rules
    chart = setup.cache().chart(rules)
    found = patterns_of(chart)
    if as_json:
        use_language("en")
        # What has no cell of its own in `chart --json` stands apart.
        listed = [_pattern_json(chart, pattern) for pattern in found if pattern != NO_INSURANCE]
        apart: dict[str, object] = {"insurance": pattern_words(NO_INSURANCE)}
        if rules.charlie:
            apart["charlie"] = list(map(pattern_words, charlie_patterns(rules, chart)))
        print_json({"rules": str(rules), "patterns": listed, **apart})
        return
    print_rules(rules)
    say(t("pattern.title", count=len(found)) + "\n", "bold")
    print_table(
        None, [(str(n), pattern_words(p)) for n, p in enumerate(found, 1)], "rl", tight=True
    )
    if rules.charlie:
        say(f"\n{t('pattern.charlie')}\n", "bold")
        say("\n".join(map(pattern_words, charlie_patterns(rules, chart))))
    say("\n" + t("pattern.soft_note"), "dim")


def _pattern_json(chart: Chart, pattern: Pattern) -> dict[str, object]:
    cells = [
        {"hand": spot.row, "up": value_name(spot.up), "play": chart.code(spot)}
        for spot in pattern.spots
    ]
    return {"text": pattern_words(pattern), "cells": cells}
