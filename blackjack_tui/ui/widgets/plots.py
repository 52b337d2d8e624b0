"""Line plots. Importing this brings in NumPy, so it is imported late."""

from collections.abc import Sequence

from textual_plot import HiResMode, NumericAxisFormatter, PlotWidget

from blackjack_tui.phrases.numbers import axis_labels
from blackjack_tui.ui.progress_pages import Graph


class _Axis(NumericAxisFormatter):
    def __init__(self, most: int, whole: bool = False) -> None:
        self._most, self._whole = most, whole

    def get_ticks(self, min_: float, max_: float, max_ticks: int = 8) -> list[float]:
        ticks = super().get_ticks(min_, max_, self._most)
        return [tick for tick in ticks if not self._whole or tick == round(tick)]

    def get_labels_for_ticks(self, ticks: Sequence[float]) -> list[str]:
        return axis_labels(ticks)


class Plot(PlotWidget, can_focus=False):
    def __init__(self, graph: Graph) -> None:
        super().__init__(allow_pan_and_zoom=False)
        _, self._series, self._low, self._high = graph
        self.set_reactive(PlotWidget.margin_top, 1)
        self.set_reactive(PlotWidget.margin_bottom, 2)
        self.set_reactive(PlotWidget.margin_left, 8)

    def on_mount(self) -> None:
        self.call_after_refresh(self._fill)

    def _fill(self) -> None:
        self.set_x_formatter(_Axis(5, whole=True))
        self.set_y_formatter(_Axis(max(2, self.size.height // 4)))
        values = [y for series in self._series for y in series.y]
        margin = max(1.0, (max(values) - min(values)) / 20)
        self.set_ylimits(
            min(values) - margin if self._low is None else self._low,
            max(values) + margin if self._high is None else self._high,
        )
        self.set_xlimits(0, max(series.x[-1] for series in self._series))
        for x, y, style, dotted in self._series:
            mode = HiResMode.BRAILLE if dotted else HiResMode.QUADRANT
            self.plot(x, y, line_style=style or "default", hires_mode=mode)
