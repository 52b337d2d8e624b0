"""From a discard tray and a running count to the true count."""

from rich.text import Text

from blackjack_tui.game.drill_plan import DrillPlan
from blackjack_tui.game.session import Session
from blackjack_tui.i18n import t
from blackjack_tui.phrases.numbers import signed
from blackjack_tui.training.count_questions import TrayQuestion, read_tray
from blackjack_tui.ui.art.text import Lines, beside, wrap
from blackjack_tui.ui.art.tray import tray
from blackjack_tui.ui.palette import Palette
from blackjack_tui.ui.screens.number_drill import NumberDrill
from blackjack_tui.ui.widgets.talk import Remark, graded


class TrueCountDrillScreen(NumberDrill):
    LENGTH = 20

    def __init__(self, session: Session, plan: DrillPlan) -> None:
        super().__init__(session, plan)
        self._asked: TrayQuestion | None = None
        self._stopped = False

    def on_mount(self) -> None:
        if self.plan.system.balanced:
            self._next()
        else:
            self.show("", typing=False)

    def action_go_on(self) -> None:
        if self._stopped:
            self.remark = Remark("")
            self.guard.press("enter", self._next, needs_a_look=False)

    def mark(self, given: float) -> None:
        assert self._asked
        running, left = self._asked.running, self._asked.decks_left
        right = self._asked.accepts(given)
        self.sitting.record(f"{running:+} / {left:g}", f"{running / left:.1f}", f"{given:g}", right)
        figures = {"running": signed(running), "true": signed(running / left, ".1f")}
        words = t("drill.division", decks=f"{left:g}", **figures)
        self.remark = graded(words, right)
        if right:
            self._next()
        else:
            self._stopped = True
            self.show(t("drill.go_on"), typing=False)

    def draw(self, width: int, height: int, p: Palette) -> Lines:
        if self._asked is None:
            return wrap(t("count.unbalanced", system=self.plan.system.name), width - 8, p.warn)
        decks, discards, running = self._asked
        rows = decks * (min(height - 2, 16) // decks)
        words = [
            *[Text()] * (rows // 2 - 2),
            Text(t("drill.tray_of", decks=t("rule.decks", count=decks)), p.dim),
            Text(),
            Text(t("count.running"), p.dim),
            Text(f" {signed(running)} ", p.marked),
        ]
        return beside(tray(discards, decks, rows, 14, p), words, gap=5)

    def _next(self) -> None:
        if self.sitting.over:
            self.action_back()
            return
        self._asked = read_tray(
            self.plan.system, self.session.settings.rules.decks, self.session.rng
        )
        self._stopped = False
        self.sitting.watch.restart()
        self.show(t("drill.ask_true"), typing=True)
