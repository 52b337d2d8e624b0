"""For counting: the discard tray on the dealer's left, and the count panel on the right."""

from rich.text import Text
from textual.reactive import reactive

from blackjack_tui.engine.state import Phase, View
from blackjack_tui.game.session import Session
from blackjack_tui.i18n import t
from blackjack_tui.phrases.numbers import signed
from blackjack_tui.training.counting import Count, System, count_of
from blackjack_tui.ui.art.text import Lines, block, ends, fit, linked, meter
from blackjack_tui.ui.art.tray import tray
from blackjack_tui.ui.palette import Palette
from blackjack_tui.ui.widgets.painted import Painted


class Tray(Painted):
    pile = reactive((0, 1))
    """Cards discarded, and decks in the shoe."""

    def draw(self, width: int, height: int, p: Palette) -> Lines:
        discards, decks = self.pile
        # As many rows as put a mark at whole decks.
        fitting = range(min(height, 9), 0, -1)
        rows = next(n for n in fitting if n % decks == 0 or decks % n == 0 or n <= 4)
        lines = tray(discards, decks, rows, 6, p)
        label = fit(Text(t("count.tray"), p.dim), 9)
        return [
            Text.assemble(label if n == rows - 1 else " " * 9, line) for n, line in enumerate(lines)
        ]


class CountPanel(Painted):
    revealed = reactive(False)
    count: reactive[Count | None] = reactive(None)
    next_round = reactive("…")

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._solving: object = None

    def follow(self, view: View, system: System, settled: bool) -> None:
        """Show the count of `view`. The next round's EV is solved only while cards are still."""
        self.count = count_of(system, view) if self.revealed else None
        question = (view.rules, view.unseen) if self.revealed else None
        if question == self._solving:
            return
        self._solving, self.next_round = None, "…"
        if question and settled and view.phase is Phase.BETTING:
            self._solving = question
            self._session.solver.round_ev(*question, lambda ev: self._solved(question, ev))
        elif view.phase is not Phase.BETTING:
            self.next_round = "–"

    def draw(self, width: int, height: int, p: Palette) -> Lines:
        system, solver = self._session.system, self._session.solver
        if system is None:
            return []
        lines = [ends(Text(system.name, f"bold {p.dim}"), "", width)]
        if self.count is None:
            hint = Text.assemble(("k ", f"bold {p.accent}"), (t("count.show"), p.dim))
            lines.append(ends(hint, "", width))
        else:
            running, decks_left, true = self.count
            figures = {
                "running": signed(running),
                "decks_left": f"{decks_left:.1f}",
                "true": "–" if true is None else signed(true, ".1f"),
                "next_round": self.next_round,
            }
            for name, figure in figures.items():
                lines.append(ends(Text(t(f"count.{name}"), p.dim), Text(figure, "bold"), width))
        if system.balanced and not solver.known_indices(self._session.table.view.rules, system):
            progress = meter(solver.index_progress, 9, p.accent, p)
            lines.append(ends(Text(t("count.indices"), p.dim), progress, width))
        return [linked(line, "count_panel") for line in block(lines, width)]

    def _solved(self, question: object, ev: float | None) -> None:
        if question == self._solving:
            self.next_round = t("count.too_few") if ev is None else signed(ev, ".2%")
