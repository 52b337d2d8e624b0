"""What the lobby, progress and history may ask of the store."""

from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from blackjack_tui.engine.money import CHIP
from blackjack_tui.play.context import Context
from blackjack_tui.solver.chart import Chart
from blackjack_tui.store.daily_log import DailyAttempt, attempts

if TYPE_CHECKING:
    from blackjack_tui.play.stack_story import StackStory
    from blackjack_tui.store.history import PastRound
    from blackjack_tui.training.progress import Progress
    from blackjack_tui.training.today import Today


class RecordQueries:
    """The lobby makes one at launch, so each question imports only what it needs."""

    def __init__(self, context: Context) -> None:
        self._context = context

    def progress(self, done: Callable[["Progress"], object]) -> None:
        from blackjack_tui.training.progress import read_facts, work_out

        context = self._context
        rules, solve = context.preferences.settings.rules, context.solver.cache.chart
        stack = context.preferences.settings.stack * CHIP

        def charted(chart: Chart) -> None:
            facts = read_facts(context.db, rules, chart, stack, context.clock.wall())
            context.solver.in_background(partial(work_out, facts, rules, solve), done)

        context.solver.chart(rules, charted)

    def story(self, done: Callable[["StackStory"], object]) -> None:
        """Of the stack in hand, if a round has been played with it."""
        from blackjack_tui.play.stack_story import story_of
        from blackjack_tui.store.totals import current_stack

        solver = self._context.solver
        if stack := current_stack(self._context.db):
            solver.in_background(partial(story_of, stack, solver.cache.chart), done)

    def today(self, chart: Chart) -> "Today":
        from blackjack_tui.training.today import today

        context = self._context
        return today(context.db, context.preferences.settings.rules, chart, context.clock.wall())

    def rounds(
        self, count: int, before: int | None = None, mistakes_only: bool = False
    ) -> list["PastRound"]:
        from blackjack_tui.store.history import past_rounds

        return past_rounds(self._context.db, count, before, mistakes_only)

    def daily_attempts(self) -> dict[date, DailyAttempt]:
        return attempts(self._context.db)

    def reset(self) -> Path | None:
        """Returns the backup, unless this is a practice game."""
        from blackjack_tui.store.backups import reset

        return reset(self._context.db, self._context.clock.wall())
