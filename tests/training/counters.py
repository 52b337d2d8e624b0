"""Scripted counters, who take the casino test, and whose true win is found over honest shoes."""

from functools import cache
from math import ceil, floor
from random import Random

import numpy as np

from blackjack_tui.counting.systems import Count
from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.cards import DECK
from blackjack_tui.engine.money import CHIP
from blackjack_tui.engine.rules import tray_grain
from blackjack_tui.play.table import FULL_TABLE, FULL_TABLE_PACE
from blackjack_tui.simulator.pricing import WinRate
from blackjack_tui.simulator.simulation import WALK
from blackjack_tui.training.casino_test.flow import CasinoTest
from blackjack_tui.training.casino_test.report import CasinoPart
from tests.training import examinees
from tests.training.examinees import FIRST_PLAYERS, Truth, chances, seen_in


class Perfect:
    """Keeps the plan, judging the tray as finely as the drills teach."""

    habit = None
    """A player from `examinees`, whose wrong moves this one makes."""
    uses_indices = True

    def __init__(self, plan, strategy, seed=0):
        self.plan, self.strategy, self.rng = plan, strategy, Random(seed)
        self.grain, self.first = tray_grain(plan.rules.decks), plan.steps[0][1]
        self.new_shoe()

    def new_shoe(self):
        self.running = self.plan.system.first_count(self.plan.rules.decks)
        self.last_bet = None

    def tag(self, card):
        return self.plan.system.tag(card)

    def decks(self, left):
        return self.rounded(left)

    def rounded(self, left):
        return max(self.grain, self.grain * floor(left / self.grain + 0.5))

    def count(self, left):
        decks = self.decks(left)
        return Count(
            self.running, decks, self.running / decks if self.plan.system.balanced else None
        )

    def leaves(self, count):
        below = self.plan.leave_below
        return (
            below is not None and self.plan.system.true_count(count, self.plan.rules.decks) < below
        )

    def bet(self, count):
        return self.plan.bet_at(count.whole).chips

    def settled(self, won):
        pass

    def habit_at(self, bet):
        return self.habit

    def move(self, view, count):
        if habit := self.habit_at(view.active.bet // CHIP):
            for move, often in chances(habit, seen_in(view, self.strategy.chart)).items():
                if self.rng.random() < often:
                    return move
        if not self.uses_indices:
            return self.strategy.chart.move(view)
        return self.strategy.ruling(view, count.whole)[0]

    # The test

    def take(self, test, stop=None):
        """Answer until the test is over, or `stop` times."""
        test.join()
        test.resume()
        counted, shoe = 0, None
        for _ in range(stop or 10_000):
            test.finish()
            if test.over:
                break
            view = test.asked or test.view
            if view.shuffles != shoe:
                if test.part is CasinoPart.SHOES or test.asked or not self._follows(view):
                    self.new_shoe()
                counted, shoe = 0, view.shuffles
            if test.given_count is None:
                self.running += sum(map(self.tag, view.seen[counted:]))
            else:
                self.running = test.given_count
            counted, self._seen = len(view.seen), view.seen
            self._answer(test, view, self.count(view.decks - counted / len(DECK)))
        return test

    def _follows(self, view):
        return view.seen[: len(self._seen)] == self._seen

    def _answer(self, test, view, count):
        if test.asked:
            test.say(self.running, count.whole)
        elif test.decision_view:
            test.decide(self.move(view, count))
        elif view.seen and self.leaves(count):
            test.take_fresh_shoe()
        else:
            if view.net:
                self.settled(view.net > 0)
            test.bets.set(self.bet(count))
            test.deal()


def counter(**parts):
    """Make a kind of counter who differs from the perfect one in these methods."""
    if "habit" in parts:
        parts["habit"] = staticmethod(parts["habit"])
    return type("Counter", (Perfect,), parts)


def slips(often):
    def tag(self, card):
        slip = self.rng.choice((-1, 1)) if self.rng.random() < often else 0
        return Perfect.tag(self, card) + slip

    return counter(tag=tag)


def misses(often):
    return counter(tag=lambda self, card: Perfect.tag(self, card) * (self.rng.random() > often))


def keeps_the_last_bet(often):
    def bet(self, count):
        if self.last_bet is None or self.rng.random() >= often:
            self.last_bet = Perfect.bet(self, count)
        return self.last_bet

    return counter(bet=bet)


def _a_round_late(self, count):
    last, self.last_bet = self.last_bet, Perfect.bet(self, count)
    return last or self.last_bet


def _doubles_after_a_loss(self, won):
    self.last_bet = (
        None if won else min(2 * (self.last_bet or self.first.chips), self.plan.limits[1])
    )


_NO_DOUBLES = examinees.skips(Move.DOUBLE)
FIRST_COUNTERS = {
    "perfect": Perfect,
    "reads the tray with honest noise": counter(
        decks=lambda self, left: self.rounded(left + self.rng.gauss(0, self.grain / 2))
    ),
    "slips by 1 once in 100 cards": slips(0.01),
    "leaves 1 bet in 50 as it was": keeps_the_last_bet(1 / 50),
    "sees half a deck too many": counter(decks=lambda self, left: self.rounded(left + 0.5)),
    "rounds the decks up": counter(decks=lambda self, left: ceil(left)),
    "bets a round late": counter(bet=_a_round_late),
    "will not double with 100 out": counter(
        habit_at=lambda _, bet: _NO_DOUBLES if bet >= 100 else None
    ),
    "never leaves": counter(leaves=lambda self, count: False),
    "never bets over 100": counter(bet=lambda self, count: min(100, Perfect.bet(self, count))),
    "never divides": counter(decks=lambda self, left: 1),
    "doubles the bet after a loss": counter(
        bet=lambda self, count: self.last_bet or self.first.chips, settled=_doubles_after_a_loss
    ),
    "makes no index plays": counter(uses_indices=False),
    "misses 1 card in 3": misses(1 / 3),
    "bets flat": counter(bet=lambda self, count: self.first.chips),
    "never splits": counter(habit=FIRST_PLAYERS["never splits"]),
    "misses 1 card in 4": misses(1 / 4),
    "misses 1 card in 2": misses(1 / 2),
}
"""The counters on whom the method was worked out."""

LATER_COUNTERS = {
    "reads the tray exactly": counter(decks=lambda self, left: left),
    "slips by 1 once in 40 cards": slips(1 / 40),
    "leaves 1 bet in 20 as it was": keeps_the_last_bet(1 / 20),
    "stands on 12 against 2 and 3": counter(habit=FIRST_PLAYERS["stands on 12 against 2 and 3"]),
    "rounds bets to 50s": counter(bet=lambda self, c: max(25, Perfect.bet(self, c) // 50 * 50)),
    "sees a whole deck too many": counter(decks=lambda self, left: self.rounded(left + 1)),
    "does not count aces": counter(
        tag=lambda self, card: 0 if card.value == 1 else Perfect.tag(self, card)
    ),
    "halves every raise": counter(bet=lambda self, count: (25 + Perfect.bet(self, count)) // 2),
    "triples every bet": counter(bet=lambda self, count: 3 * Perfect.bet(self, count)),
    "raises on 1 hunch in 5": counter(
        bet=lambda self, count: 150 if self.rng.random() < 0.2 else Perfect.bet(self, count)
    ),
    "never surrenders": counter(habit=FIRST_PLAYERS["never surrenders"]),
    "always insures": counter(habit=FIRST_PLAYERS["always insures"]),
    "stands on 15 and 16": counter(habit=examinees.LATER_PLAYERS["stands on 15 and 16"]),
    "does not count 6s": counter(
        tag=lambda self, card: 0 if card.value == 6 else Perfect.tag(self, card)
    ),
    "raises two counts late": counter(
        bet=lambda self, count: self.plan.bet_at(count.whole - 2).chips
    ),
}
"""The counters who were written once the method was fixed."""


_TRUES = (-4, 0, 4, 8, 12)


class _TruthAtCount(Truth):
    """What a habit costs in a shoe at this true count. A missed double costs more at a high one."""

    def __init__(self, plan, chart, true):
        super().__init__(plan.rules, chart)
        # A true count of 1 is half a high card too many, and half a low one too few, in each deck.
        high = 1 + true / 40
        shares = (high, *[2 - high] * 5, 1, 1, 1, high)
        self.shoe = tuple(cards * share for cards, share in zip(self.shoe, shares, strict=True))

    def _loss(self, player, hand):
        # Where the count favours the habit's move, the plan makes that move too.
        return max(0.0, super()._loss(player, hand))


class TrueWin:
    """Each counter's hourly win and risk, from their own bets over the same honest shoes.

    A round's worth is its expected value at the shoe's real count, less what the counter's wrong
    moves cost. None of the casino test's own estimates is used.
    """

    def __init__(self, simulation, shoes=4000):
        self.plan, self.strategy = simulation.plan.bets, simulation.plan.strategy
        self._cards = self.strategy.chart.round.cards_a_round(FULL_TABLE + 1)
        rules, rng = self.plan.rules, Random(1)
        self._shoes = [rng.sample(DECK * rules.decks, rules.cut_card) for _ in range(shoes)]
        self._truths = [_TruthAtCount(self.plan, self.strategy.chart, true) for true in _TRUES]
        self._costs, self._cost = cache(self._costs), cache(self._cost)
        self._advantage, self._missed = cache(self._advantage), cache(self._missed)
        # The level of the advantage is the simulator's, which deals the rounds out in full.
        win, _, staked = self._hourly(Perfect, 0.0)
        self._shift = simulation.price.win / simulation.price.average_bet - win / staked
        self.plan_win, self.plan_risk = self.win_and_risk(Perfect)

    def win_and_risk(self, kind):
        win, variance, _ = self._hourly(kind, self._shift)
        return win, WinRate(win, variance, 0).ruin(self.plan.bankroll)

    def _hourly(self, kind, shift):
        plan, player = self.plan, kind(self.plan, self.strategy)
        system, decks, rng = plan.system, plan.rules.decks, Random(2)
        win = squares = staked = hours = 0.0
        for shoe in self._shoes:
            player.new_shoe()
            running, dealt = system.first_count(decks), 0
            for cards in rng.choices(range(-3, 4), k=30):
                left = decks - dealt / len(DECK)
                count = player.count(left)
                if dealt and player.leaves(count):
                    hours += WALK / 60
                    break
                bet, hours = player.bet(count), hours + 1 / FULL_TABLE_PACE
                habit = player.habit_at(bet)
                edge = self._advantage(running, dealt) + shift
                edge -= self._cost(habit, running, dealt) if habit else 0
                edge -= self._missed(running, dealt, count.whole if player.uses_indices else None)
                win, squares, staked = win + bet * edge, squares + bet**2, staked + bet
                player.settled(player.rng.random() < 0.475)
                seen = shoe[dealt : (dealt := dealt + round(self._cards) + cards)]
                if dealt >= len(shoe):
                    break
                running += system.sum(seen)
                player.running += sum(map(player.tag, seen))
        return win / hours, squares * self.strategy.chart.round.variance / hours, staked / hours

    def _count(self, running, dealt):
        left = self.plan.rules.decks - dealt / len(DECK)
        return Count(running, left, running / left if self.plan.system.balanced else None)

    def _costs(self, habit):
        return [truth.cost(habit) for truth in self._truths]

    def _cost(self, habit, running, dealt):
        true = self.plan.system.true_count(self._count(running, dealt), self.plan.rules.decks)
        return float(np.interp(true, _TRUES, self._costs(habit)))

    def _advantage(self, running, dealt):
        return self.strategy.advantage(self._count(running, dealt))

    def _missed(self, running, dealt, believed):
        """What the index plays gain at this count, of those that the player does not make."""
        count = self._count(running, dealt)
        true = round(self.plan.system.true_count(count, self.plan.rules.decks))
        return sum(
            dict(play.by_true).get(true, 0.0)
            for play in self.strategy.indices
            if believed is None or play.move(believed) is not play.move(count.whole)
        )


GAMES = {
    "leaving": {
        "rules": "6D H17 DAS LS",
        "ramp": "25, +3:50, +4:100, +5:125, +7:175, +8:225, +9:250, +10:275",
        "leave_below": -1,
    },
    "playing all": {"rules": "6D H17 DAS LS", "ramp": "25, +2:75, +3:100, +4:150, +5:200, +6:300"},
    "two decks": {"rules": "2D H17 DAS", "ramp": "25, +2:50, +3:100, +4:150, +6:200"},
    "KO": {"rules": "6D H17 DAS LS", "ramp": "25, -2:75, +1:150, +4:250 (ko)", "count": "ko"},
}
PLAN = {"count": "hi-lo", "limits": (25, 2000), "stack": 20_000}
_RUNS = {}


def casino_test(session, shoes=None):
    """Make a test that is ready for its first question. Each plan is simulated only once."""
    test = CasinoTest(session.context, session.preferences.system, shoes)
    if test.plan in _RUNS:
        test.begin(_RUNS[test.plan])
    else:
        test.prepare(lambda: None)
        _RUNS[test.plan] = test.run
    return test


def take_test(session, kind, seed=0, stop=None):
    test = casino_test(session)
    return kind(test.plan, test.run.strategy, seed).take(test, stop)
