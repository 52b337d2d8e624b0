"""`blackjack simulate`."""

import math
import os
import secrets
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from typing import Any

import click

from blackjack_tui.cli.indices import chosen_set, index_set_option, solve_strategy
from blackjack_tui.cli.output import console, print_json, print_rules, print_table, say
from blackjack_tui.cli.setup import Setup, flag_for, json_option, pick, system_option, with_setup
from blackjack_tui.counting.strategy import Terms
from blackjack_tui.counting.worth import (
    ROUNDS_AN_HOUR,
    SAFE_RISK,
    Goal,
    Plan,
    Worth,
    appraise,
    even_ramp,
)
from blackjack_tui.engine.rules import CSM
from blackjack_tui.errors import UserError, naming
from blackjack_tui.i18n import t
from blackjack_tui.phrases import worth as words
from blackjack_tui.phrases.counting import count_name
from blackjack_tui.phrases.numbers import signed
from blackjack_tui.phrases.table import capital
from blackjack_tui.simulator.game import DECKS_TO
from blackjack_tui.store.setting_kinds import Kind, Limits, Whole
from blackjack_tui.store.settings import KINDS

_INTERRUPTED = 130


class _Error(Kind):
    def read(self, value: object, most_bet: int) -> float:
        try:
            chips = float(str(value))
        except ValueError:
            chips = math.nan
        if not 0 < chips < math.inf:
            raise UserError("worth.not_error", value=value)
        return chips


_KINDS = {
    "ramp": KINDS["ramp"],
    "sit_out_below": KINDS["sit_out_below"],
    "bots": KINDS["bots"],
    "bankroll": KINDS["stack"],
    "rounds_an_hour": Whole(1, 10_000, ROUNDS_AN_HOUR),
    "best_ramp": KINDS["limits"],
    "error": _Error(),
    "rounds": Whole(1000, 9_999_999_999, (1_000_000,)),
}


@click.command()
@system_option
@index_set_option
@click.option("--ramp", metavar="LIST", help="Bets at a true count of +1 or less, +2, and so on.")
@click.option(
    "--decks-to",
    default="half",
    metavar="|".join(DECKS_TO),
    help="How finely the decks left are judged. Default: half.",
)
@click.option("--sit-out-below", metavar="TC", help="Bet nothing under this true count.")
@click.option("--bots", metavar="N", help="Other players at the table, 0 to 4.")
@click.option("--bankroll", metavar="N", help="The chips at risk. Default: a new stack.")
@click.option("--rounds-an-hour", metavar="N", help="Default: 200 alone, 70 at a full table.")
@click.option("--best-ramp", metavar="MIN-MAX", help="Find the best ramp inside this spread.")
@click.option("--error", metavar="X", help="Stop at this standard error, in chips a 100 rounds.")
@click.option("--rounds", metavar="N", help="Stop after this many rounds instead.")
@click.option("--seed", type=int, metavar="N", help="The same seed gives the same answer.")
@json_option
@with_setup
def simulate(
    setup: Setup,
    system: str | None,
    index_set: str | None,
    decks_to: str,
    seed: int | None,
    as_json: bool,
    **flags: str | None,
) -> int:
    """What a table is worth to a counter: the win, the risk, and the best bet ramp."""
    given, settings = _read(flags), setup.settings
    decks_to = pick("--decks-to", decks_to, list(DECKS_TO))
    goal = Goal(given.get("error"), given.get("rounds"), given.get("best_ramp"))
    ramp = even_ramp(goal.best_within) if goal.best_within else given.get("ramp", settings.ramp)
    terms = Terms(setup.rules, setup.system(system), chosen_set(setup, index_set), ramp)
    bots = given.get("bots", settings.bots)
    seed = secrets.randbits(32) if seed is None else seed

    sit_out_below = given.get("sit_out_below", settings.sit_out_below)
    plan = Plan(solve_strategy(terms, setup.cache()), bots, settings.seat, sit_out_below, decks_to)

    worth, status, started = None, 0, time.perf_counter()
    try:
        with closing(appraise(plan, goal, seed, _cores())) as answers, _progress(goal) as show:
            for worth in answers:
                show(worth)
    except KeyboardInterrupt:
        status = _INTERRUPTED
    seconds = time.perf_counter() - started

    bankroll = given.get("bankroll", settings.stack)
    pace = given.get("rounds_an_hour", ROUNDS_AN_HOUR[bots])
    if worth and as_json:
        print_json({**_fields(worth, bankroll, pace), "seed": seed, "seconds": round(seconds, 4)})
    elif worth:
        _print_verdict(worth, bankroll, pace, found=goal.best_within is not None)
        _print_counts(worth)
        _print_figures(worth, pace)
        ending = "worth.stopped" if status else "worth.played"
        say(t(ending, rounds=worth.tallies.rounds, seconds=seconds, seed=seed), "dim")
    return status


