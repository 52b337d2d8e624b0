"""`blackjack stats`."""

import sys
import time
from contextlib import closing

import click

from blackjack_tui.cli.options import Setup, json_option, with_setup
from blackjack_tui.cli.output import print_json, print_table, say
from blackjack_tui.errors import UserError
from blackjack_tui.game.progress import Progress, progress_json, read_facts, work_out
from blackjack_tui.i18n import t
from blackjack_tui.phrases import progress as words
from blackjack_tui.store import totals
from blackjack_tui.store.database import Database


@click.command()
@click.option("--reset", is_flag=True, help="Forget all but the chips, keeping a backup.")
@click.option("--yes", is_flag=True, help="With --reset: do not ask first.")
@json_option
@with_setup
def stats(setup: Setup, reset: bool, yes: bool, as_json: bool) -> None:
    """Your results, accuracy, costliest mistakes and drills."""
    if reset:
        _reset(setup, yes, as_json)
        return
    with closing(Database.for_reading(setup.places.database)) as db:
        facts = read_facts(db)
    progress = work_out(facts, setup.rules, setup.cache().chart, time.time())
    if as_json:
        print_json(progress_json(progress))
    else:
        _print(progress)


def _print(progress: Progress) -> None:
    facts = progress.facts
    hands = f"{facts.totals.wins:,} / {facts.totals.losses:,} / {facts.totals.pushes:,}"
    rows = [*words.chips_rows(progress), (t("stats.hands"), hands), *words.accuracy_rows(progress)]
    print_table(None, [*rows, (t("stats.new_stacks"), str(facts.totals.new_stacks))], "lr")
    if not facts.totals.rounds:
        say("\n" + t("stats.empty"))
    if len(progress.trend) > 1:
        first, last = progress.trend[0], progress.trend[-1]
        say("\n" + t("stats.trend", first=first, last=last))
    if facts.leaks:
        say("\n" + t("progress.costliest"), "bold")
        heading, *rows = words.leak_table(progress)
        print_table(heading, rows, "llrr")
    say()
    heading, *rows = words.drill_table(progress)
    print_table(heading, rows, "lrr")
    levels = [f"{t(f'mastery.{level.name}')} {n}" for level, n in progress.mastered.items()]
    say("\n" + t("stats.cells", levels=", ".join(levels), due=progress.due))
    for line in words.best_time_lines(progress):
        say(line)


def _reset(setup: Setup, yes: bool, as_json: bool) -> None:
    if not yes:
        if not sys.stdin.isatty():
            raise UserError("stats.confirm_flag")
        if not click.confirm(t("progress.reset_ask"), err=True):
            return
    with closing(Database.for_playing(setup.places.database)) as db:
        backup = totals.reset(db, time.time())
    if as_json:
        print_json({"backup": str(backup)})
    else:
        print(t("progress.reset_done", path=backup))
