"""The base of what we draw ourselves: cards, felt, tray and chart."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import Any, Self

from rich.cells import cell_len, set_cell_size
from rich.segment import Segment
from rich.style import Style, StyleType
from rich.text import Span, Text
from textual import events
from textual.geometry import Region, Size
from textual.message import Message
from textual.reactive import reactive
from textual.strip import Strip
from textual.widget import Widget

from blackjack_tui.ui.art.text import Lines, link, padded
from blackjack_tui.ui.host import host_of
from blackjack_tui.ui.palette import Palette

Draw = Callable[[int, int, Palette], Lines]


class Painted(Widget):
    """Lines are centred across the widget, and drawn again after any `refresh`."""

    ALLOW_SELECT = False
    centred = False
    """Whether they are centred from top to bottom too."""
    hovered: reactive[str | None] = reactive(None)
    _drawn: tuple[Size, list[Strip]] | None = None
    _base: Style | None = None

    @dataclass
    class Clicked(Message):
        """On text that is linked to this target."""

        target: str

    def draw(self, width: int, height: int, p: Palette) -> Lines:
        raise NotImplementedError

    def refresh(self, *regions: Any, **options: Any) -> Self:
        self._drawn = None
        return super().refresh(*regions, **options)

    def notify_style_update(self) -> None:
        self._drawn = self._base = None
        super().notify_style_update()

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        height = len(self.draw(width, 0, host_of(self).palette))
        return max(height, container.height) if self.centred else height

    def render_lines(self, crop: Region) -> list[Strip]:
        # With no border or padding to add, Textual's own pass over each line is only a cost.
        size = self.size
        if self._drawn is None or self._drawn[0] != size:
            self._drawn = size, self._strips(*size)
        lines = self._drawn[1][crop.y : crop.bottom]
        return lines if crop.width == size.width else [x.crop(*crop.column_span) for x in lines]

    def on_click(self, event: events.Click) -> None:
        if event.button == 1 and (target := event.style.meta.get("target")):
            event.stop()
            self.post_message(self.Clicked(target))

    def on_mouse_move(self, event: events.MouseMove) -> None:
        event.stop()
        self.hovered = event.style.meta.get("target")

    def on_leave(self) -> None:
        self.hovered = None

    def hovering(self, line: Text, target: str) -> Text:
        """The line as it looks with the mouse over that target."""
        under = [Span(s.start, s.end, "underline") for s in line.spans if s.style is link(target)]
        return Text(line.plain, line.style, spans=line.spans + under)

    def _strips(self, width: int, height: int) -> list[Strip]:
        lines = self.draw(width, height, host_of(self).palette)
        if self.hovered:
            lines = [self.hovering(line, self.hovered) for line in lines]
        above = (height - len(lines)) // 2 if self.centred else 0
        lines = padded([Text()] * above + lines, height)
        self._base = self._base or self.rich_style
        look = width, self._base
        strips = [_strip(line.plain, line.style, tuple(line.spans), *look) for line in lines]
        if self.app.no_color:
            for line_filter in self.get_line_filters():
                strips = [s.apply_filter(line_filter, self.background_colors[1]) for s in strips]
        return strips


class _Line(Strip):
    """Freed as soon as it is dropped.

    An undivided `Strip` caches itself as its only part, and so waits for a full collection. Over
    2,000 rounds, dead lines then take 20 MB.
    """

    __slots__ = ()

    def divide(self, cuts: Iterable[int]) -> Sequence[Strip]:
        inside = [cut for cut in cuts if cut <= self.cell_length]
        return [self] if inside == [self.cell_length] else super().divide(inside)


@lru_cache(512)
def _strip(plain: str, style: StyleType, spans: tuple[Span, ...], width: int, base: Style) -> Strip:
    """Most lines recur from frame to frame: blank ones, card edges and labels."""
    if cell_len(plain) > width:
        plain = set_cell_size(plain, max(width - 1, 0)) + "…"[:width]
    cuts = sorted({0, len(plain), *(min(at, len(plain)) for span in spans for at in span[:2])})
    spare = width - cell_len(plain)
    segments = [Segment(" " * (spare // 2), base)]
    for start, end in pairwise(cuts):
        over = [ink for first, last, ink in spans if first <= start < last]
        segments.append(Segment(plain[start:end], _combined(base, style, *over)))
    return _Line([*segments, Segment(" " * (spare - spare // 2), base)], width)


@lru_cache(1024)
def _combined(*styles: StyleType) -> Style:
    return Style.combine(Style.parse(s) if isinstance(s, str) else s for s in styles)


class Picture(Painted):
    """Shows whatever a function draws."""

    def __init__(self, draw: Draw, id: str, centred: bool = False) -> None:
        super().__init__(id=id)
        self._draw, self.centred = draw, centred

    def draw(self, width: int, height: int, p: Palette) -> Lines:
        return self._draw(width, height, p)
