"""`blackjack edge`."""

import time

import click

from blackjack_tui.cli.options import json_option, no_cache_option, seen_option, with_setup
from blackjack_tui.cli.output import print_json, print_rules, say
from blackjack_tui.cli.setup import Setup
from blackjack_tui.engine.cards import remaining
from blackjack_tui.i18n import t
from blackjack_tui.phrases.numbers import signed
from blackjack_tui.phrases.rules import edge_words
from blackjack_tui.phrases.table import capital
from blackjack_tui.readers.cards import read_cards


@click.command()
@seen_option
@no_cache_option
@json_option
@with_setup
def edge(setup: Setup, seen: str, no_cache: bool, as_json: bool) -> None:
    """The house edge, with perfect play and no insurance."""
    rules = setup.rules
    (gone,) = read_cards(rules.decks, seen)
    if gone or no_cache:
        from blackjack_tui.solver.whole_game import WholeGame

        start = time.perf_counter()
        player_ev = WholeGame(rules, remaining(rules.decks, gone)).player_ev()
    else:
        start = time.perf_counter()
        player_ev = setup.cache().chart(rules).player_ev
    seconds = time.perf_counter() - start
    if as_json:
        print_json({"rules": str(rules), "player_ev": player_ev, "seconds": round(seconds, 4)})
        return
    print_rules(rules)
    say(capital(edge_words(player_ev)), "bold")
    say(t("edge.detail", ev=signed(player_ev, ".6f"), seconds=seconds))
