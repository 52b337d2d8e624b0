"""The solver's answers, asked for in the background and remembered."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import Any

from blackjack_tui.engine.cards import Counts
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.state import View
from blackjack_tui.errors import UserError
from blackjack_tui.game.workers import Done, Job, Workers
from blackjack_tui.solver.cache import Cache
from blackjack_tui.solver.chart import Chart
from blackjack_tui.solver.index_plays import Indices
from blackjack_tui.solver.results import Analysis
from blackjack_tui.solver.views import analyse_view
from blackjack_tui.training.counting import System

DECISIONS = "decisions"
"""The lane that grades wait on. Longer work goes in lanes of its own."""
_KEPT = 8


class _Memo:
    """The latest few answers, by question. Each question is worked on once."""

    def __init__(self, workers: Workers, lane: str) -> None:
        self._workers, self._lane = workers, lane
        self.known: dict[Hashable, Any] = {}
        self._waiting: dict[Hashable, list[Done]] = {}

    def ask(self, question: Hashable, job: Job, done: Done) -> None:
        if question in self.known:
            self.known[question] = answer = self.known.pop(question)
            done(answer)
        elif question in self._waiting:
            self._waiting[question].append(done)
        else:
            self._waiting[question] = [done]
            self._workers.submit(self._lane, job, partial(self._answered, question))

    def _answered(self, question: Hashable, answer: Any) -> None:
        self.known[question] = answer
        if len(self.known) > _KEPT:
            del self.known[next(iter(self.known))]
        for done in self._waiting.pop(question):
            done(answer)


class Solver:
    def __init__(self, cache: Cache, workers: Workers) -> None:
        self.cache, self._workers = cache, workers
        self._charts = _Memo(workers, DECISIONS)
        self._analyses = _Memo(workers, DECISIONS)
        self._indices = _Memo(workers, "indices")
        self._latest: dict[str, object] = {}
        self.index_progress = 0.0
        self._on_progress: Callable[[], object] = lambda: None

    def chart(self, rules: Rules, done: Callable[[Chart], object]) -> None:
        self._charts.ask(rules, partial(self.cache.chart, rules), done)

    def known_chart(self, rules: Rules) -> Chart | None:
        return self._charts.known.get(rules)

    def analysis(self, view: View, done: Callable[[Analysis], object]) -> None:
        self._analyses.ask(view, partial(analyse_view, view), done)

    def indices(
        self,
        rules: Rules,
        system: System,
        done: Callable[[Indices], object],
        on_progress: Callable[[], object] = lambda: None,
    ) -> None:
        """`on_progress` is called as `index_progress` grows, for the latest caller only."""
        self._on_progress = on_progress
        job = partial(self.cache.indices, rules, system.tags, self._report)
        self._indices.ask((rules, system), job, done)

    def known_indices(self, rules: Rules, system: System) -> Indices | None:
        return self._indices.known.get((rules, system))

    def edge(self, rules: Rules, done: Callable[[float], object]) -> None:
        """A table's player EV. Only the latest request is answered."""
        self._only_latest("edge", lambda: self.cache.chart(rules).player_ev, done)

    def round_ev(
        self, rules: Rules, unseen: Counts, done: Callable[[float | None], object]
    ) -> None:
        """The next round's EV, or None if the cards are too few. Only the latest is answered."""

        def solve() -> float | None:
            from blackjack_tui.solver.whole_game import WholeGame

            try:
                return WholeGame(rules, unseen).player_ev()
            except UserError:
                return None

        self._only_latest("round", solve, done)

    def _only_latest(self, kind: str, job: Job, done: Done) -> None:
        ticket = self._latest[kind] = object()

        def answered(answer: Any) -> None:
            if self._latest[kind] is ticket:
                done(answer)

        self._workers.submit(
            "whole game", lambda: job() if self._latest[kind] is ticket else None, answered
        )

    def _report(self, done: float) -> None:
        moved = int(done * 20) != int(self.index_progress * 20)
        self.index_progress = done
        if moved:
            self._workers.post(lambda: self._on_progress())
