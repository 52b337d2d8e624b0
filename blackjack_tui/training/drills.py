"""What every drill in progress has. Each answer is stored as it is given."""

from statistics import median

from blackjack_tui.play.clock import Stopwatch
from blackjack_tui.play.context import Context
from blackjack_tui.play.solving import Signal
from blackjack_tui.store.training_log import DrillAnswer, DrillLog
from blackjack_tui.training.drill_plan import DrillPlan


class DrillSession:
    def __init__(self, context: Context, plan: DrillPlan, length: int) -> None:
        self.context, self.plan, self.length = context, plan, plan.length or length
        self.log = DrillLog(context.db)
        self.watch = Stopwatch(context.clock)
        self.answers: list[DrillAnswer] = []
        self.changed = Signal()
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

    def record(self, question: str, wanted: str, given: str, right: bool) -> DrillAnswer:
        """If it cannot be stored, the drill stays as it was."""
        answer = DrillAnswer(self.plan.kind, question, wanted, given, right, self.watch.seconds)
        with self.context.db.transaction():
            self.log.add(answer, self.context.clock.wall())
            self._store_more(answer)
        self.answers.append(answer)
        self.context.tally.answers += 1
        if right:
            self.context.tally.right_answers += 1
        return answer

    def _store_more(self, answer: DrillAnswer) -> None:
        """Whatever else belongs in the answer's transaction."""
