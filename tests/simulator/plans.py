"""Ways of playing, for the simulator's tests and benchmark."""

from pathlib import Path
from random import Random

from blackjack_tui.counting.strategy import Strategy, Terms
from blackjack_tui.counting.systems import SYSTEMS
from blackjack_tui.counting.worth import Plan
from blackjack_tui.engine.actions import Move
from blackjack_tui.readers.rules import parse_rules
from blackjack_tui.solver.index_plays import IndexPlay

REFERENCE = Path(__file__).parents[1] / "reference"
RAMP = (1, 2, 4, 6, 8)


def by_chart(cache, rules, system="hi-lo", ramp=RAMP, **how):
    terms = Terms(parse_rules(rules), SYSTEMS[system], "none", ramp)
    return Plan(Strategy(terms, cache.chart(terms.rules)), **how)


def wayward(cache, rules, system="hi-lo", **how):
    """A made-up index in every cell, so that the count matters and rare moves are common."""
    plan, rng = by_chart(cache, rules, system, **how), Random(rules)
    middle, plays = plan.strategy.terms.spread.count_for(0), []
    for spot, cell in plan.strategy.chart.cells.items():
        below, above = rng.sample(list(cell.evs), 2)
        if Move.SPLIT in cell.evs and Move.SPLIT not in (below, above):
            above = Move.SPLIT
        index, longer = (middle + rng.randint(-4, 4) for _ in range(2))
        plays.append(IndexPlay(spot, below, above, index, longer=longer))
    return plan._replace(strategy=plan.strategy._replace(indices=tuple(plays)))
