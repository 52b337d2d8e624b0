"""Scripted counters, who sit the casino test through the real flow."""

from math import floor

from blackjack_tui.counting.bets import BetPlan
from blackjack_tui.counting.strategy import strategy_for
from blackjack_tui.counting.systems import HI_LO, count_of
from blackjack_tui.learning.drills import DrillKind, DrillPlan
from blackjack_tui.play.casino.flow import CasinoFlow


class Perfect:
    def __init__(self, session, shoes=None, system=HI_LO):
        self.session, self.system = session, system
        self.test = CasinoFlow(
            session.context, DrillPlan(DrillKind.CASINO, system=system, length=shoes)
        )
        settings = self.test.preferences.settings
        self.strategy = strategy_for(self.test.preferences.terms(), session.solver.cache)
        self.plan = BetPlan(self.strategy, *settings.limits, settings.sit_out_below)

    def counted(self, view):
        return count_of(self.system, view)

    def true_count(self, view):
        return self.counted(view).whole

    def bet(self, view):
        return self.plan.wanted(self.true_count(view))

    def move(self, view):
        return self.strategy.ruling(view, self.true_count(view))[0]

    def play(self):
        test = self.test
        test.join()
        test.resume()
        while not test.over:
            if test.question:
                test.decide(self.move(test.view))
            elif test.asked:
                true = self.true_count(test.asked) if test.asks_true else None
                test.say(self.counted(test.asked).running, true)
            else:
                test.bets.set(self.bet(test.view))
                test.deal()
            test.finish()
        return test

    def sit(self):
        reports = []
        self.play().score(reports.append)
        return reports[0]


class FlatBettor(Perfect):
    def bet(self, view):
        return 10


class DropsCards(Perfect):
    """Misses one card in fifty, which is one in about three rounds, and never finds out."""

    def counted(self, view):
        return super().counted(view).shifted(-self.system.sum(view.seen[24::50]))


class NeverDivides(Perfect):
    def true_count(self, view):
        return floor(self.counted(view).running)


class ChartOnly(Perfect):
    def move(self, view):
        return self.strategy.chart.move(view)


class Plunger(Perfect):
    def bet(self, view):
        return super().bet(view) * (5 if self.true_count(view) >= 2 else 1)
