"""What a game is worth to a player who keeps to a strategy and a plan for their bets."""

from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from functools import partial
from itertools import groupby
from math import floor, hypot
from typing import TYPE_CHECKING, NamedTuple

from blackjack_tui.counting.plan import NO_BET, PLAIN_COUNTS, Bet, BetPlan, Ramp, plain_ramp
from blackjack_tui.counting.systems import System
from blackjack_tui.engine.cards import DECK
from blackjack_tui.engine.legal import legal_moves
from blackjack_tui.engine.rules import CSM, pace
from blackjack_tui.engine.state import View
from blackjack_tui.simulator.best_ramp import RampBounds, best_hands, best_ramp
from blackjack_tui.simulator.game import Counting, Game
from blackjack_tui.simulator.pricing import AtCount, WinRate, price
from blackjack_tui.solver.chart import spot_of
from blackjack_tui.strategy.advice import Strategy

if TYPE_CHECKING:
    from blackjack_tui.simulator.tallies import Tallies


HIGH_RISK = 0.15
WALK = 2
"""The minutes that it takes to find a fresh shoe."""
_ERROR_IN_BETS, _ERROR_IN_SDS = 0.015, 0.005
"""By default a run aims for the larger of these, as the standard error of the win in 100 rounds."""
_MOST_ROUNDS = 3_000_000
"""By default a run stops here whatever its error, and sooner at a crowded table."""
_QUICK_ROUNDS = 1_000_000
"""What a quick run deals to a player who is alone."""
_CLEAR = 0.001
"""The largest standard error at which one count's advantage can be told from the next one's."""

_RUNS_KEPT = 24
_SEARCH_SEED = -(2**40)
_EXITS = (-3, -2, -1, 0)
"""The Hi-Lo true counts below which leaving is tried."""
_MOST_DOUBT = 0.15


class SimulationSetup(NamedTuple):
    """A way of playing, and the company in which it is played."""

    strategy: Strategy
    bets: BetPlan
    bots: int = 0
    seat: int = 1
    """The seats count from the right."""
    decks_to: str | None = None
    """How finely the decks left are judged. With none, it is as finely as the drills teach."""

    @property
    def system(self) -> System:
        return self.bets.system

    @property
    def counting(self) -> bool:
        return self.strategy.options.system is not None

    @property
    def counts(self) -> range:
        """Those that a run tallies apart. A player who does not count is always at 0."""
        if not self.counting:
            return range(1)
        count_for = self.strategy.options.spread.count_for
        reach = PLAIN_COUNTS[-1] * floor(max(self.system.tags))
        changes = [start for start, _ in self.bets.steps if start is not None]
        if self.bets.sit_out_below is not None:
            changes.append(count_for(self.bets.sit_out_below))
        lowest = min([count_for(-reach), *(count - 1 for count in changes)])
        return range(lowest, max([count_for(reach), *changes]) + 1)

    def betting(self, ramp: Ramp) -> "SimulationSetup":
        return self._replace(bets=self.bets._replace(ramp=ramp))

    @property
    def game(self) -> Game:
        strategy, system, rules = self.strategy, self.system, self.bets.rules

        def indices(view: View) -> Iterator[int]:
            # Only a pair's row depends on the legal moves, which are slow to find.
            hand = view.active
            for play in strategy.plays_at(spot_of(view, legal_moves(view) if hand.pair else ())):
                yield play.index_for(len(hand.cards))

        def running_for(true: int | None) -> Callable[[float], float] | None:
            return None if true is None else partial(system.running_count, true, decks=rules.decks)

        return Game(
            rules,
            Counting(tuple(map(system.tag, DECK)), system.first_count(rules.decks), self.decks_to),
            self.counts,
            strategy.chart,
            lambda view, count: strategy.ruling(view, count)[0],
            indices,
            self.bots,
            min(self.seat - 1, self.bots),
            lambda count: self.bets.bet_at(count).hands,
            running_for(self.bets.sit_out_below),
            running_for(self.bets.leave_below),
        )


class CountBand(NamedTuple):
    """Neighbouring counts that take one bet, and are worth one whole true count."""

    true: int
    counts: range
    frequency: float
    advantage: float
    error: float
    """The standard error of the advantage."""
    bet: Bet
    win: float
    """Its part in the win of a round."""


