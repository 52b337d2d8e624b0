"""The coach at the table: what it knows of the decision in hand, and of those just made."""

from collections.abc import Callable
from contextlib import suppress

from blackjack_tui.engine.actions import TIMEOUT
from blackjack_tui.engine.state import View
from blackjack_tui.play.grading import Graded, Grader
from blackjack_tui.runtime.preferences import Preferences
from blackjack_tui.store.database import Database, StoreError
from blackjack_tui.store.ledger import Aid, Decision
from blackjack_tui.store.settings import CoachMode
from blackjack_tui.strategy.advice import Advice
from blackjack_tui.strategy.verdict import Luck, PlayedMove, Verdict, luck_of


class Streak:
    """The player's run of right plays, and the longest that they have had.

    A play that had help, or that timed out, neither adds to a run nor ends it.
    """

    def __init__(self, db: Database) -> None:
        self._db = db
        self._counted = (0, 0)
        """The key of the last decision that was counted, and the round that it was in."""
        self.current = self.best = 0

    def read(self) -> None:
        """Count the grades that have been stored since the last call."""
        last, number = self._counted
        if not self._db.row("SELECT 1 FROM decisions WHERE id = ? AND round = ?", (last, number)):
            # Nothing has been counted yet, or the record has been cleared since.
            last = self.current = self.best = 0
        query = "SELECT id, round, aid, wrong FROM decisions WHERE id > ? AND pending IS NULL"
        for key, number, aid, wrong in self._db.rows(f"{query} ORDER BY id", (last,)):
            if aid is None:
                self.current = 0 if wrong else self.current + 1
                self.best = max(self.best, self.current)
            self._counted = key, number


class Coaching:
    """The advice on the decision in hand, and the verdicts on the round's decisions so far."""

    def __init__(
        self, grader: Grader, preferences: Preferences, on_change: Callable[[], object]
    ) -> None:
        self._grader, self._preferences, self._on_change = grader, preferences, on_change
        self.streak = Streak(grader.ledger.db)
        self._asked: View | None = None
        self._made: dict[int, Graded | None] = {}
        """The round's decisions by their keys in the store, each once it is graded."""
        self._resumed = False
        """The round began in an earlier run, so it may have decisions that are not here."""
        self.advice: Advice | None = None
        """The advice on the decision on screen, once the solver has answered."""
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
    def last(self) -> Graded | None:
        return next(reversed(self._made.values()), None)

    @property
    def verdict(self) -> Verdict | None:
        """The verdict on the last decision that was made."""
        return self.last.verdict if self.last else None

    @property
    def mistakes(self) -> list[Graded]:
        """The round's wrong choices. A key that was held back and then played is one."""
        wrong = {
            graded.decision.view: graded
            for graded in self._made.values()
            if graded and graded.verdict.wrong and graded.decision.action != TIMEOUT
        }
        return list(wrong.values())

    @property
    def earlier_mistakes(self) -> list[Graded]:
        """The mistakes at other decisions than the last."""
        latest = self.last.decision.view if self.last else None
        return [graded for graded in self.mistakes if graded.decision.view != latest]

    @property
    def needs_reading(self) -> bool:
        """There is a mistake on screen, so the next round should wait."""
        return bool(self.mistakes) and not self.stale and self.mode is not CoachMode.OFF

    def luck(self, graded: Graded, ended: View) -> Luck | None:
        """Say whether the round that has just ended belied one of its decisions."""
        known = [other for other in self._made.values() if other]
        if self._resumed or graded.decision.held or len(known) < len(self._made):
            return None
        played = [_choice(other) for other in known if not other.decision.held]
        return luck_of(_choice(graded), played, ended)

    def recall(self, number: int) -> None:
        """Quitting clears neither help that was given, nor a key that was held back."""
        self.holding, self._resumed = self._grader.ledger.was_held(number), True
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
        if aid is Aid.HINT:
            self.hinted = True
        if self.aid is None:
            self.aid = aid
            # It still holds for this run, and the next move reports the disk.
            with suppress(StoreError):
                self._grader.ledger.note_aid(aid)

    def judge(self, key: int, decision: Decision) -> None:
        """A decision has been stored. Unless it was held back, the table has moved on."""
        if self.stale:
            self.forget()
        made = self._made
        made[key] = None
        self.holding = decision.held
        if decision.held:
            self.helped(Aid.STRICT)
        else:
            self.aid, self.hinted = None, False

        def graded(found: Graded) -> None:
            # A grade that comes too late goes to its own round, which has been forgotten.
            made[key] = found
            self.streak.read()
            self._on_change()

        self._grader.grade(key, decision, graded)

    def forget(self) -> None:
        self._made, self._resumed, self.stale = {}, False, False

    def _advised(self, advice: Advice) -> None:
        if advice.view == self._asked:
            self.advice = advice
            self._on_change()


def _choice(graded: Graded) -> PlayedMove:
    verdict = graded.verdict
    return PlayedMove(graded.decision.view, verdict.move, verdict.advice.right_move, verdict.wrong)
