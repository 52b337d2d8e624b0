"""A row of buttons. One that cannot be used is unlit, not removed, so that none of them shifts.

It is one widget, since Textual's `Button` swallows the click that should say why a move is illegal.
"""

from functools import lru_cache
from typing import NamedTuple

from rich.text import Text
from textual.reactive import reactive

from blackjack_tui.ui.art.text import Lines, beside, fit, linked
from blackjack_tui.ui.host import host_of
from blackjack_tui.ui.keys import Key
from blackjack_tui.ui.palette import Palette
from blackjack_tui.ui.widgets.painted import Painted


class Pill(NamedTuple):
    key: Key
    label: str
    lit: bool = True
    primary: bool = False


def slot_width(width: int, count: int) -> int:
    return min(18 if count > 3 else 25, (width - 2) // count - 1)


class ButtonRow(Painted):
    centred = True
    pills: reactive[tuple[Pill, ...]] = reactive(())

    def draw(self, width: int, height: int, p: Palette) -> Lines:
        names = tuple(host_of(self).keys.shown(pill.key).title() for pill in self.pills)
        return _row(self.pills, names, self.hovered, width, height >= 3, p) if names else []

    def hovering(self, line: Text, target: str) -> Text:
        return line


@lru_cache(32)
def _row(
    pills: tuple[Pill, ...],
    names: tuple[str, ...],
    hovered: str | None,
    width: int,
    tall: bool,
    p: Palette,
) -> Lines:
    slot = slot_width(width, len(pills))
    drawn = (
        [
            linked(line, pill.key.name)
            for line in _pill(pill, name, hovered == pill.key.name, slot, tall, p)
        ]
        for pill, name in zip(pills, names, strict=True)
    )
    return beside(*(lines if tall else lines[1:2] for lines in drawn), gap=1)


def _pill(pill: Pill, key: str, hovered: bool, width: int, tall: bool, p: Palette) -> Lines:
    inner = width - 2
    if not pill.lit:
        words = Text(f"{key} {pill.label}", p.faint if p.mono else p.dim)
        return [fit("", width), fit(words, width, "center"), fit("", width)]
    primary = pill.primary and not hovered
    parts = (key, "" if primary else f"bold {p.accent}"), " ", (pill.label, p.deck.weight)
    words = fit(Text.assemble(*parts), inner, "center")
    if p.mono:
        words.style = "reverse" if pill.primary != hovered else ""
        return [
            Text(f"╭{'─' * inner}╮"),
            Text.assemble("│" if tall else "[", words, "│" if tall else "]"),
            Text(f"╰{'─' * inner}╯"),
        ]
    fill = p.hover if hovered else p.accent if primary else p.button
    words.style = f"{p.ground if primary else p.text} on {fill}"
    line = Text.assemble(("▐", fill), words, ("▌", fill))
    return [Text(f"▗{'▄' * inner}▖", fill), line, Text(f"▝{'▀' * inner}▘", fill)]
