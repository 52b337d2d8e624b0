"""The one owner of play: dealing, deciding, showing and dealing again. It outlives any screen."""

from collections.abc import Callable

from blackjack_tui.engine.actions import TIMEOUT, Decide, Move, TimeOut
from blackjack_tui.engine.legal import IllegalActionError, on_time_out, why_not
from blackjack_tui.engine.money import CHIP
from blackjack_tui.engine.state import Phase, View
from blackjack_tui.play.betting import Betting
from blackjack_tui.play.coaching import Coaching
from blackjack_tui.play.count_display import CountDisplay
from blackjack_tui.play.count_quiz import CountQuiz
from blackjack_tui.play.grading import Grader
from blackjack_tui.play.playback import PACES, Playback
from blackjack_tui.play.table import LiveTable
from blackjack_tui.runtime.clock import Alarm
from blackjack_tui.runtime.context import Context
from blackjack_tui.runtime.signal import Signal
from blackjack_tui.solver.chart import Chart
from blackjack_tui.store.ledger import Aid
from blackjack_tui.store.settings import CoachMode
from blackjack_tui.strategy.advice import Advice

_READING_TIME = 1.6
"""Seconds that a result stays before the next round deals itself."""
_COUNTING_TIME = 0.3
"""More seconds for each card, when there are other seats or a count to keep."""


