"""Drills whose answers are numbers: counting a deck or a shoe, the tray, and the true count."""

from enum import Enum, auto
from itertools import chain, pairwise
from math import ceil, floor, sqrt
from random import Random
from typing import NamedTuple

from blackjack_tui.counting.systems import Count, System
from blackjack_tui.engine.cards import DECK, Card
from blackjack_tui.engine.rules import CSM, Rules, tray_grain
from blackjack_tui.play.clock import Alarm
from blackjack_tui.play.context import Context
from blackjack_tui.training.drill_plan import DrillKind, DrillPlan
from blackjack_tui.training.drills import DrillSession

_CARDS_A_QUESTION = 80
"""About how many cards of a shoe go by before the count is asked for."""
_GROUP_SIZES = (1, 1, 2, 2, 2, 3, 3, 4, 5, 6)


class CountQuestion(NamedTuple):
    """Cards to count, in the groups in which they are shown."""

    groups: tuple[tuple[Card, ...], ...]
    start: float
    answer: float
    held_back: tuple[Card, ...] = ()

    @property
    def shown(self) -> tuple[Card, ...]:
        return tuple(chain.from_iterable(self.groups))


def count_down(system: System, rng: Random, at_a_time: int = 1) -> CountQuestion:
    """A deck to count from zero, less a few cards so that the answer cannot be known before."""
    deck = tuple(rng.sample(DECK, len(DECK)))
    held = rng.randint(3, 6)
    shown = deck[held:]
    groups = tuple(shown[first : first + at_a_time] for first in range(0, len(shown), at_a_time))
    return CountQuestion(groups, 0, system.sum(shown), deck[:held])


def count_shoe(system: System, rules: Rules, rng: Random) -> list[CountQuestion]:
    """A shoe up to its cut card, in groups of mixed size. Each question carries on the last."""
    shoe = DECK * rules.decks
    cards = tuple(rng.sample(shoe, _cut_card(rules)))
    groups = []
    while cards:
        size = rng.choice(_GROUP_SIZES)
        groups.append(cards[:size])
        cards = cards[size:]
    parts = max(1, round(_cut_card(rules) / _CARDS_A_QUESTION))
    # The questions come at no fixed place, so the count has to be kept ready.
    stops = [round((n + rng.uniform(-0.25, 0.25)) * len(groups) / parts) for n in range(1, parts)]
    questions = []
    running: float = system.first_count(rules.decks)
    for first, last in pairwise([0, *stops, len(groups)]):
        part = tuple(groups[first:last])
        start, running = running, running + system.sum(chain.from_iterable(part))
        questions.append(CountQuestion(part, start, running))
    return questions


def _cut_card(rules: Rules) -> int:
    """A shuffling machine has no cut card, so its player practises with the usual one."""
    return (Rules(decks=rules.decks) if rules.penetration == CSM else rules).cut_card


class TrayQuestion(NamedTuple):
    decks: int
    discards: int
    running: int = 0

    @property
    def decks_left(self) -> float:
        return self.decks - self.discards / len(DECK)

    @property
    def in_tray(self) -> float:
        """Decks, as finely as a player judges them."""
        grain = tray_grain(self.decks)
        return grain * round(self.discards / len(DECK) / grain)

    @property
    def true_counts(self) -> range:
        """Rounded down, as at the table, from any reading of the tray to the nearest grain."""
        true = self.running * len(DECK) / (self.decks * len(DECK) - self.discards)
        return Count(self.running, self.decks_left, true).readings(tray_grain(self.decks) / 2)

    def accepts(self, answer: float) -> bool:
        return floor(answer) in self.true_counts

    def accepts_decks(self, answer: float) -> bool:
        return abs(answer - self.discards / len(DECK)) <= tray_grain(self.decks) / 2


def _marks(rules: Rules) -> range:
    """The piles that a player meets at this table, a grain apart: none is past the cut card."""
    grain = round(tray_grain(rules.decks) * len(DECK))
    cut_card = _cut_card(rules)
    return range(min(grain, cut_card), min(cut_card + 1, rules.decks * len(DECK)), grain)


