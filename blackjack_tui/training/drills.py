"""Which drill to open, and what every drill in progress has. Each answer is stored as given."""

from enum import StrEnum
from statistics import median
from typing import NamedTuple

from blackjack_tui.counting.systems import HI_LO, System
from blackjack_tui.play.clock import Stopwatch
from blackjack_tui.play.context import Context
from blackjack_tui.play.solving import Signal
from blackjack_tui.solver.chart import Spot
from blackjack_tui.store.training_log import DrillAnswer, DrillLog

TOPICS = ("hard", "soft", "pairs", "surrender", "insurance")


class DrillKind(StrEnum):
    STRATEGY = "strategy"
    EXAM = "exam"
    COUNT = "count"
    DECKS = "decks"
    TRUE_COUNT = "true-count"
    DEVIATIONS = "deviations"
    CASINO = "casino"

    @property
    def deals_hands(self) -> bool:
        return self in (DrillKind.STRATEGY, DrillKind.EXAM, DrillKind.DEVIATIONS)


class DrillPlan(NamedTuple):
    kind: DrillKind = DrillKind.STRATEGY
    topics: tuple[str, ...] = ()
    spots: tuple[Spot, ...] = ()
    """Just these cells, in place of topics."""
    system: System = HI_LO
    at_a_time: int = 1
    pace: float = 0.0
    """Seconds that the count drill shows each group of cards; 0 leaves it to the player."""
    length: int | None = None
    """Questions or, in the casino test, shoes."""
    counts: bool = True
    """Whether the casino test is for a counter. If not, it is the rehearsal."""
    whole_shoe: bool = False
    """The count drill deals the table's shoe in groups of mixed size, at an uneven pace."""


SHOE_PACE = 0.7
"""The pace of the count drill through a whole shoe, unless another is chosen."""
REHEARSAL = DrillPlan(DrillKind.CASINO, counts=False)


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
        """If it cannot be stored, the sitting stays as it was."""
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
