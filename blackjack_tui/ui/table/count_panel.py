"""For counting: the discard tray on the dealer's left, and the count panel on the right."""

from math import floor

from rich.text import Text
from textual.reactive import reactive

from blackjack_tui.counting.systems import System, count_of
from blackjack_tui.engine.state import Phase
from blackjack_tui.i18n import t
from blackjack_tui.phrases.numbers import signed
from blackjack_tui.play.flow import Flow
from blackjack_tui.ui.art.text import Lines, ends, fit, linked, meter
from blackjack_tui.ui.art.tray import tray
from blackjack_tui.ui.host import host_of
from blackjack_tui.ui.keys import Key
from blackjack_tui.ui.palette import Palette
from blackjack_tui.ui.widgets.painted import Painted


class DiscardTray(Painted):
    pile = reactive((0, 1))
    """Cards discarded, and decks in the shoe."""
    marked = True
    """Whether whole decks are numbered up its side."""

    def draw(self, width: int, height: int, p: Palette) -> Lines:
        discards, decks = self.pile
        # As many rows as put a mark at whole decks.
        fitting = range(min(height, 9), 0, -1)
        rows = next(n for n in fitting if n % decks == 0 or decks % n == 0 or n <= 4)
        lines = tray(discards, decks, rows, 6, p, self.marked)
        label = fit(Text(t("count.tray"), p.dim), 9)
        return [
            Text.assemble(label if n == rows - 1 else " " * 9, line) for n, line in enumerate(lines)
        ]


class CountPanel(Painted):
    system = reactive("")
    figures: reactive[tuple[tuple[str, str], ...]] = reactive(())
    """Empty while the count is hidden."""
    progress: reactive[float | None] = reactive(None)

    def follow(self, flow: Flow, system: System, progress: float) -> None:
        self.system, self.progress = system.name, progress if flow.awaiting_indices else None
        if not flow.counter.shown:
            self.figures = ()
            return
        count, coming = count_of(system, flow.view), flow.counter.next_round
        worth = "…" if flow.view.phase is Phase.BETTING else "–"
        if coming:
            worth = t("count.too_few") if coming.ev is None else signed(coming.ev, ".2%")
        # Cut, not rounded: +1.96 is still a count of +1.
        true = "–" if count.true is None else signed(floor(10 * count.true) / 10, ".1f")
        self.figures = (
            (t("count.running"), signed(count.running)),
            (t("count.decks_left"), f"{count.decks_left:.1f}"),
            (t("count.true"), true),
            (t("count.next_round"), worth),
        )

    def draw(self, width: int, height: int, p: Palette) -> Lines:
        lines = [ends(Text(self.system, f"bold {p.dim}"), "", width)]
        lines += [ends(Text(name, p.dim), Text(n, "bold"), width) for name, n in self.figures]
        if not self.figures:
            key = (f"{host_of(self).keys.shown(Key.COUNT)} ", f"bold {p.accent}")
            lines.append(ends(Text.assemble(key, (t("count.show"), p.dim)), "", width))
        if self.progress is not None:
            lines.append(
                ends(Text(t("count.indices"), p.dim), meter(self.progress, 9, p.accent, p), width)
            )
        return [linked(line, Key.COUNT.name) for line in lines]
