"""Playing the daily shoe, with chips and settings of its own. Only the moves are stored."""

from dataclasses import replace
from datetime import date
from functools import partial
from weakref import finalize

from blackjack_tui.counting.strategy import Strategy
from blackjack_tui.engine.actions import Decide, Move
from blackjack_tui.engine.cards import Card
from blackjack_tui.engine.money import CHIP
from blackjack_tui.engine.rules import HOUSE
from blackjack_tui.engine.state import View
from blackjack_tui.play.daily_shoe import (
    BET,
    PURSE,
    MarkedRound,
    mark,
    result_of,
    score_of,
    shoe_of,
)
from blackjack_tui.play.flow import Flow
from blackjack_tui.play.grading import Grader
from blackjack_tui.play.table import LiveTable
from blackjack_tui.runtime.context import Context
from blackjack_tui.store.daily_log import ROUNDS, DailyAttempt, attempt_on, save_attempt
from blackjack_tui.store.ledger import Decision, Ledger
from blackjack_tui.store.settings import CoachMode, Settings


class _DailyTable(LiveTable):
    def __init__(self, day: date, context: Context) -> None:
        self._day, self._number = day, 1
        super().__init__(Ledger(context.db), context.clock, context.rng, HOUSE, PURSE * CHIP)

    def shuffle_for_the_round(self) -> None:
        self._number = self.round
        self.take_fresh_shoe()

    def shuffled(self, cards: tuple[Card, ...]) -> tuple[Card, ...]:
        return shoe_of(self._day, self._number)


class DailyFlow(Flow):
    table: _DailyTable

    def __init__(self, context: Context, day: date, again: bool = False) -> None:
        """Take up the day's attempt where it was left or, `again`, begin one that is not kept."""
        self.day, self.again, self._home = day, again, context
        self.attempt = DailyAttempt() if again else attempt_on(context.db, self.day)
        self.marked: list[MarkedRound] = []
        """Empty until the last round has been played, and then judged."""
        own = context.preferences.settings
        settings = replace(
            Settings(bet=BET, stack=PURSE, timer=0, coach=CoachMode.OFF),
            speed=own.speed,
            auto_deal=own.auto_deal,
            totals=own.totals,
            index_set=own.index_set,
        )
        apart = context.apart(settings)
        finalize(self, apart.db.close)
        super().__init__(_DailyTable(self.day, apart), Grader(Ledger(apart.db), apart), apart)
        with context.db.decoding():
            self._catch_up()

    @property
    def played_out(self) -> bool:
        return self.table.round > ROUNDS

    @property
    def net(self) -> int:
        """As far as the cards have been shown."""
        return self.view.chips + self.view.staked - PURSE * CHIP

    def score(self) -> None:
        """Judge the twenty rounds. `changed` tells when that is done."""

        def solved(strategy: Strategy) -> None:
            job = partial(mark, self.day, self.attempt.moves, strategy)
            self._solver.in_background(job, self._scored)

        self._solver.strategy(self.preferences.strategy_options(), solved)

    def _catch_up(self) -> None:
        table, moves = self.table, list(self.attempt.moves)
        for _ in range(self.attempt.dealt):
            table.shuffle_for_the_round()
            table.deal((BET * CHIP,))
            while table.in_round and moves:
                move = moves.pop(0)
                table.apply(Decide(move, table.view.decision), Decision(table.view, move))
        self.view = table.view
        self.rounds = self.tally.rounds = table.round - 1
        self.tally.net = self.net

    def _keep(self, attempt: DailyAttempt) -> None:
        if not self.again:
            save_attempt(self._home.db, self.day, attempt, self._home.clock.wall())
        self.attempt = attempt

    def _scored(self, marked: list[MarkedRound]) -> None:
        self.marked, score = marked, score_of(marked)
        self.changed.tell()
        if self.attempt.score is None:
            self._keep(self.attempt._replace(score=score))
        if not self.again:
            self._home.tally.daily = result_of(self.day, marked)

    def may_deal(self) -> bool:
        return not self.played_out

    def before_deal(self) -> None:
        self._keep(self.attempt._replace(dealt=self.table.round))
        self.table.shuffle_for_the_round()

    def before_move(self, view: View, move: Move, timed_out: bool) -> None:
        self._keep(self.attempt._replace(moves=(*self.attempt.moves, move)))

    def after_round(self, view: View, shoe_ended: bool) -> None:
        if self.played_out:
            self.score()
