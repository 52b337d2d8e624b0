"""Laying out lines of text by cell width, so that wide characters keep their place."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import zip_longest

from rich.cells import cell_len
from rich.style import Style
from rich.text import Span, Text

from blackjack_tui.i18n import t
from blackjack_tui.ui.palette import Palette

Lines = list[Text]


@lru_cache(512)
def link(target: str) -> Style:
    """Makes text clickable. A target is a key's name, unless its screen says otherwise."""
    return Style.from_meta({"target": target})


def linked(text: Text, target: str) -> Text:
    return Text(text.plain, text.style, spans=[*text.spans, Span(0, len(text), link(target))])


def fit(text: Text | str, width: int, align: str = "left") -> Text:
    """Make a text exactly `width` cells: padded, or cut with an ellipsis."""
    spare = width - cell_len(str(text))
    if spare < 0:
        line = Text.assemble(text)
        line.truncate(max(width, 0), overflow="ellipsis" if width > 0 else "crop", pad=True)
        return line
    left = {"left": 0, "center": spare // 2, "right": spare}[align]
    return joined((" " * left, text, " " * (spare - left)))


def joined(parts: Iterable[Text | str], gap: str = "") -> Text:
    """Do as `Text.join` does with less work, since nearly every line passes through here."""
    plain, spans = "", []
    for number, part in enumerate(parts):
        if number:
            plain += gap
        start = len(plain)
        plain += str(part)
        if isinstance(part, Text):
            spans += [Span(start, len(plain), part.style)] if part.style else []
            spans += [Span(a + start, b + start, style) for a, b, style in part.spans]
    return Text(plain, spans=spans)


def first_fitting(width: int, *choices: Text) -> Text:
    return next((text for text in choices if text.cell_len <= width), choices[-1])


def ends(left: Text | str, right: Text | str, width: int) -> Text:
    """One text at each end of a line. The left one gives way."""
    return joined((" ", fit(left, width - cell_len(str(right)) - 3), " ", right, " "))


def wrap(text: str, width: int, style: str = "") -> Lines:
    """Break at spaces only, into even lines. A word too long is cut by whoever fits it."""
    if cell_len(text) <= width:
        return [Text(text, style)]
    parts = text.split(" ")
    lines = _filled(parts, width)
    if len(lines) == 2 and (clauses := _two_clauses(text, width)):
        return [Text(clause, style) for clause in clauses]
    if (count := len(lines)) > 1:
        narrower = (_filled(parts, w) for w in range(cell_len(text) // count, width))
        lines = next((even for even in narrower if len(even) == count), lines)
    # Prose of more than two lines is set flush left, wherever it is then placed.
    widest = max(map(cell_len, lines)) if count > 2 else 0
    return [Text(line + " " * (widest - cell_len(line)), style) for line in lines]


def _two_clauses(text: str, width: int) -> tuple[str, str] | None:
    """Part a text at the pause nearest its middle, if that gives two lines of like length."""
    ways = [(text[: at.end() - 1], text[at.end() :]) for at in re.finditer(r"[.,:;?·] ", text)]
    best = min(ways, key=lambda way: max(map(cell_len, way)), default=None)
    if best is None:
        return None
    shorter, longer = sorted(map(cell_len, best))
    return best if longer <= min(width, 2 * shorter) else None


def _filled(parts: list[str], width: int) -> list[str]:
    lines: list[str] = []
    for part in parts:
        if lines and cell_len(lines[-1] + " " + part) <= width:
            lines[-1] += " " + part
        else:
            lines.append(part)
    return lines


def flow(items: Iterable[Text], width: int, gap: str = " ") -> Lines:
    lines: Lines = []
    for item in items:
        if lines and lines[-1].cell_len + cell_len(gap) + item.cell_len <= width:
            lines[-1].append(gap).append_text(item)
        else:
            lines.append(Text.assemble(item))
    return lines


def block(lines: Sequence[Text], width: int | None = None, align: str = "left") -> Lines:
    """Lines of one width, which then move as one."""
    width = max((line.cell_len for line in lines), default=0) if width is None else width
    return [fit(line, width, align) for line in lines]


def padded(lines: Sequence[Text], height: int) -> Lines:
    """Exactly `height` lines: blank ones are added, or the last are left out."""
    return [*lines, *[Text()] * height][:height]


def beside(*blocks: Sequence[Text], gap: int = 2) -> Lines:
    widths = [max((line.cell_len for line in lines), default=0) for lines in blocks]
    return [
        joined(map(fit, row, widths), " " * gap) for row in zip_longest(*blocks, fillvalue=Text())
    ]


def columns(rows: Sequence[Sequence[str]], align: str, p: Palette, gap: int = 3) -> Lines:
    """A table whose first row is its heading. `align` has an `r` for each column of figures."""
    cells = [
        block([Text(row[i], p.dim if not n else "") for n, row in enumerate(rows)], None, side)
        for i, side in enumerate("right" if letter == "r" else "left" for letter in align)
    ]
    return beside(*cells, gap=gap)


def heading(text: str, p: Palette) -> Text:
    return Text(text, f"bold {p.accent}")


def badge(words: str, colour: str) -> Text:
    """Set a verdict apart, at the top of a report."""
    return Text(f"  {words}  ", f"bold reverse {colour}")


def nothing_yet(why: str, p: Palette) -> Lines:
    """An empty state. `why` is a message's key."""
    return [Text(t("progress.nothing_yet"), "bold"), Text(), *wrap(t(why), 60, p.dim)]


def meter(share: float, width: int, style: str, p: Palette) -> Text:
    """A line filled in half-cell steps. Its empty part is thinner as well as fainter."""
    halves = round(2 * width * min(max(share, 0), 1))
    filled = "━" * (halves // 2) + "╸" * (halves % 2)
    return Text.assemble((filled, style), ("─" * (width - len(filled)), p.faint))


def done_of(done: int, length: int, p: Palette) -> Text:
    """How far a drill, a lesson or the course has got, for the top corner."""
    if not length:
        return Text()
    return Text.assemble(meter(done / length, 24, p.accent, p), f" {done}/{length}")


def upright(part: float, whole: float, rows: int) -> list[str]:
    """The glyphs, from the top, of a bar that would be `rows` high for the whole."""
    eighths = round(8 * rows * part / whole)
    return [" ▁▂▃▄▅▆▇█"[max(0, min(8, eighths - 8 * row))] for row in reversed(range(rows))]


def bar(share: float, width: int, style: str, glyph: str = "▆") -> Text:
    """A bar of at least one cell, padded to `width`. It stops short of the line above."""
    return Text((glyph * max(1, round(width * min(share, 1)))).ljust(width), style)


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
    "%": ("▀ ▄▀", " ▄▀ ", "▀  ▀"),
    ",": (" ", " ", "█"),
    ".": (" ", " ", "▀"),
}


def large(text: str, style: str) -> Lines:
    return [Text(" ".join(_LETTERS[letter][row] for letter in text), style) for row in range(3)]
