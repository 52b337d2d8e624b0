"""What each move is worth, and how the dealer finishes, as bars."""

from rich.text import Text

from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.money import CHIP
from blackjack_tui.engine.state import Phase
from blackjack_tui.i18n import t
from blackjack_tui.phrases.coach import dealer_endings
from blackjack_tui.phrases.numbers import signed
from blackjack_tui.phrases.table import move_name
from blackjack_tui.strategy.advice import Advice
from blackjack_tui.strategy.verdict import right_moves
from blackjack_tui.ui.art.text import Lines, bar, beside, block, fit, upright
from blackjack_tui.ui.palette import Palette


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
