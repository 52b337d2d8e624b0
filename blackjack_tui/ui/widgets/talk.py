"""What is said under the cards: a passing notice, the verdict and its reasons, the hint's bars."""

from rich.text import Text
from textual.reactive import reactive

from blackjack_tui.phrases.numbers import signed
from blackjack_tui.phrases.remarks import Remark, Tone
from blackjack_tui.strategy.advice import Advice
from blackjack_tui.strategy.verdict import right_moves
from blackjack_tui.ui.art.bars import ev_share
from blackjack_tui.ui.art.text import Lines, bar, fit, padded, wrap
from blackjack_tui.ui.keys import MOVES
from blackjack_tui.ui.palette import Palette
from blackjack_tui.ui.widgets.buttons import move_pills, slot_width
from blackjack_tui.ui.widgets.painted import Painted

ROOMY = 8


class MessageArea(Painted):
    """The first row stays empty as air, unless it is needed."""

    notice: reactive[Remark | None] = reactive(None)
    remarks: reactive[tuple[Remark, ...]] = reactive(())
    """The first is the headline."""
    bars: reactive[Advice | None] = reactive(None)

    def draw(self, width: int, height: int, p: Palette) -> Lines:
        rows = height if self.bars is None else height - 1
        lines = self.spoken(width, rows, p)
        if len(lines) < rows:
            lines.insert(0, Text())
        if self.bars is None:
            return lines
        return [*padded(lines, height - 1), _bars(self.bars, width, p)]

    def spoken(self, width: int, rows: int, p: Palette) -> Lines:
        """As many whole remarks as fit."""

        def said(remark: Remark, weight: str) -> Lines:
            return wrap(remark.words, width - 2, f"{weight} {getattr(p, remark.tone)}")

        lines = (
            said(self.notice, "bold" if self.notice.tone is Tone.WARN else "")
            if self.notice
            else []
        )
        for number, remark in enumerate(self.remarks):
            more = said(remark, "" if number else "bold")
            # With rows to spare, the verdict stands apart from its reasons.
            if rows >= ROOMY and number == 1:
                more.insert(0, Text())
            if lines and len(lines) + len(more) > rows:
                break
            lines += more
        return lines


def _bars(advice: Advice, width: int, p: Palette) -> Text:
    """Each move's EV over its own button. Every move that counts as right is ticked."""
    pills, evs = move_pills(advice.view), advice.analysis.evs
    slot = slot_width(width, pills)
    right, cells = right_moves(advice), []
    for move in (MOVES[pill.key] for pill in pills):
        cell = Text()
        if move in evs:
            mark, style = ("✓", f"bold {p.accent}") if move in right else (" ", p.dim)
            figure = Text(f"{mark}{signed(evs[move], '.3f'):>6} ", style)
            cell = Text.assemble(figure, bar(ev_share(evs, move), slot - 9, style, "■"))
        cells.append(fit(cell, slot))
    return Text(" ").join(cells)
