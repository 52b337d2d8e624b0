"""From a counter's answers and bets to their habits: how they count, read the tray and bet."""

from collections.abc import Sequence
from itertools import groupby, product
from math import exp
from typing import NamedTuple

import numpy as np

from blackjack_tui.counting.systems import HI_LO
from blackjack_tui.engine.cards import DECK
from blackjack_tui.simulator.arrays import Flags, Ints, Reals
from blackjack_tui.training.casino_test.long_run import BetArrays, LongRun, TrayReading
from blackjack_tui.training.casino_test.report import BetMade, CountGiven, Evidence

_ODDS_AGAINST_DRIFT, _ODDS_AGAINST_MISSING = 20, 10
"""Before any answer, chance slips are taken to be this much likelier than each steady error."""
_MOST_BY_CHANCE = 0.1
"""The largest share of the cards that is put down to chance slips."""
_MOST_MISSED = 0.6
_FEW_SLIPS = 3
_LONE_SLIP = 3
"""Among few slips, a large one may be a typing error, so it counts as no more than this."""
_LARGEST_SLIP = 30
_NORMAL = ((-2.857, 0.011), (-1.356, 0.222), (0.0, 0.534), (1.356, 0.222), (2.857, 0.011))
"""Five points and their weights, which stand for a normal distribution (Gauss and Hermite's)."""
_BETTER_BY = 2
"""Another way of reading the tray must explain this many more answers than the plan's way does."""
_BAND_EDGES = np.array([-4, -3, -2, -1, 0, 1, 2, 3, 4, 6])
"""Bets are averaged within these bands of the Hi-Lo true count."""
_BANDS = len(_BAND_EDGES) + 1


def decks_left_after(run: LongRun, dealt: Sequence[int]) -> Reals:
    left: Reals = run.plan.rules.decks - np.array(dealt, dtype=float) / len(DECK)
    return left


# ---- The running count


class CountErrors(NamedTuple):
    """How a player's running count strays from the right one as a shoe goes on."""

    drift: float = 0.0
    """What it gains with each card."""
    missed: float = 0.0
    """The share of the count that never gets counted."""
    variance: float = 0.0
    """What chance slips add to its variance with each card."""
    lost: float = 0.0
    """The share of the time in which the player has no count, and so bets the least."""

    def bets(self, run: LongRun, reading: TrayReading) -> BetArrays:
        """What this player bets in each round, on average."""
        ahead = run.ahead(run.running, run.decks_left)
        believed = run.running - self.missed * ahead + self.drift * run.dealt
        stake, variance, leaves = run.bets_by(reading, believed)
        if self.variance:
            stake, variance = np.zeros_like(stake), np.zeros_like(stake)
            for point, weight in _NORMAL:
                bets = run.bets_by(reading, _whole(believed + point * self._spread(run), run))
                stake, variance = stake + weight * bets.stake, variance + weight * bets.variance
        first = run.plan.steps[0][1]
        stake = stake + self.lost * (first.total - stake)
        variance = variance + self.lost * (run.variance_of([first.chips] * first.hands) - variance)
        return BetArrays(stake, variance, leaves * (1 - self.lost))

    def _spread(self, run: LongRun) -> Reals:
        spread: Reals = np.sqrt(self.variance * run.dealt)
        return spread


class CountFinding(NamedTuple):
    errors: CountErrors
    """The best estimate, in which a steady error counts as far as it is believed."""
    suspected: CountErrors
    """The same, if the likelier steady error is real."""
    belief: float
    """The chance that it is."""
    slips: int
    """The answers that were newly wrong. A slip that is carried along is one slip."""


def find_count_errors(run: LongRun, answers: Sequence[CountGiven]) -> CountFinding:
    """Slips that fall either way only blur the count. Those that lean one way move every bet."""
    given = [answer for answer in answers if answer.said is not None]
    passes = len(answers) - len(given)
    lost = passes / len(answers) if passes > 1 else 0.0
    slips, typos = _slips(given)
    if not slips.any():
        return CountFinding(CountErrors(lost=lost), CountErrors(lost=lost), 0.0, passes + typos)

    dealt = [answer.dealt for answer in given]
    ahead = run.ahead(np.array([a.running for a in given]), decks_left_after(run, dealt))
    first = np.diff([answer.shoe for answer in given], prepend=-1) != 0
    cards = np.where(first, dealt, np.diff(dealt, prepend=0))
    moved = np.where(first, ahead, np.diff(ahead, prepend=0))
    shoes = np.split(slips, np.flatnonzero(first)[1:])
    offs = np.concatenate([np.cumsum(shoe) for shoe in shoes])

    drift = float(slips.sum() / cards.sum())
    missed = float(np.clip(-(offs @ ahead) / max(ahead @ ahead, 1), 0, 1))
    by_drift = _evidence_of_lean(slips) / _ODDS_AGAINST_DRIFT
    towards_zero = -slips * np.sign(moved)
    by_missing = _evidence_of_lean(towards_zero) / _ODDS_AGAINST_MISSING
    by_missing *= towards_zero.sum() > 0
    by_chance = 1
    # Hardly anyone slips by chance this often. A count so far out has had cards left out of it.
    left_out = float(slips @ slips / cards.sum()) / run.strategy.options.spread.deviation(1) ** 2
    if left_out > _MOST_BY_CHANCE and np.count_nonzero(slips) > 2:
        missed, by_missing, by_chance = min(left_out, _MOST_MISSED), max(by_missing, 1), 0
    total = by_chance + by_drift + by_missing

    def errors(drift: float, missed: float) -> CountErrors:
        chance = slips - drift * cards + missed * moved
        variance = min(chance @ chance, slips @ slips) / cards.sum()
        return CountErrors(drift, missed, float(variance), lost)

    return CountFinding(
        errors(drift * by_drift / total, missed * by_missing / total),
        errors(drift, 0) if by_drift >= by_missing else errors(0, missed),
        max(by_drift, by_missing) / total,
        passes + typos + int(np.count_nonzero(slips)),
    )


