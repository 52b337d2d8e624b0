"""One past round on the table, a decision at a time, with the coach's verdicts."""

from rich.text import Text
from textual.app import ComposeResult

from blackjack_tui.engine.actions import TIMEOUT
from blackjack_tui.engine.money import signed_money
from blackjack_tui.i18n import t
from blackjack_tui.phrases.coach import judged, move_name
from blackjack_tui.phrases.remarks import Remark, Tone, graded
from blackjack_tui.phrases.rules import short_rules
from blackjack_tui.phrases.table import insurance_words
from blackjack_tui.play.grading import move_of
from blackjack_tui.solver.chart import Spot
from blackjack_tui.solver.rows import Row
from blackjack_tui.store.history import PastDecision, PastRound
from blackjack_tui.ui.art.text import heading
from blackjack_tui.ui.keys import Key
from blackjack_tui.ui.pages.page import Page, labelled
from blackjack_tui.ui.palette import Palette
from blackjack_tui.ui.routes import Route
from blackjack_tui.ui.widgets.felt import Felt
from blackjack_tui.ui.widgets.talk import Talk

_STEPS = {Key.RIGHT: 1, Key.DOWN: 1, Key.CHOOSE: 1, Key.LEFT: -1, Key.UP: -1}


class ReviewScreen(Page):
    ROUTE = Route.REVIEW

    def __init__(self, played: PastRound) -> None:
        super().__init__()
        self._played, self._step = played, 0
        self._felt, self._talk = Felt(), Talk()

    def content(self) -> ComposeResult:
        yield from (self._felt, self._talk)

    def title_text(self, p: Palette) -> Text:
        title = heading(t("history.round", number=f"{self._played.number:,}"), p)
        return Text.assemble(title, (f" · {short_rules(self._played.view.rules)}", p.dim))

    def top_corner(self, p: Palette) -> Text:
        return Text(f"{self._step + 1}/{len(self._played.decisions) + 1}", p.dim)

    def hints(self) -> dict[Key, str]:
        return labelled(Key.BACK, left="previous", right="next")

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
            self._talk.remarks = _verdict(decision)
        else:
            seat = played.view.seats[played.player]
            said = [t("table.round_net", net=signed_money(seat.net))]
            said += [insurance_words(seat)] * bool(seat.insurance)
            said += [t("history.new_stack")] * played.new_stack
            felt.view, felt.banner.notices = played.view, tuple(map(Remark, said))
            self._talk.remarks = ()


def _what(decision: PastDecision) -> tuple[Remark, ...]:
    move = move_of(decision.view, decision.action)
    if decision.action == TIMEOUT:
        return (Remark(t(f"table.timed_out_{move}"), Tone.WARN),)
    chosen = Remark(t("history.held" if decision.held else "history.chose", move=move_name(move)))
    return (chosen, Remark(t("history.helped"), Tone.DIM)) if decision.aid else (chosen,)


def _verdict(decision: PastDecision) -> tuple[Remark, ...]:
    view, action, _, _, row, best, cost = decision
    if row is None or best is None or cost is None:
        return ()
    words = judged(Spot(Row(row), view.dealer[0].value), move_of(view, action), best, cost)
    return (graded(words, right=not cost),)
