"""The daily shoe: a day's cards, playing them with chips of their own, and the score."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import date
from functools import partial
from hashlib import sha256
from typing import NamedTuple
from weakref import finalize

from blackjack_tui.engine.actions import STEP, Deal, Decide, Move
from blackjack_tui.engine.cards import DECK, Card
from blackjack_tui.engine.money import CHIP
from blackjack_tui.engine.reducer import reduce
from blackjack_tui.engine.rules import HOUSE
from blackjack_tui.engine.state import Phase, View, new_table
from blackjack_tui.play.coach import Grader
from blackjack_tui.play.context import Context
from blackjack_tui.play.flow import Flow
from blackjack_tui.play.table import LiveTable
from blackjack_tui.store.daily_log import (
    ROUNDS,
    DailyAttempt,
    DailyResult,
    DailyScore,
    attempt_on,
    save_attempt,
)
from blackjack_tui.store.ledger import Decision, Ledger
from blackjack_tui.store.settings import CoachMode, Settings
from blackjack_tui.strategy.advice import Strategy
from blackjack_tui.strategy.verdict import Verdict, verdict_on

BET = 10
PURSE = 2000
"""These chips are enough to lose four doubled hands and the insurance in every round."""


class MarkedRound(NamedTuple):
    ended: View
    par: int
    verdicts: list[Verdict]

    @property
    def mistakes(self) -> list[Verdict]:
        return [verdict for verdict in self.verdicts if verdict.wrong]


def shoe_of(day: date, number: int) -> tuple[Card, ...]:
    """Sort the cards by a hash, since no library promises the same shuffle in its next version."""
    cards = DECK * HOUSE.decks
    seed = f"blackjack daily {day.isoformat()} {number}"
    places = sorted(range(len(cards)), key=lambda i: sha256(f"{seed} {i}".encode()).digest())
    return tuple(cards[place] for place in places)


def mark(day: date, moves: Sequence[Move], strategy: Strategy) -> list[MarkedRound]:
    """Play each round twice: with the player's moves, and by the chart."""
    made, marked = iter(moves), []
    verdicts: list[Verdict] = []

    def as_played(view: View) -> Move:
        move = next(made)
        verdicts.append(verdict_on(view, move, strategy))
        return move

    for number in range(1, ROUNDS + 1):
        shoe, verdicts = shoe_of(day, number), []
        par = _play(shoe, strategy.chart.move).net
        marked.append(MarkedRound(_play(shoe, as_played), par, verdicts))
    return marked


def score_of(rounds: Sequence[MarkedRound]) -> DailyScore:
    return DailyScore(
        net=sum(each.ended.net for each in rounds),
        par=sum(each.par for each in rounds),
        decisions=sum(len(each.verdicts) for each in rounds),
        mistakes=sum(len(each.mistakes) for each in rounds),
    )


def result_of(day: date, rounds: Sequence[MarkedRound]) -> DailyResult:
    return DailyResult(day, score_of(rounds), tuple(not played.mistakes for played in rounds))


def _play(shoe: tuple[Card, ...], choose: Callable[[View], Move]) -> View:
    state = reduce(new_table(HOUSE, PURSE * CHIP, shoe), Deal((BET * CHIP,)))
    while (view := state.view).phase is not Phase.BETTING:
        state = reduce(state, Decide(choose(view), view.decision) if view.asking else STEP)
    return view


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

    def may_play(self, view: View, move: Move, timed_out: bool) -> bool:
        self._keep(self.attempt._replace(moves=(*self.attempt.moves, move)))
        return True

    def after_round(self, view: View, shoe_ended: bool) -> None:
        if self.played_out:
            self.score()
