"""One sitting of any drill. Each answer is stored as it is given."""

from statistics import median

from blackjack_tui.runtime.clock import Stopwatch
from blackjack_tui.runtime.news import News
from blackjack_tui.store.drill_log import Answer, DrillLog
from blackjack_tui.study.desk import Desk
from blackjack_tui.study.plan import DrillPlan


class Sitting:
    def __init__(self, desk: Desk, plan: DrillPlan, length: int) -> None:
        self.desk, self.plan, self.length = desk, plan, plan.length or length
        self.log = DrillLog(desk.db)
        self.watch = Stopwatch(desk.clock)
        self.answers: list[Answer] = []
        self.changed = News()
        """It has moved on with no key pressed."""

    @property
    def done(self) -> int:
        return len(self.answers)

    @property
    def over(self) -> bool:
        return self.done >= self.length

    @property
    def right(self) -> int:
        return sum(answer.right for answer in self.answers)

    @property
    def median_seconds(self) -> float:
        return median(answer.seconds for answer in self.answers)

    def pause(self) -> None:
        self.watch.pause()

    def resume(self) -> None:
        self.watch.resume()

    def record(self, question: str, wanted: str, given: str, right: bool) -> Answer:
        """If it cannot be stored, the sitting stays as it was."""
        answer = Answer(self.plan.kind, question, wanted, given, right, self.watch.seconds)
        with self.desk.db.transaction():
            self.log.add(answer, self.desk.clock.wall())
            self._store_more(answer)
        self.answers.append(answer)
        self.desk.tally.answers += 1
        self.desk.tally.right_answers += right
        return answer

    def _store_more(self, answer: Answer) -> None:
        """Whatever else belongs in the answer's transaction."""