def _read(flags: dict[str, str | None]) -> dict[str, Any]:
    """The values of the flags that were given."""
    given = {}
    for name, text in flags.items():
        if text is not None:
            with naming(flag_for(name)):
                given[name] = _KINDS[name].read(text, Limits.most)
    for first, second in (("error", "rounds"), ("ramp", "best_ramp")):
        if first in given and second in given:
            raise UserError("error.together", first=flag_for(first), second=flag_for(second))
    return given


def _cores() -> int:
    """Those that this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def _progress(goal: Goal) -> Iterator[Callable[[Worth], None]]:
    """Gives a function to call with each answer, which a terminal shows beside a bar."""
    if not sys.stderr.isatty():
        yield lambda worth: None
        return
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TimeRemainingColumn

    # A line that filled the terminal would wrap at the echo of Ctrl+C, and be left behind.
    columns = "{task.description}", BarColumn(20), TaskProgressColumn(), TimeRemainingColumn()
    with Progress(*columns, console=console(stderr=True), transient=True) as bar:
        task = bar.add_task(t("worth.dealing"), total=1)
        yield lambda worth: bar.update(
            task,
            description=t("worth.so_far", win=_win_per_100(worth)),
            completed=goal.share_done(worth),
        )


def _fields(worth: Worth, bankroll: int, pace: int) -> dict[str, object]:
    price, plan = worth.price, worth.plan
    return {
        "rules": str(plan.strategy.terms.rules),
        "system": plan.system.name,
        "win_per_100": 100 * price.win,
        "win_error": 100 * worth.error,
        "sd": price.sd,
        "average_bet": price.average_bet,
        "win_per_hour": pace * price.win,
        "rounds_an_hour": pace,
        "n0": price.n0,
        "score": price.score,
        "bankroll": bankroll,
        "risk_of_ruin": price.ruin(bankroll),
        "bankroll_needed": words.safe_bankroll(price),
        "ramp": worth.ramp.bets,
        "count": "true" if plan.system.balanced else "running",
        "by_count": [
            {
                "true_count": row.at,
                "frequency": row.frequency,
                "advantage": row.advantage,
                "bet": worth.bet_at(row.at),
            }
            for row in worth.by_count
        ],
        "rounds": worth.tallies.rounds,
    }


def _print_verdict(worth: Worth, bankroll: int, pace: int, found: bool) -> None:
    rules = worth.plan.strategy.terms.rules
    say(" ".join(words.verdict(worth.price, bankroll, pace)), "bold")
    if found:
        say(words.best_ramp_words(worth))
    if rules.penetration == CSM:
        say(t("worth.csm"))
    say()
    say(words.plan_words(worth.plan))
    print_rules(rules)


def _print_counts(worth: Worth) -> None:
    below = worth.plan.sit_out_below or 0
    bands = worth.bands(min(-4, below - 1), max(8, below, len(worth.ramp.bets)))
    heading = [t(f"worth.{name}") for name in ("frequency", "advantage", "bet", "part")]
    rows = [
        (
            name,
            f"{band.frequency:.1%}",
            signed(band.advantage, ".2%"),
            words.bet_words(band),
            signed(100 * band.frequency * band.advantage * band.bet, ",.2f"),
        )
        for name, band in zip(words.band_names(bands), bands, strict=True)
    ]
    print_table([capital(count_name(worth.plan.system)), *heading], rows, "rrrrr")
    say()


def _print_figures(worth: Worth, pace: int) -> None:
    price = worth.price
    rows = [
        (t("worth.per_100"), _win_per_100(worth)),
        (t("worth.average_bet"), f"{price.average_bet:,.2f}"),
        (t("worth.sd"), f"{price.sd:,.2f}"),
        (t("worth.pace"), f"{pace:,}"),
    ]
    if price.n0 and price.score:
        rows += [
            (t("worth.n0"), t("worth.n0_value", rounds=price.n0, hours=price.n0 / pace)),
            ("SCORE", f"{price.score:,.1f}"),
            (t("worth.needed", risk=words.chance(SAFE_RISK)), f"{words.safe_bankroll(price):,}"),
        ]
    print_table(None, rows, "ll")
    say()


def _win_per_100(worth: Worth) -> str:
    """To as many places as its error has meaning."""
    error = 100 * worth.error
    places = min(6, max(0, 1 - math.floor(math.log10(error)))) if error else 0
    return f"{signed(100 * worth.price.win, f',.{places}f')} ± {error:,.{places}f}"
