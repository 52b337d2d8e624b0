"""Two simulated learners who forget, taught in three ways. See docs/internals/benchmarks.md."""

from collections import defaultdict
from functools import lru_cache
from itertools import product
from math import log
from multiprocessing import Pool
from random import Random
from statistics import mean, median

from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.cards import DECK, total
from blackjack_tui.engine.legal import legal_moves
from blackjack_tui.engine.money import CHIP
from blackjack_tui.engine.rules import HOUSE
from blackjack_tui.engine.state import new_table
from blackjack_tui.solver.cache import Cache
from blackjack_tui.solver.chart import spot_of
from blackjack_tui.store.review_schedule import ReviewItem, day_of, review
from blackjack_tui.strategy.patterns import neighbouring_cells
from blackjack_tui.training.hand_drills import QuestionPicker
from blackjack_tui.training.questions import ChartQuestions, HandForm, example, forms_of, spots_for
from tests.benchmarks.measure import report
from tests.benchmarks.reducer import like_the_dealer, play_round
from tests.support import DAY, NOON

GOAL = 0.0005
QUESTIONS_GOAL = 1000
A_DAY = 40
MOST_QUESTIONS = 100_000
SEEDS = range(7)
FIRST_HALF_LIVES = (1, 3, 10)
"""Days: a poor memory, a fair one and a good one."""


class Learner:
    """Recall halves with each half-life. What is not recalled is played as the dealer would."""

    def __init__(self, chart, first_half_life, rng):
        self._rng, self._first, self._traces = rng, first_half_life, {}
        self._habit_cost = defaultdict(float)
        for item, cell, often, view in decisions(chart):
            cost = cell.evs[item.answer] - cell.evs[like_the_dealer(view)]
            self._habit_cost[item] += often * cost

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


class Generaliser:
    """Memory fades by a power law, spreads to neighbouring cells, and is replaced by a guess.

    Its form and its constants were fixed before it was first run, and nothing was tuned on it.
    """

    DECAY, NOISE, SPREAD = 0.5, 0.25, 0.25

    def __init__(self, chart, first_half_life, rng):
        self._rng, self._half_life, self._seen = rng, first_half_life, defaultdict(list)
        self._guess_cost, self._guess_right = defaultdict(float), {}
        for item, cell, often, view in decisions(chart):
            guesses = self._guesses(view)
            cost = mean(cell.evs[item.answer] - cell.evs[guess] for guess in guesses)
            self._guess_cost[item] += often * cost
            self._guess_right[item] = guesses.count(item.answer) / len(guesses)

    @staticmethod
    def _guesses(view):
        """A toss between taking and declining an offer, or between hitting and standing."""
        if Move.DECLINE in legal_moves(view):
            return legal_moves(view)
        points, soft = total(view.active.cards)
        obvious = points <= 11 or points >= (19 if soft else 17)
        return (like_the_dealer(view),) if obvious else (Move.HIT, Move.STAND)

    def recall(self, item, now):
        ages = ((share, (now - then) / DAY / self._half_life) for share, then in self._seen[item])
        odds = sum(share * age**-self.DECAY for share, age in ages) ** (1 / self.NOISE)
        return odds / (1 + odds)

    def cost(self, now):
        costs = self._guess_cost.items()
        return sum(cost * (1 - self.recall(item, now)) for item, cost in costs if cost)

    def answer(self, item, now):
        chance = self.recall(item, now)
        recalled = self._rng.random() < chance
        self._seen[item].append((1, now))
        for spot in neighbouring_cells(item.spot):
            self._seen[ReviewItem(spot, item.answer)].append((self.SPREAD, now))
        right = recalled or self._rng.random() < self._guess_right.get(item, 0)
        return right, self._rng.lognormvariate(log(2.5 if recalled else 5), 0.4)


def decisions(chart):
    """Each way that a cell is met: its item, the cell, how often, and one such hand."""
    for spot in spots_for(chart):
        cell = chart.cells[spot]
        for form, often in ((HandForm.FIRST, cell.first), (HandForm.LATER, cell.later)):
            if form in forms_of(spot):
                view = example(HOUSE, spot, form)
                yield ReviewItem(spot, chart.move(view)), cell, often, view


def scheduled(chart, learner, rng):
    course, memories = ChartQuestions(HOUSE, chart, spots_for(chart)), {}

    @lru_cache(1)
    def drill(day):
        return QuestionPicker(course.importance, memories, places=course.places)

    def ask(now):
        picker = drill(day_of(now))
        item = picker.next(now)
        picker.record(item, review(memories.get(item), *learner.answer(item, now), now))

    return ask


def random_cells(chart, learner, rng):
    by_cell = {}
    for item in ChartQuestions(HOUSE, chart, spots_for(chart)).importance:
        by_cell.setdefault(item.spot, []).append(item)
    cells = list(by_cell.values())
    return lambda now: learner.answer(rng.choice(rng.choice(cells)), now)


def dealt_hands(chart, learner, rng):
    waiting = []

    def choose(view):
        waiting.append(ReviewItem(spot_of(view, legal_moves(view)), move := chart.move(view)))
        return move

    def ask(now):
        while not waiting:
            shoe = tuple(rng.sample(DECK * HOUSE.decks, 50))
            play_round(new_table(HOUSE, 99 * CHIP, shoe), choose)
        learner.answer(waiting.pop(0), now)

    return ask


def questions_needed(kind, teacher, chart, first_half_life, seed):
    """The learner is tested each day before the sitting, so cramming does not count."""
    rng = Random(seed)
    learner = kind(chart, first_half_life, rng)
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
    # The second learner remembers every answer, so the slow teachers would take it hours.
    plans = {
        Learner: (scheduled, random_cells, dealt_hands),
        Generaliser: (scheduled, random_cells),
    }
    with Pool() as pool:
        for (kind, teachers), days in product(plans.items(), FIRST_HALF_LIVES):
            needed = {}
            for teacher in teachers:
                trials = [(kind, teacher, chart, days, seed) for seed in SEEDS]
                runs = pool.starmap(questions_needed, trials)
                needed[teacher] = median(runs)
                name = f"{kind.__name__}, {days}-day memory, {teacher.__name__.replace('_', ' ')}"
                most = QUESTIONS_GOAL if teacher is scheduled else None
                report(f"{name} ({min(runs):,} to {max(runs):,})", needed[teacher], most=most)
            for teacher, most in zip(teachers[1:], (0.5, 0.333), strict=False):
                name = f"  against {teacher.__name__.replace('_', ' ')}"
                report(name, needed[scheduled] / needed[teacher], "×", most)
