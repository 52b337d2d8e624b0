"""One past round on the table, a decision at a time, with the coach's verdicts."""

from functools import partial

from rich.text import Text
from textual.app import ComposeResult

from blackjack_tui.engine.actions import TIMEOUT, Move
from blackjack_tui.i18n import t
from blackjack_tui.learning.advice import from_full_shoe
from blackjack_tui.phrases.coach import judged, time_out_words, unlucky_words
from blackjack_tui.phrases.counting import wrong_bet_words
from blackjack_tui.phrases.reasons import teaching
from blackjack_tui.phrases.remarks import Remark, Tone, graded, lesson
from blackjack_tui.phrases.table import move_name
from blackjack_tui.play.grading import move_of, wrong_bet
from blackjack_tui.runtime.solving import Solver
from blackjack_tui.solver.chart import Spot
from blackjack_tui.solver.rows import Row
from blackjack_tui.store.history import PastDecision, PastRound
from blackjack_tui.strategy.advice import Advice
from blackjack_tui.strategy.verdict import Luck, PlayedMove, judge, luck_of
from blackjack_tui.ui.art.text import heading
from blackjack_tui.ui.keys import Key
from blackjack_tui.ui.pages.page import Page, labelled
from blackjack_tui.ui.palette import Palette
from blackjack_tui.ui.routes import Route
from blackjack_tui.ui.table.why import ExplainedDecision, WhyScreen
from blackjack_tui.ui.widgets.felt import Felt
from blackjack_tui.ui.widgets.talk import MessageArea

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
        """Of the decision on show or, at the round's end, of the last one."""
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
