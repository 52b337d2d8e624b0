"""The colours of each theme, and their stand-ins under NO_COLOR."""

from typing import NamedTuple

from textual.theme import Theme


class Palette(NamedTuple):
    """Rich style strings. `ground`, `bar`, `face` and `button` are bare colours."""

    ground: str
    bar: str
    text: str
    dim: str
    faint: str
    accent: str
    good: str
    warn: str
    bad: str
    button: str
    face: str = "#fbf8f0"
    dark: bool = True
    mono: bool = False

    def ink(self, red: bool) -> str:
        """A card's rank and suit."""
        return "bold" if self.mono else f"bold {'#c81e2e' if red else '#17181c'} on {self.face}"

    def fill(self, colour: str) -> str:
        """Dark text on one of the pale fills."""
        return "" if self.mono else f"#17181c on {colour}"

    def gain(self, amount: float) -> str:
        return self.good if amount > 0 else self.bad if amount < 0 else self.text

    @property
    def marked(self) -> str:
        return "bold reverse" if self.mono else f"bold {self.ground} on {self.accent}"


PALETTES = {
    "felt": Palette(
        *("#0c3f2c", "#07281c", "#f0f4ec", "#a3c2b0", "#4f8169"),
        *("#ffd25e", "#93e89a", "#ffab40", "#ff948a", "#227552"),
    ),
    "midnight": Palette(
        *("#131b2e", "#0a101d", "#e9eef8", "#9eadc8", "#52628a"),
        *("#ffd25e", "#8fe3a4", "#ffab40", "#ff948a", "#30467a"),
    ),
    "daylight": Palette(
        *("#c9dfcb", "#b0ceb5", "#12261b", "#3b5946", "#7a9c84"),
        *("#7a3e00", "#0a5c22", "#8f5200", "#a8141c", "#f3f8ef"),
        face="#ffffff",
        dark=False,
    ),
}
MONO = Palette("", "", "", "", "dim", "bold", "", "bold", "bold", "", "", mono=True)
MOVE_FILLS = {"H": "#e4e9e1", "S": "#f3d56b", "D": "#7fd698", "P": "#85c4f2", "R": "#f29c93"}


def textual_theme(name: str, palette: Palette) -> Theme:
    return Theme(
        name,
        primary=palette.accent,
        secondary=palette.dim,
        accent=palette.accent,
        foreground=palette.text,
        background=palette.ground,
        surface=palette.bar,
        panel=palette.bar,
        success=palette.good,
        warning=palette.warn,
        error=palette.bad,
        dark=palette.dark,
    )
