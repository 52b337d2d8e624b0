"""`blackjack count`."""

import click

from blackjack_tui.cli.options import json_option, system_option, with_setup
from blackjack_tui.cli.output import print_json, print_table, say
from blackjack_tui.cli.setup import Setup
from blackjack_tui.counting.systems import count_cards
from blackjack_tui.i18n import t
from blackjack_tui.phrases.numbers import signed
from blackjack_tui.readers.cards import read_cards


@click.command()
@click.argument("cards", nargs=-1)
@system_option
@json_option
@with_setup
def count(setup: Setup, cards: tuple[str, ...], system: str | None, as_json: bool) -> None:
    """The running and true count after some cards."""
    counting, decks = setup.system(system), setup.rules.decks
    (seen,) = read_cards(decks, " ".join(cards))
    running, decks_left, true = count_cards(counting, decks, seen)
    if as_json:
        whole = int(running) if running == int(running) else running
        print_json({"running": whole, "true": true, "decks_left": decks_left})
        return
    say(f"{counting.name}, {t('rule.decks', count=decks)}", "bold")
    rows = [
        (t("count.running"), signed(running)),
        (t("count.true"), "–" if true is None else signed(true, ".2f")),
        (t("count.decks_left"), f"{decks_left:.2f}"),
    ]
    print_table(None, rows, "lr")
    if not counting.balanced:
        say(t("count.by_running", system=counting.name), "dim")
