"""Past rounds: the list of them, and one round stepped through with the coach's verdicts."""

from datetime import datetime
from functools import partial

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal

from blackjack_tui.engine.actions import TIMEOUT, Move
from blackjack_tui.engine.cards import Card
from blackjack_tui.engine.money import signed_money
from blackjack_tui.engine.state import View
from blackjack_tui.i18n import t
from blackjack_tui.phrases.coach import judged, teaching, time_out_words, unlucky_words
from blackjack_tui.phrases.counting import wrong_bet_words
from blackjack_tui.phrases.numbers import cost_in_chips
from blackjack_tui.phrases.table import (
    Remark,
    Tone,
    card_label,
    dealer_label,
    graded,
    lesson,
    move_name,
    totals_label,
)
from blackjack_tui.play.coach import move_of, wrong_bet
from blackjack_tui.play.solving import Solver
from blackjack_tui.solver.chart import Spot
from blackjack_tui.solver.rows import Row
from blackjack_tui.store.history import PastDecision, PastRound
from blackjack_tui.strategy.advice import Advice
from blackjack_tui.strategy.verdict import Luck, PlayedMove, judge, luck_of
from blackjack_tui.training.hand_drills import from_full_shoe
from blackjack_tui.training.queries import RecordQueries
from blackjack_tui.ui.art.text import Lines, first_fitting, fit, heading, nothing_yet
from blackjack_tui.ui.keys import Key
from blackjack_tui.ui.pages.menu_page import Listing
from blackjack_tui.ui.pages.page import Page, labelled
from blackjack_tui.ui.palette import Palette
from blackjack_tui.ui.routes import Route
from blackjack_tui.ui.table.why import ExplainedDecision, WhyScreen
from blackjack_tui.ui.widgets.felt import Felt
from blackjack_tui.ui.widgets.messages import MessageArea
from blackjack_tui.ui.widgets.painted import Picture

_STEPS = {Key.RIGHT: 1, Key.DOWN: 1, Key.CHOOSE: 1, Key.LEFT: -1, Key.UP: -1}


class ReviewScreen(Page):
    ROUTE = Route.REVIEW

    def __init__(self, played: PastRound, solver: Solver) -> None:
        super().__init__()
        self._played, self._step = played, 0
        self._felt, self._talk, self._solver = Felt(), MessageArea(), solver
        self._advice: dict[int, Advice] = {}

    def content(self) -> ComposeResult:
        yield from (self._felt, self._talk)

    def opened(self) -> None:
        # A round is stored without its shoe, so the reasons are those of a full one.
        for step, decision in enumerate(self._played.decisions):
            from_full_shoe(
                self._solver, decision.view, self.later(partial(self._advice.setdefault, step))
            )

    def title_text(self, p: Palette) -> Text:
        return heading(t("history.round", number=f"{self._played.number:,}"), p)

    def top_corner(self, p: Palette) -> Text:
        return Text(f"{self._step + 1}/{len(self._played.decisions) + 1}", p.dim)

    def hints(self) -> dict[Key, str]:
        why = labelled(Key.WHY) if self._played.decisions else {}
        return labelled(Key.BACK, left="previous", right="next") | why

    def do_why(self) -> None:
        """Explain the decision on show or, at the round's end, the last one."""
        step = min(self._step, len(self._played.decisions) - 1)
        if advice := self._advice.get(step):
            decision = self._played.decisions[step]
            move = move_of(decision.view, decision.action)
            self.host.open(WhyScreen(ExplainedDecision(advice, move, "why.full_shoe")))

    def act(self, key: Key) -> None:
        self._step = max(0, min(self._step + _STEPS.get(key, 0), len(self._played.decisions)))
        super().act(key)

    def show(self) -> None:
        super().show()
        played, felt = self._played, self._felt
        if self._step < len(played.decisions):
            decision = played.decisions[self._step]
            felt.view, felt.banner.notices = decision.view, _what(decision)
            said = _verdict(decision, self._advice.get(self._step))
        else:
            notices = (Remark(t("history.new_stack")),) if played.new_stack else ()
            felt.view, felt.banner.notices = played.view, notices
            said = _luck(played)
        if wrong := wrong_bet(played.counted, played.view):
            said.append(Remark(f"× {wrong_bet_words(wrong)}", Tone.WARN))
        self._talk.remarks = tuple(said)


