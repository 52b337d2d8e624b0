"""The options that commands share."""

from collections.abc import Callable
from functools import wraps
from typing import Any

import click

from blackjack_tui.cli.setup import Setup
from blackjack_tui.counting.systems import SYSTEMS
from blackjack_tui.i18n import LANGUAGES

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