def _slips(given: Sequence[CountGiven]) -> tuple[Reals, int]:
    """How far each answer strayed since the last, and how many errors were not carried along."""
    as_given, carried, typos = [], [], 0
    for _, shoe in groupby(given, key=lambda answer: answer.shoe):
        offs = [0.0, *((answer.said or 0) - answer.running for answer in shoe)]
        as_given += list(np.diff(offs))
        for n in range(1, len(offs) - 1):
            if offs[n - 1] == offs[n + 1] != offs[n]:
                offs[n], typos = offs[n - 1], typos + 1
        carried += list(np.diff(offs))
    if np.count_nonzero(carried) > _FEW_SLIPS:
        # Among so many, one that was undone at the next answer was undone by chance.
        return np.clip(as_given, -_LARGEST_SLIP, _LARGEST_SLIP), 0
    limit = min(max([_LONE_SLIP, *sorted(map(abs, carried))[-2:-1]]), _LARGEST_SLIP)
    return np.clip(carried, -limit, limit), typos


def _evidence_of_lean(slips: Reals) -> float:
    """About how much likelier these slips are if they lean one way than by a coin's toss."""
    if not slips.any():
        return 0.0
    return exp(min(float(slips.sum() ** 2 / (slips @ slips)) / 2, 50))


def _whole(running: Reals, run: LongRun) -> Reals:
    """A count is kept in whole points, or in halves. Bets change exactly at such counts."""
    return np.round(running / run.point) * run.point


# ---- The tray and the bets


class SeenBets:
    """The bets that were made with the right running count, as arrays."""

    def __init__(self, run: LongRun, evidence: Evidence) -> None:
        self._run = run
        made = [bet for bet in evidence.bets if _count_was_right(bet, evidence.running_counts)]
        self.running = np.array([bet.running for bet in made], dtype=float)
        self.decks_left = decks_left_after(run, [bet.dealt for bet in made])
        self._running_before = np.array([bet.running_before for bet in made], dtype=float)
        self._decks_before = decks_left_after(run, [bet.dealt_before for bet in made])
        self.stake = np.array([sum(bet.stakes) for bet in made], dtype=float)
        self.variance = np.array([run.variance_of(bet.stakes) for bet in made], dtype=float)
        self.left = np.array([bet.left for bet in made], dtype=bool)
        true = run.true_count(self.running, self.decks_left)
        self.advantage, self.band = run.advantage_at(true), bands_of(run, true)
        favour = np.array([bet.favour for bet in made], dtype=float)
        self.weight = 1 / np.maximum(evidence.shoes + evidence.visits * favour, 1)
        """Undoes the test's leaning towards the counts where the money is."""

    def __len__(self) -> int:
        return len(self.stake)

    def expected(self, reading: TrayReading) -> BetArrays:
        """What a player who reads the tray in this way would have done."""
        bets = self._run.bets_at(self.running, reading.judged(self.decks_left))
        if reading.late:
            before = self._run.bets_at(self._running_before, reading.judged(self._decks_before))
            bets = before._replace(leaves=bets.leaves)
        return bets

    def explained_by(self, reading: TrayReading) -> Flags:
        bets = self.expected(reading)
        explained: Flags = (self.left == bets.leaves) & (self.left | (self.stake == bets.stake))
        return explained


def _count_was_right(bet: BetMade, answers: Sequence[CountGiven]) -> bool:
    """Whether the count was given, or was answered right both before and after the bet."""
    if bet.shoe is None:
        return True
    shoe = [answer for answer in answers if answer.shoe == bet.shoe]
    before = [answer for answer in shoe if answer.dealt <= bet.dealt][-1:]
    after = [answer for answer in shoe if answer.dealt >= bet.dealt][:1]
    return all(answer.said == answer.running for answer in before + after)


