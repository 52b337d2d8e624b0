"""One sitting of a drill. Each answer is stored as it is given."""

from collections.abc import Collection
from statistics import median
from typing import NamedTuple

from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.cards import value_name
from blackjack_tui.game.clock import Stopwatch
from blackjack_tui.game.memories import STRATEGY, deviations_course, load_memories
from blackjack_tui.game.session import Session
from blackjack_tui.solver.chart import SPOTS, Chart, Spot
from blackjack_tui.solver.index_plays import Indices
from blackjack_tui.solver.rows import Row
from blackjack_tui.store.drill_log import Answer, DrillLog
from blackjack_tui.training.counting import System
from blackjack_tui.training.courses import (
    Course,
    Question,
    StrategyCourse,
    added_edge,
)
from blackjack_tui.training.deviations import DeviationCourse
from blackjack_tui.training.schedule import Picker, review
from blackjack_tui.training.standard import Standard, Terms


class Sitting:
    def __init__(self, session: Session, drill: str, length: int) -> None:
        self.session, self.drill, self.length = session, drill, length
        self.log = DrillLog(session.db)
        self.watch = Stopwatch(session.clock)
        self.answers: list[Answer] = []

    @property
    def over(self) -> bool:
        return len(self.answers) >= self.length

    @property
    def right(self) -> int:
        return sum(answer.right for answer in self.answers)

    @property
    def median_seconds(self) -> float:
        return median(answer.seconds for answer in self.answers)

    def record(self, question: str, wanted: str, given: str, right: bool) -> Answer:
        answer = Answer(self.drill, question, wanted, given, right, self.watch.seconds)
        with self.session.db.transaction():
            self.log.add(answer, self.session.clock.wall())
            self._store_more(answer)
        self.answers.append(answer)
        self.session.tally.answers += 1
        self.session.tally.right_answers += right
        return answer

    def _store_more(self, answer: Answer) -> None:
        """Whatever else belongs in the answer's transaction."""


class Outlook(NamedTuple):
    due: int
    unseen: int
    next_due: float | None
    """Seconds until the next item that is not yet due."""


class HandSitting(Sitting):
    """Hands from a course, in the order that its schedule picks."""

    def __init__(
        self, session: Session, drill: str, chart: Chart, course: Course, name: str = STRATEGY
    ) -> None:
        super().__init__(session, drill, session.settings.drill_length if course.worth else 0)
        self.chart, self._course, self._name = chart, course, name
        changed = []
        if name == STRATEGY:
            changed = self.log.adopt_chart({spot: chart.cells[spot].code for spot in SPOTS})
        memories = load_memories(self.log, name)
        self._picker = Picker(course.worth, memories, {Spot(Row(row), up) for row, up in changed})
        self.misses: list[tuple[Question, Move]] = []
        self.question: Question

    def ask(self) -> Question:
        self.question = self._pick()
        self.watch.restart()
        return self.question

    def answer(self, move: Move) -> bool:
        question = self.question
        spot = question.item.spot
        asked = f"{spot.row} v {value_name(spot.up)}"
        asked += f" at {question.true_count:+}" if question.play else ""
        answer = self.record(asked, question.answer, move, move is question.answer)
        self._picker.record(question.item, self._memory)
        if not answer.right:
            self.misses.append((question, move))
        return answer.right

    def outlook(self) -> Outlook:
        now, memories = self.session.clock.wall(), self._picker.memories
        seen = [memories[item] for item in self._course.worth if item in memories]
        waits = [memory.due - now for memory in seen if not memory.is_due(now)]
        unseen = len(self._course.worth) - len(seen)
        return Outlook(len(seen) - len(waits), unseen, min(waits, default=None))

    def _pick(self) -> Question:
        return self._course.ask(self._picker.next(self.session.clock.wall()), self.session.rng)

    def _store_more(self, answer: Answer) -> None:
        item, now = self.question.item, self.session.clock.wall()
        self._memory = review(self._picker.memories.get(item), answer.right, answer.seconds, now)
        self.log.remember(self._name, item.spot, item.answer, self._memory)
        if self._name == STRATEGY:
            self.log.mark_asked(item.spot)


class Exam(HandSitting):
    """Every cell once."""

    def __init__(self, session: Session, chart: Chart, spots: Collection[Spot]) -> None:
        course = StrategyCourse(session.settings.rules, chart, spots)
        super().__init__(session, "exam", chart, course)
        self._paper = course.exam(session.rng)
        self.length = len(self._paper)

    @property
    def added_edge(self) -> float:
        return sum(added_edge(self.chart.cells[q.item.spot], move) for q, move in self.misses)

    def _pick(self) -> Question:
        return self._paper[len(self.answers)]


def strategy_sitting(session: Session, chart: Chart, spots: Collection[Spot]) -> HandSitting:
    course = StrategyCourse(session.settings.rules, chart, spots)
    return HandSitting(session, STRATEGY, chart, course)


def deviations_sitting(
    session: Session, chart: Chart, system: System, indices: Indices, spots: Collection[Spot]
) -> HandSitting:
    course = DeviationCourse(Standard(Terms(session.settings.rules, system), chart, indices), spots)
    return HandSitting(session, "deviations", chart, course, deviations_course(system))
