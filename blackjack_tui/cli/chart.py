"""`blackjack chart`."""

import click

from blackjack_tui.cli import chart_formats
from blackjack_tui.cli.chart_formats import Sheet
from blackjack_tui.cli.indices import chosen_set, index_set_option, solve_strategy
from blackjack_tui.cli.output import about_rules, print_json
from blackjack_tui.cli.setup import Setup, json_option, pick, system_option, with_setup
from blackjack_tui.counting.strategy import Strategy, Terms
from blackjack_tui.engine.cards import value_name
from blackjack_tui.engine.rules import CSM, Rules
from blackjack_tui.errors import UserError, printable
from blackjack_tui.i18n import t, use_language
from blackjack_tui.phrases.chart_notes import chart_notes
from blackjack_tui.phrases.counting import cell_marks, count_name, index_notes
from blackjack_tui.phrases.patterns import pattern_words
from blackjack_tui.phrases.rules import reading_notes, rules_sentence
from blackjack_tui.readers.rules import read_rules
from blackjack_tui.solver.chart import INSURANCE, ROWS, SPOTS, UP_CARDS, Chart, Spot
from blackjack_tui.strategy.patterns import patterns_of

_FORMATS = ["table", "csv", "json", "md", "html"]
_FOR_PROGRAMS = ("csv", "json")
_UPS = [value_name(up) for up in UP_CARDS]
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
    rules, cache = setup.rules, setup.cache()
    if diff is not None:
        _differences(form, setup, diff)
    elif counting:
        terms = Terms(
            rules, setup.system(system), chosen_set(setup, index_set), setup.settings.ramp
        )
        strategy = solve_strategy(terms, cache)
        _whole(form, rules, strategy.chart, strategy)
    else:
        _whole(form, rules, cache.chart(rules), None)
    return 0


def _given(flags: dict[str, object]) -> list[str]:
    return [flag for flag, value in flags.items() if value not in (None, False)]


def _whole(form: str, rules: Rules, solved: Chart, strategy: Strategy | None) -> None:
    def marks(spot: Spot) -> list[str]:
        found = cell_marks(strategy, spot) if strategy else []
        return [mark.translate(_IN_ASCII) for mark in found] if form in _FOR_PROGRAMS else found

    def cell(spot: Spot) -> str:
        return " ".join([solved.code(spot), *marks(spot)])

    rows = [[row, *(cell(Spot(row, up)) for up in UP_CARDS)] for row in ROWS]
    if form == "json":
        cells = {row: dict(zip(_UPS, rest, strict=True)) for row, *rest in rows}
        found: dict[str, object] = {"rules": str(rules), "chart": cells}
        if strategy and strategy.terms.system:
            found["system"] = strategy.terms.system.name
            found["insurance"] = next(iter(marks(INSURANCE)), None)
            found["index_notes"] = index_notes(strategy)
        print_json(found | (_charlie_json(solved) if rules.charlie else {}))
        return
    notes = [*chart_notes(rules, solved), *(_counting_notes(strategy) if strategy else [])]
    patterns = [pattern_words(p) for p in patterns_of(solved)] if form in ("md", "html") else []
    sheet = Sheet(str(rules), about_rules(rules), ["hand", *_UPS], rows, notes, patterns)
    chart_formats.WRITERS[form](sheet)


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


def _counting_notes(strategy: Strategy) -> list[str]:
    rules, system = strategy.terms.rules, strategy.terms.system
    if not system or not strategy.indices:
        return [t("count.machine" if rules.penetration == CSM else "indices.none")]
    key = t("code.index_key", system=system.name, count=count_name(system).lower())
    return [key, *index_notes(strategy)]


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
    chart_formats.WRITERS[form](
        Sheet(t("code.differ", count=len(rows)), about, heading, rows, notes)
    )
