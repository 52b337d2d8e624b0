"""`blackjack learn`."""

import click

from blackjack_tui.cli.options import with_setup
from blackjack_tui.cli.play import play
from blackjack_tui.cli.setup import Setup
from blackjack_tui.ui.routes import Route


@click.command()
@click.option("--seed", type=int, metavar="N", help="Repeatable hands. Progress is still saved.")
@with_setup
def learn(setup: Setup, seed: int | None) -> int:
    """Short lessons, from the rules of the game to the whole chart."""
    return play(setup, seed, None, {}, Route.LEARN)
