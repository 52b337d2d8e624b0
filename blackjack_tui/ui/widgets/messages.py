"""What is said under the cards: notices, the coach's verdict, and each move's value as a bar."""

from rich.text import Text
from textual.reactive import reactive

from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.money import CHIP
from blackjack_tui.engine.state import Phase
from blackjack_tui.i18n import t
from blackjack_tui.phrases.coach import dealer_endings
from blackjack_tui.phrases.numbers import signed
from blackjack_tui.phrases.table import Remark, Tone, move_name
from blackjack_tui.strategy.advice import Advice
from blackjack_tui.strategy.verdict import right_moves
from blackjack_tui.ui.art.text import Lines, bar, beside, block, fit, padded, upright, wrap
from blackjack_tui.ui.keys import MOVES
from blackjack_tui.ui.palette import Palette
from blackjack_tui.ui.widgets.buttons import move_pills, slot_width
from blackjack_tui.ui.widgets.painted import Painted


def ev_share(evs: dict[Move, float], move: Move) -> float:
    """A bar's length: full for the best move, and a stub for the worst."""
    best, worst = max(evs.values()), min(evs.values())
    return 1 - 0.9 * (best - evs[move]) / max(best - worst, 0.25)


def move_bars(advice: Advice, played: Move | None, longest: int, p: Palette) -> Lines:
    """Each move in bets and in chips. Every move that counts as right is marked alike."""
    evs, bet = advice.analysis.evs, advice.view.seats[advice.view.seat].bet
    right = right_moves(advice)
    in_chips = {move: signed(ev * bet / CHIP, ",.2f") for move, ev in evs.items()}
    widest = max(map(len, in_chips.values()))
    lines = []
    for move in sorted(evs, key=lambda move: -evs[move]):
        notes = [t("why.right")] if move in right else []
        if move is played:
            notes.append(t("why.played"))
        style = f"bold {p.accent}" if move in right else p.dim
        early = move is Move.DECLINE and advice.view.phase is Phase.EARLY
        name = fit(t("rule.play_on") if early else move_name(move), 12)
        figures = f"{signed(evs[move], '.3f'):>7}  {in_chips[move]:>{widest}}  "
        length = bar(ev_share(evs, move), longest, style)
        lines.append(Text.assemble(name, length, figures, (", ".join(notes), style)))
    return block(lines)


def dealer_bars(advice: Advice, rows: int, p: Palette) -> Lines:
    endings = dealer_endings(advice.analysis)
    tallest, bars = max(chance for _, _, chance in endings), []
    for ending, name, chance in endings:
        style = p.good if ending == "bust" else p.dim
        column = [Text(glyph * 5, style) for glyph in upright(chance, tallest, rows)]
        bars.append(block([*column, Text(name, "bold"), Text(f"{chance:.1%}", p.dim)], 8, "center"))
    return beside(*bars, gap=0)


ROOMY = 7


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
        """Give as many whole remarks as fit."""

        def said(remark: Remark, weight: str) -> Lines:
            return wrap(remark.words, width - 2, f"{weight} {getattr(p, remark.tone)}")

        lines = (
            said(self.notice, "bold" if self.notice.tone is Tone.WARN else "")
            if self.notice
            else []
        )
        for number, remark in enumerate(self.remarks):
            more = said(remark, "" if number else "bold")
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
