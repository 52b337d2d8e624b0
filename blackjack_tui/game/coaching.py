"""The coach at the table: what it knows about the decision on screen, and when it speaks."""

from collections.abc import Callable

from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.state import View
from blackjack_tui.game.grading import Verdict
from blackjack_tui.game.session import Session
from blackjack_tui.training.coach import Advice


class Coaching:
    def __init__(self, session: Session, on_change: Callable[[], object]) -> None:
        self._session, self._on_change = session, on_change
        self._asked: View | None = None
        self._hinted = False
        self._latest: View | None = None
        self.advice: Advice | None = None
        """For the decision on screen, once the solver has answered."""
        self.verdict: Verdict | None = None
        """On the last decision that was made."""
        self.stale = False
        """The verdict is from an earlier round."""
        self.aid: str | None = None
        self.holding = False
        """A wrong key has been held back on this decision."""

    @property
    def mode(self) -> str:
        return self._session.settings.coach

    @property
    def bars(self) -> Advice | None:
        return self.advice if self._hinted or self.mode == "show" else None

    def look_ahead(self) -> None:
        """Start on the coming decision while its cards are still being dealt."""
        view = self._session.table.view
        if view.asking:
            self._session.solver.analysis(view, lambda _: None)

    def asked(self, view: View | None) -> None:
        """The decision on screen, or None. Call it again whenever the settings may have changed."""
        if view != self._asked:
            self._asked, self.advice, self.aid = view, None, None
            self._hinted = self.holding = False
        if view is not None:
            if self.mode == "show":
                self.helped("show")
            self._session.grader.advice(view, self._session.system, self._advised)

    def resumed(self) -> None:
        """Quitting does not clear a key that was held back."""
        if self._session.ledger.was_held(self._session.table.round):
            self.helped("strict")
            self.holding = True

    def helped(self, aid: str) -> None:
        if self._asked is not None:
            self.aid = self.aid or aid

    def hint(self) -> None:
        self.helped("hint")
        self._hinted = True

    def vet(self, move: Move, play: Callable[[], object], hold: Callable[[], object]) -> None:
        """Call `play`, unless the strict coach holds this move back; then call `hold`."""

        def judge(advice: Advice) -> None:
            if advice.view == self._asked and not self.holding:
                (hold if advice.cost(move) else play)()

        if self.mode != "strict" or self.holding or self._asked is None:
            play()
        else:
            self._session.grader.advice(self._asked, self._session.system, judge)

    def hold_back(self, move: Move) -> None:
        self._expect_verdict()
        self._session.hold_back(move, self.aid, self._graded)
        self.helped("strict")
        self.holding = True

    def decide(self, move: Move, number: int) -> list[View]:
        self._expect_verdict()
        return self._session.decide(move, number, self.aid, self._graded)

    def time_out(self, number: int) -> list[View]:
        self._expect_verdict()
        return self._session.time_out(number, self._graded)

    def _expect_verdict(self) -> None:
        self._latest, self.verdict, self.stale = self._asked, None, False

    def _advised(self, advice: Advice) -> None:
        if advice.view == self._asked:
            self.advice = advice
            self._on_change()

    def _graded(self, verdict: Verdict) -> None:
        if verdict.advice.view == self._latest:
            self.verdict = verdict
        self._on_change()
