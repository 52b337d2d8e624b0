"""The panels beside the cards: the discards, the count, recent rounds, the why and the chart."""

from math import floor
from typing import NamedTuple

from rich.text import Text
from textual import events
from textual.reactive import reactive

from blackjack_tui.counting.systems import System, count_of
from blackjack_tui.engine.money import signed_money
from blackjack_tui.engine.state import Phase
from blackjack_tui.i18n import t
from blackjack_tui.phrases.numbers import signed
from blackjack_tui.phrases.table import capital, dealer_label, spot_words, totals_label
from blackjack_tui.play.flow import Flow
from blackjack_tui.solver.chart import SECTIONS, Chart, Spot
from blackjack_tui.store.history import PastRound
from blackjack_tui.store.settings import CoachMode
from blackjack_tui.strategy.patterns import pattern_of
from blackjack_tui.strategy.verdict import Verdict
from blackjack_tui.training.queries import RecordQueries
from blackjack_tui.ui.art import grid
from blackjack_tui.ui.art.cards import tray
from blackjack_tui.ui.art.text import (
    Lines,
    ends,
    first_fitting,
    fit,
    heading,
    linked,
    meter,
    padded,
    wrap,
)
from blackjack_tui.ui.host import host_of
from blackjack_tui.ui.keys import Key
from blackjack_tui.ui.palette import Palette
from blackjack_tui.ui.widgets.messages import dealer_bars, move_bars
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


_KEPT = 20


class RecentRounds(Painted):
    rounds: reactive[tuple[PastRound, ...]] = reactive(())
    marked = reactive(True)
    totals = reactive(True)

    def __init__(self, queries: RecordQueries) -> None:
        super().__init__()
        self._queries = queries
        self._read_at: tuple[int, int] | None = None

    def follow(self, flow: Flow, totals: bool) -> None:
        """Read what is new. A new mistake may be a late grade for the last round."""
        self.totals = totals
        before = flow.table.round - (flow.tally.rounds - flow.rounds)
        if flow.between_rounds and flow.view.bets and flow.view.dealer:
            # That round is still on the table.
            before -= 1
        self.marked = flow.coach.mode is not CoachMode.OFF
        if self._read_at != (before, flow.tally.mistakes):
            kept = self.rounds[1:] if self._read_at else ()
            fresh = min(before - kept[0].number - 1, _KEPT) if kept else _KEPT
            self.rounds = (*self._queries.rounds(fresh, before), *kept)[:_KEPT]
            self._read_at = before, flow.tally.mistakes

    def forget(self) -> None:
        self._read_at = None

    def draw(self, width: int, height: int, p: Palette) -> Lines:
        width = min(width, 36)
        lines = [Text(), heading(t("table.recent"), p), Text()]
        lines += [self._line(played, width, p) for played in self.rounds]
        return lines if self.rounds else [*lines, Text(t("table.none_yet"), p.dim)]

    def _line(self, played: PastRound, width: int, p: Palette) -> Text:
        view = played.view
        hands = [hand for seat in view.own for hand in seat.hands]
        told = [t("table.hands", count=len(hands)), ""]
        if self.totals:
            ours, theirs = totals_label(*view.own), dealer_label(view)
            told.insert(0, t("table.versus", ours=ours, theirs=theirs))
        elif len(hands) == 1:
            told.insert(0, t(f"outcome.{hands[0].outcome}"))
        wrong = self.marked and any(decision.mistake for decision in played.decisions)
        mark, net = ("× " if wrong else "  ", p.bad), signed_money(view.net)
        lefts = (Text.assemble(mark, (words, p.dim)) for words in told)
        left = first_fitting(width - len(net) - 3, *lefts)
        return ends(left, Text(net, p.gain(view.net)), width)


class WhyPanel(Painted):
    """On the last decision, never the one that is waiting."""

    verdict: reactive[Verdict | None] = reactive(None)

    def follow(self, flow: Flow) -> None:
        self.verdict = None if flow.coach.mode is CoachMode.OFF else flow.coach.verdict

    def draw(self, width: int, height: int, p: Palette) -> Lines:
        top = [Text(), heading(t("page.last_decision"), p), Text()]
        if self.verdict is None:
            return [*top, Text(t("table.none_yet"), p.dim)]
        advice = self.verdict.advice
        return [
            *(*top, Text(capital(spot_words(advice.spot)), "bold"), Text()),
            *(*move_bars(advice, self.verdict.move, 6, p), Text()),
            *(Text(t("why.dealer"), p.dim), *dealer_bars(advice, 5, p)),
        ]


class _Sight(NamedTuple):
    chart: Chart
    spot: Spot | None
    covered: bool


class ChartPanel(Painted):
    """Its answers are covered while a decision waits, unless the player has asked for help."""

    centred = True
    sight: reactive[_Sight | None] = reactive(None)

    def follow(self, flow: Flow, totals: bool) -> None:
        coach, last = flow.coach, flow.coach.verdict
        if coach.advice:
            covered = coach.aid is None
            # The marked row would give the total away.
            spot = None if covered and not totals else coach.advice.spot
            self.sight = _Sight(coach.advice.chart, spot, covered)
        elif last and not flow.table.in_round:
            self.sight = _Sight(last.advice.chart, last.advice.spot, coach.mode is CoachMode.OFF)
        elif self.sight and flow.table.in_round:
            self.sight = self.sight._replace(covered=True)

    def draw(self, width: int, height: int, p: Palette) -> Lines:
        chart, spot, covered = self.sight or (None, None, True)
        paint = (
            grid.codes(chart, p, pattern_of(chart, spot).spots)
            if chart and spot and not covered
            else lambda _: ("·", p.faint)
        )
        lines = [
            line for name in SECTIONS for line in (*grid.section(name, paint, 3, spot, p), Text())
        ]
        note = wrap(t("table.covered"), width - 4, p.dim) if covered else []
        return [*lines, *padded(note, 2)]

    def on_click(self, event: events.Click) -> None:
        event.prevent_default()
        self.post_message(self.Clicked(Key.CHART.name))
