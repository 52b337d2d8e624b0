"""One run of the game, wired together. The parts know each other, and none of them knows this."""

from functools import cached_property
from random import Random
from typing import TYPE_CHECKING

from blackjack_tui.engine.cards import Card
from blackjack_tui.engine.money import CHIP
from blackjack_tui.files import DataPaths
from blackjack_tui.play.betting import Betting
from blackjack_tui.play.clock import Clock
from blackjack_tui.play.context import Context, SessionTotals
from blackjack_tui.play.preferences import Preferences
from blackjack_tui.play.solving import Solver, Workers
from blackjack_tui.play.table import LiveTable
from blackjack_tui.solver.cache import Cache
from blackjack_tui.store.database import Database
from blackjack_tui.store.ledger import Ledger
from blackjack_tui.store.settings import Settings

if TYPE_CHECKING:
    from blackjack_tui.play.coach import Grader
    from blackjack_tui.play.flow import Flow


class Session:
    def __init__(
        self,
        places: DataPaths,
        settings: Settings,
        db: Database,
        clock: Clock,
        workers: Workers,
        shuffler: Random,
        seed: int | None = None,
        top: tuple[Card, ...] = (),
    ) -> None:
        """`settings` has this run's flags in it. `seed` is for everything but the shoe."""
        self.db, self.clock, self.workers = db, clock, workers
        self.preferences = Preferences(settings, places.settings)
        self.solver = Solver(Cache(places.cache), workers)
        self.context = Context(
            db, clock, self.preferences, self.solver, Random(seed), SessionTotals()
        )
        self.ledger = Ledger(db)
        self.table = LiveTable(
            self.ledger, clock, shuffler, settings.rules, settings.stack * CHIP, top
        )
        self.bets = Betting(self.table, self.preferences)

    # The lobby's first paint needs neither of these.

    @cached_property
    def grader(self) -> "Grader":
        from blackjack_tui.play.coach import Grader

        return Grader(self.ledger, self.context)

    @cached_property
    def flow(self) -> "Flow":
        from blackjack_tui.play.flow import Flow

        return Flow(self.table, self.grader, self.context, self.bets)
