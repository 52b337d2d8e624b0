"""The strategy drill, the exam and the deviations drill: one decision a hand."""

from rich.text import Text
from textual.app import ComposeResult

from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.state import View
from blackjack_tui.game import sittings
from blackjack_tui.game.drill_plan import DrillPlan
from blackjack_tui.game.session import Session
from blackjack_tui.i18n import t
from blackjack_tui.phrases.coach import index_words, judged
from blackjack_tui.phrases.numbers import share, signed
from blackjack_tui.solver.chart import INSURANCE, Chart
from blackjack_tui.store.database import StoreError
from blackjack_tui.training.courses import Question, spots_for
from blackjack_tui.ui.art import grid
from blackjack_tui.ui.art.text import Lines, meter, wrap
from blackjack_tui.ui.keys import bind
from blackjack_tui.ui.palette import Palette
from blackjack_tui.ui.screens.drill_frame import DrillFrame
from blackjack_tui.ui.screens.hand_page import HandPage
from blackjack_tui.ui.widgets.buttons import Button, move_buttons
from blackjack_tui.ui.widgets.felt import Felt
from blackjack_tui.ui.widgets.painted import Picture


class HandDrillScreen(DrillFrame, HandPage):
    BINDINGS = [bind("enter,space", "go_on")]
    sitting: sittings.HandSitting | None = None

    def __init__(self, session: Session, plan: DrillPlan) -> None:
        super().__init__(session, plan)
        self.felt = Felt(show_bets=False)
        self.body = Picture(self.draw, "lesson")
        self._status = Picture(self._draw_status, "status")
        self._asked: Question | None = None
        self._wrong: Move | None = None
        self._praise = self._notice = ""

    def content(self) -> ComposeResult:
        yield from (self.felt, self._status, self.body, self.buttons)

    def on_mount(self) -> None:
        if self.plan.kind == "deviations" and not self.plan.system.balanced:
            self.tell(t("count.unbalanced", system=self.plan.system.name))
        else:
            self.session.solver.chart(self.session.settings.rules, self._charted)

    def on_screen_resume(self) -> None:
        self.guard.question_changed()

    @property
    def question(self) -> View | None:
        return self._asked.view if self._asked and not self._wrong else None

    def absorbs(self, key: str) -> bool:
        # After a miss, the right move's key goes on, as Enter does.
        if self._asked and self._wrong and key == self._asked.answer:
            self.guard.press(key, self._next)
            return True
        return super().absorbs(key)

    def play(self, move: Move) -> None:
        assert self.sitting and self._asked
        try:
            right = self.sitting.answer(move)
        except StoreError as error:
            self.game.report(error)
            return
        if self.plan.kind == "exam":
            self._next()
        elif right:
            self._praise = f"✓ {self._verdict(move)}"
            self._next()
        else:
            self._wrong, self._praise = move, ""
            self._show()

    def tell(self, words: str) -> None:
        self._notice = words
        self.repaint()

    def press_other(self, key: str, action: str) -> None:
        self.guard.press(key, self._next)

    def action_go_on(self) -> None:
        if self._wrong:
            self.guard.press("enter", self._next)

    def repaint(self) -> None:
        super().repaint()
        self._status.refresh()

    def bottom_corner(self, p: Palette) -> Text:
        if not self.sitting or not self.sitting.answers or self.plan.kind == "exam":
            return Text()
        return Text(
            t("table.right", share=share(self.sitting.right, len(self.sitting.answers))), p.dim
        )

    def draw(self, width: int, height: int, p: Palette) -> Lines:
        if self._asked and self._wrong and self.sitting:
            spot = self._asked.item.spot
            if spot == INSURANCE or self._asked.play:
                return wrap(t("drill.insurance_note") * (spot == INSURANCE), width - 2, p.dim)
            row = grid.grid_row(spot.row, grid.codes(self.sitting.chart, p), 4, spot, p)
            return [grid.up_cards(t(f"chart.{spot.section}"), 4, spot, p), row]
        if self._notice:
            return wrap(self._notice, width - 2, f"bold {p.warn}")
        if self.sitting is None:
            progress = meter(self.session.solver.index_progress, 40, p.accent, p)
            deviations = self.plan.kind == "deviations"
            return [Text(t("count.solving" if deviations else "chart.solving"), p.dim)] + [
                progress
            ] * deviations
        return wrap(self._praise, width - 2, p.good)

    def _draw_status(self, width: int, height: int, p: Palette) -> Lines:
        if self._wrong:
            return [Text(f"✗ {self._verdict(self._wrong)}", f"bold {p.bad}")]
        insurance = self._asked is not None and self._asked.item.spot == INSURANCE
        return [Text(t("table.insurance") * insurance, f"bold {p.accent}")]

    def _verdict(self, move: Move) -> str:
        assert self.sitting and self._asked
        item, view, answer, play, count = self._asked
        if play:
            return index_words(play, answer, count)
        evs = self.sitting.chart.cells[item.spot].evs
        return judged(item.spot, move, answer, (evs[answer] - evs[move]) * view.active.bet)

    def _charted(self, chart: Chart) -> None:
        session, plan = self.session, self.plan
        spots = plan.spots or spots_for(chart, plan.topics)
        if plan.kind == "deviations":
            session.solver.indices(
                session.settings.rules,
                plan.system,
                lambda found: self._begin(
                    sittings.deviations_sitting(session, chart, plan.system, found, spots)
                ),
                self.repaint,
            )
        elif plan.kind == "exam":
            self._begin(sittings.Exam(session, chart, spots))
        else:
            self._begin(sittings.strategy_sitting(session, chart, spots))

    def _begin(self, sitting: sittings.HandSitting) -> None:
        self.sitting = sitting
        if not sitting.length:
            self.tell(t("drill.nothing"))
        elif self.is_attached:
            if self.plan.length and self.plan.kind != "exam":
                sitting.length = self.plan.length
            self._next()

    def _next(self) -> None:
        assert self.sitting
        if self.sitting.over:
            self.action_back()
            return
        self._asked, self._wrong = self.sitting.ask(), None
        if self._asked.play:
            words = t("drill.true_count_is", true=signed(self._asked.true_count))
            self.felt.banner = Text(f"  {words}  ", self.game.palette.marked)
            self.felt.motto.refresh()
        self.felt.view = self._asked.view
        self._show()

    def _show(self) -> None:
        self._notice = ""
        go_on = (Button("Enter", t("page.go_on"), "go_on", primary=True),)
        self.buttons.buttons = go_on if self._wrong else move_buttons(self.question)
        self.guard.question_changed()
        self.repaint()
