"""Time, behind an interface that a test can drive: alarms, deadlines, and a guard on hasty keys."""

import time
from collections.abc import Callable
from math import inf
from typing import Protocol


class Clock(Protocol):
    def now(self) -> float:
        """Seconds that only go forward."""

    def wall(self) -> float:
        """Unix time."""

    def call_later(self, delay: float, callback: Callable[[], None]) -> Callable[[], None]:
        """Returns a function that cancels the call, unless it is already on its way."""


class SystemClock:
    def __init__(self) -> None:
        self.deliver: Callable[[Callable[[], object]], object] = lambda callback: callback()
        """The app replaces this, to take timers through its own queue and error handling."""

    def now(self) -> float:
        return time.monotonic()

    def wall(self) -> float:
        return time.time()

    def call_later(self, delay: float, callback: Callable[[], None]) -> Callable[[], None]:
        from asyncio import get_running_loop

        return get_running_loop().call_later(delay, self.deliver, callback).cancel


class Alarm:
    """One pending call. Once replaced or cancelled it never runs, even if it was already queued."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._ticket: object = None
        self._cancel: Callable[[], None] = lambda: None

    @property
    def pending(self) -> bool:
        return self._ticket is not None

    def set(self, delay: float, callback: Callable[[], object]) -> None:
        self.cancel()
        ticket = self._ticket = object()

        def ring() -> None:
            if self._ticket is ticket:
                self._ticket = None
                callback()

        self._cancel = self._clock.call_later(delay, ring)

    def cancel(self) -> None:
        self._ticket = None
        self._cancel()


class Stopwatch:
    """Time spent on something, less the pauses."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._banked = 0.0
        self._since: float | None = None

    @property
    def seconds(self) -> float:
        return self._banked + (0 if self._since is None else self._clock.now() - self._since)

    def restart(self) -> None:
        self._banked, self._since = 0.0, self._clock.now()

    def pause(self) -> None:
        self._banked, self._since = self.seconds, None

    def resume(self) -> None:
        self._banked, self._since = self.seconds, self._clock.now()


TICK = 0.25
_STOPPED = 1.0
"""A tick this late means that the process or the machine was asleep. That time is not charged."""


class Deadline:
    def __init__(
        self, clock: Clock, on_tick: Callable[[], object], on_expiry: Callable[[int], object]
    ) -> None:
        self._clock, self._on_tick, self._on_expiry = clock, on_tick, on_expiry
        self._alarm = Alarm(clock)
        self._ticked = 0.0
        self.decision: int | None = None
        self.allowed = self.left = 0.0

    @property
    def running(self) -> bool:
        return self._alarm.pending

    def reset(self, decision: int | None, seconds: float) -> None:
        """A full allowance for this decision, paused. With no decision or no seconds, none."""
        self._alarm.cancel()
        self.decision = decision if seconds else None
        self.allowed = self.left = seconds

    def pause(self) -> None:
        if self.running:
            self._charge()
            self._alarm.cancel()

    def resume(self) -> None:
        if self.decision is not None and not self.running:
            self._ticked = self._clock.now()
            self._alarm.set(min(TICK, self.left), self._tick)

    def _charge(self) -> None:
        passed = self._clock.now() - self._ticked
        self.left = max(0.0, self.left - (passed if passed < _STOPPED else 0))

    def _tick(self) -> None:
        self._charge()
        if self.left < 1e-6 and self.decision is not None:
            decision, self.decision = self.decision, None
            self._on_expiry(decision)
        else:
            self.resume()
        self._on_tick()


MOMENT = 0.2
"""Less than it takes to see something and respond; more than the gap between a key's repeats."""
_FIRST_REPEAT = 0.7
"""The longest that a keyboard waits before it starts to repeat a held key."""
_NEXT_REPEAT = 0.1


class KeyGuard:
    def __init__(self, clock: Clock, down: str = "") -> None:
        """`down` is the key that led here, which may still be held."""
        self._clock = clock
        self._waiting = Alarm(clock)
        self._act: Callable[[], object] = lambda: None
        self._key, self._pressed, self._changed = down, clock.now(), -inf

    def question_changed(self) -> None:
        """Another hand, or another kind of question, has just appeared."""
        self._changed = self._clock.now()
        self._waiting.cancel()

    def make_way(self, key: str) -> None:
        """Another key has come, so one that is waiting was not being held: act on it first."""
        if self._waiting.pending and key != self._key:
            self._waiting.cancel()
            self._act()

    def note(self, key: str) -> bool:
        """Record a key that is used up some other way. Returns whether it was a repeat."""
        now = self._clock.now()
        repeat = key == self._key and now - self._pressed < MOMENT
        self._key, self._pressed = key, now
        self._waiting.cancel()
        return repeat

    def press(self, key: str, act: Callable[[], object], needs_a_look: bool = True) -> None:
        """Act on a key, if it can be meant for what is on screen."""
        now = self._clock.now()
        may_be_held = key == self._key and now - self._pressed < _FIRST_REPEAT
        if self.note(key) or (needs_a_look and now - self._changed < MOMENT):
            return
        if may_be_held and needs_a_look:
            # A held key's first repeat looks like a new press until the second one follows.
            self._act = act
            self._waiting.set(_NEXT_REPEAT, act)
        else:
            act()
