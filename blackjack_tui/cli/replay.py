"""`blackjack replay`."""

import re

import click

from blackjack_tui.cli.output import print_json, print_rules, print_table, say
from blackjack_tui.cli.setup import Setup, json_option, with_setup
from blackjack_tui.engine import replay as engine
from blackjack_tui.engine.cards import total
from blackjack_tui.engine.money import CHIP, money, signed_money
from blackjack_tui.engine.report import round_json
from blackjack_tui.errors import UserError
from blackjack_tui.i18n import t
from blackjack_tui.phrases.table import cards_label, result_words
from blackjack_tui.readers.cards import read_cards


@click.command()
@click.option("--cards", required=True, metavar="LIST", help="In the order they leave the shoe.")
@click.option("--actions", default="", metavar="LIST", help="Such as 'split double stand'.")
@click.option("--chips", default="1000", metavar="N", help="Chips before the bet. Default: 1000.")
@click.option("--bet", default="10", metavar="N", help="In whole chips. Default: 10.")
@json_option
@with_setup
def replay(setup: Setup, cards: str, actions: str, chips: str, bet: str, as_json: bool) -> None:
    """Play one round from given cards and actions, with no screen."""
    rules = setup.rules
    (shoe,) = read_cards(rules.decks, cards)
    view = engine.replay(rules, _amount("--chips", chips), _amount("--bet", bet), shoe, actions)
    seat = view.seats[0]
    if as_json:
        print_json(round_json(seat, view.dealer))
        return
    print_rules(rules)
    rows = [
        (
            t("table.player"),
            cards_label(h.cards),
            str(total(h.cards).points),
            result_words(h, rules),
        )
        for h in seat.hands
    ]
    rows.append((t("table.dealer"), cards_label(view.dealer), str(total(view.dealer).points), ""))
    if seat.insurance:
        rows.append((t("move.insure"), "", "", signed_money(seat.insurance_net)))
    print_table(None, rows, "llrl")
    say("\n" + t("replay.result", net=signed_money(seat.net), chips=money(seat.chips)), "bold")


def _amount(flag: str, text: str) -> int:
    match = re.fullmatch(r"(\d{1,13}|\d{1,3}(?:,\d{3}){1,3})(?:\.(\d{1,2})0*)?", text.strip())
    if not match:
        raise UserError("error.in", place=flag, problem=UserError("replay.amount", text=text))
    return int(match[1].replace(",", "")) * CHIP + int((match[2] or "").ljust(2, "0"))
