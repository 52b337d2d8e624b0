"""`blackjack simulate`, and what it prints for people and for programs."""

import os
import secrets
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from math import floor, log10
from typing import Any, NamedTuple

import click

from blackjack_tui.cli.common import (
    console,
    json_option,
    print_json,
    print_rules,
    print_table,
    say,
    with_setup,
)
from blackjack_tui.cli.indices import chosen_set, index_set_option, solve_strategy
from blackjack_tui.cli.setup import Setup, flag_for, pick
from blackjack_tui.counting.index_sets import NONE
from blackjack_tui.counting.plan import BetPlan, plain_ramp
from blackjack_tui.counting.systems import HI_LO, SYSTEMS, System
from blackjack_tui.engine.rules import CSM
from blackjack_tui.errors import UserError, naming
from blackjack_tui.i18n import t
from blackjack_tui.phrases import plan as words
from blackjack_tui.phrases.counting import (
    bet_words,
    converted_words,
    count_name,
    exit_words,
    held_words,
)
from blackjack_tui.phrases.numbers import chance, percent, signed
from blackjack_tui.phrases.table import capital
from blackjack_tui.phrases.trip import trip_sentences, trip_title
from blackjack_tui.play.preferences import saved_bets
from blackjack_tui.readers.numbers import plain, read_decimal, read_whole
from blackjack_tui.readers.ramps import read_ramp
from blackjack_tui.simulator.best_ramp import RampBounds
from blackjack_tui.simulator.game import DECKS_TO
from blackjack_tui.simulator.simulation import (
    HIGH_RISK,
    WALK,
    PlanSearch,
    SimulationGoal,
    SimulationResult,
    SimulationSetup,
    even_ramp,
    simulate_until,
)
from blackjack_tui.store.settings import KINDS, OFF
from blackjack_tui.strategy.advice import StrategyOptions
from blackjack_tui.training.trip import MOST_HOURS, Trip, trip_of

_SHOWN = -4, 8
"""The true counts beyond which the rows of one bet are shown as one."""


class PlayerCircumstances(NamedTuple):
    """What a run's figures are applied to. None of it changes the run."""

    bankroll: int
    pace: int
    risk: float
    trip: Trip | None


def fields(simulation: SimulationResult, outing: PlayerCircumstances) -> dict[str, object]:
    price, bets = simulation.price, simulation.plan.bets
    return {
        "rules": str(bets.rules),
        "system": bets.system.name if simulation.plan.counting else OFF,
        "win_per_100": 100 * price.win,
        "win_error": 100 * simulation.error,
        "sd": price.sd,
        "average_bet": price.average_bet,
        "win_per_hour": outing.pace * price.win,
        "rounds_an_hour": outing.pace,
        "n0": price.n0,
        "score": price.score,
        "bankroll": outing.bankroll,
        "risk_of_ruin": price.ruin(outing.bankroll),
        "risk": outing.risk,
        "bankroll_needed": words.safe_bankroll(price, outing.risk),
        "kelly_share": price.kelly_share(outing.bankroll),
        "steps": [{"from": at, "bet": bet.chips, "hands": bet.hands} for at, bet in bets.steps],
        "held": bets.held,
        "leave_below": bets.leave_below,
        "count": "true" if bets.system.balanced else "running",
        "by_count": [
            {
                "true_count": row.at,
                "frequency": row.frequency,
                "advantage": row.advantage,
                "bet": simulation.bet_in(row).chips,
                "hands": row.hands,
            }
            for row in simulation.by_count
        ],
        "trip": outing.trip._asdict() if outing.trip else None,
        "rounds": simulation.tallies.rounds,
    }


