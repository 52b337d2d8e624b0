"""A trip to the casino: what some hours of play may cost, and what to bring.

Over many rounds the result is a normal variable, and formulas give every figure. A short trip's
is not: it moves by whole bets, and a counter may never see a good count. So those are dealt out.
"""

from collections import deque
from collections.abc import Sequence
from enum import StrEnum, auto
from functools import partial
from math import ceil, sqrt
from random import Random
from statistics import NormalDist
from typing import TYPE_CHECKING, Generic, NamedTuple, TypeVar

from blackjack_tui.counting.plan import BetPlan, plain_ramp
from blackjack_tui.counting.systems import HI_LO
from blackjack_tui.engine.cards import DECK
from blackjack_tui.engine.rules import HOUSE, PRESETS, Rules
from blackjack_tui.play.context import Context
from blackjack_tui.play.solving import Signal
from blackjack_tui.play.table import FULL_TABLE, FULL_TABLE_PACE
from blackjack_tui.simulator.simulation import SimulationResult, SimulationSetup, simulate_quickly
from blackjack_tui.solver.chart import Chart
from blackjack_tui.strategy.advice import Strategy, StrategyOptions
from blackjack_tui.training.course import finish_trip

if TYPE_CHECKING:
    from blackjack_tui.simulator.arrays import Reals


MOST_HOURS = 10_000
_TAIL = 0.05
"""One trip in twenty."""
_SHORT_ROUNDS, _SHORT_SHOES = 50, 4
"""A trip is short below so many rounds or, if the bet follows the count, so many shoes."""
_SHOES_A_BATCH, _TRIPS = 20_000, 10_000


class Trip(NamedTuple):
    """How a trip may go, in chips. All but `ruin` take it that the money lasts."""

    hours: float
    rounds: int
    expected: float
    low: float
    high: float
    """Nine trips in ten end between these two."""
    ahead: float
    """The chance of leaving with more than was brought."""
    ruin: float | None
    """The chance of having too little to bet within the hours, if a bankroll was given."""
    bring: int
    """The sum that lasts 19 trips in 20."""


class _Spread(NamedTuple):
    low: float = 0.0
    high: float = 0.0
    ahead: float = 0.0
    ruin: float = 0.0
    bring: float = 0.0


def trip_of(
    simulation: SimulationResult, rounds_an_hour: int, hours: float, bankroll: int | None = None
) -> Trip:
    rounds, plan = max(1, round(hours * rounds_an_hour)), simulation.plan
    bets = {simulation.bet_in(row) for row in simulation.by_count}
    least = min((bet.chips for bet in bets if bet.total), default=0)
    a_shoe = plan.strategy.chart.round.rounds_a_shoe(plan.bets.rules.cut_card, plan.bots + 1)
    if not least:
        spread = _Spread()
    elif rounds < _SHORT_ROUNDS or (len(bets) > 1 and rounds < _SHORT_SHOES * a_shoe):
        spread = _dealt(plan, rounds, least, bankroll or 0)
    else:
        spread = _normal(simulation, rounds, least, bankroll or 0)
    low, high, ahead, ruin, bring = spread
    expected = simulation.price.win * rounds
    return Trip(hours, rounds, expected, low, high, ahead, ruin if bankroll else None, ceil(bring))


def _normal(simulation: SimulationResult, rounds: int, least: int, bankroll: int) -> _Spread:
    price = simulation.price
    result = NormalDist(price.win * rounds, price.sd * sqrt(rounds))
    too_little, enough = 0, ceil(abs(result.mean) + 4 * result.stdev)
    while enough - too_little > 1:
        middle = (too_little + enough) // 2
        if price.ruin_within(middle, rounds) > _TAIL:
            too_little = middle
        else:
            enough = middle
    return _Spread(
        low=result.inv_cdf(_TAIL),
        high=result.inv_cdf(1 - _TAIL),
        # Results go by half bets, and to leave level is not to leave ahead.
        ahead=1 - result.cdf(least / 4),
        ruin=price.ruin_within(bankroll, rounds) if bankroll >= least else 1.0,
        bring=max(enough, least),
    )


