"""`blackjack replay`."""

import re

import click

from blackjack_tui.cli.common import (
    json_option,
    print_json,
    print_rules,
    print_table,
    say,
    with_setup,
)
from blackjack_tui.cli.setup import Setup
from blackjack_tui.engine import replay as engine
from blackjack_tui.engine.cards import Card, total
from blackjack_tui.engine.money import CHIP, money, signed_money
from blackjack_tui.engine.replay import round_json
from blackjack_tui.engine.state import View
from blackjack_tui.errors import UserError, naming
from blackjack_tui.i18n import t
from blackjack_tui.phrases.table import cards_label, result_words
from blackjack_tui.readers.cards import read_cards
from blackjack_tui.readers.numbers import plain, read_amount

_THOUSANDS = re.compile(r"\$?[1-9]\d{0,2}(,\d{3})+(\.0*)?")
_MOST_CHIPS = 10**13


@click.command()
@click.option("--cards", required=True, metavar="LIST", help="In the order they leave the shoe.")
@click.option("--actions", default="", metavar="LIST", help="Such as 'split double stand'.")
@click.option("--chips", default="1000", metavar="N", help="Chips before the bet. Default: 1000.")
@click.option(
    "--bet", default="10", metavar="N", help="In whole chips; 10,25 plays two spots. Default: 10."
)
@json_option
@with_setup
def replay(setup: Setup, cards: str, actions: str, chips: str, bet: str, as_json: bool) -> None:
    """Play one round from given cards and actions, with no screen."""
    rules = setup.rules
    (shoe,) = read_cards(rules.decks, cards)
    purse = _amount("--chips", chips)
    view = engine.replay(rules, purse, _bets(bet, purse), shoe, actions)
    if as_json:
        print_json(round_json(view))
        return
    print_rules(rules)
    print_table(None, _rows(view), "llrl")
    say("\n" + t("replay.result", net=signed_money(view.net), chips=money(view.chips)), "bold")


def _rows(view: View) -> list[tuple[str, str, str, str]]:
    def row(name: str, cards: tuple[Card, ...], result: str = "") -> tuple[str, str, str, str]:
        return name, cards_label(cards), str(total(cards).points), result

    rows = []
    for number, spot in enumerate(view.own, 1):
        name = t("replay.spot", number=number) if len(view.own) > 1 else t("table.player")
        rows += [row(name, hand.cards, result_words(hand, view.rules)) for hand in spot.hands]
        if spot.insurance:
            rows.append((t("move.insure"), "", "", signed_money(spot.insurance_net)))
    return [*rows, row(t("table.dealer"), view.dealer)]


def _bets(text: str, purse: int) -> tuple[int, ...]:
    """A comma parts two spots, but 1,000 is one bet. So is 1,500, if the purse covers that."""
    text = plain(text)
    if _THOUSANDS.fullmatch(text):
        whole = _amount("--bet", text)
        if whole <= purse or ",0" in text:
            return (whole,)
    # Where spaces part the bets, a comma with no space after it marks thousands.
    between = r"\s*,\s+|\s+,?|,(?!\d{3})" if " " in text else r",(?!0\d\d)"
    return tuple(_amount("--bet", part) for part in re.split(between, text))


def _amount(flag: str, text: str) -> int:
    with naming(flag):
        chips = read_amount(text)
    if chips is None or not 0 <= chips < _MOST_CHIPS or chips != round(chips, 2):
        raise UserError("error.in", place=flag, problem=UserError("replay.amount", text=text))
    return round(chips * CHIP)
