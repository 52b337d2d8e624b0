"""`blackjack indices`."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import click

from blackjack_tui.cli.common import (
    console,
    json_option,
    no_cache_option,
    print_json,
    print_rules,
    print_table,
    say,
    system_option,
    with_setup,
)
from blackjack_tui.cli.setup import Setup
from blackjack_tui.counting.index_sets import ALL, IndexSet, OwnIndexSet, choose_plays
from blackjack_tui.counting.systems import System
from blackjack_tui.engine.cards import value_name
from blackjack_tui.errors import printable
from blackjack_tui.i18n import t
from blackjack_tui.phrases.counting import (
    check_own_set,
    count_name,
    held_words,
    ramp_words,
    side_count_words,
)
from blackjack_tui.phrases.numbers import signed
from blackjack_tui.phrases.table import capital, spot_words
from blackjack_tui.play.preferences import load_index_set, saved_bets
from blackjack_tui.solver.cache import Cache
from blackjack_tui.solver.chart import INSURANCE
from blackjack_tui.solver.index_plays import IndexPlay, Indices
from blackjack_tui.strategy.advice import Strategy, StrategyOptions, every_play, unpriced_strategy

index_set_option = click.option(
    "--index-set",
    metavar="SET",
    help="none, all, top-N, classic, or a file of your own. Default: the saved one.",
)


def chosen_set(setup: Setup, flag: str | None) -> IndexSet:
    """The index set that `--index-set` names, or else the saved one."""
    if flag is None:
        return load_index_set(setup.settings.index_set, setup.places.settings.parent)
    return load_index_set(flag)


def solve_strategy(options: StrategyOptions, cache: Cache) -> Strategy:
    with _progress_bar() as progress:
        strategy = unpriced_strategy(options, cache, progress)
    check_own_set(options, cache)
    return strategy


@contextmanager
def _progress_bar() -> Iterator[Callable[[float], None]]:
    if not sys.stderr.isatty():
        yield lambda done: None
        return
    from rich.progress import Progress

    with Progress(console=console(stderr=True), transient=True) as bar:
        task = bar.add_task(t("count.solving"), total=1)
        yield lambda done: bar.update(task, completed=done)


@click.command()
@system_option
@index_set_option
@no_cache_option
@json_option
@with_setup
def indices(
    setup: Setup, system: str | None, index_set: str | None, no_cache: bool, as_json: bool
) -> None:
    """The plays that change with the count, most valuable first."""
    rules, counting, cache = setup.rules, setup.system(system), setup.cache(no_cache)
    listed = ALL if index_set is None else chosen_set(setup, index_set)
    saved = None if as_json or index_set is not None else chosen_set(setup, None)
    bets = saved_bets(setup.settings, rules, counting)
    options = StrategyOptions(rules, counting, listed, bets.kept)
    with _progress_bar() as progress:
        solved = every_play(rules, counting, cache, progress)
    chart = cache.chart(rules)
    plays = choose_plays(listed, solved, chart, options.bets.stake)
    doubts = check_own_set(options, cache)
    if as_json:
        found = _json(options, counting, solved if listed == ALL else plays, solved)
        print_json(found | {"warnings": doubts} if isinstance(listed, OwnIndexSet) else found)
        return
    print_rules(rules)
    if not plays:
        say(t("indices.none" if solved else "count.machine"))
        return
    held = choose_plays(saved, solved, chart, options.bets.stake) if saved else ()
    _print(options, counting, plays, solved, held)
    for note in filter(None, (held_words(bets), side_count_words(counting))):
        say(note, "dim")
    for doubt in doubts:
        say(doubt, "yellow")
    if saved:
        say(t("indices.held", name=printable(str(saved))), "dim")


def _json(
    options: StrategyOptions, system: System, plays: Indices, solved: Indices
) -> dict[str, Any]:
    ours = {play.turn: play.crossing for play in solved}
    listed = [
        {
            "hand": play.spot.row,
            "up": value_name(play.spot.up),
            "below": play.below,
            "at_or_above": play.at_or_above,
            "index": play.crossing,
            "gain": play.gain,
            "ramp_gain": play.ramp_gain(options.bets.stake),
            "learnt": play.learnt,
            "learnt_longer": None if play.longer is None else play.index_for(3),
            "computed": ours.get(play.turn),
        }
        for play in sorted(plays, key=lambda play: -play.gain)
    ]
    insurance = next((play for play in listed if play["hand"] == INSURANCE.row), {})
    return {
        "rules": str(options.rules),
        "system": system.name,
        "insurance": insurance.get("index"),
        "insurance_gain": insurance.get("gain"),
        "insurance_ramp_gain": insurance.get("ramp_gain"),
        "count": "true" if system.balanced else "running",
        "plays": [play for play in listed if play is not insurance],
    }


def _print(
    options: StrategyOptions, system: System, plays: Indices, solved: Indices, held: Indices
) -> None:
    ours, marked = {play.turn: play for play in solved}, {play.turn for play in held}
    own = isinstance(options.index_set, OwnIndexSet)
    say(t("indices.title", system=system.name, count=count_name(system).lower()) + "\n", "bold")
    columns = ["hand", "below", *(["yours", "ours"] if own else ["index"]), "above", "gain"]
    rows = [
        (
            capital(spot_words(play.spot)) + (" •" if play.turn in marked else ""),
            t(f"move.{play.below}"),
            _index(play),
            *([_index(ours.get(play.turn))] if own else []),
            t(f"move.{play.at_or_above}"),
            f"{1000 * play.ramp_gain(options.bets.stake):,.3f}" if play.by_count else "–",
        )
        for play in plays
    ]
    print_table([t(f"indices.{name}") for name in columns], rows, "llrrlr" if own else "llrlr")
    say("\n" + t("indices.gain_note", ramp=ramp_words(options.bets)), "dim")
    shown = (*plays, *(ours[play.turn] for play in plays if play.turn in ours))
    if any(play.longer is not None for play in shown):
        say(t("indices.longer_note"), "dim")
    if options.rules.surrender:
        say(t("indices.surrender_note"), "dim")


def _index(play: IndexPlay | None) -> str:
    if play is None:
        return "–"
    if play.longer is None:
        return signed(play.learnt)
    return f"{signed(play.learnt)} ({signed(play.index_for(3))})"
