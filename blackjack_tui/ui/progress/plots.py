"""Line plots. Importing this brings in NumPy, so it is imported late."""

from collections.abc import Sequence

from textual import events, on
from textual.containers import Vertical
from textual.widget import Widget
from textual.widgets import Static
from textual_plot import HiResMode, NumericAxisFormatter, PlotWidget

from blackjack_tui.phrases.numbers import axis_labels
from blackjack_tui.ui.progress.tabs import Graph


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
        self.graph = graph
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
        _, lines, low, high = self.graph
        self.clear()
        self.set_x_formatter(_Axis(5, whole=True))
        self.set_y_formatter(_Axis(max(2, self.size.height // 4)))
        values = [y for series in lines for y in series.y]
        margin = max(1.0, (max(values) - min(values)) / 20)
        self.set_ylimits(
            min(values) - margin if low is None else low,
            max(values) + margin if high is None else high,
        )
        self.set_xlimits(0, max(series.x[-1] for series in lines))
        for x, y, style, dotted in lines:
            mode = HiResMode.BRAILLE if dotted else HiResMode.QUADRANT
            self.plot(x, y, line_style=style or "default", hires_mode=mode)


class _Framed(Vertical):
    def __init__(self, graph: Graph) -> None:
        super().__init__(Static(graph.caption, classes="caption prose"), Plot(graph))
        self.graph = graph


def show_graphs(row: Widget, graphs: list[Graph]) -> None:
    """Side by side. Earlier plots are hidden, not removed: the library may still be at work."""
    drawn = list(row.query_children(_Framed))
    for frame in drawn:
        frame.display = frame.graph in graphs
    row.mount_all(_Framed(graph) for graph in graphs if all(graph != old.graph for old in drawn))
