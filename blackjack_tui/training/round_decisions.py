"""Every decision that a round can bring, how often it comes, and what each wrong move loses.

The rounds are played by the chart from a full shoe, so split hands, long hands and offers come in
by themselves, as often as they do at the table.
"""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate, combinations_with_replacement
from math import sqrt
from random import Random
from typing import NamedTuple

from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.cards import ACE, TEN, VALUES, best_total, card_of, remaining
from blackjack_tui.engine.legal import legal_moves
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.state import Hand, Phase, View, pose
from blackjack_tui.solver.chart import Chart, Spot, spot_of
from blackjack_tui.solver.rows import Row
from blackjack_tui.training.questions import DRILL_BET, CardValues, cards_with_values

_RAREST = 2e-6
"""A hand that comes less often than this is left out. Together they are 1 decision in 300."""

_GOLDEN = (sqrt(5) - 1) / 2
LARGEST_STAKE, _SMALLEST_STAKE, _PLAIN_STAKE = 0.2, 0.04, 0.015
_PLAIN_LOSS = 0.3
"""Hardly anyone gets a hit or a stand wrong where every other move loses more than this."""


class Situation(NamedTuple):
    """A hand and an up card, by their values alone."""

    values: CardValues
    up: int
    split: bool = False
    offer: bool = False
    """Insurance or even money is on offer."""

    def view(self, rules: Rules, rng: Random | None = None) -> View:
        """The table as the player sees it. Given `rng`, suits and pictures are drawn by chance."""
        values = (*self.values, self.up)
        *cards, up = cards_with_values(values, rules.decks, rng) if rng else map(card_of, values)
        phase = Phase.OFFER if self.offer else Phase.TURN
        return pose(rules, Hand(tuple(cards), DRILL_BET, split=self.split), up, phase)


def situation_in(view: View) -> Situation:
    values = tuple(card.value for card in view.active.cards)
    return Situation(values, view.dealer[0].value, view.active.split, view.phase is Phase.OFFER)


class ChartAnswer(NamedTuple):
    """What the chart makes of a situation."""

    spot: Spot
    move: Move
    losses: dict[Move, float]
    """For each legal move, what it loses beside the chart's, in bets."""
    exceptions: frozenset[CardValues]
    """The hands of this kind whose exact cards favour another move."""

    @property
    def stake(self) -> float:
        """What a mistake here is likely to lose: the second-best move's loss, within bounds."""
        loss = sorted(self.losses.values())[1]
        # People split tens against a weak card, and double any 10 or 11, whatever it costs.
        tempting = Move.SPLIT in self.losses and self.spot.up in (4, 5, 6)
        tempting |= Move.DOUBLE in self.losses and self.spot.row in (Row.HARD_10, Row.HARD_11)
        if loss > _PLAIN_LOSS and self.move in (Move.HIT, Move.STAND) and not tempting:
            return _PLAIN_STAKE
        return min(max(loss, _SMALLEST_STAKE), LARGEST_STAKE)


class RoundDecision(NamedTuple):
    situation: Situation
    answer: ChartAnswer
    frequency: float
    """How often a round brings it."""


def chart_answer(rules: Rules, chart: Chart, situation: Situation) -> ChartAnswer:
    view = situation.view(rules)
    legal, cell = legal_moves(view), chart.cell_of(view)
    move = cell.move(legal)
    # Even money is insurance under another name.
    evs = {m: cell.evs[Move.INSURE if m is Move.EVEN_MONEY else m] for m in legal}
    losses = {other: evs[move] - ev for other, ev in evs.items()}
    if Move.SPLIT in losses and not situation.split:
        # Whoever splits a pair wrongly splits it again, and loses as much each time.
        losses[Move.SPLIT] *= 1 + _splits_again(rules, situation.values[0])
    return ChartAnswer(spot_of(view, legal), move, losses, cell.exceptions)


def _splits_again(rules: Rules, pair: int) -> float:
    """About how many more times a pair comes up to be split, once it has been split."""
    shoe = remaining(rules.decks, [card_of(pair)] * 2)
    either_hand = 2 * shoe[pair - 1] / sum(shoe)
    limit = 2 if pair == ACE and not rules.resplit_aces else rules.max_hands
    return sum(either_hand**times for times in range(1, limit - 1))


def round_decisions(rules: Rules, chart: Chart) -> list[RoundDecision]:
    """The decisions of a table, with those that are played alike side by side.

    A hand whose exact cards overrule the chart has two fair answers, so it is left out.
    """
    found = [decision for up in VALUES for decision in _Rounds(rules, chart, up).decisions()]
    fair = (d for d in found if tuple(sorted(d.situation.values)) not in d.answer.exceptions)
    return sorted(fair, key=_likeness)


