"""The cards of a day, and what a player made of them beside what the chart does."""

from collections.abc import Callable, Sequence
from datetime import date
from hashlib import sha256
from typing import NamedTuple

from blackjack_tui.counting.strategy import Strategy
from blackjack_tui.engine.actions import STEP, Deal, Decide, Move
from blackjack_tui.engine.cards import DECK, Card
from blackjack_tui.engine.money import CHIP
from blackjack_tui.engine.reducer import reduce
from blackjack_tui.engine.rules import HOUSE
from blackjack_tui.engine.state import Phase, View, new_table
from blackjack_tui.solver.views import analyse_view
from blackjack_tui.store.daily_log import ROUNDS, DailyResult, DailyScore
from blackjack_tui.strategy.advice import advise
from blackjack_tui.strategy.verdict import Verdict, judge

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
        verdicts.append(judge(advise(view, analyse_view(view), strategy), move))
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
