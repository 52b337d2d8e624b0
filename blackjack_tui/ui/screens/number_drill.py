"""A drill whose answers are typed numbers."""

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widgets import Input

from blackjack_tui.errors import UserError
from blackjack_tui.game.drill_plan import DrillPlan
from blackjack_tui.game.key_guard import KeyGuard
from blackjack_tui.game.session import Session
from blackjack_tui.game.sittings import Sitting
from blackjack_tui.i18n import explain
from blackjack_tui.ui.art.text import Lines, wrap
from blackjack_tui.ui.keys import bind
from blackjack_tui.ui.palette import Palette
from blackjack_tui.ui.screens.ask import read_count
from blackjack_tui.ui.screens.drill_frame import DrillFrame
from blackjack_tui.ui.widgets.entry import NumberEntry
from blackjack_tui.ui.widgets.painted import Picture
from blackjack_tui.ui.widgets.talk import Remark


class NumberDrill(DrillFrame):
    BINDINGS = [bind("enter,space,right", "go_on")]
    AUTO_FOCUS = ""
    LENGTH = 0
    sitting: Sitting

    def __init__(self, session: Session, plan: DrillPlan) -> None:
        super().__init__(session, plan)
        self.sitting = Sitting(session, plan.kind, plan.length or self.LENGTH)
        self.guard = KeyGuard(session.clock)
        self.entry = NumberEntry()
        self.prompt = ""
        self.remark = Remark("")
        self._prompt = Picture(lambda w, h, p: [Text(self.prompt, f"bold {p.accent}")], "question")
        self._remark = Picture(self._draw_remark, "problem")

    def content(self) -> ComposeResult:
        yield from (self.body, self._prompt, Horizontal(self.entry, id="field"), self._remark)

    def mark(self, given: float) -> None:
        """Record an answer and respond to it."""
        raise NotImplementedError

    def show(self, prompt: str, typing: bool) -> None:
        self.prompt = prompt
        self.entry.value = ""
        self.entry.visible = typing
        self.set_focus(self.entry if typing else None)
        self.repaint()

    def repaint(self) -> None:
        super().repaint()
        self._prompt.refresh()
        self._remark.refresh()

    def on_input_submitted(self, event: Input.Submitted) -> None:
        self.guard.note("enter")
        if event.value.strip() and self.entry.value and self.in_front:
            try:
                self.mark(read_count(event.value))
            except UserError as error:
                self.remark = Remark(explain(error), "bad")
                self.entry.select_all()
                self.repaint()

    def _draw_remark(self, width: int, height: int, p: Palette) -> Lines:
        lines = wrap(self.remark.words, width - 2, getattr(p, self.remark.tone))
        return [Text()] * (len(lines) < height) + lines
