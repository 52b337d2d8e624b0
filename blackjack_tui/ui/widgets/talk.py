"""The three lines under the cards: a notice, the coach's verdict, and the EV bars."""

from typing import NamedTuple

from rich.text import Text
from textual.reactive import reactive

from blackjack_tui.engine.actions import Move
from blackjack_tui.phrases.numbers import signed
from blackjack_tui.training.coach import Advice
from blackjack_tui.ui.art.text import Lines, bar, fit, wrap
from blackjack_tui.ui.palette import Palette
from blackjack_tui.ui.widgets.buttons import move_buttons, slot_width
from blackjack_tui.ui.widgets.painted import Painted


class Remark(NamedTuple):
    words: str
    tone: str = "text"
    """The name of a colour in the palette."""


def graded(words: str, right: bool) -> Remark:
    return Remark(f"✓ {words}", "good") if right else Remark(f"✗ {words}", "bad")


class Talk(Painted):
    notices: reactive[tuple[Remark, ...]] = reactive(())
    """The most urgent first. Those that do not fit the line are left out."""
    verdict: reactive[Remark | None] = reactive(None)
    bars: reactive[Advice | None] = reactive(None)

    def draw(self, width: int, height: int, p: Palette) -> Lines:
        lines: Lines = []
        for words, tone in self.notices:
            style = f"bold {getattr(p, tone)}"
            if not lines:
                lines = [Text.assemble(line) for line in wrap(words, width - 2, style)]
            elif lines[-1].cell_len + Text(words).cell_len + 5 <= width:
                lines[-1].append(" · ", p.faint).append(words, style)
        if self.verdict:
            said = wrap(self.verdict.words, width - 2, getattr(p, self.verdict.tone))
            # Left alone on the table, a verdict keeps to the same line whatever comes above it.
            lines += [Text()] * (not lines and len(said) + bool(self.bars) < height) + said
        if self.bars is None:
            return lines
        return [*(lines + [Text()] * height)[: height - 1], _bars(self.bars, width, p)]


def ev_share(evs: dict[Move, float], move: Move) -> float:
    """A bar's length: full for the best move, and a stub for the worst."""
    best, worst = max(evs.values()), min(evs.values())
    return 1 - 0.9 * (best - evs[move]) / max(best - worst, 0.25)


def _bars(advice: Advice, width: int, p: Palette) -> Text:
    """Each move's EV over its own button. The best is starred; the standard, if another, ticked."""
    buttons, evs = move_buttons(advice.view), advice.analysis.evs
    slot = slot_width(width, len(buttons))
    cells = []
    for move in (Move(button.action) for button in buttons):
        cell = Text()
        if move in evs:
            mark = "★" if move is advice.analysis.best else "✓" if move is advice.standard else " "
            style = p.dim if mark == " " else f"bold {p.accent}"
            figure = Text(f"{mark}{signed(evs[move], '.3f'):>6} ", style)
            cell = Text.assemble(figure, bar(ev_share(evs, move), slot - 9, style, "■"))
        cells.append(fit(cell, slot))
    return Text(" ").join(cells)
