"""The base of every widget here: it draws its own lines, which is far quicker than composing."""

from collections.abc import Callable
from functools import lru_cache
from typing import TYPE_CHECKING, Any, Self, cast

from rich.console import Console
from rich.segment import Segment
from rich.style import Style, StyleType
from rich.text import Span, Text
from textual import events
from textual.geometry import Region, Size
from textual.strip import Strip
from textual.widget import Widget

from blackjack_tui.ui.art.text import Lines, fit
from blackjack_tui.ui.palette import Palette

if TYPE_CHECKING:
    from blackjack_tui.ui.app import BlackjackApp


class Painted(Widget):
    """Lines are centred across the widget, and drawn again after any `refresh`."""

    ALLOW_SELECT = False
    centred = False
    """Whether they are centred from top to bottom too."""
    _drawn: tuple[Size, list[Strip]] | None = None

    def draw(self, width: int, height: int, p: Palette) -> Lines:
        raise NotImplementedError

    def refresh(self, *regions: Any, **options: Any) -> Self:
        self._drawn = None
        return super().refresh(*regions, **options)

    def render_lines(self, crop: Region) -> list[Strip]:
        # With no border or padding to add, Textual's own pass over each line is only a cost.
        size = self.size
        if self._drawn is None or self._drawn[0] != size:
            self._drawn = size, self._strips(*size)
        lines = self._drawn[1][crop.y : crop.bottom]
        return lines if crop.width == size.width else [x.crop(*crop.column_span) for x in lines]

    def _strips(self, width: int, height: int) -> list[Strip]:
        lines = self.draw(width, height, cast("BlackjackApp", self.app).palette)
        above = [Text()] * ((height - len(lines)) // 2 * self.centred)
        lines = [*above, *lines, *[Text()] * height][:height]
        look = width, self.rich_style, self.app.console
        strips = [_strip(line.plain, line.style, tuple(line.spans), *look) for line in lines]
        background = self.background_colors[1]
        for line_filter in self.get_line_filters():
            strips = [strip.apply_filter(line_filter, background) for strip in strips]
        return strips

    async def on_click(self, event: events.Click) -> None:
        if event.button == 1 and (action := event.style.meta.get("action")):
            await self.app.run_action(action, self.screen)


@lru_cache(256)
def _strip(
    plain: str, style: StyleType, spans: tuple[Span, ...], width: int, base: Style, console: Console
) -> Strip:
    """Most lines recur from frame to frame: blank ones, card edges and labels."""
    line = fit(Text(plain, style, spans=list(spans)), width, "center")
    return Strip(Segment.apply_style(line.render(console), base), width)


class Picture(Painted):
    """Shows whatever a function draws."""

    def __init__(
        self, draw: Callable[[int, int, Palette], Lines], id: str, centred: bool = False
    ) -> None:
        super().__init__(id=id)
        self._draw, self.centred = draw, centred

    def draw(self, width: int, height: int, p: Palette) -> Lines:
        return self._draw(width, height, p)