def print_report(
    simulation: SimulationResult, outing: PlayerCircumstances, bounds: RampBounds | None
) -> None:
    plan = simulation.plan
    say(" ".join(words.win_and_risk(simulation.price, outing.bankroll, outing.pace)), "bold")
    for line in filter(None, _advice(simulation, outing, bounds)):
        say(line)
    if bounds and simulation.price.average_bet:
        # Left for the terminal to wrap, so that it can be copied whole.
        print(t("worth.as_typed", ramp=plan.bets.ramp))
    say()
    say(" ".join([words.plan_words(plan) + ".", *exit_words(plan.bets)]))
    print_rules(plan.bets.rules)
    if plan.counting:
        _print_counts(simulation)
    _print_figures(simulation, outing)
    if outing.trip:
        say(trip_title(outing.trip), "bold")
        say(" ".join(trip_sentences(outing.trip, outing.bankroll)))
        say()


def win_per_100(simulation: SimulationResult) -> str:
    """To as many places as its error has meaning."""
    error = 100 * simulation.error
    places = min(6, max(0, 1 - floor(log10(error)))) if error else 0
    return f"{signed(100 * simulation.price.win, f',.{places}f')} ± {error:,.{places}f}"


def _advice(
    simulation: SimulationResult, outing: PlayerCircumstances, bounds: RampBounds | None
) -> list[str]:
    price, bets = simulation.price, simulation.plan.bets
    if not simulation.plan.counting:
        return [t("worth.bet_held", bet=bets.stake(0))] if bets.held else []
    lines = [converted_words(bets), held_words(bets)]
    if bounds and price.average_bet:
        lines.append(words.best_ramp_words(simulation, bounds, outing.risk))
    lines.append(words.kelly_words(price, outing.bankroll))
    sized = bounds is not None and bounds.risk is not None
    if not sized and price.win > 0 and price.ruin(outing.bankroll) > HIGH_RISK:
        lines.append(t("worth.too_risky", flags=_sizing_flags(bets, bounds)))
    if bets.rules.penetration == CSM:
        lines.append(t("worth.csm"))
    return lines


def _sizing_flags(bets: BetPlan, bounds: RampBounds | None) -> str:
    if bounds:
        return "--risk 5"
    chips = [bet.chips for _, bet in bets.steps]
    low, high = bets.limits or (min(chips), max(chips))
    return f"--best-ramp {low}-{high} --risk 5"


def _print_counts(simulation: SimulationResult) -> None:
    bands = simulation.bands(*_SHOWN)
    heading = [t(f"worth.{name}") for name in ("frequency", "advantage", "bet", "part")]
    rows = [
        (
            name,
            f"{band.frequency:.1%}",
            words.advantage_words(band),
            bet_words(band.bet) if band.bet.hands else t("worth.sit_out"),
            signed(100 * band.win, ",.2f"),
        )
        for name, band in zip(words.band_names(bands), bands, strict=True)
    ]
    print_table([capital(count_name(simulation.plan.system)), *heading], rows, "rrrrr")
    say()


def _print_figures(simulation: SimulationResult, outing: PlayerCircumstances) -> None:
    price, pace = simulation.price, outing.pace
    sits_out = simulation.plan.bets.sit_out_below is not None
    rows = [
        (t("worth.per_100"), win_per_100(simulation)),
        (t("worth.average_bet"), f"{price.average_bet:,.2f}"),
        (t("worth.sd"), f"{price.sd:,.2f}"),
        (t("worth.pace"), f"{pace:,}"),
    ]
    if sits_out:
        rows.append((t("worth.rounds_played"), chance(simulation.played)))
    if price.n0 and price.score:
        needed = words.safe_bankroll(price, outing.risk)
        rows += [
            (t("worth.n0"), t("worth.n0_value", rounds=price.n0, hours=price.n0 / pace)),
            ("SCORE", f"{price.score:,.1f}"),
            (t("worth.needed", risk=percent(outing.risk)), f"{needed:,}"),
        ]
    print_table(None, rows, "ll")
    say()
    if sits_out and price.score:
        say(t("worth.per_round") + "\n", "dim")


