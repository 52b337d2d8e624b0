"""Keeping held and double-tapped keys off decisions that the player has not yet seen."""

from collections.abc import Callable
from math import inf

from blackjack_tui.runtime.clock import Alarm, Clock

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
