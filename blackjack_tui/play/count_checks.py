"""The count at the table: showing it on request, and asking for it now and then."""

from collections.abc import Callable
from typing import NamedTuple

from blackjack_tui.counting.systems import System, count_of
from blackjack_tui.engine.cards import Card
from blackjack_tui.engine.state import Phase, View
from blackjack_tui.play.context import Context
from blackjack_tui.play.table import LiveTable
from blackjack_tui.store.ledger import CountOrBetCheck, Ledger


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


class CountAnswer(NamedTuple):
    system: System
    given: float
    wanted: float
    start: float
    """The count when it was last known to be right."""
    cards: tuple[Card, ...]
    """What has been shown since."""

    @property
    def right(self) -> bool:
        return self.given == self.wanted


class CountQuiz:
    def __init__(self, table: LiveTable, ledger: Ledger, context: Context) -> None:
        self._table, self._ledger = table, ledger
        self._preferences, self._rng = context.preferences, context.rng
        self._known = (-1, 0)
        """Which shoe, and how many of its cards, the player last had the right count for."""
        self._next_round = 0
        self._book_next()

    @property
    def due(self) -> bool:
        asking = self._preferences.system is not None and self._preferences.settings.count_check > 0
        fresh_cards = len(self._table.view.seen) > self._cards_known
        return asking and fresh_cards and self._table.deals >= self._next_round

    def told(self) -> None:
        """The player has been given the count as it stands."""
        view = self._table.view
        self._known = view.shuffles, len(view.seen)
        self._book_next()

    def skip(self) -> None:
        self._book_next()

    def answer(self, system: System, given: float) -> CountAnswer:
        table = self._table
        cards = table.view.seen[self._cards_known :]
        wanted = count_of(system, table.view).running
        marked = CountAnswer(system, given, wanted, wanted - system.sum(cards), cards)
        self._ledger.add_check(table.round, CountOrBetCheck("count", wanted, given, marked.right))
        self._book_next()
        if marked.right:
            self._known = table.view.shuffles, len(table.view.seen)
        return marked

    @property
    def _cards_known(self) -> int:
        shoe, cards = self._known
        return cards if shoe == self._table.view.shuffles else 0

    def _book_next(self) -> None:
        every = self._preferences.settings.count_check
        wait = self._rng.randint(every - every // 2, every + every // 2)
        self._next_round = self._table.deals + wait