_INTERRUPTED = 130
_BEST = "best"
_READERS: dict[str, Callable[[str], Any]] = {
    "ramp": read_ramp,
    "best_ramp": KINDS["limits"].read,
    "risk": lambda text: read_decimal(plain(text).removesuffix("%"), 0.001, 99) / 100,
    "hands": KINDS["hands"].read,
    "bankroll": KINDS["stack"].read,
    "hours": partial(read_decimal, low=0.01, high=MOST_HOURS),
    "sit_out_below": KINDS["sit_out_below"].read,
    "leave_below": lambda text: _BEST if plain(text) == _BEST else KINDS["leave_below"].read(text),
    "walk": partial(read_decimal, low=0, high=120),
    "bots": KINDS["bots"].read,
    "rounds_an_hour": partial(read_whole, low=1, high=10_000),
    "error": partial(read_decimal, low=0.0001, high=1_000_000),
    "rounds": partial(read_whole, low=1000, high=9_999_999_999),
}
_FOR_COUNTERS = "best_ramp", "sit_out_below", "leave_below", "index_set"


@click.command()
@click.option(
    "--system",
    metavar="NAME",
    help=f"{', '.join(SYSTEMS)}, or off for no counting. Default: the saved one, or hi-lo.",
)
@index_set_option
@click.option("--ramp", metavar="RAMP", help='Your bets: "10,20,40", or "25, +1:50, +2:2x75".')
@click.option("--best-ramp", metavar="MIN-MAX", help="Find the best ramp inside this spread.")
@click.option("--risk", metavar="PERCENT", help="The risk of ruin that you accept.")
@click.option("--hands", metavar="N", help="Let the best ramp take up to this many hands.")
@click.option("--bankroll", metavar="N", help="The chips at risk. Default: a new stack.")
@click.option("--hours", metavar="H", help="Add what to expect of a trip this long.")
@click.option("--sit-out-below", metavar="TC", help="Bet nothing under this true count.")
@click.option(
    "--leave-below", metavar="TC|best", help="Walk to a fresh shoe under this true count."
)
@click.option("--walk", metavar="MINUTES", help=f"The time that a walk takes. Default: {WALK}.")
@click.option("--bots", metavar="N", help="Other players at the table, 0 to 4.")
@click.option(
    "--rounds-an-hour", metavar="N", help="Default: 200 with one hand dealt, 70 with five."
)
@click.option(
    "--decks-to",
    metavar="|".join(DECKS_TO),
    help="How finely the decks left are judged. Default: half, or quarter with 1 or 2 decks.",
)
@click.option("--error", metavar="X", help="Stop at this standard error, in chips a 100 rounds.")
@click.option("--rounds", metavar="N", help="Stop after this many rounds instead.")
@click.option("--seed", type=int, metavar="N", help="The same seed gives the same answer.")
@json_option
@with_setup
def simulate(
    setup: Setup,
    system: str | None,
    index_set: str | None,
    decks_to: str | None,
    seed: int | None,
    as_json: bool,
    **flags: str | None,
) -> int:
    """What a table is worth: the win, the risk, and the best bet ramp."""
    given, settings = _read(flags), setup.settings
    decks_to = decks_to and pick("--decks-to", decks_to, list(DECKS_TO))
    find_exit = given.get("leave_below") == _BEST
    if system is not None and pick("--system", system, [*SYSTEMS, OFF]) == OFF:
        bets = _flat_bets(setup, given, index_set)
        options = StrategyOptions(setup.rules, None, NONE, bets.kept)
    else:
        bets = _counter_bets(setup, setup.system(system), given)
        options = StrategyOptions(setup.rules, bets.system, chosen_set(setup, index_set), bets.kept)
    bankroll, bounds = given.get("bankroll", settings.stack), None
    if "best_ramp" in given:
        low, high = given["best_ramp"]
        bounds = RampBounds(low, high, given.get("hands", 1), given.get("risk"), bankroll)
        options = options._replace(ramp=even_ramp(bounds))
    strategy, bots = solve_strategy(options, setup.cache()), given.get("bots", settings.bots)
    plan = SimulationSetup(strategy, bets, bots, settings.seat, decks_to)
    goal = SimulationGoal(given.get("error"), given.get("rounds"), close=bounds is not None)
    seed = secrets.randbits(32) if seed is None else seed

    simulation, status, started = None, 0, time.perf_counter()
    try:
        if bounds or find_exit:
            plan = PlanSearch().best(plan, bounds, find_exit, given.get("walk", WALK))
        with (
            closing(simulate_until(plan, goal, seed, _cores())) as answers,
            _progress(goal) as show,
        ):
            for simulation in answers:
                show(simulation)
    except KeyboardInterrupt:
        status = _INTERRUPTED
    seconds = time.perf_counter() - started
    if simulation is None:
        return status

    pace = simulation.rounds_an_hour(given.get("walk", WALK), given.get("rounds_an_hour"))
    trip = trip_of(simulation, pace, given["hours"], bankroll) if "hours" in given else None
    outing = PlayerCircumstances(bankroll, pace, given.get("risk", settings.risk / 100), trip)
    if as_json:
        print_json({**fields(simulation, outing), "seed": seed, "seconds": round(seconds, 4)})
        return status
    print_report(simulation, outing, bounds)
    ending = "worth.stopped" if status else "worth.played"
    say(t(ending, rounds=simulation.tallies.rounds, seconds=seconds, seed=seed), "dim")
    if not status and not goal.rounds and 100 * simulation.error > goal.wanted_error(simulation):
        say(t("worth.capped"), "dim")
    return status


