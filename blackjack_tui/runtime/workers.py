"""Running the solver off the screen's thread."""

import time
from collections.abc import Callable
from functools import partial
from queue import SimpleQueue
from threading import Thread
from typing import Any, Protocol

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
            Thread(target=self._work, args=(self._lanes[lane],), name=lane, daemon=True).start()
        self._unfinished[job] = lane, done
        self._lanes[lane].put(job)

    def finish(self, lane: str) -> None:
        """Once the screen has gone: run here whatever a lane has not yet delivered."""
        while jobs := [job for job, (where, _) in self._unfinished.items() if where == lane]:
            self._done(jobs[0], jobs[0]())

    def post(self, callback: Callable[[], object]) -> None:
        self.deliver(callback)

    def _work(self, jobs: SimpleQueue[Job]) -> None:
        while True:
            idle, job = jobs.empty(), jobs.get()
            if idle:
                time.sleep(_PAINT)
            try:
                self.post(partial(self._done, job, job()))
            except Exception as error:
                self.post(partial(raise_here, error))

    def _done(self, job: Job, answer: Any) -> None:
        if job in self._unfinished:
            self._unfinished.pop(job)[1](answer)


def raise_here(error: Exception) -> None:
    """Posted from another thread, so that its failure ends the app as any other would."""
    raise error
