"""Counting down a deck."""

from rich.text import Text

from blackjack_tui.game.clock import Alarm
from blackjack_tui.game.drill_plan import DrillPlan
from blackjack_tui.game.session import Session
from blackjack_tui.i18n import t
from blackjack_tui.phrases.numbers import signed
from blackjack_tui.training.count_questions import count_down
from blackjack_tui.ui.art.cards import fan
from blackjack_tui.ui.art.text import Lines, linked, meter
from blackjack_tui.ui.palette import Palette
from blackjack_tui.ui.screens.number_drill import NumberDrill
from blackjack_tui.ui.widgets.talk import Remark, graded

_READY, _COUNTING, _ASKING, _MARKED = range(4)


class CountDrillScreen(NumberDrill):
    LENGTH = 3

    def __init__(self, session: Session, plan: DrillPlan) -> None:
        super().__init__(session, plan)
        self._alarm = Alarm(session.clock)
        self._deck = count_down(plan.system, session.rng)
        self._stage, self._position = _READY, 0
        # Best times are kept for each of these.
        self._kind = f"{plan.system.name} {plan.at_a_time}" + " paced" * bool(plan.pace)

    def on_mount(self) -> None:
        self.show(t("drill.count_ready"), typing=False)

    def on_screen_suspend(self) -> None:
        self._alarm.cancel()

    def on_screen_resume(self) -> None:
        self._keep_pace()

    def bottom_corner(self, p: Palette) -> Text:
        return Text(t("drill.best", seconds=best) if (best := self._best) else "", p.dim)

    def action_go_on(self) -> None:
        if self._stage == _COUNTING and not self.plan.pace:
            self.guard.note("enter")
            self._advance()
        elif self._stage in (_READY, _MARKED):
            self.guard.press("enter", self._start, needs_a_look=False)

    def mark(self, given: float) -> None:
        wanted, best = self._deck.answer, self._best
        answer = self.sitting.record(self._kind, f"{wanted:g}", f"{given:g}", given == wanted)
        if answer.right:
            words = t("drill.count_right", running=signed(wanted), seconds=answer.seconds)
            record = not self.plan.pace and (best is None or answer.seconds < best)
            self.remark = Remark(words + f" {t('drill.new_best')}" * record, "good")
        else:
            words = t("count.wrong", given=signed(given), wanted=signed(wanted))
            self.remark = graded(words, right=False)
        self._stage = _MARKED
        self.show(t("drill.go_on"), typing=False)

    def draw(self, width: int, height: int, p: Palette) -> Lines:
        shown, held_back, _ = self._deck
        room = height - 4
        if self._stage == _MARKED:
            tags = t("drill.held_back", sum=signed(self.plan.system.sum(held_back)))
            return [*fan(held_back, width - 2, room, p), Text(), Text(tags, p.dim)]
        group = shown[self._position : self._position + self.plan.at_a_time]
        cards = fan(group if self._stage == _COUNTING else [None], width - 2, room, p)
        done = self._position / len(shown)
        return [*(linked(line, "go_on") for line in cards), Text(), meter(done, 40, p.accent, p)]

    @property
    def _best(self) -> float | None:
        return None if self.plan.pace else self.sitting.log.best_times("count").get(self._kind)

    def _start(self) -> None:
        if self.sitting.over:
            self.action_back()
            return
        self._deck = count_down(self.plan.system, self.session.rng)
        self._stage, self._position, self.remark = _COUNTING, 0, Remark("")
        self.sitting.watch.restart()
        self.show("" if self.plan.pace else t("drill.count_next"), typing=False)
        self._keep_pace()

    def _advance(self) -> None:
        self._position += self.plan.at_a_time
        if self._position >= len(self._deck.shown):
            self._stage = _ASKING
            self.show(t("count.ask"), typing=True)
        self.body.refresh()
        self._keep_pace()

    def _keep_pace(self) -> None:
        if self.plan.pace and self._stage == _COUNTING:
            self._alarm.set(self.plan.pace, self._advance)
