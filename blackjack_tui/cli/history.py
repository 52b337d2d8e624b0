"""`blackjack history`."""

import json
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from typing import Any

import click

from blackjack_tui.cli.options import json_option, with_setup
from blackjack_tui.cli.output import print_csv, print_table, say
from blackjack_tui.cli.setup import Setup, pick
from blackjack_tui.engine.cards import card_named
from blackjack_tui.engine.money import CHIP, signed_money
from blackjack_tui.i18n import t
from blackjack_tui.phrases.table import cards_label
from blackjack_tui.store.database import Database
from blackjack_tui.store.history import export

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
        closing(export(db, last or (_SHOWN if form == "table" else None))) as rounds,
    ):
        if form == "json":
            _stream_json(rounds)
        elif form == "csv":
            print_csv(_csv_rows(rounds))
        else:
            _print(list(rounds))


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


def _print(rounds: list[Round]) -> None:
    if not rounds:
        say(t("stats.empty"))
        return

    def cards(hand: Round) -> str:
        return f"{cards_label(map(card_named, hand['cards']))} ({hand['total']})"

    rows = [
        (
            f"{played['round']:,}",
            played["time"][5:16].replace("T", " "),
            "\n".join(map(cards, played["hands"])),
            cards(played["dealer"]),
            signed_money(round(played["net"] * CHIP)),
            "".join("×" for decision in played["decisions"] if decision["mistake"]),
        )
        for played in rounds
    ]
    heading = ("#", t("history.time"), t("table.player"), t("table.dealer"), t("stats.net"), "")
    print_table(heading, rows, "rlllrl")
