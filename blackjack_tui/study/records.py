"""What the lobby, progress and history may ask of the store."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from blackjack_tui.engine.money import CHIP
from blackjack_tui.solver.chart import Chart
from blackjack_tui.store.database import StoreError
from blackjack_tui.study.desk import Desk

if TYPE_CHECKING:
    from blackjack_tui.store.history import PastRound
    from blackjack_tui.study.progress import Progress
    from blackjack_tui.study.today import Today


class Records:
    """The lobby makes one at launch, so each question imports only what it needs."""

    def __init__(self, desk: Desk) -> None:
        self._desk = desk

    def progress(self, done: Callable[["Progress"], object]) -> None:
        from blackjack_tui.study.progress import read_facts, work_out

        desk = self._desk
        rules, solve = desk.preferences.settings.rules, desk.solver.cache.chart
        stack = desk.preferences.settings.stack * CHIP

        def charted(chart: Chart) -> None:
            facts = read_facts(desk.db, rules, chart, stack, desk.clock.wall())
            desk.solver.in_background(partial(work_out, facts, rules, solve), done)

        desk.solver.chart(rules, charted)

    def today(self, chart: Chart) -> "Today":
        from blackjack_tui.study.memories import Memories
        from blackjack_tui.study.today import today

        desk = self._desk
        # On a full disk an old schedule is rebuilt for each reading, until it can be stored.
        with suppress(StoreError):
            Memories(desk.db).upgrade()
        return today(desk.db, desk.preferences.settings.rules, chart, desk.clock.wall())

    def rounds(
        self, count: int, before: int | None = None, mistakes_only: bool = False
    ) -> list["PastRound"]:
        from blackjack_tui.store.history import past_rounds

        return past_rounds(self._desk.db, count, before, mistakes_only)

    def reset(self) -> Path | None:
        """Returns the backup, unless this is a practice game."""
        from blackjack_tui.store.backups import reset

        return reset(self._desk.db, self._desk.clock.wall())
