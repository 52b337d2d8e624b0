"""`blackjack chart --check`: a player's own chart, priced at the table."""

import sys

import click

from blackjack_tui.cli.output import print_json, print_rules, print_table, say
from blackjack_tui.cli.setup import Setup
from blackjack_tui.engine.cards import value_name
from blackjack_tui.errors import naming, printable
from blackjack_tui.files import read_text
from blackjack_tui.i18n import t
from blackjack_tui.phrases.chart_check import check_verdict, code_words, cost_percent, missing_words
from blackjack_tui.phrases.table import capital, spot_words
from blackjack_tui.readers.charts import read_chart
from blackjack_tui.readers.charts.other_readings import check_reading
from blackjack_tui.store.places import user_path
from blackjack_tui.strategy.chart_check import CheckedChart, check_chart

_DRILL_KEYS = ("d", "D", "ㅇ")


def check_file(setup: Setup, name: str, as_json: bool) -> int:
    path, rules = user_path(name), setup.rules
    text = read_text(path)
    with naming(name):
        written = read_chart(text)
        ours = setup.cache().chart(rules)
        check_reading(written, ours)
    check = check_chart(written, rules, ours)
    if as_json:
        print_json({"rules": str(rules), **_json(check)})
        return 0
    print_rules(rules)
    title = "check.title" if check.differences else "check.agrees"
    say(t(title, name=printable(path.name), count=len(check.differences)), "bold")
    _print(check)
    if written.assumed_columns:
        say(t("check.assumed"), "dim")
    if check.differences and _wants_drill():
        from blackjack_tui.cli.play import play
        from blackjack_tui.learning.drills import DrillPlan

        spots = tuple(difference.spot for difference in check.differences)
        return play(setup, None, None, {}, DrillPlan(spots=spots))
    return 0


def _json(check: CheckedChart) -> dict[str, object]:
    differences = [
        {"hand": spot.row, "up": value_name(spot.up), "yours": yours, "best": best, "cost": cost}
        for spot, yours, best, cost in check.differences
    ]
    return check._asdict() | {"differences": differences}


def _print(check: CheckedChart) -> None:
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
