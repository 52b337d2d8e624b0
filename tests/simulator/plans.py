"""Ways of playing, for the simulator's tests and benchmark."""

from pathlib import Path
from random import Random

import numpy as np

from blackjack_tui.counting.systems import SYSTEMS
from blackjack_tui.engine.actions import Move
from blackjack_tui.readers.ramps import read_ramp
from blackjack_tui.readers.rules import parse_rules
from blackjack_tui.simulator.rounds import SimulatedCasino
from blackjack_tui.simulator.simulation import SimulationResult, SimulationSetup
from blackjack_tui.solver.index_plays import IndexPlay
from blackjack_tui.strategy.advice import Strategy, StrategyOptions

REFERENCE = Path(__file__).parents[1] / "reference"


def by_chart(cache, rules, system="hi-lo", ramp="1, 2, 4, 6, 8", **how):
    options = StrategyOptions(parse_rules(rules), SYSTEMS[system], "none", read_ramp(ramp))
    exits = {name: how.pop(name, None) for name in ("sit_out_below", "leave_below")}
    strategy = Strategy(options, cache.chart(options.rules))
    return SimulationSetup(strategy, bets=options.bets._replace(**exits), **how)


def priced(plan, tallies):
    return SimulationResult(plan, tallies, tallies.by_count(), plan.counts)


def plain_run(plan, shoes, batches=1):
    """The win as the cards fell, and its standard error."""
    casino, rng = SimulatedCasino(plan.game), np.random.default_rng(10**6)
    columns = casino.readings.columns
    chips = np.array([plan.bets.bet_at(at).chips if hands else 0 for at, hands in columns])
    won, rounds = np.zeros((2, batches, shoes))
    for batch in range(batches):
        for results in casino.play(casino.shuffle(shoes, rng)):
            won[batch, results.shoe] += chips[results.column] * results.net
            rounds[batch, results.shoe] += 1
    win = won.sum() / rounds.sum()
    return win, (won - win * rounds).std() / rounds.mean() / won.size**0.5


def wayward(cache, rules, system="hi-lo", **how):
    """A made-up index in every cell, so that the count matters and rare moves are common."""
    plan, rng = by_chart(cache, rules, system, **how), Random(rules)
    middle, plays = plan.strategy.options.spread.count_for(0), []
    for spot, cell in plan.strategy.chart.cells.items():
        below, above = rng.sample(list(cell.evs), 2)
        if Move.SPLIT in cell.evs and Move.SPLIT not in (below, above):
            above = Move.SPLIT
        index, longer = (middle + rng.randint(-4, 4) for _ in range(2))
        plays.append(IndexPlay(spot, below, above, index, longer=longer))
    return plan._replace(strategy=plan.strategy._replace(indices=tuple(plays)))
