"""Showing the table's steps one after another."""

from collections import deque
from collections.abc import Callable, Iterable

from blackjack_tui.engine.state import Phase, View
from blackjack_tui.runtime.clock import Alarm, Clock
from blackjack_tui.store.settings import Speed

PACES = {Speed.INSTANT: 0.0, Speed.FAST: 0.12, Speed.NORMAL: 0.3, Speed.SLOW: 0.65}
"""Seconds a card."""
# How long a view stays, in cards. It depends only on what is showing, never on what comes next.
_LINGER = {Phase.PEEK: 2.0, Phase.DEALER: 1.7, Phase.REVEAL: 1.3}
_OTHER_SEAT = 1.5


class Playback:
    def __init__(self, clock: Clock, show: Callable[[View], None]) -> None:
        self._alarm = Alarm(clock)
        self._show = show
        self._frames: deque[View] = deque()
        self.pace = 0.0

    @property
    def busy(self) -> bool:
        """Whether there is more to come after the view that is showing."""
        return bool(self._frames)

    def add(self, frames: Iterable[View]) -> None:
        """They start to show on `resume`."""
        self._frames.extend(frames)

    def finish(self) -> None:
        self._alarm.cancel()
        if self._frames:
            last = self._frames.pop()
            self._frames.clear()
            self._show(last)

    def pause(self) -> None:
        self._alarm.cancel()

    def resume(self) -> None:
        if not self.pace:
            self.finish()
        elif self._frames and not self._alarm.pending:
            view = self._frames.popleft()
            if self._frames:
                linger = _OTHER_SEAT if view.asking else _LINGER.get(view.phase, 1.0)
                self._alarm.set(self.pace * linger, self.resume)
            self._show(view)
