"""What a game is worth to a player who keeps to a strategy and a ramp."""

from collections.abc import Generator, Iterator
from contextlib import closing
from itertools import groupby
from math import floor
from typing import TYPE_CHECKING, NamedTuple

from blackjack_tui.counting.best_ramp import best_bets
from blackjack_tui.counting.strategy import Strategy
from blackjack_tui.counting.systems import HI_LO, System
from blackjack_tui.engine.cards import DECK
from blackjack_tui.engine.legal import legal_moves
from blackjack_tui.engine.state import View
from blackjack_tui.simulator.game import Counting, Game
from blackjack_tui.simulator.pricing import AtCount, Price, price
from blackjack_tui.solver.chart import spot_of
from blackjack_tui.solver.count_spread import STEPS, Ramp

if TYPE_CHECKING:
    from blackjack_tui.simulator.tallies import Tallies

ROUNDS_AN_HOUR = (200, 140, 105, 85, 70)
"""By the number of other players."""
SAFE_RISK = 0.05
USUAL_ERROR = 0.015
"""The standard error of the win in 100 rounds that a run aims for, in smallest bets."""
_QUICK_ROUNDS = 1_000_000
Spread = tuple[int, int]
"""The smallest bet and the largest."""


class Plan(NamedTuple):
    """Everything about a way of playing that a new ramp cannot be priced without."""

    strategy: Strategy
    bots: int = 0
    seat: int = 1
    """From the right."""
    sit_out_below: int | None = None
    """A true count, whatever the system."""
    decks_to: str = "half"

    @property
    def system(self) -> System:
        return self.strategy.terms.system or HI_LO

    @property
    def plays_from(self) -> int | None:
        """The least count, in the system's own terms, at which the player bets."""
        below = self.sit_out_below
        return None if below is None else self.strategy.terms.spread.count_for(below)

    @property
    def game(self) -> Game:
        strategy, system, plays_from = self.strategy, self.system, self.plays_from
        rules, spread = strategy.terms.rules, strategy.terms.spread
        ends = [spread.count_for(-STEPS[-1]), spread.count_for(STEPS[-1])]
        if plays_from is not None:
            ends += [plays_from - 1, plays_from]

        def indices(view: View) -> Iterator[int]:
            # Only a pair's row depends on the legal moves, which are slow to find.
            hand = view.active
            for play in strategy.plays_at(spot_of(view, legal_moves(view) if hand.pair else ())):
                yield play.index_for(len(hand.cards))

        return Game(
            rules,
            Counting(tuple(map(system.tag, DECK)), system.first_count(rules.decks), self.decks_to),
            range(min(ends), max(ends) + 1),
            strategy.chart,
            lambda view, count: strategy.ruling(view, count)[0],
            indices,
            self.bots,
            min(self.seat - 1, self.bots),
            plays_from,
        )


class Band(NamedTuple):
    """The counts that are worth one whole true count. A balanced system has only the one."""

    true: int
    counts: range
    frequency: float
    advantage: float
    bet: float
    """On average, since a band at either end may take in more than one bet."""


class Worth(NamedTuple):
    """A run, priced with one ramp."""

    plan: Plan
    tallies: "Tallies"
    by_count: list[AtCount]
    ramp: Ramp

    def bet_at(self, count: int) -> int:
        plays_from = self.plan.plays_from
        return 0 if plays_from is not None and count < plays_from else self.ramp.bet(count)

    @property
    def price(self) -> Price:
        return price(self.by_count, self.bet_at)

    @property
    def error(self) -> float:
        """The standard error of `price.win`."""
        return self.tallies.error([self.bet_at(count) for count in self.tallies.counts])

    def betting(self, bets: tuple[int, ...]) -> "Worth":
        return self._replace(ramp=self.ramp._replace(bets=bets))

    def at_best(self, spread: Spread) -> "Worth":
        """With the ramp of the highest SCORE."""
        longest = self.ramp._replace(bets=(1,) * (len(STEPS) + 1))
        played = [row for row in self.by_count if self.bet_at(row.at)]
        return self.betting(best_bets(played, longest.step, len(longest.bets), *spread))

    def bands(self, lowest: int, highest: int) -> list[Band]:
        """The first and the last take in all that lies beyond these true counts."""
        true_at = self.plan.strategy.terms.spread.true_at

        def band_of(row: AtCount) -> int:
            return max(lowest, min(floor(true_at(row.at)), highest))

        bands = []
        for true, group in groupby(self.by_count, band_of):
            rows = list(group)
            share = sum(row.frequency for row in rows)
            advantage = sum(row.frequency * row.advantage for row in rows) / share
            bet = price(rows, self.bet_at).average_bet / share
            bands.append(Band(true, range(rows[0].at, rows[-1].at + 1), share, advantage, bet))
        return bands


class Goal(NamedTuple):
    """When a run is over, and which ramp it prices."""

    error: float | None = None
    """In chips, for 100 rounds. By default, `USUAL_ERROR` of the smallest bet."""
    rounds: int | None = None
    best_within: Spread | None = None

    def share_done(self, worth: Worth) -> float:
        if self.rounds is not None:
            return worth.tallies.rounds / self.rounds
        wanted, error = self.error or USUAL_ERROR * min(worth.ramp.bets), 100 * worth.error
        return 1.0 if error <= wanted else (wanted / error) ** 2


def appraise(plan: Plan, goal: Goal, seed: int, cores: int = 1) -> Generator[Worth, None, None]:
    """Better and better answers, the last of which meets the goal."""
    from blackjack_tui.simulator.runs import run

    ramp = plan.strategy.ramp

    def priced(tallies: "Tallies") -> Worth:
        worth = Worth(plan, tallies, tallies.by_count(), ramp)
        return worth.at_best(goal.best_within) if goal.best_within else worth

    def share_done(tallies: "Tallies") -> float:
        return goal.share_done(priced(tallies))

    with closing(run(plan.game, seed, share_done, goal.rounds, cores)) as batches:
        yield from map(priced, batches)


def worth_of(plan: Plan) -> Worth:
    """A close answer in about a second, whatever the ramp. The same plan gets the same one."""
    # A shuffle costs as much as several rounds, so short shoes get fewer.
    rounds = min(_QUICK_ROUNDS, _QUICK_ROUNDS * plan.strategy.terms.rules.cut_card // 40)
    (*_, worth) = appraise(plan, Goal(rounds=rounds // (plan.bots + 1)), seed=0)
    return worth


def even_ramp(spread: Spread) -> tuple[int, ...]:
    """A guess at the best ramp, by which to choose the index plays before a run."""
    low, high = spread
    return tuple(low + (high - low) * step // 4 for step in range(5))
