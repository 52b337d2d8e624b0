"""`blackjack daily`."""

from datetime import date

import click

from blackjack_tui.cli.options import with_setup
from blackjack_tui.cli.play import play
from blackjack_tui.cli.setup import Setup
from blackjack_tui.engine.rules import HOUSE
from blackjack_tui.errors import UserError, naming
from blackjack_tui.ui.routes import DailyShoe, Route


@click.command()
@click.option("--date", "day", metavar="YYYY-MM-DD", help="An earlier day's shoe. Default: today.")
@with_setup
def daily(setup: Setup, day: str | None) -> int:
    """Twenty rounds, the same for everyone on a date. Get every decision right."""
    if setup.reading and setup.rules != HOUSE:
        raise UserError("daily.house_only")
    with naming("--date"):
        first = Route.DAILY if day is None else DailyShoe(_read_date(day))
    return play(setup, None, None, {}, first)


def _read_date(text: str) -> date:
    try:
        day = date.fromisoformat(text.strip())
    except ValueError:
        raise UserError("daily.bad_date", word=text) from None
    if day > date.today():
        raise UserError("daily.future", date=day)
    return day