def bands_of(run: LongRun, true: Reals) -> Ints:
    scale = round(2 * run.plan.system.tag_size / HI_LO.tag_size) / 2
    return np.searchsorted(_BAND_EDGES * scale, true, side="right")


def answers_explained(run: LongRun, answers: Sequence[CountGiven], reading: TrayReading) -> Flags:
    """Which of the true counts that were given come of reading the tray in this way."""
    running = np.array([answer.running for answer in answers], dtype=float)
    judged = reading.judged(decks_left_after(run, [answer.dealt for answer in answers]))
    said = np.array([np.nan if answer.said is None else answer.said for answer in answers])
    explained: Flags = np.floor(run.true_count(running, judged)) == np.floor(said)
    return explained


def find_reading(run: LongRun, seen: SeenBets, answers: Sequence[CountGiven]) -> TrayReading:
    """The steady way of reading the tray that explains the most bets and true counts."""

    def explains(reading: TrayReading) -> int:
        return int(
            seen.explained_by(reading).sum() + answers_explained(run, answers, reading).sum()
        )

    planned = run.plan_reading
    to_beat = explains(planned) + _BETTER_BY
    if to_beat > len(seen) + len(answers):
        return planned
    best = max(_readings(run), key=explains)
    return best if explains(best) >= to_beat else planned


def _readings(run: LongRun) -> list[TrayReading]:
    """The ways that are tried, with the plainer ones first so that they win a tie."""
    usual, exact = run.plan_reading.grain, 1 / len(DECK)
    readings = [TrayReading(exact), TrayReading(usual, late=True), TrayReading(exact, late=True)]
    if not run.plan.system.balanced:
        return readings
    biases = [usual * steps for steps in (0, 1, -1, 0.5, -0.5, 2, -2)]
    readings += [TrayReading(grain, bias) for bias, grain in product(biases, (usual, exact))]
    # To round up is to add just under half a step, and then go to the nearest.
    for grain in sorted({usual, 0.5, 1.0}):
        half = (grain - exact) / 2
        readings += [TrayReading(grain, bias) for bias in (0, half, -half)]
    return [*readings, TrayReading(1, divides=False)]


class BetErrors:
    """How the bets that were seen differ from those that a reading of the tray accounts for.

    Each bet stands for its share of the rounds in its band of counts. Nothing is assumed about why
    a bet differs, so a habit that nobody has thought of is priced like any other.
    """

    def __init__(self, run: LongRun, seen: SeenBets, reading: TrayReading) -> None:
        self._seen, self._bands = seen, bands_of(run, run.true)
        expected = seen.expected(reading)
        self._stayed, should_leave = ~seen.left, expected.leaves > 0
        self.stake = (seen.stake - expected.stake) * self._stayed
        self.variance = (seen.variance - expected.variance) * self._stayed
        self.wrong_stays = int((should_leave & ~seen.left).sum())
        self.wrong_leaves = int((~should_leave & seen.left).sum())
        self._stays = (self._shares(should_leave) @ self._stayed)[self._bands]
        self._goes = (self._shares(~should_leave, borrow=False) @ seen.left)[self._bands]

    def leaves(self, expected: Reals) -> Reals:
        """The chance that the player leaves in each round, given the chance that they should."""
        chance: Reals = expected * (1 - self._stays) + (1 - expected) * self._goes
        return chance

    def rounds_stood_for(self, rounds: Reals) -> Reals:
        """For each bet, how many of these rounds it stands for."""
        in_band = np.bincount(self._bands.ravel(), rounds.ravel(), _BANDS)
        stood_for: Reals = in_band @ self._shares(self._stayed)
        return stood_for

    def scatter(self, effects: Reals) -> float:
        """The variance of the sum of these effects, one for each bet, from one test to another."""
        shares = self._shares(self._stayed, borrow=False)
        in_band = np.bincount(self._seen.band, effects, _BANDS)
        alone = (shares.max(axis=0, initial=0) == 1) * effects
        apart = effects - in_band @ shares
        return float(apart @ apart + alone @ alone)

    def _shares(self, chosen: Flags, borrow: bool = True) -> Reals:
        """[band][bet]: each chosen bet's share of its band. An empty band borrows a neighbour's."""
        seen = self._seen
        weights = (seen.band == np.arange(_BANDS)[:, None]) * seen.weight * chosen
        filled = np.flatnonzero(weights.any(axis=1))
        if borrow and len(filled):
            weights = weights[filled[np.abs(filled - np.arange(_BANDS)[:, None]).argmin(axis=1)]]
        shares: Reals = weights / np.maximum(weights.sum(axis=1, keepdims=True), 1e-12)
        return shares
