"""One game or two side by side, each with a plan that is priced as the player changes it."""

from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from blackjack_tui.counting.plan import BetPlan, Ramp
from blackjack_tui.counting.systems import System
from blackjack_tui.engine.money import MAX_BET, MIN_BET
from blackjack_tui.play.preferences import Preferences
from blackjack_tui.play.solving import Signal, Solver
from blackjack_tui.simulator.best_ramp import RampBounds
from blackjack_tui.simulator.simulation import (
    PlanSearch,
    QuickRuns,
    SimulationResult,
    SimulationSetup,
)
from blackjack_tui.strategy.advice import Strategy


@dataclass
class CandidateGame:
    """A game that the player is thinking of playing."""

    plan: BetPlan
    best_bets: bool = False
    """Its ramp is searched for afresh whenever anything changes."""
    best_exit: bool = False
    """So is the count to leave at."""


class _Search(NamedTuple):
    plan: BetPlan
    bots: int
    bounds: RampBounds | None
    best_exit: bool


class GameComparison:
    """No answer is ever given for other inputs than the present ones."""

    def __init__(self, preferences: Preferences, solver: Solver, system: System | None) -> None:
        self._preferences, self._solver = preferences, solver
        settings, saved = preferences.settings, preferences.bet_plan(system=system)
        # Index plays stay those of the saved ramp, so that changing a bet needs no new run.
        self._options = preferences.strategy_options(system=saved.system)
        self.games = [CandidateGame(saved)]
        self.bankroll, self.risk, self.hours = settings.stack, settings.risk, 200
        self.hands, self.bots = max(bet.hands for bet in saved.kept.bets), settings.bots
        self.changed = Signal()
        self._runs, self._search = QuickRuns(), PlanSearch()
        self._found: dict[_Search, BetPlan] = {}
        self._busy = self._solving = False

    @property
    def solved(self) -> float | None:
        """How far a table's index plays have got, while it is those that are waited for."""
        return self._solver.progress if self._solving else None

    def bounds(self, game: CandidateGame) -> RampBounds:
        low, high = game.plan.limits or (MIN_BET, MAX_BET)
        return RampBounds(low, high, self.hands, self.risk / 100, self.bankroll)

    def plan(self, game: CandidateGame) -> BetPlan | None:
        """Give the game's whole plan, or None while part of it is being searched for."""
        search = self._search_for(game)
        return self._found.get(search) if game.best_bets or game.best_exit else search.plan

    def priced(self, game: CandidateGame) -> SimulationResult | None:
        plan = self.plan(game)
        return self._runs.known(plan, self.bots) if plan else None

    def set_ramp(self, game: CandidateGame, ramp: Ramp) -> None:
        game.plan, game.best_bets = game.plan._replace(ramp=ramp), False

    def catch_up(self) -> None:
        """Start on whatever is not yet known. Games that were only stepped past are never run."""
        waiting = next((game for game in self.games if self.priced(game) is None), None)
        if waiting and not self._busy:
            self._busy = self._solving = True
            options = self._options._replace(rules=waiting.plan.rules, system=waiting.plan.system)
            self._solver.strategy(options, partial(self._simulate, self._search_for(waiting)))

    def _search_for(self, game: CandidateGame) -> _Search:
        bounds = self.bounds(game) if game.best_bets else None
        plan = game.plan._replace(bankroll=self.bankroll)
        return _Search(plan, self.bots, bounds, game.best_exit)

    def _simulate(self, search: _Search, strategy: Strategy) -> None:
        def work_out() -> BetPlan:
            setup = SimulationSetup(strategy, search.plan, search.bots, seat)
            if search.bounds or search.best_exit:
                setup = self._search.best(setup, search.bounds, search.best_exit)
            return self._runs.run(setup).plan.bets

        def done(plan: BetPlan) -> None:
            self._busy, self._found[search] = False, plan
            self.changed.tell()

        self._solving, seat = False, self._preferences.settings.seat
        self._solver.in_background(work_out, done)
