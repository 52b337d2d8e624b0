"""The last lesson, "Before you go": choosing a table, what to bring, and how it is done."""

from collections import deque
from collections.abc import Sequence
from enum import StrEnum, auto
from functools import partial
from random import Random
from typing import Generic, NamedTuple, TypeVar

from blackjack_tui.counting.bets import BetPlan
from blackjack_tui.counting.ramps import plain_ramp
from blackjack_tui.counting.strategy import Strategy, StrategyOptions
from blackjack_tui.counting.systems import HI_LO
from blackjack_tui.counting.trip import Trip, trip_of
from blackjack_tui.counting.worth import SimulationResult, SimulationSetup, pace, simulate_quickly
from blackjack_tui.engine.cards import DECK
from blackjack_tui.engine.rules import HOUSE, PRESETS, Rules
from blackjack_tui.learning.course import finish_trip
from blackjack_tui.runtime.context import Context
from blackjack_tui.runtime.signal import Signal
from blackjack_tui.solver.chart import Chart

T = TypeVar("T")
_OTHERS = 4
ROUNDS_AN_HOUR = pace(_OTHERS + 1)
_OPTIONS = 3
_STRIP, _USUAL, _BEST = PRESETS["strip-6-5"], Rules(hit_soft_17=True), PRESETS["vegas-strip"]


class TripPart(StrEnum):
    TABLE = auto()
    MONEY = auto()
    MANNERS = auto()


class Sign(NamedTuple):
    rules: Rules
    least: int


class Floor(NamedTuple):
    """Tables side by side. Which is cheapest is worked out."""

    name: str
    signs: tuple[Sign, ...]


class Scene(NamedTuple):
    """A moment at the table. The first of its options, in the messages, is the right one."""

    name: str
    cards: str = ""
    adds_a_bet: bool = False


_FLOORS = (
    Floor("payout", (Sign(_STRIP, 10), Sign(_USUAL, 10), Sign(_BEST, 10))),
    Floor(
        "decks",
        (
            Sign(PRESETS["single-deck-6-5"], 10),
            Sign(_USUAL._replace(decks=8), 10),
            Sign(PRESETS["downtown"], 10),
        ),
    ),
    Floor("minimum", (Sign(_STRIP, 10), Sign(_USUAL, 15), Sign(_BEST, 100))),
)
_SCENES = (
    Scene("buying"),
    Scene("hit", "5c 3d"),
    Scene("stand", "Ks 9h"),
    Scene("double", "6d 5s", adds_a_bet=True),
    Scene("split", "8h 8c", adds_a_bet=True),
    Scene("surrender", "Tc 6h"),
    Scene("touch", "Qd Js"),
    Scene("side_bet"),
)
PAIR_PAYS = 11


def pair_bet_ev(decks: int) -> float:
    """Of a side bet that the first two cards are of one rank."""
    return (PAIR_PAYS + 1) * (4 * decks - 1) / (len(DECK) * decks - 1) - 1


class MultipleChoice(Generic[T]):
    """Questions with three options each, in any order. One that is missed comes round again."""

    def __init__(self, questions: Sequence[T], rng: Random) -> None:
        self.length, self._left, self._rng = len(questions), deque(questions), rng
        self._take_next()

    @property
    def done(self) -> int:
        return self.length - len(self._left)

    def pick(self, place: int, right: int) -> None:
        self.picked: int | None = self.order[place]
        self._left.popleft()
        if self.picked != right:
            self._left.append(self.question)

    def go_on(self) -> bool:
        """False if there is no question left."""
        if self._left:
            self._take_next()
        return bool(self._left)

    def _take_next(self) -> None:
        self.question = self._left[0]
        self.order = self._rng.sample(range(_OPTIONS), _OPTIONS)
        self.picked = None


class TripLesson:
    def __init__(self, context: Context) -> None:
        self._context, own = context, context.preferences.settings
        self.changed = Signal()
        self.part = TripPart.TABLE
        self.floors, self.scenes = (
            MultipleChoice(_FLOORS, context.rng),
            MultipleChoice(_SCENES, context.rng),
        )
        self.over = False
        self.rules = _USUAL if own.rules == HOUSE else own.rules
        self.tables = list(dict.fromkeys([self.rules, _USUAL, *PRESETS.values()]))
        self.bet, self.hours = own.bet, 4.0
        self._unplayed = list(TripPart)
        self._edges: dict[Rules, float] = {}
        self._simulations: dict[Rules, SimulationResult | None] = {}

    def start(self) -> None:
        signs = (sign.rules for floor in _FLOORS for sign in floor.signs)
        for rules in dict.fromkeys([*signs, HOUSE]):
            self._context.solver.chart(rules, partial(self._charted, rules))

    def edge(self, rules: Rules) -> float:
        return -self._edges[rules]

    def cost(self, sign: Sign) -> float:
        """Chips an hour, for perfect play at the sign's least bet."""
        return self.edge(sign.rules) * sign.least * ROUNDS_AN_HOUR

    @property
    def priced(self) -> bool:
        return all(sign.rules in self._edges for sign in self.floors.question.signs)

    @property
    def house_edge(self) -> float | None:
        return self.edge(HOUSE) if HOUSE in self._edges else None

    @property
    def cheapest(self) -> int:
        costs = [self.cost(sign) for sign in self.floors.question.signs]
        return costs.index(min(costs))

    def trip(self) -> Trip | None:
        """None until the table has been simulated, which this sets going."""
        if self.rules not in self._simulations:
            self._simulations[self.rules] = None
            job = partial(self._simulate, self.rules)
            self._context.solver.in_background(job, self._simulated)
        simulation = self._simulations[self.rules]
        betting = simulation and simulation.betting(plain_ramp(self.bet))
        return trip_of(betting, ROUNDS_AN_HOUR, self.hours) if betting else None

    def finish_part(self) -> None:
        """Go on to a part that has not been played. The lesson is done when there is none."""
        if self.part in self._unplayed:
            self._unplayed.remove(self.part)
        if self._unplayed:
            self.part = self._unplayed[0]
        else:
            self.over = True
            finish_trip(self._context)

    def _charted(self, rules: Rules, chart: Chart) -> None:
        self._edges[rules] = chart.player_ev
        self.changed.tell()

    def _simulate(self, rules: Rules) -> SimulationResult:
        strategy = Strategy(StrategyOptions(rules), self._context.solver.cache.chart(rules))
        return simulate_quickly(
            SimulationSetup(strategy, bets=BetPlan(rules, HI_LO, plain_ramp(1)), bots=_OTHERS)
        )

    def _simulated(self, simulation: SimulationResult) -> None:
        self._simulations[simulation.plan.bets.rules] = simulation
        self.changed.tell()
