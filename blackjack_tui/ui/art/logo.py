"""The game's name in block letters."""

from rich.text import Text

from blackjack_tui.engine.cards import card_named
from blackjack_tui.ui.art.card_faces import SMALL, fan
from blackjack_tui.ui.art.text import Lines, beside
from blackjack_tui.ui.palette import Palette

_LETTERS = {
    "B": ("█▀▀▄", "█▀▀▄", "▀▀▀ "),
    "L": ("█   ", "█   ", "▀▀▀▀"),
    "A": ("▄▀▀▄", "█▄▄█", "▀  ▀"),
    "C": ("▄▀▀▀", "█   ", " ▀▀▀"),
    "K": ("█ ▄▀", "█▀▄ ", "▀  ▀"),
    "J": ("   █", "▄  █", " ▀▀ "),
}


def logo(tagline: str, p: Palette) -> Lines:
    cards = fan([card_named("As"), card_named("Jh")], SMALL.width + SMALL.sliver, SMALL.height, p)
    name = [Text(" ".join(_LETTERS[c][row] for c in "BLACKJACK"), p.accent) for row in range(3)]
    return beside(cards, [Text(), *name, Text(tagline, p.dim)], gap=3)
