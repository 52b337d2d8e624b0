"""What a larger window has room for beside the table: recent rounds, the why, and the chart."""

from typing import NamedTuple

from rich.text import Text
from textual import events
from textual.reactive import reactive

from blackjack_tui.engine.cards import total
from blackjack_tui.engine.money import signed_money
from blackjack_tui.i18n import t
from blackjack_tui.phrases.table import capital, spot_words, totals_label
from blackjack_tui.play.flow import Flow
from blackjack_tui.progress.queries import RecordQueries
from blackjack_tui.solver.chart import SECTIONS, Chart, Spot
from blackjack_tui.store.history import PastRound
from blackjack_tui.store.settings import CoachMode
from blackjack_tui.strategy.patterns import pattern_of
from blackjack_tui.strategy.verdict import Verdict
from blackjack_tui.ui.art import grid
from blackjack_tui.ui.art.bars import dealer_bars, move_bars
from blackjack_tui.ui.art.text import Lines, ends, first_fitting, heading, padded, wrap
from blackjack_tui.ui.keys import Key
from blackjack_tui.ui.palette import Palette
from blackjack_tui.ui.widgets.painted import Painted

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
            ours, theirs = totals_label(*view.own), total(view.dealer).points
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
