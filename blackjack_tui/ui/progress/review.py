"""One past round on the table, a decision at a time, with the coach's verdicts."""

from functools import partial

from rich.text import Text
from textual.app import ComposeResult

from blackjack_tui.engine.actions import TIMEOUT, Move
from blackjack_tui.engine.money import signed_money
from blackjack_tui.i18n import t
from blackjack_tui.learning.advice import from_full_shoe
from blackjack_tui.phrases.coach import judged, luck_words, move_name
from blackjack_tui.phrases.counting import wrong_bet_words
from blackjack_tui.phrases.reasons import teaching
from blackjack_tui.phrases.remarks import Remark, Tone, graded, lesson
from blackjack_tui.phrases.rules import short_rules
from blackjack_tui.phrases.table import insurance_words
from blackjack_tui.play.betting import wrong_bet
from blackjack_tui.play.grading import move_of
from blackjack_tui.runtime.solving import Solver
from blackjack_tui.solver.chart import Spot
from blackjack_tui.solver.rows import Row
from blackjack_tui.store.history import PastDecision, PastRound
from blackjack_tui.strategy.advice import Advice
from blackjack_tui.ui.art.text import heading
from blackjack_tui.ui.keys import Key
from blackjack_tui.ui.pages.page import Page, labelled
from blackjack_tui.ui.palette import Palette
from blackjack_tui.ui.routes import Route
from blackjack_tui.ui.table.why import Explained
from blackjack_tui.ui.widgets.felt import Felt
from blackjack_tui.ui.widgets.talk import Talk

_STEPS = {Key.RIGHT: 1, Key.DOWN: 1, Key.CHOOSE: 1, Key.LEFT: -1, Key.UP: -1}


class ReviewScreen(Page):
    ROUTE = Route.REVIEW

    def __init__(self, played: PastRound, solver: Solver) -> None:
        super().__init__()
        self._played, self._step = played, 0
        self._felt, self._talk, self._solver = Felt(), Talk(), solver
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
        title = heading(t("history.round", number=f"{self._played.number:,}"), p)
        return Text.assemble(title, (f" · {short_rules(self._played.view.rules)}", p.dim))

    def top_corner(self, p: Palette) -> Text:
        return Text(f"{self._step + 1}/{len(self._played.decisions) + 1}", p.dim)

    def hints(self) -> dict[Key, str]:
        why = labelled(Key.WHY) if self._played.decisions else {}
        return labelled(Key.BACK, left="previous", right="next") | why

    def do_why(self) -> None:
        """Of the decision on show or, at the round's end, of the last one."""
        step = min(self._step, len(self._played.decisions) - 1)
        if advice := self._advice.get(step):
            decision = self._played.decisions[step]
            move = move_of(decision.view, decision.action)
            self.host.open(Route.WHY, Explained(advice, move, "why.full_shoe"))

    def act(self, key: Key) -> None:
        self._step = max(0, min(self._step + _STEPS.get(key, 0), len(self._played.decisions)))
        super().act(key)

    def show(self) -> None:
        super().show()
        played, felt = self._played, self._felt
        felt.player = played.player
        if self._step < len(played.decisions):
            decision = played.decisions[self._step]
            felt.view, felt.banner.notices = decision.view, _what(decision)
            self._talk.remarks = _verdict(decision, self._advice.get(self._step))
        else:
            seat = played.view.seats[played.player]
            said = [t("table.round_net", net=signed_money(seat.net))]
            said += [insurance_words(seat)] * bool(seat.insurance)
            said += [t("history.new_stack")] * played.new_stack
            felt.view, felt.banner.notices = played.view, tuple(map(Remark, said))
            self._talk.remarks = _luck(played)
        if wrong := wrong_bet(played.counted, played.view.seats[played.player].bet):
            self._talk.remarks += (Remark(f"✗ {wrong_bet_words(wrong)}", Tone.WARN),)


def _what(decision: PastDecision) -> tuple[Remark, ...]:
    move = move_of(decision.view, decision.action)
    if decision.action == TIMEOUT:
        return (Remark(t(f"table.timed_out_{move}"), Tone.WARN),)
    chosen = Remark(t("history.held" if decision.held else "history.chose", move=move_name(move)))
    return (chosen, Remark(t("history.helped"), Tone.DIM)) if decision.aid else (chosen,)


def _verdict(decision: PastDecision, advice: Advice | None) -> tuple[Remark, ...]:
    view, row, best, cost = decision.view, decision.hand, decision.best, decision.cost
    if row is None or best is None or cost is None:
        return ()
    move = move_of(view, decision.action)
    words = judged(Spot(Row(row), view.dealer[0].value), move, best, cost)
    verdict = graded(words, right=not cost)
    if decision.wrong and not cost:
        words = t("coach.index_missed", move=move_name(move), usual=t(f"doing.{best}"))
        verdict = Remark(f"! {words}", Tone.WARN)
    if advice is None:
        return (verdict,)
    pattern, reason = teaching(advice)
    if best != advice.by_chart:
        reason = t("why.by_count", move=t(f"doing.{best}"), usual=t(f"doing.{advice.by_chart}"))
    return verdict, *lesson(pattern, reason)


def _luck(played: PastRound) -> tuple[Remark, ...]:
    made = [decision for decision in played.decisions if not decision.held]
    if not made or made[-1].action in (Move.SURRENDER, TIMEOUT):
        return ()
    right = not any(decision.wrong for decision in made)
    return (Remark(luck_words(right, played.view.seats[played.player].net)),)