class SimulationResult(NamedTuple):
    """A run, priced with its plan's ramp."""

    plan: SimulationSetup
    tallies: "Tallies"
    by_count: list[AtCount]
    counts: range
    """Those that the run tallied apart."""

    @property
    def price(self) -> WinRate:
        return price(self.by_count, self.plan.bets.stake)

    @property
    def error(self) -> float:
        """The standard error of `price.win`."""
        return self.tallies.error(lambda count: self.plan.bets.bet_at(count).chips)

    @property
    def played(self) -> float:
        """The share of the rounds in which the player bets."""
        return sum(row.frequency for row in self.by_count if row.hands)

    def bet_in(self, row: AtCount) -> Bet:
        return self.plan.bets.bet_at(row.at) if row.hands else NO_BET

    def rounds_an_hour(self, walk: float = WALK, at_table: int | None = None) -> int:
        """Give the pace, walks to fresh shoes included. `at_table` replaces the dealer's own."""
        hours = self.tallies.walks / self.tallies.rounds * walk / 60
        for row in self.by_count:
            hours += row.frequency / (at_table or pace(max(1, self.plan.bots + row.hands)))
        return max(1, round(1 / hours))

    def betting(self, ramp: Ramp) -> "SimulationResult | None":
        """Price another ramp from this run, unless it has other hands or farther counts."""
        plan = self.plan.betting(ramp)
        if plan.counts[0] not in self.counts or plan.counts[-1] not in self.counts:
            return None
        if any(hands not in (0, plan.bets.bet_at(at).hands) for at, hands in self.tallies.columns):
            return None
        return self._replace(plan=plan)

    def bands(self, lowest: int, highest: int) -> list[CountBand]:
        """Beyond these true counts, or those that came often enough, only a new bet starts one."""
        clear = [band.true for band in self._bands(lowest, highest) if band.error <= _CLEAR] or [0]
        return self._bands(max(lowest, clear[0] - 1), min(highest, clear[-1] + 1))

    def _bands(self, lowest: int, highest: int) -> list[CountBand]:
        true_at, bets = self.plan.strategy.options.spread.true_at, self.plan.bets
        played = {row.at for row in self.by_count if row.hands}

        def band_of(row: AtCount) -> tuple[int, Bet]:
            true = max(lowest, min(floor(true_at(row.at)), highest))
            return true, bets.bet_at(row.at) if row.at in played else NO_BET

        bands = []
        for (true, bet), group in groupby(self.by_count, band_of):
            rows = list(group)
            counts = range(rows[0].at, rows[-1].at + 1)
            frequency = sum(row.frequency for row in rows)
            # A running count may be sat out at one depth and played at another.
            rows = [row for row in rows if row.hands] or rows
            share = sum(row.frequency for row in rows)
            advantage = sum(row.frequency * row.advantage for row in rows) / share
            error = hypot(*(row.frequency * row.error for row in rows)) / share
            win = price(rows, bets.stake).win
            bands.append(CountBand(true, counts, frequency, advantage, error, bet, win))
        return bands


class SimulationGoal(NamedTuple):
    """When a run is over."""

    error: float | None = None
    """The standard error to reach, in chips, for 100 rounds."""
    rounds: int | None = None
    close: bool = False
    """The bets were searched for. Players compare such answers, so the default error is halved."""

    def most_rounds(self, plan: SimulationSetup) -> int | None:
        """Only a run to a stated error has no limit."""
        if self.error or self.rounds:
            return self.rounds
        hands = plan.bots + max(bet.hands for _, bet in plan.bets.steps)
        return _MOST_ROUNDS // (1 + hands // 3)

    def wanted_error(self, simulation: SimulationResult) -> float:
        smallest = min(bet.total for _, bet in simulation.plan.bets.steps)
        usual = max(_ERROR_IN_BETS * smallest, _ERROR_IN_SDS * simulation.price.sd)
        return self.error or (usual / 2 if self.close else usual)

    def share_done(self, simulation: SimulationResult) -> float:
        most = self.most_rounds(simulation.plan)
        by_rounds = simulation.tallies.rounds / most if most else 0.0
        if self.rounds:
            return by_rounds
        wanted, error = self.wanted_error(simulation), 100 * simulation.error
        return 1.0 if error <= wanted else max(by_rounds, (wanted / error) ** 2)


