"""What a counter would win and risk, from what they have done in the casino test so far.

docs/internals/training.md has the method.
"""

from collections.abc import Sequence
from math import log, prod, sqrt
from typing import NamedTuple

import numpy as np

from blackjack_tui.counting.systems import count_cards
from blackjack_tui.engine.cards import DECK
from blackjack_tui.engine.state import View
from blackjack_tui.simulator.pricing import WinRate
from blackjack_tui.store.training_log import CasinoVerdict, CountingSkill
from blackjack_tui.strategy.verdict import Verdict, verdict_on
from blackjack_tui.training.casino_test.habits import (
    BetErrors,
    CountErrors,
    SeenBets,
    answers_explained,
    find_count_errors,
    find_reading,
)
from blackjack_tui.training.casino_test.long_run import BetArrays, LongRun, TrayReading
from blackjack_tui.training.casino_test.report import (
    KEPT_TO_PASS,
    RISK_TO_FAIL,
    CasinoPart,
    CasinoReport,
    Evidence,
    OtherMove,
    SkillScore,
    SteadyError,
)
from blackjack_tui.training.round_decisions import DecisionDraw
from blackjack_tui.training.skill import counted_costs

FEWEST_CARDS, FEWEST_BETS, FEWEST_HANDS = 100, 48, 60
"""A verdict takes this many cards counted, telling bets, and drawn hands."""
_THINNEST = 0.003
"""Against an edge of less than this, any error at all would seem ruinous."""
_RISKS_JUDGED = (0.01, 0.135)
"""Risk is judged at the bankroll nearest the plan's that has a risk in this range. Outside it,
twice the risk is either a trifle or out of reach."""
_LONE_ERROR = 0.08
"""One error alone cannot be told from a slip of the finger, so it costs at most this much."""

_USUAL_STAKE = 0.06
_INDIFFERENCE, _SURE = 0.1, 3.3
"""The test is sure once it is this many standard errors from the far side of this margin."""
_UNSEEN_BET, _UNSEEN_CARDS = 1.4, 12
"""The doubt that is left by errors not yet seen is these over the bets and the cards so far."""


class PlanChange(NamedTuple):
    """What some errors add to the plan's figures, each as a share of the plan's own."""

    win: float = 0.0
    variance: float = 0.0
    staked: float = 0.0

    def plus(self, other: "PlanChange", times: float = 1) -> "PlanChange":
        return PlanChange(
            *(ours + times * theirs for ours, theirs in zip(self, other, strict=True))
        )

    @property
    def safety(self) -> float:
        """The win over the variance, beside the plan's. The risk is the plan's to this power."""
        return (1 + self.win) / max(1 + self.variance, 0.01)


class _Finding(NamedTuple):
    """What the test has shown of one skill."""

    asked: int
    right: int
    change: PlanChange
    win_doubt: float = 0.0
    safety_doubt: float = 0.0
    """Both doubts are variances."""
    steady_error: SteadyError | None = None


