"""The time allowed for one decision."""

from collections.abc import Callable

from blackjack_tui.runtime.clock import Alarm, Clock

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