def _what(decision: PastDecision) -> tuple[Remark, ...]:
    move = move_of(decision.view, decision.action)
    if decision.action == TIMEOUT:
        return (Remark(t(f"table.timed_out_{move}"), Tone.WARN),)
    chosen = Remark(t("history.held" if decision.held else "history.chose", move=move_name(move)))
    return (chosen, Remark(t("history.helped"), Tone.DIM)) if decision.aid else (chosen,)


def _verdict(decision: PastDecision, advice: Advice | None) -> list[Remark]:
    """The verdict is the stored one. A full shoe's reason goes under it only where they agree."""
    if decision.best is None:
        return []
    move, best = move_of(decision.view, decision.action), decision.best
    if decision.action == TIMEOUT:
        headline = Remark(time_out_words(_spot(decision), best, decision.wrong))
    else:
        headline = graded(_verdict_words(decision), not decision.wrong)
    if advice is None:
        return [headline]
    if best != advice.by_chart:
        usual = t(f"doing.{advice.by_chart}")
        return [headline, Remark(t("why.by_count", move=t(f"doing.{best}"), usual=usual))]
    pattern, reason = teaching(advice, move)
    if judge(advice, move).wrong != decision.wrong:
        return [headline, Remark(pattern)]
    return [headline, *lesson(pattern, reason)]


def _spot(decision: PastDecision) -> Spot:
    return Spot(Row(decision.hand or ""), decision.view.dealer[0].value)


def _verdict_words(decision: PastDecision) -> str:
    best, cost = decision.best or "", decision.cost or 0
    return judged(_spot(decision), decision.action, best, cost, decision.wrong)


def _luck(played: PastRound) -> list[Remark]:
    """The last decision on each spot that turned out against its deserts."""
    made = [decision for decision in played.decisions if not decision.held]
    if any(decision.best is None for decision in made):
        return []
    choices = [
        PlayedMove(d.view, move_of(d.view, d.action), Move(d.best or ""), d.wrong) for d in made
    ]
    said = {}
    for decision, choice in zip(made, choices, strict=True):
        luck = None if decision.action == TIMEOUT else luck_of(choice, choices, played.view)
        if luck is Luck.GOOD:
            words = t("coach.lucky", words=_verdict_words(decision))
            said[choice.view.seat] = graded(words, right=False)
        elif luck is Luck.BAD:
            said[choice.view.seat] = graded(unlucky_words(_spot(decision), choice.move), right=True)
    return list(said.values())


_PAGE = 60
_WIDEST = 120
_TIME = 13
_MARGINS = 9
"""The cursor, the gaps between columns and the scroll bar."""
_MOVES = {
    Key.UP: Listing.action_cursor_up,
    Key.DOWN: Listing.action_cursor_down,
    Key.PAGE_UP: Listing.action_page_up,
    Key.PAGE_DOWN: Listing.action_page_down,
    Key.TOP: Listing.action_first,
}


