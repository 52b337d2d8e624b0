"""The coach at the table: what it knows of the decision in hand, and of those just made."""

from collections.abc import Callable
from contextlib import suppress

from blackjack_tui.engine.state import View
from blackjack_tui.play.grading import Grader, Verdict
from blackjack_tui.runtime.preferences import Preferences
from blackjack_tui.store.database import StoreError
from blackjack_tui.store.ledger import Aid, Decision
from blackjack_tui.store.settings import CoachMode
from blackjack_tui.strategy.advice import Advice


class Coaching:
    def __init__(
        self, grader: Grader, preferences: Preferences, on_change: Callable[[], object]
    ) -> None:
        self._grader, self._preferences, self._on_change = grader, preferences, on_change
        self._asked: View | None = None
        self._made: list[Decision] = []
        self._verdicts: dict[Decision, Verdict] = {}
        self.advice: Advice | None = None
        """For the decision on screen, once the solver has answered."""
        self.stale = False
        """The verdicts are from an earlier round."""
        self.aid: Aid | None = None
        self.hinted = False
        self.holding = False
        """A wrong key has been held back on this decision."""

    @property
    def mode(self) -> CoachMode:
        return self._preferences.settings.coach

    @property
    def bars(self) -> Advice | None:
        return self.advice if self.hinted or self.mode is CoachMode.SHOW else None

    @property
    def verdict(self) -> Verdict | None:
        """On the last decision that was made."""
        return self._verdicts.get(self._made[-1]) if self._made else None

    @property
    def earlier_mistakes(self) -> list[Verdict]:
        """Those made before it, in the same round. A key held back and then played is one."""
        graded = (self._verdicts.get(decision) for decision in self._made[:-1])
        wrong = {v.advice.view: v for v in graded if v and v.cost}
        return [verdict for view, verdict in wrong.items() if view != self._made[-1].view]

    def recall(self, number: int) -> None:
        """Quitting clears neither help that was given, nor a key that was held back."""
        self.holding = self._grader.ledger.was_held(number)
        self.aid = self._grader.ledger.aid_given() or (Aid.STRICT if self.holding else None)

    def shown(self, question: View | None) -> None:
        """The decision on screen, or None. Call it again whenever the settings may have changed."""
        if question != self._asked:
            self._asked, self.advice = question, None
        if question is not None:
            if self.mode is CoachMode.SHOW:
                self.helped(Aid.SHOW)
            self._grader.advice(question, self._advised)

    def helped(self, aid: Aid) -> None:
        self.hinted |= aid is Aid.HINT
        if self.aid is None:
            self.aid = aid
            # It still holds for this run, and the next move reports the disk.
            with suppress(StoreError):
                self._grader.ledger.note_aid(aid)

    def judge(self, key: int, decision: Decision) -> None:
        """A decision has been stored. Unless it was held back, the table has moved on."""
        if self.stale:
            self.forget()
        self._made.append(decision)
        self.holding = decision.held
        if decision.held:
            self.helped(Aid.STRICT)
        else:
            self.aid, self.hinted = None, False
        self._grader.grade(key, decision, self._graded)

    def forget(self) -> None:
        self._made, self._verdicts, self.stale = [], {}, False

    def _advised(self, advice: Advice) -> None:
        if advice.view == self._asked:
            self.advice = advice
            self._on_change()

    def _graded(self, verdict: Verdict) -> None:
        if verdict.decision in self._made:
            self._verdicts[verdict.decision] = verdict
        self._on_change()
