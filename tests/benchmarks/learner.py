"""A simulated learner who forgets, taught in three ways. docs/benchmarks.md gives the model."""

from math import log
from multiprocessing import Pool
from random import Random
from statistics import median

from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.cards import DECK
from blackjack_tui.engine.legal import legal_moves
from blackjack_tui.engine.money import CHIP
from blackjack_tui.engine.rules import HOUSE
from blackjack_tui.engine.state import new_table
from blackjack_tui.solver.cache import Cache
from blackjack_tui.solver.chart import spot_of
from blackjack_tui.training.courses import StrategyCourse, spots_for
from blackjack_tui.training.questions import Form, example, forms_of
from blackjack_tui.training.schedule import DAY, Item, Picker, review
from tests.benchmarks.measure import report
from tests.benchmarks.reducer import like_the_dealer, play_round
from tests.support import NOON

GOAL = 0.0005
A_DAY = 40
MOST_QUESTIONS = 100_000
SEEDS = range(7)
FIRST_HALF_LIVES = (1, 3, 10)
"""Days: a poor memory, a fair one and a good one."""


class Learner:
    """Recall halves with each half-life. What is not recalled is played as the dealer would."""

    def __init__(self, chart, first_half_life, rng):
        self._rng, self._first, self._traces = rng, first_half_life, {}
        self._habit_cost = {}
        for spot in spots_for(chart):
            cell = chart.cells[spot]
            for form, often in ((Form.FIRST, cell.first), (Form.LATER, cell.later)):
                if form in forms_of(spot):
                    view = example(HOUSE, spot, form)
                    item = Item(spot, chart.move(view))
                    cost = often * (cell.evs[item.answer] - cell.evs[like_the_dealer(view)])
                    self._habit_cost[item] = self._habit_cost.get(item, 0) + cost

    def recall(self, item, now):
        half_life, seen = self._traces.get(item, (0, 0))
        return 0.5 ** ((now - seen) / DAY / half_life) if half_life else 0

    def cost(self, now):
        return sum(cost * (1 - self.recall(item, now)) for item, cost in self._habit_cost.items())

    def answer(self, item, now):
        """Whether the answer was right, and its seconds. The right one is then seen."""
        chance = self.recall(item, now)
        recalled = self._rng.random() < chance
        if item in self._traces:
            half_life, seen = self._traces[item]
            half_life *= 1 + 2 * min(1, (now - seen) / DAY) if recalled else 1.5
        else:
            half_life = self._rng.lognormvariate(log(self._first), 0.5)
        self._traces[item] = min(half_life, 3650), now
        by_habit = item.answer in (Move.HIT, Move.STAND, Move.DECLINE)
        return recalled or (by_habit and not self._habit_cost.get(item)), 1.5 + 5 * (1 - chance)


def scheduled(chart, learner, rng):
    picker = Picker(StrategyCourse(HOUSE, chart, spots_for(chart)).worth, {})

    def ask(now):
        item = picker.next(now)
        picker.record(item, review(picker.memories.get(item), *learner.answer(item, now), now))

    return ask


def random_cells(chart, learner, rng):
    by_cell = {}
    for item in StrategyCourse(HOUSE, chart, spots_for(chart)).worth:
        by_cell.setdefault(item.spot, []).append(item)
    cells = list(by_cell.values())
    return lambda now: learner.answer(rng.choice(rng.choice(cells)), now)


def dealt_hands(chart, learner, rng):
    waiting = []

    def choose(view):
        waiting.append(Item(spot_of(view, legal_moves(view)), move := chart.move(view)))
        return move

    def ask(now):
        while not waiting:
            shoe = tuple(rng.sample(DECK * HOUSE.decks, 50))
            play_round(new_table(HOUSE, (99 * CHIP,), shoe), choose)
        learner.answer(waiting.pop(0), now)

    return ask


def questions_needed(teacher, chart, first_half_life, seed):
    """The learner is tested each day before the sitting, so cramming does not count."""
    rng = Random(seed)
    learner = Learner(chart, first_half_life, rng)
    ask = teacher(chart, learner, rng)
    for day in range(MOST_QUESTIONS // A_DAY):
        now = NOON + day * DAY
        if learner.cost(now) < GOAL:
            return day * A_DAY
        for number in range(A_DAY):
            ask(now + 7 * number)
    return MOST_QUESTIONS


def main(scratch):
    chart = Cache(None).chart(HOUSE)
    with Pool() as pool:
        for days in FIRST_HALF_LIVES:
            needed = {}
            for teacher in (scheduled, random_cells, dealt_hands):
                runs = pool.starmap(questions_needed, [(teacher, chart, days, s) for s in SEEDS])
                needed[teacher] = median(runs)
                name = f"{days}-day memory, {teacher.__name__.replace('_', ' ')}"
                report(f"{name} ({min(runs):,} to {max(runs):,})", needed[teacher])
            report("  against random cells", needed[scheduled] / needed[random_cells], "×", 0.5)
            report("  against dealt hands", needed[scheduled] / needed[dealt_hands], "×", 0.333)