class HistoryScreen(Page):
    ROUTE = Route.HISTORY

    def __init__(self, queries: RecordQueries, solver: Solver) -> None:
        super().__init__()
        self._queries, self._solver, self._mistakes_only = queries, solver, False
        self._rounds: list[PastRound] = []
        self._lines: Lines = []
        self._widths: tuple[int, ...] = ()
        self._listing, self._heads = Listing(), Picture(self._draw_heads, "heads")
        self._empty = Picture(self._draw_empty, "empty", centred=True)
        self._list_row = Horizontal(self._listing, id="rounds")

    def content(self) -> ComposeResult:
        yield from (self._heads, self._list_row, self._empty)

    def opened(self) -> None:
        self._read_first()
        self.watch(self._listing, "scroll_y", self.later(lambda *_: self._read_on()), init=False)

    def show(self) -> None:
        super().show()
        self._heads.display = self._list_row.display = bool(self._rounds)
        self._empty.display = not self._rounds
        if len(self._lines) < len(self._rounds) and (fitted := self._fitted()) != self._widths:
            self._widths, self._lines = fitted, []
            self._heads.refresh()
        for played in self._rounds[len(self._lines) :]:
            self._lines.append(_row(_cells(played, self._widths, self.host.palette), self._widths))
        self._listing.show(self._lines)

    def hints(self) -> dict[Key, str]:
        return labelled(
            Key.BACK,
            choose="open",
            mistakes="all_rounds" if self._mistakes_only else "mistakes_only",
        )

    def top_corner(self, p: Palette) -> Text:
        return Text(t("page.mistakes_only" if self._mistakes_only else "page.all_rounds"), p.dim)

    def act(self, key: Key) -> None:
        if key not in _MOVES:
            super().act(key)
        elif key is not Key.UP or self._listing.highlighted:
            _MOVES[key](self._listing)
            self._read_on()

    def do_mistakes(self) -> None:
        self._mistakes_only = not self._mistakes_only
        self._read_first()

    def do_choose(self) -> None:
        if self._rounds:
            self.host.open(ReviewScreen(self._rounds[self._listing.highlighted or 0], self._solver))

    def on_option_list_option_selected(self) -> None:
        self.from_player(self.do_choose)

    def restyled(self) -> None:
        self._lines = []
        super().restyled()

    def on_resize(self) -> None:
        self.restyled()

    def _fitted(self) -> tuple[int, ...]:
        """The columns' widths. The figures get all that they need, and the cards share the rest."""
        number = max((len(str(played.number)) for played in self._rounds), default=1) + 1
        net = max([6, *(len(signed_money(played.view.net)) for played in self._rounds)])
        cost = max([9, *(len(_cost(played)) for played in self._rounds)])
        cards = min(self.app.size.width, _WIDEST) - _MARGINS - number - _TIME - net - cost
        ours = cards * 11 // 20
        return number, _TIME, ours, cards - ours, net, cost

    def _read_first(self) -> None:
        self._rounds, self._lines = self._queries.rounds(_PAGE, None, self._mistakes_only), []
        self.show()
        self._listing.action_first()

    def _read_on(self) -> None:
        reached = max(self._listing.highlighted or 0, self._listing.scroll_y + self.size.height)
        if self._rounds and reached + _PAGE // 2 > len(self._rounds):
            self._rounds += self._queries.rounds(
                _PAGE, self._rounds[-1].number, self._mistakes_only
            )

    def _draw_heads(self, width: int, height: int, p: Palette) -> Lines:
        keys = ("history.time", "table.you", "table.dealer", "stats.net", "history.cost")
        names = [Text(name, p.dim) for name in ("#", *map(t, keys))]
        return [fit(Text.assemble("  ", _row(names, self._widths)), min(width, _WIDEST))]

    def _draw_empty(self, width: int, height: int, p: Palette) -> Lines:
        return nothing_yet("history.no_mistakes" if self._mistakes_only else "history.empty", p)


def _row(cells: list[Text], widths: tuple[int, ...]) -> Text:
    sides = ("right", "center", "left", "left", "right", "right")
    return Text(" ").join(map(fit, cells, widths, sides))


def _listed(cards: tuple[Card, ...], p: Palette) -> Text:
    # White faces, stacked line on line, would run together.
    return Text(" ").join(Text(card_label(card), p.bad if card.red else p.dim) for card in cards)


def _held(view: View, width: int, p: Palette) -> Text:
    """The totals with their cards or, as room runs out, alone; or just how many hands."""
    hands = [hand for seat in view.own for hand in seat.hands][::-1]
    points = Text(f"{totals_label(*view.own):>2} ", "bold")
    whole = Text.assemble(points, Text(" | ", p.faint).join(_listed(h.cards, p) for h in hands))
    if len(hands) == 1:
        return whole
    count = Text(t("history.hands", count=len(hands)), p.dim)
    return first_fitting(width, whole, points, count)


def _cost(played: PastRound) -> str:
    """What its mistakes cost. A missed index, or a bet that only added risk, may have no cost."""
    costs = [decision.cost or 0 for decision in played.decisions if decision.mistake]
    if played.counted and played.counted.bet_cost is not None:
        costs.append(played.counted.bet_cost)
    if any(costs):
        return f"× {cost_in_chips(sum(costs))}"
    return "×" if costs else ""


def _cells(played: PastRound, widths: tuple[int, ...], p: Palette) -> list[Text]:
    view = played.view
    return [
        Text(str(played.number), p.dim),
        Text(datetime.fromtimestamp(played.time).strftime("%m-%d %H:%M"), p.dim),
        _held(view, widths[2], p),
        Text.assemble((f"{dealer_label(view):>2} ", "bold"), _listed(view.dealer, p)),
        Text(signed_money(view.net), p.gain(view.net)),
        Text(_cost(played), p.bad),
    ]
