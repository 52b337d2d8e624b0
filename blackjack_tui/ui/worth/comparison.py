"""One game, or two side by side, priced in the background as the player changes them."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from blackjack_tui.counting.plan import BetPlan, Ramp, plain_ramp
from blackjack_tui.counting.systems import HI_LO, System
from blackjack_tui.engine.rules import Rules
from blackjack_tui.play.preferences import Preferences
from blackjack_tui.play.solving import Solver
from blackjack_tui.simulator.best_ramp import RampBounds
from blackjack_tui.simulator.simulation import SimulationResult, SimulationSetup, simulate_quickly
from blackjack_tui.strategy.advice import Strategy
from blackjack_tui.ui.worth.fields import EXITS

_KEPT = 16


@dataclass
class Candidate:
    """A game that the player is thinking of playing."""

    bets: BetPlan
    """With no limits, since it need not be played at the saved table."""
    sizing: bool = False
    """Its best bets have been asked for, and are not yet known."""
    _chosen: BetPlan | None = None
    """The ramp where it was chosen, so that stepping through tables or systems does not wear it."""

    def bet(self, ramp: Ramp) -> None:
        self.bets, self.sizing, self._chosen = self.bets._replace(ramp=ramp), False, None

    def move(self, rules: Rules | None = None, system: System | None = None) -> None:
        self._chosen = self._chosen or self.bets
        rules, system = rules or self.bets.rules, system or self.bets.system
        ramp = self._chosen.moved(rules, system).kept
        self.bets = self.bets._replace(rules=rules, system=system, ramp=ramp)


class _Question(NamedTuple):
    bets: BetPlan
    bots: int
    bounds: RampBounds | None


class Comparison:
    def __init__(
        self,
        preferences: Preferences,
        solver: Solver,
        system: System | None,
        later: Callable[[Callable[..., object]], Callable[..., None]],
        sized: Callable[[Candidate, SimulationResult], object],
    ) -> None:
        """`later` wraps what is to be done with an answer, and drops it if nobody is waiting."""
        self._preferences, self._solver = preferences, solver
        self._later, self._sized = later, sized
        settings, saved = preferences.settings, preferences.bet_plan(system=system)
        # Index plays stay those of the saved ramp, so that changing a bet needs no new run.
        self._options = preferences.strategy_options(system=saved.system)
        self.games = [Candidate(saved._replace(ramp=saved.kept, limits=None))]
        self.bankroll, self.risk, self.hours = settings.stack, settings.risk, 200
        self.low, self.high = min(bet.chips for bet in saved.kept.bets), settings.limits[1]
        self.hands, self.bots = max(bet.hands for bet in saved.kept.bets), settings.bots
        self._runs: deque[SimulationResult] = deque(maxlen=_KEPT)
        self._busy = self._solving = False

    @property
    def solved(self) -> float | None:
        """How far a table's index plays have got, while it is those that are waited for."""
        return self._solver.progress if self._solving else None

    @property
    def bounds(self) -> RampBounds:
        low, high = sorted((self.low, self.high))
        return RampBounds(low, high, self.hands, self.risk / 100, self.bankroll)

    def worth(self, game: Candidate) -> SimulationResult | None:
        """None until its run is over."""
        return None if game.sizing else self._priced(game.bets)

    def catch_up(self) -> None:
        """Start on whatever is not yet known. Games that were only stepped past are never run."""
        for game in self.games:
            # Any run with one hand throughout can price every other ramp of that kind.
            flat = game.bets._replace(ramp=plain_ramp(self.low))
            if game.sizing and self.hands == 1 and (known := self._priced(flat)):
                self._take_best(game, known.at_best(self.bounds))
        waiting = next((game for game in self.games if self.worth(game) is None), None)
        if waiting and not self._busy:
            self._busy = self._solving = True
            options = self._options._replace(rules=waiting.bets.rules, system=waiting.bets.system)
            solved = partial(self._solved, self._question(waiting))
            self._solver.strategy(options, self._later(solved))

    def adopt(self, game: Candidate) -> None:
        """Make its bets the ones that the coach checks, and with them the count that they go by."""
        saved = self._preferences.settings
        bets = game.bets.moved(saved.rules, game.bets.system)
        wanted: dict[str, object] = {dial.value: getattr(bets, dial) for dial in EXITS}
        wanted["risk"] = self.risk
        if bets.system != (self._preferences.system or HI_LO):
            wanted["count"] = bets.system.name
        changes = {name: value for name, value in wanted.items() if value != getattr(saved, name)}
        self._preferences.change(ramp=bets.tidied, **changes)

    def _priced(self, bets: BetPlan) -> SimulationResult | None:
        for run in reversed(self._runs):
            same_game = run.plan.bots == self.bots and run.plan.betting(bets.ramp).bets == bets
            if same_game and (worth := run.betting(bets.ramp)):
                return worth
        return None

    def _question(self, game: Candidate) -> _Question:
        return _Question(game.bets, self.bots, self.bounds if game.sizing else None)

    def _solved(self, question: _Question, strategy: Strategy) -> None:
        self._solving = False
        seat = self._preferences.settings.seat
        plan = SimulationSetup(strategy, bets=question.bets, bots=question.bots, seat=seat)
        done = self._later(partial(self._ran, question))
        self._solver.in_background(partial(simulate_quickly, plan, question.bounds), done)

    def _ran(self, question: _Question, worth: SimulationResult) -> None:
        self._busy = False
        self._runs.append(worth)
        for game in self.games:
            if game.sizing and self._question(game) == question:
                self._take_best(game, worth)
        self.catch_up()

    def _take_best(self, game: Candidate, best: SimulationResult) -> None:
        game.bet(best.plan.bets.ramp)
        self._sized(game, best)