def _likeness(decision: RoundDecision) -> tuple[object, ...]:
    (values, up, split, _), (spot, move, *_) = decision.situation, decision.answer
    return split, move, spot.section, len(values) > 2, spot.row.number, up == ACE, up, len(values)


class _Rounds:
    """The rounds against one up card."""

    def __init__(self, rules: Rules, chart: Chart, up: int) -> None:
        self._rules, self._chart, self._up = rules, chart, up
        self._shoe = remaining(rules.decks, [card_of(up)])
        self._answers: dict[tuple[object, ...], ChartAnswer] = {}

    def decisions(self) -> Iterator[RoundDecision]:
        up_chance = remaining(self._rules.decks)[self._up - 1] / (sum(self._shoe) + 1)
        starts: dict[CardValues, float] = {}
        for first, second in combinations_with_replacement(VALUES, 2):
            chance = up_chance * self._chance(first, ()) * self._chance(second, (first,))
            starts[first, second] = chance if first == second else 2 * chance
        if self._up == ACE:
            for values, chance in starts.items():
                offer = Situation(values, ACE, offer=True)
                yield RoundDecision(offer, chart_answer(self._rules, self._chart, offer), chance)
        yield from self._played(starts, ())

    def _played(
        self, hands: dict[CardValues, float], set_aside: CardValues
    ) -> Iterator[RoundDecision]:
        """The decisions that come of these hands. After a split, the other card is `set_aside`."""
        while hands:
            longer: dict[CardValues, float] = {}
            first_order: dict[CardValues, CardValues] = {}
            for values, chance in hands.items():
                if chance < _RAREST or not (answer := self._answer(values, bool(set_aside))):
                    continue
                situation, gone = Situation(values, self._up, bool(set_aside)), values + set_aside
                yield RoundDecision(situation, answer, chance * self._goes_on(gone))
                if answer.move is Move.SPLIT and not set_aside:
                    yield from self._played(self._split(values[0], chance), values[:1])
                elif answer.move is Move.HIT:
                    for value in VALUES:
                        drawn = (*values, value)
                        drawn = first_order.setdefault(tuple(sorted(drawn)), drawn)
                        longer[drawn] = longer.get(drawn, 0.0) + chance * self._chance(value, gone)
            hands = longer

    def _split(self, pair: int, chance: float) -> dict[CardValues, float]:
        """The two-card hands that a split leads to. Each split again adds about one more hand."""
        again = _splits_again(self._rules, pair)
        hands: dict[CardValues, float] = {
            (pair, value): chance * 2 * (1 + again) * self._chance(value, (pair, pair))
            for value in VALUES
        }
        hands[pair, pair] = chance * again
        return hands

    def _answer(self, values: CardValues, split: bool) -> ChartAnswer | None:
        """The chart's answer, or None if the hand has no choice to make."""
        total = best_total(sum(values), ACE in values)
        if total.points >= 21:
            return None
        # Longer hands of one total and size are answered alike, and the legal moves are slow.
        kind = (values if len(values) == 2 else total, len(values), split, values[0] == ACE)
        if kind not in self._answers:
            situation = Situation(values, self._up, split)
            self._answers[kind] = chart_answer(self._rules, self._chart, situation)
        answer = self._answers[kind]
        return answer if len(answer.losses) > 1 else None

    def _chance(self, value: int, gone: CardValues) -> float:
        return max(0, self._shoe[value - 1] - gone.count(value)) / (sum(self._shoe) - len(gone))

    def _goes_on(self, gone: CardValues) -> float:
        """The chance that the dealer's check does not end the round before its decisions."""
        checks = self._rules.peek and not self._rules.surrenders_early(self._up)
        if not checks or self._up not in (ACE, TEN):
            return 1.0
        return 1 - self._chance(TEN if self._up == ACE else ACE, gone)


class DecisionDraw:
    """Draws decisions in proportion to how often they come and to what is at stake in them."""

    def __init__(self, rules: Rules, chart: Chart) -> None:
        self._decisions = round_decisions(rules, chart)
        self._sums = list(accumulate(d.frequency * d.answer.stake for d in self._decisions))
        self.total_stake = self._sums[-1]
        """What is at stake in a whole round, in bets."""

    def decision(self, start: float, number: int) -> RoundDecision:
        return self._decisions[even_pick(self._sums, start, number)]


def even_pick(sums: Sequence[float], start: float, number: int) -> int:
    """Pick a place by its weight, given the running sums, so that any run of picks is even.

    Steps of the golden ratio leave no gaps, so a steady habit is met as often as it is due.
    """
    return bisect_right(sums, (start + number * _GOLDEN) % 1 * sums[-1])
