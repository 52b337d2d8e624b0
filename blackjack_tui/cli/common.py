"""What the commands share: their options, and printing for people and for programs."""

import json
import sys
from collections.abc import Callable, Iterable, Sequence
from functools import wraps
from typing import TYPE_CHECKING, Any

import click

from blackjack_tui.cli.setup import Setup
from blackjack_tui.counting.systems import SYSTEMS
from blackjack_tui.engine.rules import Rules
from blackjack_tui.errors import printable
from blackjack_tui.i18n import LANGUAGES, t
from blackjack_tui.phrases.rules import reading_notes, rules_sentence, table_line, table_name
from blackjack_tui.phrases.table import capital
from blackjack_tui.play.preferences import listed_name

if TYPE_CHECKING:
    from rich.console import Console, RenderableType


Command = Callable[..., Any]
SHARED = ("rules", "lang", "data_dir")

json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON value.")
seen_option = click.option("--seen", default="", metavar="LIST", help="Cards already out.")
no_cache_option = click.option("--no-cache", is_flag=True, help="Solve afresh.")
system_option = click.option(
    "--system", metavar="NAME", help=f"{', '.join(SYSTEMS)}. Default: the saved one, or hi-lo."
)


def with_setup(command: Command) -> Command:
    """Add the shared options, which may stand before or after the command's name."""

    @click.option(
        "--rules", metavar="TEXT", help="A preset or shorthand. Default: the saved table."
    )
    @click.option("--lang", metavar="|".join(LANGUAGES), help="The language.")
    @click.option("--data-dir", metavar="DIR", help="One folder for settings and data.")
    @wraps(command)
    def run(**options: Any) -> Any:
        context = click.get_current_context()
        before = context.find_root().params
        own = {name: options.pop(name) for name in SHARED}
        shared = {name: before[name] if value is None else value for name, value in own.items()}
        context.obj = Setup(**shared)
        return command(context.obj, **options)

    return run


def print_json(value: object) -> None:
    print(json.dumps(value, allow_nan=False))


def console(stderr: bool = False) -> "Console":
    from rich.console import Console

    return Console(stderr=stderr, highlight=False, markup=False, emoji=False)


def say(text: str = "", style: str = "") -> None:
    console().print(text, style=style)


def print_rules(rules: Rules) -> None:
    """Name the table in one line. One that was typed is read back, with what was assumed."""
    setup = click.get_current_context().find_object(Setup)
    notes = reading_notes(setup.reading) if setup and setup.reading else []
    line = capital(table_line(rules))
    if notes:
        line = f"{table_name(rules) if listed_name(rules) else t('casino.table')}: {rules}"
    say("\n".join([line, *map(printable, notes)]), "dim")


def about_rules(rules: Rules) -> list[str]:
    """The rules in words, then what `--rules` left to be assumed or had to spare."""
    setup = click.get_current_context().find_object(Setup)
    notes = reading_notes(setup.reading) if setup and setup.reading else []
    return [rules_sentence(rules), *map(printable, notes)]


def print_table(
    heading: Sequence[str] | None,
    rows: Iterable[Sequence["RenderableType"]],
    align: str = "",
    tight: bool = False,
) -> None:
    """`align` has an `r` for each column of figures."""
    from rich import box
    from rich.table import Table

    table = Table(box=box.SIMPLE_HEAD, show_header=bool(heading), show_edge=False, pad_edge=False)
    table.padding = (0, 0 if tight else 1)
    for column, name in enumerate(heading or [""] * len(align)):
        right = align[column : column + 1] == "r"
        table.add_column(name, justify="right" if right else "left", overflow="fold", min_width=3)
    for row in rows:
        table.add_row(*row)
    console().print(table)


def print_csv(rows: Iterable[Sequence[object]]) -> None:
    import csv

    csv.writer(sys.stdout, lineterminator="\n").writerows(rows)
