"""A trip to the casino: what some hours of play may cost, and what to bring.

Over many rounds the result is a normal variable, and formulas give every figure. A short trip's
is not: it moves by whole bets, and a counter may never see a good count. So those are dealt out.
"""

from math import ceil, sqrt
from statistics import NormalDist
from typing import TYPE_CHECKING, NamedTuple

from blackjack_tui.counting.worth import SimulationResult, SimulationSetup

if TYPE_CHECKING:
    from blackjack_tui.simulator.arrays import Reals

MOST_HOURS = 10_000
_TAIL = 0.05
"""One trip in twenty."""
_SHORT_ROUNDS, _SHORT_SHOES = 50, 4
"""A trip is short below so many rounds or, if the bet follows the count, so many shoes."""
_CARDS_A_HAND = 2.7
_SHOES_A_BATCH, _TRIPS = 20_000, 10_000


class Trip(NamedTuple):
    """In chips. All but `ruin` take it that the money lasts."""

    hours: float
    rounds: int
    expected: float
    low: float
    high: float
    """Nine trips in ten end between these two."""
    ahead: float
    """The chance of leaving with more than was brought."""
    ruin: float | None
    """The chance of having too little to bet within the hours, if a bankroll was given."""
    bring: int
    """The sum that lasts 19 trips in 20."""


class _Spread(NamedTuple):
    low: float = 0.0
    high: float = 0.0
    ahead: float = 0.0
    ruin: float = 0.0
    bring: float = 0.0


def trip_of(
    simulation: SimulationResult, rounds_an_hour: int, hours: float, bankroll: int | None = None
) -> Trip:
    rounds, plan = max(1, round(hours * rounds_an_hour)), simulation.plan
    bets = {simulation.bet_in(row) for row in simulation.by_count}
    least = min((bet.chips for bet in bets if bet.total), default=0)
    a_shoe = plan.bets.rules.cut_card / (_CARDS_A_HAND * (plan.bots + 2))
    if not least:
        spread = _Spread()
    elif rounds < _SHORT_ROUNDS or (len(bets) > 1 and rounds < _SHORT_SHOES * a_shoe):
        spread = _dealt(plan, rounds, least, bankroll or 0)
    else:
        spread = _normal(simulation, rounds, least, bankroll or 0)
    low, high, ahead, ruin, bring = spread
    expected = simulation.price.win * rounds
    return Trip(hours, rounds, expected, low, high, ahead, ruin if bankroll else None, ceil(bring))


def _normal(simulation: SimulationResult, rounds: int, least: int, bankroll: int) -> _Spread:
    price = simulation.price
    result = NormalDist(price.win * rounds, price.sd * sqrt(rounds))
    too_little, enough = 0, ceil(abs(result.mean) + 4 * result.stdev)
    while enough - too_little > 1:
        middle = (too_little + enough) // 2
        if price.ruin_within(middle, rounds) > _TAIL:
            too_little = middle
        else:
            enough = middle
    return _Spread(
        low=result.inv_cdf(_TAIL),
        high=result.inv_cdf(1 - _TAIL),
        # Results go by half bets, and to leave level is not to leave ahead.
        ahead=1 - result.cdf(least / 4),
        ruin=price.ruin_within(bankroll, rounds) if bankroll >= least else 1.0,
        bring=max(enough, least),
    )


def _dealt(plan: SimulationSetup, rounds: int, least: int, bankroll: int) -> _Spread:
    import numpy as np

    results, falls = dealt_trips(plan, rounds)
    low, high = np.quantile(results, (_TAIL, 1 - _TAIL), method="inverted_cdf").tolist()
    needed = falls + least
    bring = np.quantile(needed, 1 - _TAIL, method="inverted_cdf")
    ahead, ruin = np.mean(results > 0), np.mean(needed > bankroll)
    return _Spread(low, high, float(ahead), float(ruin), float(bring))


def dealt_trips(plan: SimulationSetup, rounds: int, seed: int = 0) -> tuple["Reals", "Reals"]:
    """How each trip ends, and the most that it is ever down. One starts with each fresh shoe."""
    import numpy as np

    from blackjack_tui.simulator.rounds import SimulatedCasino

    casino, rng = SimulatedCasino(plan.game), np.random.default_rng(seed)
    columns = casino.readings.columns
    chips = np.array([plan.bets.bet_at(at).chips if hands else 0 for at, hands in columns])
    shoes: list[np.ndarray] = []
    wins: list[Reals] = []
    batches = 0
    while sum(map(len, wins)) < _TRIPS * rounds:
        for played in casino.play(casino.shuffle(_SHOES_A_BATCH, rng)):
            shoes.append(played.shoe + batches * _SHOES_A_BATCH)
            wins.append(played.net * chips[played.column])
        batches += 1
    shoe = np.concatenate(shoes)
    order = shoe.argsort(kind="stable")
    won, (_, starts) = np.concatenate(wins)[order], np.unique(shoe[order], return_index=True)
    results, falls = np.zeros((2, len(starts)))
    for number in range(rounds):
        results += won.take(starts + number, mode="wrap")
        falls = np.maximum(falls, -results)
    return results.round(2), falls.round(2)
