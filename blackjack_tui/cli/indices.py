"""`blackjack indices`."""

import sys

import click

from blackjack_tui.cli import options
from blackjack_tui.cli.output import console, print_json, print_rules, print_table, say
from blackjack_tui.engine.cards import value_name
from blackjack_tui.engine.rules import Rules
from blackjack_tui.i18n import t
from blackjack_tui.phrases.coach import move_name
from blackjack_tui.phrases.numbers import signed
from blackjack_tui.phrases.table import capital, spot_words
from blackjack_tui.solver.cache import Cache
from blackjack_tui.solver.chart import INSURANCE
from blackjack_tui.solver.index_plays import Indices
from blackjack_tui.training.counting import System


@click.command()
@options.system_option
@options.no_cache_option
@options.json_option
@options.with_setup
def indices(setup: options.Setup, system: str | None, no_cache: bool, as_json: bool) -> None:
    """The plays that change with the true count, most valuable first."""
    rules, counting = setup.rules, options.need_balanced(setup.system(system))
    plays = solve_with_bar(setup.cache(no_cache), rules, counting)
    if as_json:
        insurance = next(play for play in plays if play.spot == INSURANCE)
        listed = [
            {
                "hand": play.spot.row,
                "up": value_name(play.spot.up),
                "below": play.below,
                "at_or_above": play.at_or_above,
                "index": play.crossing,
                "gain": play.gain,
            }
            for play in plays
            if play is not insurance
        ]
        head = {"rules": str(rules), "system": counting.name, "insurance": insurance.crossing}
        print_json({**head, "insurance_gain": insurance.gain, "plays": listed})
        return
    print_rules(rules)
    say(t("indices.title", system=counting.name) + "\n", "bold")
    heading = [t(f"indices.{name}") for name in ("hand", "below", "index", "above", "gain")]
    rows = [
        (
            capital(spot_words(spot)),
            move_name(low),
            signed(at, ".1f"),
            move_name(high),
            f"{gain:.4%}",
        )
        for spot, low, high, at, gain in plays
    ]
    print_table(heading, rows, "llrlr")


def solve_with_bar(cache: Cache, rules: Rules, system: System) -> Indices:
    if not sys.stderr.isatty():
        return cache.indices(rules, system.tags)
    from rich.progress import Progress

    with Progress(console=console(stderr=True), transient=True) as bar:
        task = bar.add_task(t("count.solving"), total=1)
        return cache.indices(rules, system.tags, lambda done: bar.update(task, completed=done))
