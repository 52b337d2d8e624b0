"""One run of the game: its settings, its storage, its table and its helpers."""

from collections.abc import Callable
from dataclasses import replace
from random import Random, SystemRandom
from typing import Any

from blackjack_tui.engine.actions import TIMEOUT, Decide, Move, TimeOut
from blackjack_tui.engine.cards import Card
from blackjack_tui.engine.money import CHIP, MAX_BET
from blackjack_tui.engine.state import View
from blackjack_tui.game.clock import Clock
from blackjack_tui.game.grading import Grader, Tally, Verdict
from blackjack_tui.game.solving import Solver
from blackjack_tui.game.table import Table
from blackjack_tui.game.workers import Workers
from blackjack_tui.solver.cache import Cache
from blackjack_tui.store.database import Database
from blackjack_tui.store.ledger import Aid, Decision, Ledger
from blackjack_tui.store.places import Places
from blackjack_tui.store.settings import Settings
from blackjack_tui.store.settings_file import save_settings
from blackjack_tui.training.counting import SYSTEMS, BetCheck, System, check_bet, count_of

OnVerdict = Callable[[Verdict], object]


class Session:
    def __init__(
        self,
        places: Places,
        settings: Settings,
        db: Database,
        clock: Clock,
        workers: Workers,
        seed: int | None = None,
        top: tuple[Card, ...] = (),
    ) -> None:
        """`settings` has this run's flags in it. `seed` is for the drills and a practice shoe."""
        self.places, self.settings, self.db = places, settings, db
        self.clock, self.workers = clock, workers
        self.practice = db.path is None
        self.stacked = bool(top)
        self.rng = Random(seed)
        self.tally = Tally()
        self._lent: dict[str, Any] = {}
        self.ledger = Ledger(db)
        self.solver = Solver(Cache(places.cache), workers)
        self.grader = Grader(self.ledger, self.solver, clock, self.tally)
        shuffler = Random(seed) if self.practice and seed is not None else SystemRandom()
        self.table = Table(self.ledger, clock, shuffler, settings.rules, self._bot_move, top)

    @property
    def system(self) -> System | None:
        return SYSTEMS.get(self.settings.count)

    @property
    def most_bet(self) -> int:
        return min(MAX_BET, self.table.chips // CHIP)

    def change(self, **changes: Any) -> None:
        """Change settings and save them. If saving fails, they still hold for this run."""
        self.settings = replace(self.settings, **changes)
        self._lent = {key: value for key, value in self._lent.items() if key not in changes}
        save_settings(self.places.settings, changes)

    def borrow(self, changes: dict[str, Any]) -> None:
        """Use these settings, unsaved, until the next call puts the player's own back."""
        own = replace(self.settings, **self._lent)
        self._lent = {key: getattr(own, key) for key in changes}
        self.settings = replace(own, **changes)

    def arrange_table(self) -> bool:
        return self.table.arrange(self.settings.rules, self.settings.bots, self.settings.seat)

    def when_seats_ready(self, done: Callable[[], object]) -> None:
        """Computer players need the table's chart before a round can move."""
        if len(self.table.view.seats) == 1:
            done()
        else:
            self.solver.chart(self.table.view.rules, lambda _: done())

    def deal(self, bet: int, chosen: bool = True) -> tuple[BetCheck | None, list[View]]:
        """Deal with a bet in whole chips. One that was chosen is judged by the count before it."""
        check = None
        if self.system and bet and chosen:
            count = count_of(self.system, self.table.view)
            check = check_bet(self.settings.ramp, count, bet, self.most_bet)
        return check, self._tallied(self.table.deal(bet * CHIP, check))

    def decide(self, move: Move, number: int, aid: Any, done: OnVerdict) -> list[View]:
        return self._play(Decide(move, number), self._decision(move, aid), done)

    def time_out(self, number: int, done: OnVerdict) -> list[View]:
        return self._play(TimeOut(number), self._decision(TIMEOUT, Aid.TIMEOUT), done)

    def hold_back(self, move: Move, aid: Any, done: OnVerdict) -> None:
        """Record a wrong move that is not played."""
        decision = self._decision(move, aid)._replace(held=True)
        self.grader.grade(self.ledger.add_decision(self.table.round, decision), decision, done)

    def _decision(self, action: str, aid: Any) -> Decision:
        system = self.system.name if self.system else None
        return Decision(self.table.view, action, aid, system=system)

    def _play(self, action: Decide | TimeOut, decision: Decision, done: OnVerdict) -> list[View]:
        key, frames = self.table.decide(action, decision)
        self.grader.grade(key, decision, done)
        return self._tallied(frames)

    def _tallied(self, frames: list[View]) -> list[View]:
        seat = frames[-1].seats[self.table.seat]
        if not self.table.in_round and seat.hands:
            self.tally.rounds += 1
            self.tally.net += seat.net
        return frames

    def _bot_move(self, view: View) -> Move:
        chart = self.solver.known_chart(view.rules) or self.solver.cache.chart(view.rules)
        return chart.move(view)
