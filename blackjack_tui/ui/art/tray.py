"""The discard tray."""

from rich.text import Text

from blackjack_tui.engine.cards import DECK
from blackjack_tui.ui.art.text import Lines, block
from blackjack_tui.ui.palette import Palette


def tray(discards: int, decks: int, rows: int, width: int, p: Palette) -> Lines:
    """A pile seen from the side, `rows` high for the whole shoe, over a base line.

    Whole decks are marked wherever one ends at the top of a row.
    """
    eighths = round(8 * rows * discards / (decks * len(DECK)))
    lines = []
    for row in range(rows, 0, -1):
        pile = " ▁▂▃▄▅▆▇█"[max(0, min(8, eighths - 8 * (row - 1)))] * width
        whole, part = divmod(row * decks, rows)
        mark = "  " if part else f"▔{whole}"
        lines.append(Text.assemble(("▕", p.faint), (pile, p.face), ("▏", p.faint), (mark, p.dim)))
    return block([*lines, Text(" " + "▔" * width, p.faint)])
