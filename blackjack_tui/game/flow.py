"""The run of play at the table: dealing, showing, betting and dealing again, with no widgets."""

from collections.abc import Callable

from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.legal import on_time_out
from blackjack_tui.engine.money import MAX_BET, MIN_BET
from blackjack_tui.engine.state import Phase, View
from blackjack_tui.game.clock import Alarm
from blackjack_tui.game.coaching import Coaching
from blackjack_tui.game.count_quiz import CountQuiz
from blackjack_tui.game.playback import PACES, Playback
from blackjack_tui.game.session import Session
from blackjack_tui.training.counting import BetCheck

_BETS = (
    *range(1, 5),
    *range(5, 50, 5),
    *range(50, 100, 10),
    *range(100, 200, 25),
    *range(200, 501, 50),
)
_READING_TIME = 1.6
"""Seconds that a result stays before the next round deals itself."""
_COUNTING_TIME = 0.3
"""More seconds for each card, when there are other seats or a count to keep."""


class Flow:
    """Everything here follows the view being shown, which may lag the stored table."""

    def __init__(
        self, session: Session, on_change: Callable[[], object], auto_deal: Callable[[], object]
    ) -> None:
        self._session, self._on_change, self._auto_deal = session, on_change, auto_deal
        self._playback = Playback(session.clock, self._show)
        self._next_round = Alarm(session.clock)
        self._paused = False
        self._left = False
        self.coach = Coaching(session, on_change)
        self.quiz = CountQuiz(session)
        session.arrange_table()
        self.view = session.table.view
        self.ready = False
        """Play may start: the computer players, if any, have their chart."""
        self.watching = False
        """The round on the table began before the player sat down."""
        self.bet = session.settings.bet
        self.bet_check: BetCheck | None = None
        self.timed_out: Move | None = None
        """What a time-out did in this round. It stops auto-deal."""
        self.shuffled = False
        self.rounds = session.tally.rounds

    @property
    def moving(self) -> bool:
        return self._playback.busy

    @property
    def question(self) -> View | None:
        return self.view if self.ready and self.view.asking and not self.moving else None

    @property
    def between_rounds(self) -> bool:
        return self.ready and not self.moving and self.view.phase is Phase.BETTING

    @property
    def stake(self) -> int:
        """The bet, as far as the chips cover it."""
        return min(self.bet, self._session.most_bet)

    def join(self) -> None:
        """Sit down. A round is resumed, watched, or dealt at once."""
        self._when_ready(self._start)

    def deal(self, chosen: bool = True) -> None:
        session = self._session
        self._next_round.cancel()
        if session.table.broke:
            session.table.take_new_stack()
            self._show(session.table.view)
        elif self._rearranged():
            self._when_ready(lambda: self.deal(chosen=False))
        else:
            self.bet_check, frames = session.deal(self.stake, chosen and not self.watching)
            self.watching, self.shuffled, self.timed_out = False, False, None
            self.coach.stale = True
            self._play(frames)

    def decide(self, move: Move) -> None:
        frames = self.coach.decide(move, self.view.decision)
        # A hit's card lands at once, so that a quick stand after it is not taken for a skip.
        self._play(frames[1:] if move is Move.HIT and frames[1].dealt > frames[0].dealt else frames)

    def time_out(self, decision: int) -> None:
        if self.question and self.question.decision == decision and not self._paused:
            move, frames = on_time_out(self.view), self.coach.time_out(decision)
            self.timed_out = move
            self._play(frames)

    def step_bet(self, up: bool) -> None:
        steps = [bet for bet in _BETS if (bet > self.stake if up else bet < self.stake)]
        self.set_bet(min(steps, default=MAX_BET) if up else max(steps, default=MIN_BET))

    def set_bet(self, bet: int) -> None:
        self.bet = max(MIN_BET, min(bet, self._session.most_bet))
        self.book_next_round()
        self._on_change()

    def finish(self) -> None:
        self._playback.finish()

    def pause(self) -> None:
        self._paused = True
        self._playback.pause()
        self._next_round.cancel()

    def leave(self) -> None:
        self.pause()
        self._left = True

    def resume(self) -> None:
        """Carry on, under settings that may have changed."""
        session = self._session
        self._paused = False
        self._playback.pace = PACES[session.settings.speed]
        if self.between_rounds and self._rearranged():
            self._when_ready(self.book_next_round)
        self._playback.resume()
        self.coach.asked(self.question)
        self._solve_indices()
        self.book_next_round()

    def book_next_round(self) -> None:
        self._next_round.cancel()
        session = self._session
        automatic = self.watching or (session.settings.auto_deal and not self.timed_out)
        if automatic and self.between_rounds and not self._paused and not session.table.broke:
            counting = session.system is not None or len(self.view.seats) > 1
            wait = _READING_TIME + _COUNTING_TIME * len(self.view.face_up) * counting
            verdict = self.coach.verdict
            if verdict and verdict.cost and not self.coach.stale and self.coach.mode != "off":
                wait += 2 * _READING_TIME
            self._next_round.set(wait, self._auto_deal)

    def _start(self) -> None:
        session = self._session
        self.quiz.told()
        if session.table.in_round or session.table.broke:
            self._show(session.table.view)
            self.coach.resumed()
        elif len(self.view.seats) > 1 and not session.stacked:
            frames = session.deal(0)[1]
            self.watching = True
            self._play(frames)
        else:
            self.deal(chosen=False)

    def _rearranged(self) -> bool:
        if not self._session.arrange_table():
            return False
        self.coach.verdict = self.bet_check = None
        self._show(self._session.table.view)
        return True

    def _when_ready(self, then: Callable[[], object]) -> None:
        def ready() -> None:
            self.ready = True
            if not self._left:
                then()
                self._on_change()

        self.ready = False
        self._solve_indices()
        self._session.when_seats_ready(ready)

    def _solve_indices(self) -> None:
        session = self._session
        if session.system and session.system.balanced:
            session.solver.indices(self.view.rules, session.system, self._indexed, self._on_change)

    def _indexed(self, _: object) -> None:
        self.coach.asked(self.question)
        self._on_change()

    def _play(self, frames: list[View]) -> None:
        self._playback.pace = PACES[self._session.settings.speed]
        self._playback.add(frames)
        if not self._paused:
            self._playback.resume()
        self.coach.look_ahead()

    def _show(self, view: View) -> None:
        self.shuffled |= view.shuffles != self.view.shuffles
        self.view = view
        if view.phase is Phase.BETTING:
            self.rounds = self._session.tally.rounds
        self.coach.asked(self.question)
        self.book_next_round()
        self._on_change()
