"""`blackjack chart`."""

import click

from blackjack_tui.cli import chart_formats
from blackjack_tui.cli.indices import chosen_set, index_set_option, solve_strategy
from blackjack_tui.cli.options import json_option, system_option, with_setup
from blackjack_tui.cli.output import about_rules, print_json
from blackjack_tui.cli.setup import Setup, pick
from blackjack_tui.counting.bets import BetPlan
from blackjack_tui.counting.strategy import Strategy, StrategyOptions, strategy_for
from blackjack_tui.engine.cards import value_name
from blackjack_tui.errors import UserError, printable
from blackjack_tui.i18n import t, use_language
from blackjack_tui.phrases.counting import cell_marks, index_notes
from blackjack_tui.phrases.printed import wallet_card
from blackjack_tui.phrases.rules import reading_notes, rules_sentence
from blackjack_tui.phrases.sheet import UPS, ChartSheet, chart_sheet
from blackjack_tui.readers.rules import read_rules
from blackjack_tui.runtime.preferences import saved_bets
from blackjack_tui.solver.chart import INSURANCE, SPOTS, Chart, Spot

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
        from blackjack_tui.cli.chart_check import check_file

        return check_file(setup, check, form == "json")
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
    if form != "json":
        wallet = wallet_card(strategy, bets) if form == "html" else ""
        chart_formats.write(form, sheet._replace(about=about_rules(rules)), wallet)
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
    chart_formats.write(form, sheet)
