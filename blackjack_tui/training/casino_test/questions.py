"""The casino test's questions from the middle of a shoe, drawn where the money is."""

from bisect import bisect_right
from collections import Counter
from random import Random
from typing import NamedTuple

import numpy as np

from blackjack_tui.counting.systems import count_cards
from blackjack_tui.engine.cards import DECK, Card
from blackjack_tui.engine.money import CHIP
from blackjack_tui.engine.state import Seat, View
from blackjack_tui.simulator.arrays import Reals
from blackjack_tui.training.casino_test.long_run import LongRun
from blackjack_tui.training.round_decisions import DecisionDraw, even_pick

BETS_IN_A_ROW = 4
_ANY_COUNT = 0.5
"""Every count is drawn with at least this share of the average weight."""


class MidShoe(NamedTuple):
    """A shoe of which `dealt` cards have been seen."""

    order: tuple[Card, ...]
    dealt: int


class QuestionDraw:
    def __init__(self, run: LongRun, rng: Random) -> None:
        self._run, self._rng, self._start = run, rng, rng.random()
        self.hands = DecisionDraw(run.plan.rules, run.strategy.chart)
        # The default sort leaves ties in an order that depends on the processor.
        self._by_count = np.argsort(run.true, axis=None, kind="stable")
        reached = run.reached(run.planned.leaves) * (run.dealt > 0)
        # A bet matters by what it wins or loses, and by what a bet of the wrong size would.
        money = np.maximum(run.planned.stake, run.plan.steps[0][1].total) * np.abs(run.advantage)
        weights = money + _ANY_COUNT * (reached * money).sum() / max(reached.sum(), 1e-12)
        self._favour = BETS_IN_A_ROW * weights / max((reached * weights).sum(), 1e-12)
        self._bet_sums = self._sums(reached * weights)
        self._hand_sums = self._sums(
            reached * (run.planned.stake * (1 - run.planned.leaves) + 1e-9)
        )

    def favour(self, dealt: int, running: float) -> float:
        """How often one start in mid-shoe leads to this count, beside one whole shoe."""
        return float(self._favour[self._run.nearest(dealt, running)])

    def shoe_to_bet_on(self, number: int) -> MidShoe:
        """Draw the shoe as it is for the first of a few bets in a row."""
        return self._shoe_at(even_pick(self._bet_sums, self._start, number), ())

    def hand_to_play(self, number: int) -> tuple[View, float]:
        """Draw a decision at a count with the plan's bet out, and give the weight of such hands."""
        plan = self._run.plan
        decision = self.hands.decision(self._start, number)
        view = decision.situation.view(plan.rules, self._rng)
        order, dealt = self._shoe_at(bisect_right(self._hand_sums, self._rng.random()), view.seen)
        view = view._replace(seen=order[:dealt] + view.seen, discards=dealt)
        before = count_cards(plan.system, plan.rules.decks, order[:dealt])
        bet = plan.bet_at(before.whole).chips * CHIP
        seat = Seat(bet, (view.active._replace(bet=bet),))
        return view._replace(seats=(seat,), purse=100 * bet), decision.answer.stake

    def _sums(self, weights: Reals) -> list[float]:
        sums = weights.ravel()[self._by_count].cumsum()
        return list(sums / sums[-1])

    def _shoe_at(self, place: int, on_table: tuple[Card, ...]) -> MidShoe:
        """Shuffle, then swap seen cards for unseen ones until the count is that of this place."""
        run, rng, system = self._run, self._rng, self._run.plan.system
        at = np.unravel_index(self._by_count[place], run.running.shape)
        dealt = int(run.dealt[at[0], at[1], 0])
        cards = list((Counter(DECK * run.plan.rules.decks) - Counter(on_table)).elements())
        rng.shuffle(cards)
        count = count_cards(system, run.plan.rules.decks, tuple(cards[:dealt]))
        lacking = float(run.running[at]) - count.running
        for _ in range(10 * len(cards)):
            if not lacking:
                break
            old, new = rng.randrange(dealt), rng.randrange(dealt, len(cards))
            gain = system.tag(cards[new]) - system.tag(cards[old])
            if abs(lacking - gain) < abs(lacking):
                cards[old], cards[new], lacking = cards[new], cards[old], lacking - gain
        return MidShoe(tuple(cards), dealt)
