"""What play was expected to return, and the story of the stack in hand."""

from collections.abc import Callable
from typing import NamedTuple

from blackjack_tui.engine.rules import Rules
from blackjack_tui.readers.rules import parse_rules
from blackjack_tui.solver.chart import Chart
from blackjack_tui.store.totals import RoundsSummary, StackRecord


class StackStory(NamedTuple):
    """How one stack went, in hundredths of a chip."""

    rounds: int
    net: int
    peak: int
    best_win: int
    expected: float

    @property
    def luck(self) -> float:
        return self.net - self.expected


def expected_net(run: RoundsSummary, solve: Callable[[Rules], Chart]) -> float:
    """The table's edge on the first bets, and what the count added, less what wrong moves cost."""
    by_table = sum(bets * solve(parse_rules(rules)).player_ev for rules, bets in run.bets.items())
    return by_table + run.by_count - run.given_up


def story_of(stack: StackRecord, solve: Callable[[Rules], Chart]) -> StackStory:
    run = stack.run
    return StackStory(run.rounds, run.net, stack.peak, stack.best_win, expected_net(run, solve))
