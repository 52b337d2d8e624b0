"""`blackjack stats`."""

import sys
import time
from contextlib import closing

import click

from blackjack_tui.cli.options import json_option, with_setup
from blackjack_tui.cli.output import print_json, print_table, say
from blackjack_tui.cli.setup import Setup
from blackjack_tui.engine.money import CHIP, money
from blackjack_tui.errors import UserError, printable
from blackjack_tui.i18n import t
from blackjack_tui.phrases import progress as words
from blackjack_tui.phrases.skill import readiness_words
from blackjack_tui.phrases.story import story_lines
from blackjack_tui.phrases.today import patterns_words
from blackjack_tui.progress.stats import Progress, progress_json, read_facts, work_out
from blackjack_tui.store import backups
from blackjack_tui.store.database import Database
from blackjack_tui.store.places import user_path
from blackjack_tui.store.totals import totals


@click.command()
@click.option("--reset", is_flag=True, help="Forget all but the chips, keeping a backup.")
@click.option("--restore", metavar="BACKUP", help="Go back to a backup, keeping what it replaces.")
@click.option("--yes", is_flag=True, help="With --reset or --restore: do not ask first.")
@json_option
@with_setup
def stats(setup: Setup, reset: bool, restore: str | None, yes: bool, as_json: bool) -> None:
    """How well you play, how your chips have gone and what to practise."""
    if reset and restore is not None:
        raise UserError("error.together", first="--reset", second="--restore")
    if restore is not None:
        _restore(setup, restore, yes, as_json)
        return
    if reset:
        _reset(setup, yes, as_json)
        return
    rules, solve, stack = setup.rules, setup.cache().chart, setup.settings.stack * CHIP
    with closing(Database.for_reading(setup.places.database)) as db:
        facts = read_facts(db, rules, solve(rules), stack, time.time())
    progress = work_out(facts, rules, solve)
    if as_json:
        print_json(progress_json(progress))
    else:
        _print(progress)


def _print(progress: Progress) -> None:
    facts = progress.facts
    say("\n".join([*words.skill_lines(progress), readiness_words(facts.readiness)]))
    if facts.exams:
        _print_table(words.exam_table(progress, len(facts.exams)), "llrrl")
    hands = f"{facts.totals.wins:,} / {facts.totals.losses:,} / {facts.totals.pushes:,}"
    rows = [*words.chips_rows(progress), (t("stats.hands"), hands), *words.accuracy_rows(progress)]
    say()
    print_table(None, [*rows, *words.record_rows(progress)], "lr")
    if progress.story:
        say("\n" + "\n".join(story_lines(progress.story)))
    if progress.fairness:
        _print_table(words.fairness_table(progress.fairness), "lrr")
    else:
        say("\n" + t("stats.empty"))
    if facts.leaks:
        _print_table(words.leak_table(progress), "llrr")
    if len(scores := words.drill_table(progress)) > 1:
        _print_table(scores, "lrr")
    levels = [f"{t(f'mastery.{level.name}')} {n}" for level, n in progress.mastered.items()]
    say("\n" + patterns_words(facts.today))
    say(t("stats.cells", levels=", ".join(levels), due=progress.due))
    for lines in (words.counting_lines, words.best_time_lines, words.daily_lines):
        for line in lines(progress):
            say(line)


def _print_table(table: words.TextRows, align: str) -> None:
    heading, *rows = table
    say()
    print_table(heading, rows, align)


def _reset(setup: Setup, yes: bool, as_json: bool) -> None:
    if not (yes or _agreed("--reset", t("store.reset_ask"))):
        return
    with closing(Database.for_playing(setup.places.database)) as db:
        kept = backups.reset(db, time.time())
    if as_json:
        print_json({"backup": str(kept)})
    else:
        print(t("store.reset_done", name=kept and kept.name))
        print(t("store.kept", path=printable(kept)))


def _restore(setup: Setup, name: str, yes: bool, as_json: bool) -> None:
    database = setup.places.database
    path = backups.find_backup(user_path(name), database)
    with backups.opened(path) as backup:
        held = totals(backup)
        about = {"count": held.rounds, "chips": money(held.chips)}
        if not (yes or _agreed("--restore", t("store.restore_ask", **about))):
            return
        kept = backups.restore(backup, database, time.time())
    if as_json:
        print_json({"restored": str(path), "backup": kept and str(kept)})
        return
    print(t("store.restored", **about))
    if kept:
        print(t("store.kept", path=printable(kept)))


def _agreed(flag: str, question: str) -> bool:
    if not (sys.stdin and sys.stdin.isatty()):
        raise UserError("store.confirm_flag", flag=flag)
    return click.confirm(question, err=True)
