"""Scripted players, who sit the casino test and the rehearsal through the real flow."""

from math import floor, inf
from random import Random
from unittest.mock import patch

from blackjack_tui.counting.plan import Bet
from blackjack_tui.counting.systems import HI_LO, count_of
from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.cards import ACE, total
from blackjack_tui.engine.legal import legal_moves
from blackjack_tui.simulator.simulation import simulate_quickly
from blackjack_tui.strategy.advice import strategy_for
from blackjack_tui.training.drills import DrillKind, DrillPlan

_simulations = {}


def worth_once(plan):
    """The same plan gets the same answer, so one run serves every test."""
    key = plan.strategy.options, plan.bets, plan.seat
    if key not in _simulations:
        _simulations[key] = simulate_quickly(plan)
    return _simulations[key]


class Perfect:
    """With no system, they sit the rehearsal."""

    def __init__(self, session, shoes=None, system=HI_LO, seed=0):
        self.session, self.system, self.rng = session, system or HI_LO, Random(f"player {seed}")
        plan = DrillPlan(DrillKind.CASINO, system=self.system, length=shoes, counts=bool(system))
        self.test = CasinoFlow(session.context, plan)
        self.strategy = strategy_for(self.test.preferences.strategy_options(), session.solver.cache)
        self.plan = self.test.bet_plan

    def counted(self, view):
        return count_of(self.system, view)

    def acted_on(self, view):
        return self.counted(view)

    def bet(self, view):
        return self.plan.wanted(self.acted_on(view))

    def leaves(self, view):
        return self.test.may_leave and self.plan.leaves(self.acted_on(view))

    def move(self, view):
        return self.strategy.ruling(view, self.acted_on(view).whole)[0]

    def answer(self, view):
        return self.counted(view).running, self.acted_on(view).whole

    def play(self, rounds=inf):
        test = self.test
        test.join()
        test.resume()
        while not test.over and (test.decision_view or len(test.paper.bets) < rounds):
            if test.decision_view:
                test.decide(self.move(test.view))
            elif test.asked:
                running, true = self.answer(test.asked)
                test.say(running, true if test.asks_true else None)
            elif self.leaves(test.view):
                test.take_fresh_shoe()
            else:
                if test.plan.counts:
                    chips, hands = self.bet(test.view)
                    test.bets.place([chips] * hands)
                test.deal()
            test.finish()
        return test

    def sit(self, rounds=inf):
        """They walk out after so many rounds, if the test is not over by then."""
        reports = []
        with patch("blackjack_tui.training.casino_test.flow.worth_of", worth_once):
            self.play(rounds).score(reports.append)
        return reports[0]


class OneSlip(Perfect):
    """Is one out from some round of the test to the end of that shoe."""

    def __init__(self, *args, **named):
        super().__init__(*args, **named)
        self.round, self.by, self.shoe = self.rng.randint(1, 70), self.rng.choice((-1, 1)), None

    def counted(self, view):
        if self.shoe is None and len(self.test.paper.bets) >= self.round and view.seen:
            self.shoe = view.shuffles
        return super().counted(view).shifted(self.by if view.shuffles == self.shoe else 0)


class OneTypo(Perfect):
    def answer(self, view):
        return super().answer(view) if self.test.paper.counts else (111, 0)


class LosesCount(Perfect):
    """In three shoes of four, is three to six out from somewhere in the first half."""

    def __init__(self, *args, **named):
        super().__init__(*args, **named)
        self.first, self.losses = self.rng.randrange(4), {}

    def counted(self, view):
        loss = self.rng.uniform(0.1, 0.5), self.rng.choice((-1, 1)) * self.rng.randint(3, 6)
        depth, by = self.losses.setdefault(view.shuffles, loss)
        lost = view.shuffles % 4 != self.first and len(view.seen) > depth * view.rules.cut_card
        return super().counted(view).shifted(by if lost else 0)


class StartsAgain(Perfect):
    """In seven shoes of ten, at random, forgets the count and starts it afresh."""

    def counted(self, view):
        shoe = Random(f"{view.shuffles} {view.seen[:3]}")
        at = int(shoe.uniform(0.2, 0.7) * view.rules.cut_card)
        lost = shoe.random() < 0.7 and len(view.seen) > at
        return super().counted(view).shifted(-self.system.sum(view.seen[:at]) if lost else 0)


class DropsCards(Perfect):
    """Misses one card in ten, and never finds out."""

    def counted(self, view):
        return super().counted(view).shifted(-self.system.sum(view.seen[4::10]))


class NeverAnswers(Perfect):
    def answer(self, view):
        return None, None


class NeverDivides(Perfect):
    def acted_on(self, view):
        count = self.counted(view)
        return count if count.true is None else count._replace(true=floor(count.running))


class FlatBettor(Perfect):
    def bet(self, view):
        return self.plan.steps[0][1]


class Plunger(Perfect):
    """Bets eight times the ramp where the count is worth +4 or more."""

    TIMES, FROM = 8, 4

    def bet(self, view):
        bet = super().bet(view)
        if self.system.true_count(self.counted(view), view.decks) < self.FROM:
            return bet
        return bet._replace(chips=int(bet.chips * self.TIMES))


class DoublesRaises(Plunger):
    TIMES, FROM = 2, 2


class HalvesRaises(Plunger):
    TIMES, FROM = 0.5, 2


class OneHand(Perfect):
    def bet(self, view):
        bet = super().bet(view)
        return Bet(bet.chips, min(1, bet.hands))


class PlaysOn(Perfect):
    """Never sits out, and never leaves."""

    def bet(self, view):
        return self.plan.bet_at(self.counted(view).whole)

    def leaves(self, view):
        return False


class ChartOnly(Perfect):
    def move(self, view):
        return self.strategy.chart.move(view)


class NeverDoubles(Perfect):
    def move(self, view):
        move = super().move(view)
        if move is not Move.DOUBLE:
            return move
        return self.strategy.chart.cell_of(view).move((Move.HIT, Move.STAND))


class FearsTheBust(Perfect):
    """Stands on every stiff hand against a 7, 8, 9 or ace."""

    def move(self, view):
        move = super().move(view)
        stiff = move is Move.HIT and total(view.active.cards) in [(n, False) for n in range(12, 17)]
        return Move.STAND if stiff and view.dealer[0].value in (7, 8, 9, ACE) else move


class Slips(Perfect):
    SHARE = 0.02

    def move(self, view):
        move = super().move(view)
        others = [other for other in legal_moves(view) if other is not move]
        return self.rng.choice(others) if others and self.rng.random() < self.SHARE else move


class Guesses(Slips):
    SHARE = 0.15
