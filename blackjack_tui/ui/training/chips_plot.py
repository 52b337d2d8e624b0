"""The plot of a player's chips. Importing this brings in NumPy, so it is imported late."""

from collections.abc import Sequence

from rich.text import Text
from textual import events, on
from textual.widget import Widget
from textual.widgets import Static
from textual_plot import HiResMode, NumericAxisFormatter, PlotWidget

from blackjack_tui.i18n import t
from blackjack_tui.phrases.numbers import axis_labels
from blackjack_tui.training.progress import ChipsPoint
from blackjack_tui.ui.palette import Palette


class _Axis(NumericAxisFormatter):
    def __init__(self, most: int, whole: bool = False) -> None:
        self._most, self._whole = most, whole

    def get_ticks(self, min_: float, max_: float, max_ticks: int = 8) -> list[float]:
        ticks = super().get_ticks(min_, max_, self._most)
        return [tick for tick in ticks if not self._whole or tick == round(tick)]

    def get_labels_for_ticks(self, ticks: Sequence[float]) -> list[str]:
        return axis_labels(ticks)


class ChipsPlot(PlotWidget, can_focus=False):
    def __init__(self, points: Sequence[ChipsPoint], p: Palette) -> None:
        super().__init__(allow_pan_and_zoom=False)
        self._points, self._colours = points, p
        self.set_reactive(PlotWidget.margin_top, 1)
        self.set_reactive(PlotWidget.margin_bottom, 2)
        self.set_reactive(PlotWidget.margin_left, 8)

    @property
    def _whole(self) -> bool:
        """The library looks up its own parts, which are missing if the screen is closing."""
        return len(self.query("#legend, #plot")) == 2

    @on(events.Mount)
    def _mounted(self, event: events.Mount) -> None:
        if not self._whole:
            event.prevent_default()
        # The library's own handler, which runs after this one, empties the plot.
        self.call_next(self._fill)

    def on_resize(self) -> None:
        self._fill()

    def _fill(self) -> None:
        if not self._whole:
            return
        rounds, chips, expected = zip(*self._points, strict=True)
        self.clear()
        self.set_x_formatter(_Axis(5, whole=True))
        self.set_y_formatter(_Axis(max(2, self.size.height // 4)))
        low, high = min(*chips, *expected), max(*chips, *expected)
        margin = max(1.0, (high - low) / 20)
        self.set_ylimits(low - margin, high + margin)
        self.set_xlimits(0, rounds[-1])
        # Dots against blocks tell the two lines apart without colour.
        p = self._colours
        self.scatter(rounds, expected, marker="·", marker_style=p.text or "default")
        self.plot(rounds, chips, line_style=p.accent or "default", hires_mode=HiResMode.QUADRANT)


def show_chips(frame: Widget, points: Sequence[ChipsPoint], p: Palette) -> None:
    """An earlier plot is hidden, not removed, since the library may still be at work on it."""
    frame.query_children().set(display=False)
    caption = Text.assemble(
        (f"▄▄ {t('progress.actual')}", p.accent), (f"    ·· {t('progress.expected')}", p.text)
    )
    frame.mount(ChipsPlot(points, p), Static(caption, classes="caption prose"))