def _dealt(plan: SimulationSetup, rounds: int, least: int, bankroll: int) -> _Spread:
    import numpy as np

    results, falls = dealt_trips(plan, rounds)
    low, high = np.quantile(results, (_TAIL, 1 - _TAIL), method="inverted_cdf").tolist()
    needed = falls + least
    bring = np.quantile(needed, 1 - _TAIL, method="inverted_cdf")
    ahead, ruin = np.mean(results > 0), np.mean(needed > bankroll)
    return _Spread(low, high, float(ahead), float(ruin), float(bring))


def dealt_trips(plan: SimulationSetup, rounds: int, seed: int = 0) -> tuple["Reals", "Reals"]:
    """How each trip ends, and the most that it is ever down. One starts with each fresh shoe."""
    import numpy as np

    from blackjack_tui.simulator.rounds import SimulatedCasino

    casino, rng = SimulatedCasino(plan.game), np.random.default_rng(seed)
    columns = casino.readings.columns
    chips = np.array([plan.bets.bet_at(at).chips if hands else 0 for at, hands in columns])
    shoes: list[np.ndarray] = []
    wins: list[Reals] = []
    batches = 0
    while sum(map(len, wins)) < _TRIPS * rounds:
        for played in casino.play(casino.shuffle(_SHOES_A_BATCH, rng)):
            shoes.append(played.shoe + batches * _SHOES_A_BATCH)
            wins.append(played.net * chips[played.column])
        batches += 1
    shoe = np.concatenate(shoes)
    order = shoe.argsort(kind="stable")
    won, (_, starts) = np.concatenate(wins)[order], np.unique(shoe[order], return_index=True)
    results, falls = np.zeros((2, len(starts)))
    for number in range(rounds):
        results += won.take(starts + number, mode="wrap")
        falls = np.maximum(falls, -results)
    return results.round(2), falls.round(2)


T = TypeVar("T")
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
    Scene("colours"),
    Scene("hit", "5c 3d"),
    Scene("stand", "Ks 9h"),
    Scene("double", "6d 5s", adds_a_bet=True),
    Scene("split", "8h 8c", adds_a_bet=True),
    Scene("surrender", "Tc 6h"),
    Scene("touch", "Qd Js"),
    Scene("side_bet"),
    Scene("tipping"),
    Scene("cashing"),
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
        self._bet, self.hours = own.bet, 4.0
        self._unplayed = list(TripPart)
        self._edges: dict[Rules, float] = {}
        self._simulations: dict[Rules, SimulationResult | None] = {}

    @property
    def rules(self) -> Rules:
        return self._context.preferences.settings.rules

    @property
    def limits(self) -> tuple[int, int]:
        return self._context.preferences.settings.limits

    @property
    def bet(self) -> int:
        return min(max(self._bet, self.limits[0]), self.limits[1])

    @bet.setter
    def bet(self, chips: int) -> None:
        self._bet = chips

    def start(self) -> None:
        signs = (sign.rules for floor in _FLOORS for sign in floor.signs)
        for rules in dict.fromkeys([*signs, HOUSE]):
            self._context.solver.chart(rules, partial(self._charted, rules))

    def edge(self, rules: Rules) -> float:
        return -self._edges[rules]

    def cost(self, sign: Sign) -> float:
        """Chips an hour, for perfect play at the sign's least bet."""
        return self.edge(sign.rules) * sign.least * FULL_TABLE_PACE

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
        return trip_of(betting, FULL_TABLE_PACE, self.hours) if betting else None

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
            SimulationSetup(strategy, bets=BetPlan(rules, HI_LO, plain_ramp(1)), bots=FULL_TABLE)
        )

    def _simulated(self, simulation: SimulationResult) -> None:
        self._simulations[simulation.plan.bets.rules] = simulation
        self.changed.tell()
