"""The one owner of play: dealing, deciding, showing and dealing again. It outlives any screen."""

from collections import deque
from collections.abc import Callable, Iterable
from enum import Enum, auto
from typing import NamedTuple

from blackjack_tui.counting.plan import BetCheck
from blackjack_tui.engine.actions import TIMEOUT, Decide, Move, TimeOut
from blackjack_tui.engine.legal import IllegalActionError, on_time_out, why_not
from blackjack_tui.engine.money import CHIP
from blackjack_tui.engine.state import Phase, State, View
from blackjack_tui.play.betting import Betting
from blackjack_tui.play.clock import Alarm, Clock
from blackjack_tui.play.coach import BetGrader, Coaching, Grader, move_of
from blackjack_tui.play.context import Context
from blackjack_tui.play.count_checks import CountDisplay, CountQuiz
from blackjack_tui.play.solving import Signal
from blackjack_tui.play.table import LiveTable
from blackjack_tui.solver.chart import Chart
from blackjack_tui.store.ledger import Aid
from blackjack_tui.store.settings import CoachMode, Speed
from blackjack_tui.strategy import verdict
from blackjack_tui.strategy.advice import Advice

PACES = {Speed.INSTANT: 0.0, Speed.FAST: 0.12, Speed.NORMAL: 0.3, Speed.SLOW: 0.65}
"""Seconds a card."""
# How long a view stays, in cards. It depends only on what is showing, never on what comes next.
_LINGER = {Phase.PEEK: 2.0, Phase.DEALER: 1.7, Phase.REVEAL: 1.3}
_OTHER_SEAT = 1.5


class Playback:
    def __init__(self, clock: Clock, show: Callable[[View], None]) -> None:
        self._alarm = Alarm(clock)
        self._show = show
        self._frames: deque[View] = deque()
        self.pace = 0.0

    @property
    def busy(self) -> bool:
        """Whether there is more to come after the view that is showing."""
        return bool(self._frames)

    def add(self, frames: Iterable[View]) -> None:
        """They start to show on `resume`."""
        self._frames.extend(frames)

    def finish(self) -> None:
        self._alarm.cancel()
        if self._frames:
            last = self._frames.pop()
            self._frames.clear()
            self._show(last)

    def pause(self) -> None:
        self._alarm.cancel()

    def resume(self) -> None:
        if not self.pace:
            self.finish()
        elif self._frames and not self._alarm.pending:
            view = self._frames.popleft()
            if self._frames:
                linger = _OTHER_SEAT if view.asking else _LINGER.get(view.phase, 1.0)
                self._alarm.set(self.pace * linger, self.resume)
            self._show(view)


_READING_TIME = 1.6
"""Seconds that a result stays before the next round deals itself."""
_COUNTING_TIME = 0.3
"""More seconds for each card, when there are other seats or a count to keep."""


class _AfterSeating(Enum):
    """What the table does once the computer players have their chart."""

    JOIN = auto()
    CARRY_ON = auto()
    DEAL = auto()


class _RoundEvents(NamedTuple):
    """What has happened since the deal, beyond what the cards show."""

    watching: bool = False
    shuffled: bool = False
    timed_out: Move | None = None


class TableKind:
    """All the ways in which the daily shoe and the tests may differ from the ordinary table.

    `Flow` calls these, and a subclass of `Flow` overrides these and nothing else.
    """

    deals_on_joining = True
    """If false, the first round waits until the player deals it."""
    grades_bets = True
    """If false, a counter's bets are dealt without being held against their ramp."""

    def may_deal(self) -> bool:
        """Called when a round is due. A table that has a question to ask, or is over, says no."""
        return True

    def may_auto_deal(self) -> bool:
        """Whether the clock may start the next round, where the settings would have it do so."""
        return True

    def before_deal(self) -> None:
        """Called once the bets are final. A shoe that is changed here is not announced."""

    def may_leave_shoe(self) -> bool:
        """Called when the player asks for a fresh shoe."""
        return True

    def may_play(self, view: View, move: Move, timed_out: bool) -> bool:
        """Called before a legal move. A table that only wanted to hear the move says no."""
        return True

    def after_round(self, view: View, shoe_ended: bool) -> None:
        """Called when a round is settled, before its cards are shown or its shoe is shuffled."""


