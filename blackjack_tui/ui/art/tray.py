"""The discard tray."""

from rich.text import Text

from blackjack_tui.engine.cards import DECK
from blackjack_tui.ui.art.text import Lines, block, upright
from blackjack_tui.ui.palette import Palette


def tray(
    discards: int, decks: int, rows: int, width: int, p: Palette, marked: bool = True
) -> Lines:
    """A pile seen from the side, `rows` high for the whole shoe, over a base line.

    Whole decks are marked wherever one ends at the top of a row.
    """
    lines = []
    for above, glyph in enumerate(upright(discards, decks * len(DECK), rows)):
        pile = glyph * width
        whole, part = divmod((rows - above) * decks, rows)
        mark = "  " if part or not marked else f"▔{whole}"
        lines.append(
            Text.assemble(
                ("▕", p.faint),
                (pile, p.text if p.outlined else p.deck.face),
                ("▏", p.faint),
                (mark, p.dim),
            )
        )
    return block([*lines, Text(" " + "▔" * width, p.faint)])
