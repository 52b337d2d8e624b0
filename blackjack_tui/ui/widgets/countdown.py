"""The countdown that stands a hand when time runs out."""

from dataclasses import dataclass
from math import ceil

from rich.text import Text
from textual.message import Message
from textual.reactive import reactive

from blackjack_tui.i18n import t
from blackjack_tui.phrases.table import Remark
from blackjack_tui.play.clock import Clock, Deadline
from blackjack_tui.ui.art.text import Lines, fit, meter
from blackjack_tui.ui.palette import Palette
from blackjack_tui.ui.widgets.painted import Painted

_WIDTH = 40


class Countdown(Painted):
    @dataclass
    class Expired(Message):
        decision: int

    face: reactive[tuple[int, int, bool] | None] = reactive(None)
    """Half cells filled, whole seconds left, and whether it runs: a change in these repaints."""

    idle = reactive(Remark(""))
    """What the row says while there is no decision to time."""

    def __init__(self, clock: Clock) -> None:
        super().__init__()
        self.deadline = Deadline(clock, self._update, lambda n: self.post_message(self.Expired(n)))

    def time(self, decision: int | None, seconds: float, running: bool) -> None:
        """Give a new decision its full allowance, and then run or pause."""
        if (decision, seconds) != (self.deadline.decision, self.deadline.allowed):
            self.deadline.reset(decision, seconds)
        if running:
            self.deadline.resume()
        else:
            self.deadline.pause()
        self._update()

    def on_unmount(self) -> None:
        self.deadline.pause()

    def draw(self, width: int, height: int, p: Palette) -> Lines:
        if self.face is None:
            return [Text(self.idle.words, f"bold {getattr(p, self.idle.tone)}")]
        halves, seconds, running = self.face
        share = halves / (2 * _WIDTH)
        if not running:
            style, mark = p.dim, "║"
        elif share <= 0.2:
            style, mark = p.bad, "!"
        else:
            style, mark = p.warn if share <= 0.45 else p.good, ""
        label = Text(f"{t('table.seconds', seconds=seconds)} {mark}", style)
        line = meter(share, _WIDTH, style, p)
        return [Text.assemble(" " * 10, line, "  ", fit(label, 8))]

    def _update(self) -> None:
        deadline = self.deadline
        if deadline.decision is None:
            self.face = None
        else:
            halves = round(2 * _WIDTH * deadline.left / deadline.allowed)
            self.face = halves, ceil(deadline.left - 1e-6), deadline.running