class Estimator:
    def __init__(self, run: LongRun, hands: DecisionDraw) -> None:
        self._run, self._hands, self._plan_rate = run, hands, run.plan_rate
        self._yardstick = max(run.plan_rate.win, _THINNEST * run.plan_rate.staked, 1e-9)
        self._price, self._pace = run.simulation.price, run.simulation.rounds_an_hour()
        risk = min(max(self._risk(PlanChange()), _RISKS_JUDGED[0]), _RISKS_JUDGED[1])
        self._least_safety = log(RISK_TO_FAIL * risk) / log(risk)
        self._verdicts: dict[OtherMove, Verdict] = {}

    def report(self, evidence: Evidence) -> CasinoReport:
        run, seen = self._run, SeenBets(self._run, evidence)
        reading = find_reading(run, seen, evidence.true_counts)
        true, bets = self._tray_and_bets(evidence, seen, reading)
        running = self._running_count(evidence, reading)
        betting = true.change.plus(bets.change).plus(running.change)
        basic, index, mistakes = self._plays(evidence)
        # Wrong plays lose a share of whatever is bet.
        whole = betting.plus(basic.change.plus(index.change), times=1 + betting.staked)
        found = dict(zip(CountingSkill, (basic, index, running, true, bets), strict=True))

        given = evidence.telling_bets
        enough = (
            evidence.cards_counted >= FEWEST_CARDS
            and given >= FEWEST_BETS
            and evidence.hands_drawn + evidence.hands_dealt // 2 >= FEWEST_HANDS
        )
        ready = self._harm(whole) <= 1
        verdict = CasinoVerdict.READY if ready else CasinoVerdict.NOT_YET
        parts = {CasinoPart.SHOES: running, CasinoPart.BETS: bets, CasinoPart.HANDS: basic}
        return CasinoReport(
            verdict=verdict if enough else CasinoVerdict.TOO_FEW,
            win=self._win(whole),
            plan_win=self._win(PlanChange()),
            risk=self._risk(whole),
            plan_risk=self._risk(PlanChange()),
            skills=self._scores(found, ready),
            mistakes=mistakes,
            tray_bias=reading.bias,
            too_risky=whole.safety < self._least_safety,
            thin=self._plan_rate.win < self._yardstick,
            sure=enough and self._is_sure(whole, list(parts.values())),
            doubts={part: each.win_doubt + each.safety_doubt for part, each in parts.items()},
        )

    # The verdict

    def _harm(self, change: PlanChange) -> float:
        """A player fails if this is over 1, whether by their win or by their risk."""
        by_risk = (1 - change.safety) / (1 - self._least_safety)
        return max(0.0, -change.win / (1 - KEPT_TO_PASS), by_risk)

    def _is_sure(self, whole: PlanChange, findings: Sequence[_Finding]) -> bool:
        win_error = _SURE * sqrt(sum(each.win_doubt for each in findings))
        safety_error = _SURE * sqrt(sum(each.safety_doubt for each in findings))
        spare_win, spare_safety = 1 + whole.win - KEPT_TO_PASS, whole.safety - self._least_safety
        sure_of_win = abs(spare_win) + _INDIFFERENCE > win_error
        sure_of_safety = abs(spare_safety) + _INDIFFERENCE > safety_error
        if spare_win >= 0 and spare_safety >= 0:
            return sure_of_win and sure_of_safety
        return (spare_win < 0 and sure_of_win) or (spare_safety < 0 and sure_of_safety)

    def _scores(
        self, found: dict[CountingSkill, _Finding], ready: bool
    ) -> dict[CountingSkill, SkillScore]:
        """No skill fails while the whole passes. If it fails, so does each that did much of it."""
        harms = {skill: self._harm(finding.change) for skill, finding in found.items()}
        failing = min(1.0, max(harms.values()) / 2)
        return {
            skill: SkillScore(
                asked=finding.asked,
                right=finding.right,
                cost=max(0.0, self._win(PlanChange()) - self._win(finding.change)),
                risk=self._risk(finding.change),
                harm=harms[skill],
                passed=ready or harms[skill] < failing,
                steady_error=finding.steady_error if harms[skill] > 0.5 else None,
            )
            for skill, finding in found.items()
        }

    def _priced(self, change: PlanChange) -> WinRate:
        """The simulator's figures for the plan, with this change."""
        win, variance, average_bet = self._price
        win += change.win * max(win, _THINNEST * average_bet)
        return WinRate(win, variance * max(0.0, 1 + change.variance), average_bet)

    def _win(self, change: PlanChange) -> float:
        return self._priced(change).win * self._pace

    def _risk(self, change: PlanChange) -> float:
        return self._priced(change).ruin(self._run.plan.bankroll)

    def _change(self, bets: BetArrays) -> PlanChange:
        rate, plan = self._run.hourly(bets), self._plan_rate
        return self._as_shares(
            rate.win - plan.win, rate.variance - plan.variance, rate.staked - plan.staked
        )

    def _as_shares(self, win: float, variance: float, staked: float) -> PlanChange:
        plan = self._plan_rate
        return PlanChange(
            float(win / self._yardstick),
            float(variance / max(plan.variance, 1e-9)),
            float(staked / max(plan.staked, 1e-9)),
        )

    # The skills

    def _running_count(self, evidence: Evidence, reading: TrayReading) -> _Finding:
        run, answers = self._run, evidence.running_counts
        errors, suspected, belief, slips = find_count_errors(run, answers)
        unseen = (_UNSEEN_CARDS / max(evidence.cards_counted, 1)) ** 2
        if errors == CountErrors():
            return _Finding(len(answers), len(answers) - slips, PlanChange(), unseen, unseen)
        without = self._change(CountErrors().bets(run, reading))
        change = self._change(errors.bets(run, reading)).plus(without, -1)
        at_worst = self._change(suspected.bets(run, reading)).plus(without, -1)

        def doubt(found: float, feared: float) -> float:
            return unseen + belief * (1 - belief) * feared**2 + found**2 / slips

        steady = SteadyError.LOSES_COUNT
        if belief > 0.5 and suspected.missed:
            steady = SteadyError.MISSES_CARDS
        elif belief > 0.5:
            steady = SteadyError.COUNTS_LOW if suspected.drift < 0 else SteadyError.COUNTS_HIGH
        doubts = doubt(change.win, at_worst.win), doubt(change.safety - 1, at_worst.safety - 1)
        return _Finding(len(answers), len(answers) - slips, change, *doubts, steady)

    def _tray_and_bets(
        self, evidence: Evidence, seen: SeenBets, reading: TrayReading
    ) -> tuple[_Finding, _Finding]:
        """A way of reading the tray is blamed only if the true counts given bear it out."""
        run, answers = self._run, evidence.true_counts
        grain, exact = run.plan_reading.grain, 1 / len(DECK)
        fair = [run.plan_reading, *(TrayReading(exact, by * grain) for by in (0, 0.5, -0.5))]
        right_answers = np.any([answers_explained(run, answers, way) for way in fair], axis=0)
        by_plan, by_reading = (answers_explained(run, answers, way) for way in (fair[0], reading))
        misread = not reading.late and by_reading.sum() > by_plan.sum()

        expected = run.bets_by(reading, run.running)
        of_reading = self._change(expected) if misread else PlanChange()
        named = _misreading(reading, grain) if misread else None
        true = _Finding(len(answers), int(right_answers.sum()), of_reading, steady_error=named)

        bets = self._bets(seen, reading, expected, evidence)
        ways = [*fair, reading] if misread else fair
        right_bets = np.any([seen.explained_by(way) for way in ways], axis=0)
        return true, bets._replace(
            right=int(right_bets.sum()), change=bets.change.plus(of_reading, -1)
        )

    def _bets(
        self, seen: SeenBets, reading: TrayReading, expected: BetArrays, evidence: Evidence
    ) -> _Finding:
        """All that the player's bets and leaving do to the plan, their reading included."""
        run, errors = self._run, BetErrors(self._run, seen, reading)
        actual = expected._replace(leaves=errors.leaves(expected.leaves))
        of_reading, with_leaving = self._change(expected), self._change(actual)
        of_leaving = with_leaving.plus(of_reading, -1)

        rounds = errors.rounds_stood_for(run.rounds_an_hour(actual.leaves))
        staked, variances = rounds * errors.stake, rounds * errors.variance
        wins = staked * seen.advantage
        win_shares = wins / self._yardstick
        safety_shares = win_shares - variances / max(self._plan_rate.variance, 1e-9)
        counted = np.array(_lone_error_cut(np.maximum(-win_shares, -safety_shares).tolist()))
        of_bets = self._as_shares(wins @ counted, variances @ counted, staked @ counted)
        change = with_leaving.plus(of_bets)

        given = evidence.telling_bets
        exits = errors.wrong_stays + errors.wrong_leaves
        unseen = (_UNSEEN_BET / max(given, 1)) ** 2 + of_leaving.win**2 / max(exits, 1)
        # A variance far above the plan's shrinks the safety, and the doubt about it too.
        scale = max(1.0, 1 + change.variance)
        safety_shares = (win_shares + change.safety * (safety_shares - win_shares)) / scale

        steady = None
        if self._harm(of_leaving) > max(self._harm(of_bets), self._harm(of_reading)):
            stays = errors.wrong_stays > errors.wrong_leaves
            steady = SteadyError.STAYS if stays else SteadyError.LEAVES_EARLY
        elif reading.late and self._harm(of_reading) > self._harm(of_bets):
            steady = SteadyError.BETS_LATE
        elif abs(change.staked) > 0.1:
            steady = SteadyError.BETS_LOW if change.staked < 0 else SteadyError.BETS_HIGH
        doubts = (unseen + errors.scatter(each * counted) for each in (win_shares, safety_shares))
        return _Finding(len(seen), 0, change, next(doubts), next(doubts), steady)

    def _plays(self, evidence: Evidence) -> tuple[_Finding, _Finding, list[Verdict]]:
        """Basic strategy, the index plays, and the wrong moves. The first has the doubt of both.

        A move stands for more rounds the less often the test asks it, whether dealt or drawn.
        """
        hands, moves = self._hands, evidence.other_moves
        per_bet = self._plan_rate.staked / self._yardstick
        usual_bet = evidence.chips_planned / max(evidence.hands_dealt, 1)

        def rounds_seen(stake: float) -> float:
            return max(1, evidence.hands_drawn * stake / hands.total_stake + evidence.hands_dealt)

        verdicts, costs = [self._verdict(move) for move in moves], []
        for move, verdict in zip(moves, verdicts, strict=True):
            weight = self._likelihood(move.view) if move.bet is None else move.bet / usual_bet
            costs.append(per_bet * weight * verdict.loss / rounds_seen(move.stake))
        # Few index plays come up, so the share that were missed tells more than their own cost.
        missed = [n for n, verdict in enumerate(verdicts) if _missed_index_play(verdict)]
        for n in missed:
            due = evidence.index_moves + len(missed)
            costs[n] = self._run.index_gain / self._yardstick / due
        costs = [cost * share for cost, share in zip(costs, _lone_error_cut(costs), strict=True)]
        unseen = per_bet * _USUAL_STAKE / rounds_seen(_USUAL_STAKE)
        doubt = unseen**2 + sum(cost**2 for cost in costs)

        def finding(on_index: bool, right: int) -> _Finding:
            own = [n for n, verdict in enumerate(verdicts) if verdict.on_index == on_index]
            forgiven = sum(1 for n in own if not verdicts[n].wrong)
            cost = sum(costs[n] for n in own)
            return _Finding(right + len(own), right + forgiven, PlanChange(-cost), doubt, doubt)

        dearest = sorted(range(len(moves)), key=costs.__getitem__, reverse=True)
        mistakes = [verdicts[n] for n in dearest if verdicts[n].wrong]
        return finding(False, evidence.chart_moves), finding(True, evidence.index_moves), mistakes

    def _likelihood(self, view: View) -> float:
        """How much likelier a drawn hand is at the count before its deal than from a full shoe."""
        system, spread = self._run.plan.system, self._run.strategy.options.spread
        running = count_cards(system, view.decks, view.seen[: view.discards]).running
        return prod(spread.abundance(card.value, running, view.discards) for card in view.face_up)

    def _verdict(self, move: OtherMove) -> Verdict:
        if move not in self._verdicts:
            self._verdicts[move] = verdict_on(move.view, move.move, self._run.strategy)
        return self._verdicts[move]


def _missed_index_play(verdict: Verdict) -> bool:
    """Whether the chart's move was made where the count clearly called for another."""
    return verdict.wrong and verdict.on_index and verdict.move is verdict.advice.by_chart


def _lone_error_cut(costs: list[float]) -> list[float]:
    """Give the share of each error that counts."""
    counted = counted_costs(costs, _LONE_ERROR)
    return [part / cost if cost else 1.0 for part, cost in zip(counted, costs, strict=True)]


def _misreading(reading: TrayReading, usual_grain: float) -> SteadyError | None:
    if not reading.divides:
        return SteadyError.NEVER_DIVIDES
    if not reading.bias:
        return None
    if reading.grain > usual_grain and reading.grain == 1:
        return SteadyError.ROUNDS_DECKS_UP if reading.bias > 0 else SteadyError.ROUNDS_DECKS_DOWN
    return SteadyError.TOO_MANY_DECKS if reading.bias > 0 else SteadyError.TOO_FEW_DECKS
