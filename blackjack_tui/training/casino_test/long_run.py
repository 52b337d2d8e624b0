"""What any way of betting wins in the long run, worked out over every count that a shoe can reach.

The simulator prices the plan. This prices a departure from it, with no noise and in a millisecond,
so that the test can ask after every few questions whether it is sure.
"""

from functools import cached_property
from math import ceil
from typing import NamedTuple

import numpy as np

from blackjack_tui.counting.systems import Count
from blackjack_tui.engine.cards import DECK
from blackjack_tui.engine.rules import pace, tray_grain
from blackjack_tui.play.table import FULL_TABLE
from blackjack_tui.simulator.arrays import Flags, Reals
from blackjack_tui.simulator.simulation import WALK, SimulationResult

_STAGGERS = (-1 / 3, 0, 1 / 3)
"""Shoes are followed this far out of step, in rounds, so that every depth of the tray is met."""
_DEVIATIONS = 4.5
"""The running count is followed this many standard deviations from its mean."""
_FARTHEST_TRUE = 40


class TrayReading(NamedTuple):
    """A steady way of getting from the running count to the count that a bet goes by."""

    grain: float
    """The decks left are judged to the nearest multiple of this."""
    bias: float = 0.0
    """The player sees this many decks more than are left."""
    divides: bool = True
    late: bool = False
    """The bet goes by the count as it was a round before."""

    def judged(self, decks_left: Reals) -> Reals:
        if not self.divides:
            return np.ones_like(decks_left)
        # The small amount takes a tray that is exactly halfway upwards, as the simulator does.
        steps = np.floor((decks_left + self.bias) / self.grain + 0.5 + 1e-9)
        judged: Reals = np.maximum(steps * self.grain, max(self.grain, 0.25))
        return judged


class BetArrays(NamedTuple):
    """What a player does in each of many situations. Each figure may be an average."""

    stake: Reals
    """The chips on all hands, for a player who stays at the table."""
    variance: Reals
    leaves: Reals
    """The chance of giving up the shoe."""


class HourlyRate(NamedTuple):
    """The figures are in chips an hour."""

    win: float
    variance: float
    staked: float


