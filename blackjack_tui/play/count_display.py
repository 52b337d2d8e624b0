"""The count as the table shows it on request, with the exact worth of the next round."""

from collections.abc import Callable
from typing import NamedTuple

from blackjack_tui.engine.state import Phase, View
from blackjack_tui.runtime.context import Context


class NextRound(NamedTuple):
    ev: float | None
    """None if too few cards are left to say."""


class CountDisplay:
    def __init__(self, context: Context, on_change: Callable[[], object]) -> None:
        self._solver, self._on_change = context.solver, on_change
        self._question: object = None
        self.shown = False
        self.seen_for_bet = False
        """It has been showing since the last round ended."""
        self.next_round: NextRound | None = None
        """None in a round, and until the solver has answered."""

    def follow(self, view: View, settled: bool) -> None:
        """`view` is what the player sees, and is `settled` once no card is moving."""
        wanted = self.shown and settled and view.phase is Phase.BETTING
        question = (view.rules, view.unseen) if wanted else None
        if question == self._question:
            return

        def solved(ev: float | None) -> None:
            if question == self._question:
                self.next_round = NextRound(ev)
                self._on_change()

        self._question, self.next_round = question, None
        if question:
            self._solver.round_ev(*question, solved)