def simulate_until(
    plan: SimulationSetup, goal: SimulationGoal, seed: int, cores: int = 1
) -> Generator[SimulationResult, None, None]:
    """Better and better answers, the last of which meets the goal."""
    from blackjack_tui.simulator.runs import run

    def share_done() -> float:
        return goal.share_done(simulation)

    with closing(run(plan.game, seed, share_done, goal.most_rounds(plan), cores)) as batches:
        for tallies in batches:
            simulation = SimulationResult(plan, tallies, tallies.by_count(), plan.counts)
            yield simulation


def simulate_quickly(plan: SimulationSetup, seed: int = 0) -> SimulationResult:
    """Give a close answer in about a second. The same plan gets the same answer."""
    # A shuffle costs as much as several rounds, so short shoes get fewer.
    rounds = min(_QUICK_ROUNDS, _QUICK_ROUNDS * plan.bets.rules.cut_card // 40)
    (*_, simulation) = simulate_until(plan, SimulationGoal(None, rounds // (plan.bots + 1)), seed)
    return simulation


class QuickRuns:
    """The latest quick runs with one seed. A run prices any ramp that takes the same hands."""

    def __init__(self, seed: int = 0) -> None:
        self._seed = seed
        self._runs: tuple[SimulationResult, ...] = ()

    def known(self, bets: BetPlan, bots: int) -> SimulationResult | None:
        for run in self._runs:
            dealt = run.plan.bets
            same = (
                dealt._replace(ramp=bets.ramp, limits=bets.limits, bankroll=bets.bankroll) == bets
            )
            repriced = run._replace(plan=run.plan._replace(bets=bets))
            if same and run.plan.bots == bots and (found := repriced.betting(bets.ramp)):
                return found
        return None

    def run(self, plan: SimulationSetup) -> SimulationResult:
        if known := self.known(plan.bets, plan.bots):
            return known
        result = simulate_quickly(plan, self._seed)
        self._runs = (result, *self._runs[:_RUNS_KEPT])
        return result


class PlanSearch:
    """Chooses bets, and a count to leave at, on shoes of its own.

    A choice flatters the shoes that it was made on, so it must then be priced on others. These
    shoes are always the same, and so the same question always gets the same plan.
    """

    def __init__(self) -> None:
        self._runs = QuickRuns(_SEARCH_SEED)

    def best(
        self, plan: SimulationSetup, bounds: RampBounds | None, leaving: bool, walk: float = WALK
    ) -> SimulationSetup:
        """Find the best ramp within `bounds` if there are any and, if `leaving`, the best exit."""
        exits = [plan.bets.leave_below]
        if leaving and plan.bets.rules.penetration != CSM:
            exits = [None, *(count * floor(max(plan.system.tags)) for count in _EXITS)]

        def merit(found: SimulationResult) -> tuple[int, float]:
            price, pace = found.price, found.rounds_an_hour(walk)
            if bounds is None or price.score is None:
                return 0, price.win * pace
            if bounds.risk is None:
                return 1, price.score * pace
            return (
                (2, price.win * pace) if bounds.met_by(price) else (1, price.win / price.variance)
            )

        plans = (plan._replace(bets=plan.bets._replace(leave_below=count)) for count in exits)
        return max((self._sized(each, bounds) for each in plans), key=merit).plan

    def _sized(self, plan: SimulationSetup, bounds: RampBounds | None) -> SimulationResult:
        if bounds is None:
            return self._runs.run(plan)
        run = self._runs.run(plan.betting(plain_ramp(bounds.low)))
        if bounds.hands > 1:
            correlation = plan.strategy.chart.round.correlation
            run = self._runs.run(
                plan.betting(best_hands(run.by_count, bounds, plan.bots, correlation))
            )
        rough = run._replace(plan=plan.betting(best_ramp(run.by_count, bounds)))
        if rough.price.win <= 0:
            return rough
        # The risk must hold on other shoes too, where the win may be two standard errors less.
        doubt = min(2 * rough.error / rough.price.win, _MOST_DOUBT)
        careful = bounds._replace(bankroll=bounds.bankroll * (1 - doubt))
        return run._replace(plan=plan.betting(best_ramp(run.by_count, careful)))


def even_ramp(bounds: RampBounds) -> Ramp:
    """A guess at the best ramp, by which to choose the index plays before a run."""
    low, high = bounds.low, bounds.high
    return plain_ramp(*(low + (high - low) * step // 4 for step in range(5)))
