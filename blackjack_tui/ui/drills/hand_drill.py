"""The strategy drill, the exam and the deviations drill: one decision a hand."""

from rich.text import Text
from textual.app import ComposeResult

from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.legal import IllegalActionError, why_not
from blackjack_tui.engine.state import View
from blackjack_tui.i18n import t
from blackjack_tui.phrases.coach import index_words, judged
from blackjack_tui.phrases.numbers import signed
from blackjack_tui.phrases.remarks import Remark, Tone, graded
from blackjack_tui.phrases.table import offer_words
from blackjack_tui.runtime.solving import Solver
from blackjack_tui.solver.chart import INSURANCE
from blackjack_tui.study.hand_sittings import Exam, HandSitting
from blackjack_tui.ui.art import grid
from blackjack_tui.ui.art.text import Lines, meter
from blackjack_tui.ui.drills.drill_page import DrillPage
from blackjack_tui.ui.keys import MOVES, Key
from blackjack_tui.ui.pages.hand_page import HandPage
from blackjack_tui.ui.palette import Palette
from blackjack_tui.ui.routes import Route
from blackjack_tui.ui.widgets.buttons import Pill
from blackjack_tui.ui.widgets.felt import Felt
from blackjack_tui.ui.widgets.move_buttons import move_pills
from blackjack_tui.ui.widgets.painted import Picture
from blackjack_tui.ui.widgets.talk import Talk


class HandDrill(DrillPage, HandPage):
    ROUTE = Route.DRILL
    CSS_PATH = "drills.tcss"
    sitting: HandSitting

    def __init__(self, sitting: HandSitting, solver: Solver) -> None:
        super().__init__()
        self.sitting, self._solver = sitting, solver
        self.felt, self.talk, self._row = (
            Felt(show_bets=False),
            Talk(),
            Picture(self._draw_row, "row"),
        )
        self._missed = False

    def content(self) -> ComposeResult:
        yield from (self.felt, self.talk, self._row, self.buttons)

    def opened(self) -> None:
        self.follow(self.sitting.changed, self.guard.question_changed)
        self.follow(self._solver.progressed)
        self.sitting.start()

    def resumed(self) -> None:
        super().resumed()
        self.guard.question_changed()

    def show(self) -> None:
        super().show()
        if not self.sitting.ready or not self.sitting.length:
            words = t("drill.nothing" if self.sitting.ready else "chart.solving")
            self.talk.remarks = (Remark(words, Tone.DIM),)
            return
        if not self.sitting.answers:
            self.talk.remarks = ()
        asked = self.sitting.question
        said = [t("drill.true_count_is", true=signed(asked.true_count))] * bool(asked.play)
        self.felt.view = asked.view
        self.felt.banner.notices = tuple(
            Remark(w, Tone.ACCENT) for w in (*said, offer_words(asked.view)) if w
        )
        go_on = (Pill(Key.CHOOSE, t("page.go_on"), primary=True),)
        self.buttons.pills = go_on if self._missed else move_pills(asked.view)

    @property
    def question(self) -> View | None:
        waiting = self.sitting.ready and not self.sitting.over and not self._missed
        return self.sitting.question.view if waiting else None

    def absorbs(self, key: Key) -> bool:
        # After a miss, the right move's key goes on, as Enter does.
        if goes_on := self._missed and MOVES.get(key) is self.sitting.question.answer:
            self.guard.press(key.id, self.later(self._next))
        return goes_on

    def play(self, move: Move) -> None:
        if reason := (why_not(self.question, move) if self.question else "illegal.no_decision"):
            raise IllegalActionError(reason)
        right = self.sitting.answer(move)
        self.tell("")
        if not isinstance(self.sitting, Exam):
            self._missed, self.talk.remarks = not right, (graded(self._verdict(move), right),)
        self.guard.question_changed()
        if not self._missed:
            self._next()

    def tell(self, words: str) -> None:
        self.talk.notice = Remark(words, Tone.WARN) if words else None

    def pressed_button(self, key: Key) -> None:
        self._next()

    def do_choose(self) -> None:
        if self._missed:
            self.guard.press(Key.CHOOSE.id, self.later(self._next))

    def _next(self) -> None:
        if self.sitting.over:
            self.do_back()
            return
        if self._missed:
            self._missed, self.talk.remarks = False, ()
        self.sitting.ask()
        self.guard.question_changed()

    def _verdict(self, move: Move) -> str:
        asked = self.sitting.question
        if asked.play:
            return index_words(asked.play, asked.answer, asked.true_count)
        evs = self.sitting.chart.cell_of(asked.view).evs
        return judged(
            asked.item.spot,
            move,
            asked.answer,
            (evs[asked.answer] - evs[move]) * asked.view.active.bet,
        )

    def _draw_row(self, width: int, height: int, p: Palette) -> Lines:
        if not self.sitting.ready:
            return [
                meter(self._solver.progress, 40, p.accent, p) if self._solver.progress else Text()
            ]
        if (
            not self._missed
            or self.sitting.question.play
            or (spot := self.sitting.question.item.spot) == INSURANCE
        ):
            return []
        row = grid.grid_row(spot.row, grid.codes(self.sitting.chart, p), 4, spot, p)
        return [grid.up_cards(t(f"chart.{spot.section}"), 4, spot, p), row]
