"""Sittings whose answers are numbers: counting down a deck, the tray, and the true count."""

from enum import Enum, auto
from math import floor

from blackjack_tui.counting.questions import TrayQuestion, count_down, judge_tray, read_tray
from blackjack_tui.engine.cards import Card
from blackjack_tui.learning.drills import DrillKind, DrillPlan
from blackjack_tui.learning.sitting import Sitting
from blackjack_tui.runtime.clock import Alarm
from blackjack_tui.runtime.context import Context


class Stage(Enum):
    READY = auto()
    SHOWING = auto()
    ASKING = auto()
    MARKED = auto()
    """The answer stays on screen until the player goes on."""


class NumberSitting(Sitting):
    stage = Stage.READY

    def go_on(self) -> None:
        raise NotImplementedError

    def answer(self, given: float) -> None:
        raise NotImplementedError


class DeckSitting(NumberSitting):
    """Counting down a deck."""

    def __init__(self, context: Context, plan: DrillPlan) -> None:
        super().__init__(context, plan, 3)
        self._pace = Alarm(context.clock)
        # Best times are kept for each of these.
        self._kind = f"{plan.system.name} {plan.at_a_time}"
        if plan.pace:
            self._kind += " paced"
        self.deck = count_down(plan.system, context.rng)
        self.position = 0
        self.best = None if plan.pace else self.log.best_times(DrillKind.COUNT).get(self._kind)
        self.new_best = False

    @property
    def showing(self) -> tuple[Card, ...]:
        cards = self.deck.shown[self.position :][: self.plan.at_a_time]
        return cards if self.stage is Stage.SHOWING else ()

    def go_on(self) -> None:
        if self.stage in (Stage.READY, Stage.MARKED):
            self.deck = count_down(self.plan.system, self.context.rng)
            self.stage, self.position = Stage.SHOWING, 0
            self.watch.restart()
            self._keep_pace()
        elif self.stage is Stage.SHOWING and not self.plan.pace:
            self._turn()

    def answer(self, given: float) -> None:
        wanted = self.deck.answer
        answer = self.record(self._kind, f"{wanted:g}", f"{given:g}", given == wanted)
        timed = answer.right and not self.plan.pace
        self.new_best = timed and (self.best is None or answer.seconds < self.best)
        self.best = answer.seconds if self.new_best else self.best
        self.stage = Stage.MARKED

    def pause(self) -> None:
        super().pause()
        self._pace.cancel()

    def resume(self) -> None:
        super().resume()
        self._keep_pace()

    def _turn(self) -> None:
        self.position += self.plan.at_a_time
        if self.position >= len(self.deck.shown):
            self.stage = Stage.ASKING
        self._keep_pace()
        self.changed.tell()

    def _keep_pace(self) -> None:
        if self.plan.pace and self.stage is Stage.SHOWING:
            self._pace.set(self.plan.pace, self._turn)


class TraySitting(NumberSitting):
    """Questions on a discard tray. A right answer goes straight on."""

    def __init__(self, context: Context, plan: DrillPlan) -> None:
        super().__init__(context, plan, 20)
        self._rules = context.preferences.settings.rules
        self.decks = self._rules.decks
        self.answered: TrayQuestion | None = None
        self._ask()

    def go_on(self) -> None:
        if self.stage is Stage.MARKED:
            self._ask()
            self.answered = None

    def answer(self, given: float) -> None:
        question, wanted, right = self._mark(given)
        self.record(question, f"{wanted:g}", f"{given:g}", right)
        self.answered, self.stage = self.tray, Stage.MARKED
        if right and not self.over:
            self._ask()

    def _ask(self) -> None:
        self.tray, self.stage = self._question(), Stage.ASKING
        self.watch.restart()

    def _question(self) -> TrayQuestion:
        """From the tray and a running count to the true count."""
        return read_tray(self.plan.system, self._rules, self.context.rng)

    def _mark(self, given: float) -> tuple[str, float, bool]:
        """The question as it is stored, its answer, and whether the given one will do."""
        running, left = self.tray.running, self.tray.decks_left
        return f"{running:+} / {left:g}", floor(running / left), self.tray.accepts(given)


class PileSitting(TraySitting):
    """Judging the tray alone."""

    def _question(self) -> TrayQuestion:
        return judge_tray(self._rules, self.context.rng, self.answered)

    def _mark(self, given: float) -> tuple[str, float, bool]:
        return f"#{len(self.answers) + 1}", self.tray.in_tray, self.tray.accepts_decks(given)
