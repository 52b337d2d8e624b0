"""One game, or two side by side, priced in the background as the player changes them."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from blackjack_tui.counting.strategy import Strategy, Terms
from blackjack_tui.counting.systems import HI_LO, System
from blackjack_tui.counting.worth import ROUNDS_AN_HOUR, Plan, Worth, worth_of
from blackjack_tui.engine.rules import Rules
from blackjack_tui.runtime.preferences import Preferences
from blackjack_tui.runtime.solving import Solver

_USUAL_SPREAD = 8
_KEPT = 16
_Question = tuple[Terms, int, int | None]
"""The terms, the other players, and the count under which to sit out."""


@dataclass
class Candidate:
    """A game that the player is thinking of playing."""

    rules: Rules
    system: System
    bets: tuple[int, ...]

    def bet(self, step: int) -> int:
        return self.bets[min(step, len(self.bets) - 1)]

    def change_bet(self, step: int, bet: int) -> None:
        """The last bet of a ramp holds for all higher counts too."""
        self.bets = (*map(self.bet, range(step)), bet, *self.bets[step + 1 :])


class Comparison:
    def __init__(
        self,
        preferences: Preferences,
        solver: Solver,
        system: System | None,
        later: Callable[[Callable[..., object]], Callable[..., None]],
    ) -> None:
        """`later` wraps what is to be done with an answer, and drops it if nobody is waiting."""
        self._preferences, self._solver, self._later = preferences, solver, later
        # Index plays stay those of the saved ramp, so that changing a bet needs no new run.
        self._terms = preferences.terms(system=system or preferences.system or HI_LO)
        settings = preferences.settings
        self.games = [Candidate(settings.rules, self._terms.system or HI_LO, settings.ramp)]
        self.bots, self.sit_out_below = settings.bots, settings.sit_out_below
        self.bankroll, self.hours = settings.stack, 200
        self._known: dict[_Question, Worth] = {}
        self._asked: _Question | None = None
        self._solving = False

    @property
    def solved(self) -> float | None:
        """How far a table's index plays have got, while it is those that are waited for."""
        return self._solver.progress if self._solving else None

    @property
    def rounds_an_hour(self) -> int:
        return ROUNDS_AN_HOUR[self.bots]

    @property
    def most_bet(self) -> int:
        return self._preferences.settings.most_bet

    def worth(self, game: Candidate) -> Worth | None:
        """None until its run is over."""
        known = self._known.get(self._question(game))
        return known.betting(game.bets) if known else None

    def catch_up(self) -> None:
        """Start on whatever is not yet known. Games that were only stepped past are never run."""
        wanted = [asked for asked in map(self._question, self.games) if asked not in self._known]
        if wanted and self._asked is None:
            self._asked, self._solving = wanted[0], True
            self._solver.strategy(wanted[0][0], self._later(partial(self._solved, wanted[0])))

    def find_best(self, game: Candidate, worth: Worth) -> tuple[int, int]:
        """Take the best ramp between its smallest bet and its largest, which are returned."""
        low, high = min(game.bets), max(game.bets)
        spread = low, high if high > low else min(_USUAL_SPREAD * low, self.most_bet)
        game.bets = worth.at_best(spread).ramp.bets
        return spread

    def adopt(self, game: Candidate) -> None:
        """Make its ramp the one that the coach checks."""
        while game.bets[-2:-1] == game.bets[-1:]:
            game.bets = game.bets[:-1]
        self._preferences.change(ramp=game.bets)

    def _question(self, game: Candidate) -> _Question:
        terms = self._terms._replace(rules=game.rules, system=game.system)
        return terms, self.bots, self.sit_out_below

    def _solved(self, question: _Question, strategy: Strategy) -> None:
        self._solving = False
        _, bots, sit_out_below = question
        plan = Plan(strategy, bots, self._preferences.settings.seat, sit_out_below)
        done = self._later(partial(self._ran, question))
        self._solver.in_background(partial(worth_of, plan), done)

    def _ran(self, question: _Question, worth: Worth) -> None:
        if len(self._known) >= _KEPT:
            del self._known[next(iter(self._known))]
        self._known[question], self._asked = worth, None
        self.catch_up()