def _read(flags: dict[str, str | None]) -> dict[str, Any]:
    """The values of the flags that were given."""
    given = {}
    for name, text in flags.items():
        if text is not None:
            with naming(flag_for(name)):
                given[name] = _READERS[name](text)
    for first, second in (("error", "rounds"), ("ramp", "best_ramp")):
        if first in given and second in given:
            raise UserError("error.together", first=flag_for(first), second=flag_for(second))
    if "hands" in given and "best_ramp" not in given:
        raise UserError("worth.hands_alone")
    return given


def _counter_bets(setup: Setup, system: System, given: dict[str, Any]) -> BetPlan:
    """The saved plan, as the flags change it. Bets that are typed are held to no limits."""
    bets = saved_bets(setup.settings, setup.rules, system)
    if "ramp" in given or "best_ramp" in given:
        bets = bets._replace(limits=None)
    return bets._replace(
        **{name: given[name] for name in bets._fields if given.get(name, _BEST) != _BEST}
    )


def _flat_bets(setup: Setup, given: dict[str, Any], index_set: str | None) -> BetPlan:
    given = {**given, "index_set": index_set and index_set.lower()}
    for name in _FOR_COUNTERS:
        if given.get(name) not in (None, NONE):
            raise UserError("error.together", first=flag_for(name), second=f"--system {OFF}")
    if "ramp" not in given:
        return BetPlan(setup.rules, HI_LO, plain_ramp(setup.settings.bet), setup.settings.limits)
    bets = BetPlan(setup.rules, HI_LO, given["ramp"])
    if len(bets.steps) > 1:
        raise UserError("error.in", place="--ramp", problem=UserError("worth.one_bet"))
    return bets


def _cores() -> int:
    """Those that this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def _progress(goal: SimulationGoal) -> Iterator[Callable[[SimulationResult], None]]:
    """Gives a function to call with each answer, which a terminal shows beside a bar."""
    if not sys.stderr.isatty():
        yield lambda simulation: None
        return
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TimeRemainingColumn

    # A line that filled the terminal would wrap at the echo of Ctrl+C, and be left behind.
    columns = "{task.description}", BarColumn(20), TaskProgressColumn(), TimeRemainingColumn()
    with Progress(*columns, console=console(stderr=True), transient=True) as bar:
        task = bar.add_task(t("worth.dealing"), total=1)
        yield lambda simulation: bar.update(
            task,
            description=t("worth.so_far", win=win_per_100(simulation)),
            completed=goal.share_done(simulation),
        )
