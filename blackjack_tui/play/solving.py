"""The solver's answers, worked out on other threads and remembered."""

import sys
import time
from collections.abc import Callable, Hashable
from contextlib import suppress
from functools import partial
from queue import SimpleQueue
from threading import Thread
from typing import Any, Protocol

from blackjack_tui.counting.index_sets import NONE
from blackjack_tui.engine.cards import Counts
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.state import View
from blackjack_tui.errors import UserError
from blackjack_tui.solver.cache import Cache
from blackjack_tui.solver.chart import Chart
from blackjack_tui.solver.results import Analysis
from blackjack_tui.solver.views import analyse_view
from blackjack_tui.strategy.advice import Strategy, StrategyOptions, strategy_for


class Signal:
    def __init__(self) -> None:
        self._listeners: list[Callable[[], object]] = []

    def listen(self, listener: Callable[[], object]) -> Callable[[], None]:
        """Returns a function that stops the listening."""
        self._listeners.append(listener)
        return lambda: self._listeners.remove(listener)

    def tell(self) -> None:
        for listener in tuple(self._listeners):
            listener()


Job = Callable[[], Any]
Done = Callable[[Any], object]
_PAINT = 0.03
"""Seconds that a job waits, so that the key which asked for it is painted first."""


class Workers(Protocol):
    def submit(self, lane: str, job: Job, done: Done) -> None:
        """Run `job` after the others in its lane, then call `done` on the screen's thread."""

    def post(self, callback: Callable[[], object]) -> None:
        """From a job: have something run on the screen's thread."""


class Threads:
    """One thread a lane. They are daemons, so that quitting never waits for a solve."""

    def __init__(self) -> None:
        self._lanes: dict[str, SimpleQueue[Job]] = {}
        self._unfinished: dict[Job, tuple[str, Done]] = {}
        self.deliver: Callable[[Callable[[], object]], object] = lambda callback: None
        """Set by the app. It must be safe to call from any thread."""

    def submit(self, lane: str, job: Job, done: Done) -> None:
        if lane not in self._lanes:
            self._lanes[lane] = SimpleQueue()
            Thread(target=self._work, args=(lane,), name=lane, daemon=True).start()
        self._unfinished[job] = lane, done
        self._lanes[lane].put(job)

    def finish(self, lane: str) -> None:
        """Once the screen has gone: run here whatever a lane has not yet delivered."""
        while jobs := [job for job, (where, _) in self._unfinished.items() if where == lane]:
            self._done(jobs[0], jobs[0]())

    def post(self, callback: Callable[[], object]) -> None:
        self.deliver(callback)

    def _work(self, lane: str) -> None:
        jobs = self._lanes[lane]
        while True:
            idle, job = jobs.empty(), jobs.get()
            if idle:
                time.sleep(_PAINT)
            try:
                self.post(partial(self._done, job, job()))
            except Exception as error:
                self.post(partial(raise_here, error))
            if lane != DECISIONS and jobs.empty():
                _return_free_memory()

    def _done(self, job: Job, answer: Any) -> None:
        if job in self._unfinished:
            self._unfinished.pop(job)[1](answer)


def _return_free_memory() -> None:
    """A long job frees tens of megabytes of arrays, which glibc would keep for its thread."""
    if sys.platform == "linux":
        from ctypes import CDLL

        with suppress(AttributeError):
            CDLL(None).malloc_trim(0)


def raise_here(error: Exception) -> None:
    """Posted from another thread, so that its failure ends the app as any other would."""
    raise error


DECISIONS = "decisions"
"""The lane that grades wait on. Longer work goes in lanes of its own."""
_LONG = "whole games"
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
        self._plain = _Memo(workers, DECISIONS)
        self._strategies = _Memo(workers, _LONG)
        self._latest: dict[str, object] = {}
        self.progress = 0.0
        """How far the index plays being worked out have got."""
        self.progressed = Signal()

    def chart(self, rules: Rules, done: Callable[[Chart], object]) -> None:
        self._charts.ask(rules, partial(self.cache.chart, rules), done)

    def known_chart(self, rules: Rules) -> Chart | None:
        return self._charts.known.get(rules)

    def analysis(self, view: View, done: Callable[[Analysis], object]) -> None:
        self._analyses.ask(view, partial(analyse_view, view), done)

    def strategy(self, options: StrategyOptions, done: Callable[[Strategy], object]) -> None:
        """Find a strategy. With index plays this may take seconds, the first time."""
        if options.system is None:
            self.chart(options.rules, lambda chart: done(Strategy(options, chart)))
        else:
            memo = self._plain if options.index_set == NONE else self._strategies
            memo.ask(options, partial(strategy_for, options, self.cache, self._report), done)

    def at_hand(self, options: StrategyOptions) -> StrategyOptions:
        """These terms or, until their index plays are worked out, the chart alone."""
        ready = options.system is None or options in self._strategies.known
        return options if ready else options._replace(index_set=NONE)

    def strategy_now(self, options: StrategyOptions) -> Strategy:
        """The best that is known. A deal cannot wait, so at worst the chart is solved here."""
        options = self.at_hand(options)
        known: Strategy | None = self._strategies.known.get(options) or self._plain.known.get(
            options
        )
        return known or self._plain.known.setdefault(options, strategy_for(options, self.cache))

    def in_background(self, job: Job, done: Done) -> None:
        """Any other work that the keys should not wait for."""
        self._workers.submit("reports", job, done)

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
            _LONG, lambda: job() if self._latest[kind] is ticket else None, answered
        )

    def _report(self, done: float) -> None:
        moved = int(done * 20) != int(self.progress * 20)
        self.progress = done
        if moved:
            self._workers.post(self.progressed.tell)
