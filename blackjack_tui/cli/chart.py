"""`blackjack chart`."""

import click

from blackjack_tui.cli import chart_formats, options
from blackjack_tui.cli.chart_formats import Sheet
from blackjack_tui.cli.indices import solve_with_bar
from blackjack_tui.cli.output import print_json
from blackjack_tui.engine.cards import value_name
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.shorthand import parse_rules
from blackjack_tui.errors import UserError
from blackjack_tui.i18n import t
from blackjack_tui.phrases.coach import deviation
from blackjack_tui.phrases.rules import rules_sentence
from blackjack_tui.solver.chart import INSURANCE, LETTERS, ROWS, UP_CARDS, Chart, Spot
from blackjack_tui.solver.index_plays import Indices

_FORMATS = ["table", "csv", "json", "md", "html"]
_UPS = [value_name(up) for up in UP_CARDS]


@click.command()
@click.option("--format", "form", default="table", metavar="|".join(_FORMATS), help="The form.")
@click.option("--diff", metavar="RULES", help="Only the cells that differ at this other table.")
@click.option(
    "--indices", "with_indices", is_flag=True, help="Show the index plays in their cells."
)
@options.system_option
@options.json_option
@options.with_setup
def chart(
    setup: options.Setup,
    form: str,
    diff: str | None,
    with_indices: bool,
    system: str | None,
    as_json: bool,
) -> None:
    """The basic strategy for a table, computed."""
    form = "json" if as_json else options.pick("--format", form, _FORMATS)
    rules, cache = setup.rules, setup.cache()
    if diff is not None:
        if with_indices or system:
            raise UserError("chart.diff_indices")
        other = parse_rules(diff)
        _differences(form, rules, cache.chart(rules), other, cache.chart(other))
        return
    plays: Indices = ()
    name = None
    if with_indices or system:
        counting = options.need_balanced(setup.system(system))
        name, plays = counting.name, solve_with_bar(cache, rules, counting)
    _whole(form, rules, cache.chart(rules), name, plays)


def _whole(form: str, rules: Rules, solved: Chart, system: str | None, plays: Indices) -> None:
    extras: dict[Spot, list[str]] = {}
    for play in sorted(plays, key=lambda play: play.crossing):
        move, when = deviation(play, solved.cells[play.spot])
        if form in ("csv", "json"):
            when = when.replace("≥", ">=").replace("−", "-")
        extras.setdefault(play.spot, []).append(LETTERS.get(move, "") + when)

    def cell(spot: Spot) -> str:
        return " ".join([solved.cells[spot].code, *extras.get(spot, [])])

    rows = [[row, *(cell(Spot(row, up)) for up in UP_CARDS)] for row in ROWS]
    if form == "json":
        cells = {row: dict(zip(_UPS, rest, strict=True)) for row, *rest in rows}
        counting = {"system": system, "insurance": extras[INSURANCE][0]} if plays else {}
        print_json({"rules": str(rules), "chart": cells, **counting})
        return
    notes = [t("chart.index_note", system=system, when=extras[INSURANCE][0])] if plays else []
    sheet = Sheet(str(rules), [rules_sentence(rules)], ["hand", *_UPS], rows, notes)
    chart_formats.WRITERS[form](sheet)


def _differences(form: str, rules: Rules, ours: Chart, other: Rules, theirs: Chart) -> None:
    heading = ["hand", "up", "from", "to"]
    rows = [
        [spot.row, value_name(spot.up), ours.cells[spot].code, theirs.cells[spot].code]
        for spot in ours.differences(theirs)
    ]
    if form == "json":
        cells = [dict(zip(heading, row, strict=True)) for row in rows]
        print_json({"rules": str(rules), "other": str(other), "differences": cells})
        return
    tables = {t("chart.from"): rules, t("chart.to"): other}
    about = [f"{name}: {table} ({rules_sentence(table)})" for name, table in tables.items()]
    chart_formats.WRITERS[form](Sheet(t("chart.differ", count=len(rows)), about, heading, rows, []))
