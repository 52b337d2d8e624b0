"""`blackjack daily`, `learn` and `drill`: the commands that open the game on a screen."""

import re
from datetime import date

import click

from blackjack_tui.cli.common import system_option, with_setup
from blackjack_tui.cli.indices import index_set_option
from blackjack_tui.cli.play import play
from blackjack_tui.cli.setup import Setup, pick
from blackjack_tui.engine.rules import CSM, HOUSE
from blackjack_tui.errors import UserError, naming
from blackjack_tui.store.settings import OFF
from blackjack_tui.training.drill_plan import REHEARSAL, SHOE_PACE, TOPICS, DrillKind, DrillPlan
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


@click.command()
@click.option("--seed", type=int, metavar="N", help="Repeatable hands. Progress is still saved.")
@with_setup
def learn(setup: Setup, seed: int | None) -> int:
    """Short lessons, from the rules of the game to the whole chart."""
    return play(setup, seed, None, {}, Route.LEARN)


@click.command()
@click.argument("kind", default="strategy", metavar=f"[{'|'.join(DrillKind)}]")
@click.option("--only", default="", metavar="LIST", help=f"Any of {', '.join(TOPICS)}.")
@click.option(
    "--length", type=click.IntRange(1, 500), metavar="N", help="Questions, or shoes in `casino`."
)
@click.option("--seed", type=int, metavar="N", help="Repeatable hands. Progress is still saved.")
@system_option
@index_set_option
@click.option("--at-a-time", type=click.IntRange(1, 3), default=1, help="Cards, in `count`.")
@click.option("--pace", type=click.FloatRange(0.1, 10), help="Seconds for each, in `count`.")
@click.option("--shoe", is_flag=True, help="A whole shoe in mixed groups, in `count`.")
@with_setup
def drill(
    setup: Setup,
    kind: str,
    only: str,
    length: int | None,
    seed: int | None,
    system: str | None,
    index_set: str | None,
    at_a_time: int,
    pace: float | None,
    shoe: bool,
) -> int:
    """Open a drill straight away."""
    kind = DrillKind(pick("drill", kind, list(DrillKind)))
    topics = tuple(pick("--only", word, list(TOPICS)) for word in re.findall(r"[^\s,;]+", only))
    if topics and not kind.deals_hands:
        raise UserError("drill.no_topics", kind=kind)
    if set(topics) == {"surrender"} and not setup.rules.surrender:
        raise UserError("error.in", place="--only", problem=UserError("illegal.surrender_rule"))
    if kind is DrillKind.CASINO and (system or "").strip().lower() == OFF:
        return play(setup, seed, None, {}, REHEARSAL._replace(length=length))
    counting = setup.system(system)
    if kind is DrillKind.TRUE_COUNT and not counting.balanced:
        raise UserError("count.by_running", system=counting.name)
    if kind is DrillKind.CASINO and setup.rules.penetration == CSM:
        raise UserError("count.machine")
    plan = DrillPlan(kind, topics, (), counting, at_a_time, pace or 0.0, length)
    if shoe:
        plan = plan._replace(whole_shoe=True, pace=pace or SHOE_PACE)
    return play(setup, seed, None, {} if index_set is None else {"index_set": index_set}, plan)