class Flow:
    """Everything here follows the view being shown, which may lag the stored table.

    Nothing moves between `pause` and `resume`, whatever the solver or the clock brings.
    """

    def __init__(self, table: LiveTable, grader: Grader, context: Context) -> None:
        self.table, self.preferences, self.tally = table, context.preferences, context.tally
        self._grader, self._solver = grader, context.solver
        self.changed, self.count_asked = Signal(), Signal()
        self.coach = Coaching(grader, context.preferences, self.changed.tell)
        self.bets = Betting(table, context)
        self.quiz = CountQuiz(table, grader.ledger, context)
        self.counter = CountDisplay(context, self.changed.tell)
        self._playback = Playback(context.clock, self._show)
        self._next_round = Alarm(context.clock)
        self._paused = True
        self._once_seated: Callable[[], object] | None = self.review
        self._vetting: object = None
        self.view = table.view
        self.watching = False
        """The round on the table began before the player sat down."""
        self.timed_out: Move | None = None
        """What a time-out did in this round. It holds auto-deal until the player deals."""
        self.time_outs = 0
        self.shuffled = False
        self.rounds = 0
        """Those of this run whose end has been shown."""
        if table.in_round:
            self.coach.recall(table.round)
        context.preferences.changed.listen(self.review)

    @property
    def moving(self) -> bool:
        return self._playback.busy

    @property
    def seated(self) -> bool:
        """Play may go on: the computer players, if any, have their chart."""
        return self._once_seated is None

    @property
    def question(self) -> View | None:
        return self.view if self.seated and self.view.asking and not self.moving else None

    @property
    def between_rounds(self) -> bool:
        return self.seated and not self.moving and self.view.phase is Phase.BETTING

    @property
    def awaiting_indices(self) -> bool:
        terms = self.preferences.terms(self.view.rules)
        return self._solver.at_hand(terms) != terms

    def join(self) -> None:
        """Sit down. On `resume`, a round is taken up, watched, or dealt at once."""
        self._playback.finish()
        self._rearranged()
        self._once_seated = self._start

    def pause(self) -> None:
        self._paused, self._vetting = True, None
        self._playback.pause()
        self._next_round.cancel()

    def resume(self) -> None:
        """Carry on, under settings that may have changed."""
        self._paused = False
        self._playback.pace = PACES[self.preferences.settings.speed]
        if not self.moving and self._rearranged():
            self._once_seated = self._once_seated or self.review
        if not self.seated:
            self._seat()
        self._playback.resume()
        if self.awaiting_indices:
            self._solver.strategy(self.preferences.terms(self.view.rules), lambda _: self.review())
        self.review()

    def finish(self) -> None:
        """Land the cards that are moving."""
        self._playback.finish()

    def deal(self, by_hand: bool = True) -> None:
        """Go on to the next round, unless the player is first owed chips, or owes the count."""
        if not self.between_rounds or self._paused:
            return
        if self.table.broke:
            self.take_new_stack()
        elif self.quiz.due and not self.counter.shown:
            self.count_asked.tell()
        else:
            self._deal(chosen=by_hand or self.bets.touched or not self.watching)

    def take_new_stack(self) -> None:
        self.table.take_new_stack(self.bets.new_stack * CHIP)
        self._show(self.table.view)

    def take_fresh_shoe(self) -> None:
        """Between rounds: leave this shoe, and its count, for one that is newly shuffled."""
        self.table.take_fresh_shoe()
        self.coach.forget()
        self.quiz.told()
        self.watching, self.timed_out = False, None
        self._show(self.table.view)

    def toggle_count(self) -> None:
        self.counter.shown = not self.counter.shown
        # Asking straight away for a count that was just on screen would prove nothing.
        self.quiz.told()
        self.review()

    def decide(self, move: Move) -> None:
        """The one way from a key to the reducer. Raises the reason if the move is not legal."""
        view = self.question
        if view is None or self._paused:
            raise IllegalActionError("illegal.no_decision")
        if reason := why_not(view, move):
            raise IllegalActionError(reason)
        # Only the latest key waits for the strict coach, and only while the player is here.
        ticket = self._vetting = object()

        def vetted(advice: Advice | None) -> None:
            if self._vetting is not ticket:
                return
            if advice and advice.cost(move):
                held = self._grader.decision(view, move, self.coach.aid, held=True)
                self.coach.judge(self._grader.ledger.add_decision(self.table.round, held), held)
                self.changed.tell()
            else:
                self._apply(Decide(move, view.decision), move, self.coach.aid)

        if self.coach.mode is CoachMode.STRICT and not self.coach.holding:
            self._grader.advice(view, vetted)
        else:
            vetted(None)

    def time_out(self, decision: int) -> None:
        if self.question and self.question.decision == decision and not self._paused:
            move = on_time_out(self.view)
            self._apply(TimeOut(decision), TIMEOUT, Aid.TIMEOUT)
            self.timed_out, self.time_outs = move, self.time_outs + 1
            self.review()

    def consult(self, aid: Aid) -> View | None:
        """The player looks something up, from any screen. Returns the decision that it helps."""
        self.finish()
        if not self.table.in_round:
            return None
        self.coach.helped(aid)
        self.changed.tell()
        return self.table.view

    def review(self) -> None:
        """Bring the coach, the count and auto-deal up to date with the view and the settings."""
        if not self._paused:
            self.coach.shown(self.question)
        self.counter.shown &= self.preferences.system is not None
        if self.counter.shown and self.table.in_round:
            self.coach.helped(Aid.COUNT)
        self.counter.seen_for_bet |= self.counter.shown and not self.table.in_round
        self.counter.follow(self.view, settled=not self.moving)
        self._book_next_round()
        self.changed.tell()

    def _start(self) -> None:
        self.quiz.told()
        if self.table.in_round or self.table.broke:
            self.review()
        elif len(self.view.seats) > 1 and not self.table.stacked:
            frames = self.table.deal(())
            self.watching = True
            self._play(frames)
        else:
            self._deal(chosen=False)

    def _deal(self, chosen: bool) -> None:
        if self._rearranged():
            self._once_seated = lambda: self._deal(chosen=False)
            self._seat()
            return
        frames = self.bets.deal(chosen, aided=self.counter.seen_for_bet)
        self.counter.seen_for_bet, self.coach.stale = False, True
        self.watching, self.shuffled, self.timed_out = False, False, None
        self._play(frames)

    def _apply(self, action: Decide | TimeOut, name: str, aid: Aid | None) -> None:
        decision = self._grader.decision(self.view, name, aid)
        key, frames = self.table.apply(action, decision)
        self._vetting = None
        # A hit's card lands at once, so that a quick stand after it is not taken for a skip.
        drawn = name == Move.HIT and frames[1].dealt > frames[0].dealt
        self._play(frames[drawn:], lambda: self.coach.judge(key, decision))

    def _play(self, frames: list[View], judge: Callable[[], object] = lambda: None) -> None:
        self._next_round.cancel()
        seat = frames[-1].seats[self.table.seat]
        if not self.table.in_round and seat.hands:
            self.tally.rounds += 1
            self.tally.net += seat.net
        self._playback.add(frames)
        judge()
        self._playback.resume()
        if self.moving and self.table.in_round:
            # Start on the coming decision while its cards are still being dealt.
            self._solver.analysis(self.table.view, lambda _: None)

    def _show(self, view: View) -> None:
        self.shuffled |= view.shuffles != self.view.shuffles
        self.view = view
        if view.phase is Phase.BETTING:
            self.rounds = self.tally.rounds
        self.review()

    def _rearranged(self) -> bool:
        settings = self.preferences.settings
        if not self.table.arrange(settings.rules, settings.bots, settings.seat):
            return False
        self.coach.forget()
        self.watching = False
        self.shuffled = self.view.shuffles != self.table.view.shuffles and bool(self.view.seen)
        self.view = self.table.view
        return True

    def _seat(self) -> None:
        rules = self.view.rules

        def charted(chart: Chart | None) -> None:
            if self._once_seated and not self._paused and rules == self.view.rules:
                then, self._once_seated, self.table.chart = self._once_seated, None, chart
                then()

        if len(self.view.seats) > 1:
            # A counter's first bet is priced by this too.
            terms = self._solver.at_hand(self.preferences.terms(rules))
            self._solver.strategy(terms, lambda strategy: charted(strategy.chart))
        else:
            charted(None)

    @property
    def _missed_a_round(self) -> bool:
        wrong = self.bets.wrong
        return wrong is not None and not wrong.bet

    def _book_next_round(self) -> None:
        self._next_round.cancel()
        # Rounds go by while the player sits out, but not on through ones that they should play.
        passing = not self.bets.stake and not self._missed_a_round
        auto_deal = self.preferences.settings.auto_deal and not self.timed_out
        automatic = self.watching or passing or auto_deal
        if automatic and self.between_rounds and not self._paused and not self.table.broke:
            counting = self.preferences.system is not None or len(self.view.seats) > 1
            wait = _READING_TIME + _COUNTING_TIME * len(self.view.face_up) * counting
            verdict = self.coach.verdict
            wrong = (verdict and verdict.cost) or self.coach.earlier_mistakes
            if wrong and not self.coach.stale and self.coach.mode is not CoachMode.OFF:
                wait += 3 * _READING_TIME
            self._next_round.set(wait, lambda: self.deal(by_hand=False))
