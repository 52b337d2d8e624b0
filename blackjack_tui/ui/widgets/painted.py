"""The base of every widget here: it draws its own lines, which is far quicker than composing."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Self, cast

from rich.text import Text
from textual import events
from textual.geometry import Size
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

    def render_line(self, y: int) -> Strip:
        size = self.size
        if self._drawn is None or self._drawn[0] != size:
            lines = self.draw(*size, cast("BlackjackApp", self.app).palette)
            if self.centred:
                lines = [Text()] * ((size.height - len(lines)) // 2) + lines
            self._drawn = size, [self._strip(line, size.width) for line in lines[: size.height]]
        strips = self._drawn[1]
        return strips[y] if y < len(strips) else Strip.blank(size.width, self.rich_style)

    async def on_click(self, event: events.Click) -> None:
        if event.button == 1 and (action := event.style.meta.get("action")):
            await self.app.run_action(action, self.screen)

    def _strip(self, line: Text, width: int) -> Strip:
        segments = fit(line, width, "center").render(self.app.console)
        return Strip(segments, width).apply_style(self.rich_style)


class Picture(Painted):
    """Shows whatever a function draws."""

    def __init__(
        self, draw: Callable[[int, int, Palette], Lines], id: str, centred: bool = False
    ) -> None:
        super().__init__(id=id)
        self._draw, self.centred = draw, centred

    def draw(self, width: int, height: int, p: Palette) -> Lines:
        return self._draw(width, height, p)
