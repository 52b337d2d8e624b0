"""The coach's figures for a hand that has no shoe behind it: a drill's, or a past round's."""

from collections.abc import Callable
from functools import partial

from blackjack_tui.counting.strategy import Strategy, StrategyOptions
from blackjack_tui.counting.systems import System
from blackjack_tui.engine.cards import DECK, VALUES
from blackjack_tui.engine.legal import legal_moves
from blackjack_tui.engine.state import View
from blackjack_tui.learning.chart_items import HandQuestion
from blackjack_tui.runtime.solving import Solver
from blackjack_tui.solver.chart import Chart
from blackjack_tui.solver.results import Analysis
from blackjack_tui.strategy.advice import Advice, advise

_Advised = Callable[[Advice], object]


def from_full_shoe(solver: Solver, view: View, done: _Advised) -> None:
    """Only the cards on the table count as seen."""
    fresh = view._replace(seen=view.face_up, shoe_size=view.rules.decks * len(DECK))

    def analyse(strategy: Strategy) -> None:
        solver.analysis(fresh, lambda found: done(advise(fresh, found, strategy)))

    solver.strategy(StrategyOptions(view.rules), analyse)


def at_count(
    solver: Solver, chart: Chart, asked: HandQuestion, system: System, done: _Advised
) -> None:
    """From the shoe that is typical of the question's count."""

    def analysed(found: Analysis) -> None:
        plain = advise(asked.view, found, Strategy(StrategyOptions(asked.view.rules), chart))
        ruled = plain._replace(right_move=asked.answer, allowed=frozenset({asked.answer}))
        done(ruled._replace(play=asked.play, true_count=asked.true_count))

    solver.in_background(partial(_analyse_at, asked.view, system, asked.true_count), analysed)


def _analyse_at(view: View, system: System, count: int) -> Analysis:
    import numpy as np

    from blackjack_tui.solver.decision import analyse
    from blackjack_tui.solver.indexing import expected_shoe

    rules, values = view.rules, [card.value for card in view.face_up]
    spread = StrategyOptions(rules, system).spread
    # A true count is rounded down, so it stands for the whole step above it.
    true = spread.true_at(count + 0.5 if spread.balanced else count)
    on_table = np.array([values.count(value) for value in VALUES], dtype=np.float64)
    unseen = expected_shoe(rules, spread.tags, on_table, true)
    return analyse(rules, tuple(values[:-1]), values[-1], unseen, legal_moves(view))