def judge_tray(rules: Rules, rng: Random, last: TrayQuestion | None = None) -> TrayQuestion:
    """A pile unlike the last, and never so near halfway that either answer would do."""
    marks = _marks(rules)
    unlike = [mark for mark in marks if not last or abs(mark - last.discards) > marks.step / 2]
    discards = rng.choice(unlike or marks) + rng.randint(-(marks.step // 4), marks.step // 4)
    return TrayQuestion(rules.decks, min(discards, marks.stop - 1))


def read_tray(system: System, rules: Rules, rng: Random) -> TrayQuestion:
    """A tray with at least half a deck still to come, and a running count that could go with it.

    Rounding up is never right, unless the count divides exactly.
    """
    variance = sum(system.tag(card) ** 2 for card in DECK) / len(DECK)
    decks = rules.decks
    marks = [mark for mark in _marks(rules) if mark <= (decks - 0.5) * len(DECK)]
    while True:
        discards = rng.choice(marks)
        spread = sqrt(variance * discards * (1 - discards / (decks * len(DECK))))
        # Twice the real spread: counts near zero need no practice.
        question = TrayQuestion(decks, discards, round(rng.gauss(0, 2 * spread)))
        true = question.running / question.decks_left
        if true and (true == floor(true) or not question.accepts(ceil(true))):
            return question


class NumberDrillStage(Enum):
    READY = auto()
    SHOWING = auto()
    ASKING = auto()
    MARKED = auto()
    """The answer stays on screen until the player goes on."""


class NumberDrillSession(DrillSession):
    stage = NumberDrillStage.READY

    def go_on(self) -> None:
        raise NotImplementedError

    def answer(self, given: float) -> None:
        raise NotImplementedError


class CountDrillSession(NumberDrillSession):
    """Counting down a deck, or keeping the count through a whole shoe."""

    def __init__(self, context: Context, plan: DrillPlan) -> None:
        super().__init__(context, plan, 3)
        self._pace = Alarm(context.clock)
        # Best times are kept for each of these.
        self._kind = f"{plan.system.name} {'shoe' if plan.whole_shoe else plan.at_a_time}"
        if plan.pace:
            self._kind += " paced"
        self.question, *self._rest_of_shoe = self._shuffle()
        self.length = plan.length or max(self.length, 1 + len(self._rest_of_shoe))
        self.position = 0
        """How many of the question's groups have gone by."""
        self.best = self.log.best_times(DrillKind.COUNT).get(self._kind) if self._timed else None
        self.new_best = False

    @property
    def showing(self) -> tuple[Card, ...]:
        return self.question.groups[self.position] if self.stage is NumberDrillStage.SHOWING else ()

    @property
    def shoe_goes_on(self) -> bool:
        return bool(self._rest_of_shoe)

    def go_on(self) -> None:
        if self.stage is NumberDrillStage.MARKED:
            self.question, *self._rest_of_shoe = self._rest_of_shoe or self._shuffle()
        if self.stage in (NumberDrillStage.READY, NumberDrillStage.MARKED):
            self.stage, self.position = NumberDrillStage.SHOWING, 0
            self.watch.restart()
            self._keep_pace()
        elif self.stage is NumberDrillStage.SHOWING and not self.plan.pace:
            self._turn()

    def answer(self, given: float) -> None:
        wanted = self.question.answer
        answer = self.record(self._kind, f"{wanted:g}", f"{given:g}", given == wanted)
        quickest = self.best is None or answer.seconds < self.best
        self.new_best = answer.right and self._timed and quickest
        self.best = answer.seconds if self.new_best else self.best
        self.stage = NumberDrillStage.MARKED

    def pause(self) -> None:
        super().pause()
        self._pace.cancel()

    def resume(self) -> None:
        super().resume()
        self._keep_pace()

    @property
    def _timed(self) -> bool:
        """Times compare only for a deck that the player turns."""
        return not self.plan.pace and not self.plan.whole_shoe

    def _shuffle(self) -> list[CountQuestion]:
        plan, rng = self.plan, self.context.rng
        if plan.whole_shoe:
            return count_shoe(plan.system, self.context.preferences.settings.rules, rng)
        return [count_down(plan.system, rng, plan.at_a_time)]

    def _turn(self) -> None:
        self.position += 1
        if self.position == len(self.question.groups):
            self.stage = NumberDrillStage.ASKING
        self._keep_pace()
        self.changed.tell()

    def _keep_pace(self) -> None:
        if not self.plan.pace or self.stage is not NumberDrillStage.SHOWING:
            return
        seconds = self.plan.pace
        if self.plan.whole_shoe:
            # A group takes a glance, and a little more for each card. No dealer keeps time.
            seconds *= (1 + len(self.showing)) / 2 * self.context.rng.uniform(0.6, 1.4)
        self._pace.set(seconds, self._turn)


class TrueCountDrillSession(NumberDrillSession):
    """Questions on a discard tray. A right answer goes straight on."""

    def __init__(self, context: Context, plan: DrillPlan) -> None:
        super().__init__(context, plan, 20)
        self._rules = context.preferences.settings.rules
        self.decks = self._rules.decks
        self.answered: TrayQuestion | None = None
        self._ask()

    def go_on(self) -> None:
        if self.stage is NumberDrillStage.MARKED:
            self._ask()
            self.answered = None

    def answer(self, given: float) -> None:
        question, wanted, right = self._mark(given)
        self.record(question, f"{wanted:g}", f"{given:g}", right)
        self.answered, self.stage = self.tray, NumberDrillStage.MARKED
        if right and not self.over:
            self._ask()

    def _ask(self) -> None:
        self.tray, self.stage = self._question(), NumberDrillStage.ASKING
        self.watch.restart()

    def _question(self) -> TrayQuestion:
        """Ask for the true count, given the tray and a running count."""
        return read_tray(self.plan.system, self._rules, self.context.rng)

    def _mark(self, given: float) -> tuple[str, float, bool]:
        """The question as it is stored, its answer, and whether the given one will do."""
        running, left = self.tray.running, self.tray.decks_left
        return f"{running:+} / {left:g}", floor(running / left), self.tray.accepts(given)


class TrayDrillSession(TrueCountDrillSession):
    """Judging the tray alone."""

    def _question(self) -> TrayQuestion:
        return judge_tray(self._rules, self.context.rng, self.answered)

    def _mark(self, given: float) -> tuple[str, float, bool]:
        return f"#{len(self.answers) + 1}", self.tray.in_tray, self.tray.accepts_decks(given)
