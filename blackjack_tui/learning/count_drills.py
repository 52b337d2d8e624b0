"""Drills whose answers are numbers: counting a deck or a shoe, the tray, and the true count."""

from enum import Enum, auto
from math import floor

from blackjack_tui.counting.questions import (
    CountQuestion,
    TrayQuestion,
    count_down,
    count_shoe,
    judge_tray,
    read_tray,
)
from blackjack_tui.engine.cards import Card
from blackjack_tui.learning.drills import DrillKind, DrillPlan
from blackjack_tui.learning.sitting import DrillSession
from blackjack_tui.runtime.clock import Alarm
from blackjack_tui.runtime.context import Context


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
        """From the tray and a running count to the true count."""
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
