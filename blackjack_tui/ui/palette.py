"""The colours of each theme, chosen anew for each depth of colour, and none under NO_COLOR.

Colours for 256 and for 16 are exactly those of the terminal's own tables, so that nothing is
rounded on the way there. Every pair that carries text has a contrast of 4.5:1 or more.
"""

from typing import NamedTuple

from blackjack_tui.store.settings import ColourTheme


class DeckColours(NamedTuple):
    """The colours of the cards and of the chart's cells, which the themes of one depth share."""

    face: str
    black: str
    red: str
    edge: str
    back: str
    fills: tuple[str, ...]
    """Grey, yellow, green, blue and red, all pale."""
    chips: tuple[str, ...]
    """The chips' colours from 1 upwards: a casino's usual ones, but with slate for black."""
    weight: str = "bold"
    """The weight of dark ink. With 16 colours, bold may also brighten it."""


class Palette(NamedTuple):
    """Bare colours, except in `MONO`, where they are Rich styles. `faint` is never for text."""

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
    hover: str
    deck: DeckColours
    dark: bool = True
    outlined: bool = False
    """Cards are drawn in lines, since their faces would not stand out."""
    mono: bool = False

    def ink(self, red: bool) -> str:
        """A card's rank and suit."""
        deck = self.deck
        if self.mono:
            return "bold"
        return f"{deck.weight} {deck.red if red else deck.black} on {deck.face}"

    def fill(self, number: int, inverse: bool = False) -> str:
        """Dark text on one of the pale fills."""
        if self.mono:
            return "underline" if inverse else ""
        dark, pale = self.deck.black, self.deck.fills[number]
        return f"bold {pale} on {dark}" if inverse else f"{dark} on {pale}"

    def gain(self, amount: float) -> str:
        if not amount:
            return self.text
        return self.good if amount > 0 else self.bad

    @property
    def marked(self) -> str:
        return "bold reverse" if self.mono else f"{self.deck.weight} {self.ground} on {self.accent}"


def _colours(text: str) -> list[str]:
    return [f"#{colour}" for colour in text.split()]


def _deck(colours: str, chips: str, weight: str = "bold") -> DeckColours:
    face, black, red, edge, *rest = _colours(colours)
    back = "{} on {}".format(*rest)
    return DeckColours(
        face, black, red, edge, back, tuple(rest[2:]), tuple(_colours(chips)), weight
    )


# Face, black, red, edge, the back's two, and the five fills; then the chips.
_ANY = _deck(
    "fbf8f0 17181c c81e2e 9a978e 4c6fc4 24428e e4e9e1 f3d56b 7fd698 85c4f2 f29c93",
    "bfc3c9 e0393e 3b82e6 2fb457 f28a2e 636875 9a55d6 e9b820 a8683c",
)
_256 = _deck(
    "ffffff 121212 d70000 9e9e9e 5f87d7 005faf e4e4e4 ffd75f 87d787 87d7ff ffafaf",
    "bcbcbc d70000 0087ff 00d75f ff8700 767676 af5fd7 d7af00 af5f00",
)
_16 = _deck(
    "ffffff 000000 aa0000 aaaaaa 5555ff 0000aa aaaaaa ffff55 55ff55 55ffff ff55ff",
    "aaaaaa ff5555 5555ff 00aa00 aa5500 555555 aa00aa ffff55 00aaaa",
    weight="",
)
_DECKS = {"truecolor": _ANY, "256": _256, "standard": _16}
# Ground, bar, text, dim, faint, accent, good, warn, bad, button and hover.
_THEMES: dict[str, dict[str, str]] = {
    ColourTheme.FELT: {
        "truecolor": "0c3f2c 07281c f0f4ec a3c2b0 4f8169 ffd25e 93e89a ffab40 ff948a 1b6547 07281c",
        "256": "005f00 121212 ffffff afd7af 5f875f ffd75f afffaf ffd787 ffafaf 262626 444444",
        "standard": "000000 000000 ffffff aaaaaa 00aa00 ffff55 55ff55 ff55ff ff5555 0000aa 000000",
    },
    ColourTheme.MIDNIGHT: {
        "truecolor": "131b2e 0a101d e9eef8 9eadc8 52628a ffd25e 8fe3a4 ffab40 ff948a 30467a 0a101d",
        "256": "1c1c1c 00005f ffffff afafd7 5f5f87 ffd75f 87d787 ffaf5f ff8787 005f87 444444",
        "standard": "000000 000000 ffffff aaaaaa 5555ff 55ffff 55ff55 ffff55 ff5555 0000aa 000000",
    },
    ColourTheme.DAYLIGHT: {
        "truecolor": "c9dfcb b0ceb5 12261b 34503e 7a9c84 703800 08521e 744000 961018 f3f8ef ffe9a8",
        "256": "afd7af d7ffd7 121212 3a3a3a 5f875f 00005f 005f00 5f005f 870000 ffffff ffffaf",
        "standard": "ffffff ffffff 000000 000000 aaaaaa 0000aa 0000aa aa00aa aa0000 55ffff ffff55",
    },
}
MONO = Palette(
    *("", "", "", "", "dim", "bold", "", "bold", "bold", "", ""),
    deck=DeckColours("", "", "", "", "", (), ()),
    outlined=True,
    mono=True,
)


def palette_for(theme: str, depth: str | None) -> Palette:
    """`depth` is Rich's name for the terminal's colour system."""
    depth = depth if depth in _DECKS else "standard"
    named = dict(zip(Palette._fields, _colours(_THEMES[theme][depth]), strict=False))
    deck, dark = _DECKS[depth], theme != ColourTheme.DAYLIGHT
    return Palette(**named, deck=deck, dark=dark, outlined=named["ground"] == deck.face, mono=False)
