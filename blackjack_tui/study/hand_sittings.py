"""Sittings of one decision a hand: the strategy drill, the exam and the deviations drill."""

from blackjack_tui.engine.actions import Move
from blackjack_tui.solver.chart import SPOTS, Spot
from blackjack_tui.solver.rows import Row
from blackjack_tui.store.database import StoreError
from blackjack_tui.store.drill_log import Answer
from blackjack_tui.study.desk import Desk
from blackjack_tui.study.memories import Memories, deviations_course, question_name
from blackjack_tui.study.plan import DrillKind, DrillPlan
from blackjack_tui.study.sitting import Sitting
from blackjack_tui.study.today import Outlook, outlook
from blackjack_tui.training.courses import Course, Question, StrategyCourse, added_edge, spots_for
from blackjack_tui.training.deviations import DeviationCourse
from blackjack_tui.training.picker import Picker
from blackjack_tui.training.schedule import STRATEGY
from blackjack_tui.training.standard import Standard


class HandSitting(Sitting):
    """Hands from a course, in the order that its schedule picks. It waits for its standard."""

    def __init__(self, desk: Desk, plan: DrillPlan) -> None:
        super().__init__(desk, plan, desk.preferences.settings.drill_length)
        self._counted = plan.kind is DrillKind.DEVIATIONS
        self._name = deviations_course(plan.system) if self._counted else STRATEGY
        self._memories = Memories(desk.db)
        self.ready = False
        self.misses: list[tuple[Question, Move]] = []
        self.question: Question

    def start(self) -> None:
        terms = self.desk.preferences.terms(system=self.plan.system)
        self.desk.solver.standard(
            terms._replace(system=terms.system if self._counted else None), self._begin
        )

    def ask(self) -> Question:
        self.question = self._pick()
        self.watch.restart()
        return self.question

    def answer(self, move: Move) -> bool:
        question = self.question
        asked = question_name(question.item.spot, question.true_count if question.play else None)
        self._memories.upgrade()
        answer = self.record(asked, question.answer, move, move is question.answer)
        self._picker.record(question.item, self._memory)
        if not answer.right:
            self.misses.append((question, move))
        return answer.right

    def outlook(self) -> Outlook:
        return outlook(self._course.worth, self._picker.memories, self.desk.clock.wall())

    def _pick(self) -> Question:
        return self._course.ask(self._picker.next(self.desk.clock.wall()), self.desk.rng)

    def _store_more(self, answer: Answer) -> None:
        item, now = self.question.item, self.desk.clock.wall()
        self._memory = self._memories.note(self._name, item, answer.right, now, answer.seconds)
        if self._name == STRATEGY:
            self.log.mark_asked(item.spot)

    def _begin(self, standard: Standard) -> None:
        self.chart = chart = standard.chart
        spots, changed = self.plan.spots or spots_for(chart, self.plan.topics), []
        self._course: Course
        if self._counted:
            self._course, places = DeviationCourse(standard, spots), None
        else:
            self._course = StrategyCourse(standard.terms.rules, chart, spots)
            places = self._course.places
            try:
                changed = self.log.adopt_chart({spot: chart.cells[spot].code for spot in SPOTS})
            except StoreError:
                changed = []  # The first answer reports the disk.
        fresh = {Spot(Row(row), up) for row, up in changed}
        self._picker = Picker(self._course.worth, self._memories.of(self._name), fresh, places)
        self._set_paper()
        self.ready = True
        if not self.over:
            self.ask()
        self.changed.tell()

    def _set_paper(self) -> None:
        self.length *= bool(self._course.worth)


class Exam(HandSitting):
    """Every cell once."""

    @property
    def added_edge(self) -> float:
        return sum(added_edge(self.chart.cells[q.item.spot], move) for q, move in self.misses)

    def _set_paper(self) -> None:
        assert isinstance(self._course, StrategyCourse)
        items = self._course.exam(self.desk.rng, self.plan.length)
        self._paper = [self._course.ask_first(item, self.desk.rng) for item in items]
        self.length = len(self._paper)

    def _pick(self) -> Question:
        return self._paper[len(self.answers)]