class LongRun:
    """The rounds of a plan's shoes at a full table. Arrays are [stagger][round][running count]."""

    def __init__(self, simulation: SimulationResult) -> None:
        self.simulation, self.plan, self.strategy = (
            simulation,
            simulation.plan.bets,
            simulation.plan.strategy,
        )
        rules, system = self.plan.rules, self.plan.system
        self.plan_reading = TrayReading(tray_grain(rules.decks))
        self.cards_a_round = self.strategy.chart.round.cards_a_round(FULL_TABLE + 1)
        self._lay_out_counts()
        self._steps = self._chances_of_next_count()
        self.frequency = self.reached(np.zeros_like(self.running))
        """How often a shoe is at each count, for a player who never leaves."""
        self.true = self.true_count(self.running, self.decks_left)

        starts, bets = zip(*self.plan.steps, strict=True)
        self._starts = np.array(starts[1:], dtype=float)
        self._stakes = np.array([float(bet.total) for bet in bets])
        self._variances = np.array([self.variance_of([bet.chips] * bet.hands) for bet in bets])
        self.planned = self.bets_by(self.plan_reading, self.running)

        self._trues = np.arange(-_FARTHEST_TRUE, _FARTHEST_TRUE + 1.0)
        left = rules.decks / 2
        counts = [Count(system.running_count(t, left, rules.decks), left, t) for t in self._trues]
        self._advantages = np.array([self.strategy.advantage(count) for count in counts])
        self.advantage = self.advantage_at(self.true)
        # Every advantage is moved by the little that makes the plan's edge the simulator's.
        rough, price = self.hourly(self.planned), simulation.price
        if rough.staked and price.average_bet:
            self._advantages += price.win / price.average_bet - rough.win / rough.staked
        self.advantage = self.advantage_at(self.true)
        self.plan_rate = self.hourly(self.planned)

    @cached_property
    def index_gain(self) -> float:
        """What the plan's index plays win in an hour."""
        by_true = [dict(play.by_true) for play in self.strategy.indices]
        gains = [sum(each.get(int(true), 0.0) for each in by_true) for true in self._trues]
        staked = self.rounds_an_hour(self.planned.leaves) * self.planned.stake
        return float((staked * np.interp(self.true, self._trues, gains)).sum())

    def variance_of(self, stakes: list[int]) -> float:
        return self.strategy.chart.round.variance_of(stakes)

    def ahead(self, running: Reals, decks_left: Reals) -> Reals:
        """How far the running count is above that of an average shoe at this depth."""
        system, decks = self.plan.system, self.plan.rules.decks
        found: Reals = running - system.first_count(decks) - system.drift * (decks - decks_left)
        return found

    def true_count(self, running: Reals, decks_left: Reals) -> Reals:
        # Rounded, so that a count which is exactly whole is not taken for a hair less.
        return np.round(self.ahead(running, decks_left) / decks_left, 9)

    def advantage_at(self, true: Reals) -> Reals:
        found: Reals = np.interp(true, self._trues, self._advantages)
        return found

    def bets_at(self, running: Reals, judged: Reals) -> BetArrays:
        """The plan, as followed by a player who takes these for the count and the decks left."""
        plan, true = self.plan, self.true_count(running, judged)
        count = true if plan.system.balanced else running + np.zeros_like(true)
        step = np.searchsorted(self._starts, count, side="right")
        sits_out, leaves = _below(true, plan.sit_out_below), _below(true, plan.leave_below)
        if not plan.rules.mid_shoe_entry:
            leaves, sits_out = leaves | sits_out, np.zeros_like(sits_out)
        return BetArrays(
            self._stakes[step] * ~sits_out, self._variances[step] * ~sits_out, 1.0 * leaves
        )

    def bets_by(self, reading: TrayReading, running: Reals) -> BetArrays:
        """The bets in every round, of a player who takes `running` for the count there."""
        bets = self.bets_at(running, reading.judged(self.decks_left))
        if reading.late:
            bets = BetArrays(
                self._round_late(bets.stake), self._round_late(bets.variance), bets.leaves
            )
        return bets

    def reached(self, leaves: Reals) -> Reals:
        """How often a shoe is at each count with the player still there."""
        reached = np.zeros_like(self.running)
        reached[:, 0, self._fresh] = 1 / len(_STAGGERS)
        for number in range(1, reached.shape[1]):
            # Nobody leaves a fresh shoe.
            staying = reached[:, number - 1] * (1 - leaves[:, number - 1] if number > 1 else 1)
            reached[:, number] = (staying[:, None] @ self._steps[:, number - 1])[:, 0]
        found: Reals = reached * self._before_cut
        return found

    def rounds_an_hour(self, leaves: Reals) -> Reals:
        """How many rounds at each count an hour brings, with the time that leaving takes."""
        reached = self.reached(leaves) if leaves.any() else self.frequency
        left = reached * leaves * (self.dealt > 0)
        rounds, an_hour = reached - left, pace(FULL_TABLE + 1)
        if self.plan.leave_below is None:
            # Where nobody may come back in, sitting out is watching until the shuffle.
            hours = self.frequency.sum() / an_hour
        else:
            hours = rounds.sum() / an_hour + left.sum() * WALK / 60
        hourly: Reals = rounds / hours
        return hourly

    def hourly(self, bets: BetArrays) -> HourlyRate:
        rounds = self.rounds_an_hour(bets.leaves)
        staked = rounds * bets.stake
        win, variance = (staked * self.advantage).sum(), (rounds * bets.variance).sum()
        return HourlyRate(float(win), float(variance), float(staked.sum()))

    def nearest(self, dealt: int, running: float) -> tuple[int, int, int]:
        """The place in the arrays that is most like this moment of a shoe."""
        depths = self.dealt[:, :, 0]
        stagger, number = divmod(int(np.abs(depths - dealt).argmin()), depths.shape[1])
        return stagger, number, int(np.abs(self.running[stagger, number] - running).argmin())

    def _lay_out_counts(self) -> None:
        rules, system, spread = self.plan.rules, self.plan.system, self.strategy.options.spread
        rounds = np.arange(ceil(rules.cut_card / self.cards_a_round) + 1)
        dealt = np.round((rounds + np.array(_STAGGERS)[:, None]) * self.cards_a_round)
        dealt[:, 0] = 0
        self._before_cut = (dealt < rules.cut_card)[:, :, None]
        self.dealt = np.minimum(dealt, spread.size - 1)[:, :, None]
        self.decks_left = (spread.size - self.dealt) / len(DECK)
        self.point = 0.5 if any(tag % 1 for tag in system.tags) else 1.0
        self._fresh = ceil(_DEVIATIONS * spread.deviation(spread.size // 2) / self.point)
        usual = np.round(spread.start + spread.drift * self.dealt)
        self.running = usual + self.point * np.arange(-self._fresh, self._fresh + 1)

    def _chances_of_next_count(self) -> Reals:
        """[stagger][round][count][count a round later]. The cards of a round are nearly normal."""
        spread = self.strategy.options.spread
        ahead, left = self.ahead(self.running, self.decks_left), self.decks_left * len(DECK)
        cards = np.maximum(np.diff(self.dealt, axis=1), 1)
        mean = ahead[:, :-1] * left[:, 1:] / left[:, :-1]
        variance = spread.deviation(1) ** 2 * cards * left[:, 1:] / left[:, :-1]
        logs = -((ahead[:, 1:, None] - mean[..., None]) ** 2) / (2 * variance[..., None])
        chances: Reals = np.exp(logs - logs.max(axis=-1, keepdims=True))
        chances /= chances.sum(axis=-1, keepdims=True)
        return chances

    def _round_late(self, values: Reals) -> Reals:
        """Give, for each count, the average of what the values were a round before."""
        carried = ((self.frequency * values)[:, :-1, None] @ self._steps)[:, :, 0]
        late = values.copy()
        late[:, 1:] = carried / np.maximum(self.frequency[:, 1:], 1e-12) * self._before_cut[:, 1:]
        return late


def _below(true: Reals, limit: int | None) -> Flags:
    return true < (-np.inf if limit is None else limit)
