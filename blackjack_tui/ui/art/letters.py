"""Letters three lines high, for the game's name and for a win worth a moment."""

from rich.text import Text

from blackjack_tui.ui.art.text import Lines

_LETTERS = {
    "B": ("█▀▀▄", "█▀▀▄", "▀▀▀ "),
    "L": ("█   ", "█   ", "▀▀▀▀"),
    "A": ("▄▀▀▄", "█▄▄█", "▀  ▀"),
    "C": ("▄▀▀▀", "█   ", " ▀▀▀"),
    "K": ("█ ▄▀", "█▀▄ ", "▀  ▀"),
    "J": ("   █", "▄  █", " ▀▀ "),
    "0": ("█▀█", "█ █", "▀▀▀"),
    "1": ("▄█ ", " █ ", "▀▀▀"),
    "2": ("▀▀█", "█▀▀", "▀▀▀"),
    "3": ("▀▀█", " ▀█", "▀▀▀"),
    "4": ("█ █", "▀▀█", "  ▀"),
    "5": ("█▀▀", "▀▀█", "▀▀▀"),
    "6": ("█▀▀", "█▀█", "▀▀▀"),
    "7": ("▀▀█", "  █", "  ▀"),
    "8": ("█▀█", "█▀█", "▀▀▀"),
    "9": ("█▀█", "▀▀█", "▀▀▀"),
    "+": (" ▄ ", "▀█▀", "   "),
    "%": ("▀ ▄▀", " ▄▀ ", "▀  ▀"),
    ",": (" ", " ", "█"),
    ".": (" ", " ", "▀"),
}


def large(text: str, style: str) -> Lines:
    return [Text(" ".join(_LETTERS[letter][row] for letter in text), style) for row in range(3)]