class Flow(TableKind):
    """Play at one table. Its properties follow the view on screen, which may lag the stored one.

    At any moment the table is seating its computer players, moving cards, waiting for the player's
    move, or between rounds. Nothing moves between `pause` and `resume`.
    """

    def __init__(
        self, table: LiveTable, grader: Grader, context: Context, bets: Betting | None = None
    ) -> None:
        self.table, self.preferences, self.tally = table, context.preferences, context.tally
        self._grader, self._solver = grader, context.solver
        self.changed, self.count_asked = Signal(), Signal()
        self.coach = Coaching(grader, context.preferences, self.changed.tell)
        self.bets = bets or Betting(table, context.preferences)
        self.quiz = CountQuiz(table, grader.ledger, context)
        self.counter = CountDisplay(context, self.changed.tell)
        self._bet_grader = BetGrader(table, context)
        self._playback = Playback(context.clock, self._show)
        self._next_round = Alarm(context.clock)
        self.view = table.view
        self.paused = True
        self._after_seating: _AfterSeating | None = _AfterSeating.CARRY_ON
        self._events = _RoundEvents()
        self._move_for_coach: Decide | None = None
        """The move that waits for the strict coach."""
        self.time_outs = 0
        self.rounds = 0
        """The number of rounds in this run whose end has been shown."""
        if table.in_round:
            self.coach.recall(table.round)
        context.preferences.changed.listen(self.refresh)

    @property
    def seated(self) -> bool:
        return self._after_seating is None

    @property
    def moving(self) -> bool:
        return self._playback.busy

    @property
    def pace(self) -> float:
        """The seconds that a card takes to land."""
        return PACES[self.preferences.settings.speed]

    @property
    def decision_view(self) -> View | None:
        """The view on screen if it waits for the player's move, and otherwise None."""
        return self.view if self.seated and not self.moving and self.view.asking else None

    @property
    def between_rounds(self) -> bool:
        return self.seated and not self.moving and not self.view.asking

    @property
    def watching(self) -> bool:
        """The round on the table began before the player sat down."""
        return self._events.watching

    @property
    def shuffled(self) -> bool:
        return self._events.shuffled

    @property
    def away(self) -> bool:
        """The last decision timed out, so no round deals itself until the player is back."""
        return self._events.timed_out is not None

    @property
    def timed_out(self) -> Move | None:
        """What that time-out did. A declined offer is no news once the hand is over."""
        move = self._events.timed_out
        return None if move is Move.DECLINE and self.view.phase is Phase.BETTING else move

    @property
    def wrong_bet(self) -> BetCheck | None:
        return self._bet_grader.wrong

    @property
    def awaiting_indices(self) -> bool:
        options = self.preferences.strategy_options(self.view.rules)
        return self._solver.at_hand(options) != options

    def join(self) -> None:
        """Sit down. On `resume`, a round is taken up, watched, or dealt at once."""
        self._playback.finish()
        self._take_up_settings()
        self._after_seating = _AfterSeating.JOIN

    def pause(self) -> None:
        self.paused, self._move_for_coach = True, None
        self._playback.pause()
        self._next_round.cancel()

    def resume(self) -> None:
        """Carry on, under settings that may have changed."""
        self.paused = False
        self.coach.streak.read()
        self._playback.pace = self.pace
        if not self.moving and self._take_up_settings():
            self._after_seating = self._after_seating or _AfterSeating.CARRY_ON
        if not self.seated:
            self._seat()
        self._playback.resume()
        if self.awaiting_indices:
            self._solver.strategy(
                self.preferences.strategy_options(self.view.rules), lambda _: self.refresh()
            )
        self.refresh()

    def finish(self) -> None:
        """Land the cards that are moving."""
        self._playback.finish()

    def deal(self, by_hand: bool = True) -> None:
        """Go on to the next round, unless the player is first owed chips, or owes the count."""
        if not self.between_rounds or self.paused or not self.may_deal():
            return
        if self.table.broke:
            self.take_new_stack()
        elif self.quiz.due and not self.counter.shown:
            self.count_asked.tell()
        else:
            self._deal(chosen=by_hand or self.bets.touched or not self.watching)

    def take_new_stack(self) -> None:
        was_broke = self.table.broke
        self.table.take_new_stack(self.bets.new_stack * CHIP)
        if was_broke:
            self.bets.start_again()
        self.coach.forget()
        self._show(self.table.view)

    def take_fresh_shoe(self) -> None:
        """Between rounds: leave this shoe, and its count, for one that is newly shuffled."""
        if not self.may_leave_shoe():
            return
        self._bet_grader.leave(aided=self.counter.seen_for_bet)
        self.coach.forget()
        self.quiz.told()
        self._events = _RoundEvents()
        self._show(self.table.view)

    def show_state(self, state: State) -> None:
        """Replace the whole table, for a test that poses its own shoes and hands."""
        self.table.put(state)
        self.view, self._events = state.view, _RoundEvents()
        self.refresh()

    def toggle_count(self) -> None:
        self.counter.shown = not self.counter.shown
        # Asking straight away for a count that was just on screen would prove nothing.
        self.quiz.told()
        self.refresh()

    def decide(self, move: Move) -> None:
        """The one way from a key to the reducer. Raises the reason if the move is not legal."""
        view = self.decision_view
        if view is None or self.paused:
            raise IllegalActionError("illegal.no_decision")
        if reason := why_not(view, move):
            raise IllegalActionError(reason)
        # Only the latest key waits for the strict coach, and only while the player is here.
        action = self._move_for_coach = Decide(move, view.decision)

        def checked(advice: Advice | None) -> None:
            if self._move_for_coach is not action:
                return
            if advice and verdict.judge(advice, move).wrong:
                held = self._grader.decision(view, move, self.coach.aid, held=True)
                self.coach.judge(self._grader.ledger.add_decision(self.table.round, held), held)
                self.changed.tell()
            else:
                self._apply(action, move, self.coach.aid)

        if self.coach.mode is CoachMode.STRICT and not self.coach.holding:
            self._grader.advice(view, checked)
        else:
            checked(None)

    def time_out(self, decision: int) -> None:
        if self.decision_view and self.decision_view.decision == decision and not self.paused:
            self._apply(TimeOut(decision), TIMEOUT, Aid.TIMEOUT)

    def consult(self, aid: Aid) -> View | None:
        """The player looks something up, from any screen. Returns the decision that it helps."""
        self.finish()
        if not self.table.in_round:
            return None
        self.coach.helped(aid)
        self.changed.tell()
        return self.table.view

    def refresh(self) -> None:
        """Bring the coach, the count and auto-deal up to date with the view and the settings."""
        if not self.paused:
            self.coach.shown(self.decision_view)
        if self.preferences.system is None:
            self.counter.shown = False
        if self.counter.shown and self.table.in_round:
            self.coach.helped(Aid.COUNT)
        elif self.counter.shown:
            self.counter.seen_for_bet = True
        self.counter.follow(self.view, settled=not self.moving)
        self._book_next_round()
        self.changed.tell()

    @property
    def _no_bets(self) -> tuple[int, ...]:
        """The player's spots are kept for them while they watch."""
        return (0,) * self.bets.spots

    def _start(self) -> None:
        self.quiz.told()
        waits = self.table.in_round or self.table.broke or not self.deals_on_joining
        if waits or not self.may_deal():
            self.refresh()
        elif self.view.bots and not self.table.stacked and self.view.rules.mid_shoe_entry:
            frames = self.table.deal(self._no_bets)
            self.bets.dealt()
            self.coach.forget()
            self._events = _RoundEvents(watching=True)
            self._play(frames)
        else:
            self._deal(chosen=False)

    def _deal(self, chosen: bool) -> None:
        """A bet that the player has not `chosen`, with the cards in sight, is not judged."""
        if self._take_up_settings():
            self._after_seating = _AfterSeating.DEAL
            self._seat()
            return
        self.before_deal()
        self.view = self.table.view
        stakes = self.bets.stakes or self._no_bets
        if self.grades_bets:
            chosen = chosen and not self.bets.shut_out
            frames = self._bet_grader.deal(stakes, chosen, aided=self.counter.seen_for_bet)
        else:
            frames = self.table.deal(tuple(stake * CHIP for stake in stakes))
        self.bets.dealt()
        self.counter.seen_for_bet = False
        self.coach.stale = True
        self._events = _RoundEvents()
        self._play(frames)

    def _apply(self, action: Decide | TimeOut, name: str, aid: Aid | None) -> None:
        if not self.may_play(self.view, move_of(self.view, name), isinstance(action, TimeOut)):
            return
        decision = self._grader.decision(self.view, name, aid)
        key, frames = self.table.apply(action, decision)
        self._move_for_coach = None
        if isinstance(action, TimeOut):
            self.time_outs += 1
            self._events = self._events._replace(timed_out=on_time_out(self.view))
        else:
            self._events = self._events._replace(timed_out=None)
        # A hit's card lands at once, so that a quick stand after it is not taken for a skip.
        if name == Move.HIT and frames[1].dealt > frames[0].dealt:
            frames = frames[1:]
        self._play(frames, lambda: self.coach.judge(key, decision))

    def _play(self, frames: list[View], judge: Callable[[], object] = lambda: None) -> None:
        self._next_round.cancel()
        if not self.table.in_round and frames[-1].bets:
            self.tally.rounds += 1
            self.tally.net += frames[-1].net
        self._playback.pace = self.pace
        self._playback.add(frames)
        judge()
        if not self.table.in_round:
            shoe_ended = not frames[-1].seen
            self.after_round(frames[-2] if shoe_ended else frames[-1], shoe_ended)
        self._playback.resume()
        if self.moving and self.table.in_round:
            # Start on the coming decision while its cards are still being dealt.
            self._solver.analysis(self.table.view, lambda _: None)

    def _show(self, view: View) -> None:
        if view.shuffles != self.view.shuffles:
            self._events = self._events._replace(shuffled=True)
        self.view = view
        if view.phase is Phase.BETTING:
            self.rounds = self.tally.rounds
        self.refresh()

    def _take_up_settings(self) -> bool:
        """Between rounds, change to the rules and seats in force. Returns whether any changed."""
        settings = self.preferences.settings
        if not self.table.arrange(settings.rules, settings.bots, settings.seat):
            return False
        self.coach.forget()
        new_shoe = self.view.shuffles != self.table.view.shuffles and bool(self.view.seen)
        self._events = self._events._replace(watching=False, shuffled=new_shoe)
        self.view = self.table.view
        return True

    def _seat(self) -> None:
        rules = self.view.rules

        def charted(chart: Chart | None) -> None:
            if self._after_seating and not self.paused and rules == self.view.rules:
                self.table.chart = chart
                self._finish_seating()

        if self.view.bots:
            # A counter's first bet is priced by this too.
            options = self._solver.at_hand(self.preferences.strategy_options(rules))
            self._solver.strategy(options, lambda strategy: charted(strategy.chart))
        else:
            charted(None)

    def _finish_seating(self) -> None:
        following, self._after_seating = self._after_seating, None
        if following is _AfterSeating.JOIN:
            self._start()
        elif following is _AfterSeating.DEAL:
            self._deal(chosen=False)
        else:
            self.refresh()

    def _book_next_round(self) -> None:
        self._next_round.cancel()
        ready = self.between_rounds and not self.paused and not self.table.broke
        if ready and self._deals_itself and self.may_auto_deal():
            self._next_round.set(self._reading_time(), lambda: self.deal(by_hand=False))

    @property
    def _deals_itself(self) -> bool:
        # Rounds go by while the player sits out, but not on through ones that they should play.
        missed_a_round = self.wrong_bet is not None and not self.wrong_bet.bet
        passing = not self.bets.stakes and not missed_a_round
        auto_deal = self.preferences.settings.auto_deal and not self.away
        return self.watching or passing or auto_deal

    def _reading_time(self) -> float:
        wait = _READING_TIME
        if self.preferences.system or len(self.view.seats) > 1:
            wait += _COUNTING_TIME * len(self.view.face_up)
        if self.coach.needs_reading:
            wait += 3 * _READING_TIME
        return wait
