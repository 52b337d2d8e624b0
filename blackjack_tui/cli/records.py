"""`blackjack stats` and `history`: the player's record, its backups and its export."""

import json
import sys
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from typing import Any

import click

from blackjack_tui.cli.common import (
    json_option,
    print_csv,
    print_json,
    print_table,
    say,
    with_setup,
)
from blackjack_tui.cli.setup import Setup, pick
from blackjack_tui.engine.cards import card_named, is_natural
from blackjack_tui.engine.money import CHIP, money, signed_money
from blackjack_tui.errors import UserError, printable
from blackjack_tui.files import user_path
from blackjack_tui.i18n import t
from blackjack_tui.phrases import progress as words
from blackjack_tui.phrases.course import patterns_words
from blackjack_tui.phrases.play import story_lines
from blackjack_tui.phrases.skill import readiness_words
from blackjack_tui.phrases.table import cards_label
from blackjack_tui.store import backups
from blackjack_tui.store.database import Database
from blackjack_tui.store.history import export
from blackjack_tui.store.totals import totals
from blackjack_tui.training.progress import Progress, progress_json, read_facts, work_out


@click.command()
@click.option("--reset", is_flag=True, help="Forget all but the chips, keeping a backup.")
@click.option("--restore", metavar="BACKUP", help="Go back to a backup, keeping what it replaces.")
@click.option("--yes", is_flag=True, help="With --reset or --restore: do not ask first.")
@json_option
@with_setup
def stats(setup: Setup, reset: bool, restore: str | None, yes: bool, as_json: bool) -> None:
    """Your skill, your chips, and what to practise."""
    if reset and restore is not None:
        raise UserError("error.together", first="--reset", second="--restore")
    if restore is not None:
        _restore(setup, restore, yes, as_json)
        return
    if reset:
        _reset(setup, yes, as_json)
        return
    rules, solve, stack = setup.rules, setup.cache().chart, setup.settings.stack * CHIP
    with closing(Database.for_reading(setup.places.database)) as db, db.decoding():
        progress = work_out(read_facts(db, rules, solve(rules), stack, time.time()), rules, solve)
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


Round = dict[str, Any]
_SHOWN = 20
_COLUMNS = (
    *("round", "time", "rules", "bet", "hands", "totals", "outcomes", "dealer", "dealer_total"),
    *("actions", "insurance_net", "net", "chips", "new_stack", "mistakes", "ev_lost"),
    *("running_count", "true_count", "ramp_bet", "bets"),
)


@click.command()
@click.option("--format", "form", default="table", metavar="table|csv|json", help="The form.")
@click.option(
    "--last",
    type=click.IntRange(1, 10**12),
    metavar="N",
    help=f"Only the latest rounds. Default: {_SHOWN} in a table, otherwise all.",
)
@json_option
@with_setup
def history(setup: Setup, form: str, last: int | None, as_json: bool) -> None:
    """Finished rounds, oldest first."""
    form = "json" if as_json else pick("--format", form, ["table", "csv", "json"])
    with (
        closing(Database.for_reading(setup.places.database)) as db,
        db.decoding(),
        closing(export(db, last or (_SHOWN if form == "table" else None))) as rounds,
    ):
        if form == "json":
            _stream_json(rounds)
        elif form == "csv":
            print_csv(_csv_rows(rounds))
        else:
            _print_rounds(list(rounds))


def _stream_json(rounds: Iterable[Round]) -> None:
    lead = "["
    for played in rounds:
        print(lead + json.dumps(played), end="")
        lead = ",\n "
    print("[]" if lead == "[" else "]")


def _csv_rows(rounds: Iterable[Round]) -> Iterator[Sequence[object]]:
    # Cards keep their suits and hands are joined by a bar: a spreadsheet would take 10-6 or 8/8
    # for a date. No text starts with a sign, which would make it a formula.
    yield _COLUMNS
    for played in rounds:
        hands = played["hands"]
        costs = [decision["cost"] for decision in played["decisions"] if decision["mistake"]]
        cells = played | {
            "bets": " | ".join(map(str, played["bets"])),
            "hands": " | ".join(" ".join(hand["cards"]) for hand in hands),
            "totals": " | ".join(str(hand["total"]) for hand in hands),
            "outcomes": " | ".join(hand["outcome"] for hand in hands),
            "dealer": " ".join(played["dealer"]["cards"]),
            "dealer_total": played["dealer"]["total"],
            "actions": " ".join(played["actions"]),
            "mistakes": len(costs),
            "ev_lost": round(sum(costs), 4),
        }
        yield [cells[column] for column in _COLUMNS]


def _print_rounds(rounds: list[Round]) -> None:
    if not rounds:
        say(t("stats.empty"))
        return

    def cards(hand: Round, split: bool = False) -> str:
        held = tuple(map(card_named, hand["cards"]))
        blackjack = is_natural(held) and not split
        return f"{cards_label(held)} ({t('table.blackjack_short') if blackjack else hand['total']})"

    def hands(played: Round) -> list[str]:
        spots = [hand["spot"] for hand in played["hands"]]
        return [cards(hand, split=spots.count(hand["spot"]) > 1) for hand in played["hands"]]

    rows = [
        (
            f"{played['round']:,}",
            played["time"][5:16].replace("T", " "),
            "\n".join(hands(played)),
            cards(played["dealer"]),
            signed_money(round(played["net"] * CHIP)),
            "".join("×" for decision in played["decisions"] if decision["mistake"]),
        )
        for played in rounds
    ]
    heading = ("#", t("history.time"), t("table.player"), t("table.dealer"), t("stats.net"), "")
    print_table(heading, rows, "rlllrl")
