"""One past round on the table, a decision at a time, with the coach's verdicts."""

from rich.text import Text
from textual.app import ComposeResult

from blackjack_tui.engine.actions import TIMEOUT
from blackjack_tui.engine.money import signed_money
from blackjack_tui.game.grading import move_of
from blackjack_tui.game.session import Session
from blackjack_tui.i18n import t
from blackjack_tui.phrases.coach import judged, move_name
from blackjack_tui.phrases.rules import short_rules
from blackjack_tui.phrases.table import insurance_words
from blackjack_tui.solver.chart import Spot
from blackjack_tui.solver.rows import Row
from blackjack_tui.store.history import PastDecision, PastRound
from blackjack_tui.ui.art.text import heading
from blackjack_tui.ui.keys import bind
from blackjack_tui.ui.palette import Palette
from blackjack_tui.ui.screens.page import BACK, Hint, Page
from blackjack_tui.ui.widgets.felt import Felt
from blackjack_tui.ui.widgets.talk import Remark, Talk, graded


class ReviewScreen(Page):
    PAGE = "review"
    BINDINGS = [bind("right,down,enter,space", "step(1)"), bind("left,up", "step(-1)")]

    def __init__(self, session: Session, played: PastRound) -> None:
        super().__init__(session)
        self._played, self._step = played, 0
        self._felt, self._talk = Felt(), Talk()

    def content(self) -> ComposeResult:
        yield from (self._felt, self._talk)

    def on_mount(self) -> None:
        self._felt.player = self._played.player
        self.action_step(0)

    def title_text(self, p: Palette) -> Text:
        title = heading(t("history.round", number=f"{self._played.number:,}"), p)
        return Text.assemble(title, (f" · {short_rules(self._played.view.rules)}", p.dim))

    def top_corner(self, p: Palette) -> Text:
        return Text(f"{self._step + 1}/{len(self._played.decisions) + 1}", p.dim)

    def hints(self) -> list[Hint]:
        return [BACK, ("←", "previous", "step(-1)"), ("→", "next", "step(1)")]

    def action_step(self, by: int) -> None:
        played = self._played
        self._step = max(0, min(self._step + by, len(played.decisions)))
        if self._step < len(played.decisions):
            decision = played.decisions[self._step]
            self._felt.view = decision.view
            self._talk.notices, self._talk.verdict = _what(decision), _verdict(decision)
        else:
            seat = played.view.seats[played.player]
            said = [t("table.round_net", net=signed_money(seat.net))]
            said += [insurance_words(seat)] * bool(seat.insurance)
            said += [t("history.new_stack")] * played.new_stack
            self._felt.view = played.view
            self._talk.notices, self._talk.verdict = tuple(map(Remark, said)), None
        self.repaint()


def _what(decision: PastDecision) -> tuple[Remark, ...]:
    move = move_of(decision.view, decision.action)
    if decision.action == TIMEOUT:
        return (Remark(t(f"table.timed_out_{move}"), "warn"),)
    chosen = Remark(t("history.held" if decision.held else "history.chose", move=move_name(move)))
    return (chosen, Remark(t("history.helped"), "dim")) if decision.aid else (chosen,)


def _verdict(decision: PastDecision) -> Remark | None:
    view, action, _, _, row, best, cost = decision
    if row is None or best is None or cost is None:
        return None
    words = judged(Spot(Row(row), view.dealer[0].value), move_of(view, action), best, cost)
    return graded(words, right=not cost)
