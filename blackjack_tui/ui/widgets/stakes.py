"""Which chips lie beside each hand, and how far those that are won or lost have slid."""

from collections.abc import Callable

from blackjack_tui.engine.money import money, signed_money
from blackjack_tui.engine.state import Seat, View
from blackjack_tui.runtime.clock import Alarm, Clock
from blackjack_tui.ui.art.own_hand import ChipStack

_STEPS = 5
_CARDS = 1.5
"""Chips take as long to slide as this many cards take to deal."""
_INSURANCE = -1
"""Stands where a hand's number would."""


class SlidingChips:
    """The slide is only a picture: the round is over, and the next deal does not wait for it."""

    def __init__(self, clock: Clock, moved: Callable[[], None]) -> None:
        self._alarm, self._moved = Alarm(clock), moved
        self._settled: set[tuple[int, int]] | None = None
        self._sliding: dict[tuple[int, int], int] = {}
        """The steps that each has taken."""
        self._seconds = 0.0

    def follow(self, view: View, pace: float) -> None:
        """`pace` is the seconds that a card takes."""
        settled = set()
        for spot, seat in enumerate(view.own):
            settled |= {(spot, n) for n, hand in enumerate(seat.hands) if hand.outcome}
            if seat.insurance_net:
                settled.add((spot, _INSURANCE))
        before, self._settled = self._settled, settled
        if not pace or before is None or before - settled:
            self._sliding = {}
        elif settled - before:
            self._sliding |= dict.fromkeys(settled - before, 0)
            self._seconds = pace * _CARDS / _STEPS
            self._alarm.set(self._seconds, self._step)

    def land(self) -> None:
        self._alarm.cancel()
        if self._sliding:
            self._sliding = {}
            self._moved()

    def beside(self, spot: int, seat: Seat, number: int) -> tuple[ChipStack, ...]:
        """For one hand of a spot. The insurance lies by the first."""
        hand, slid = seat.hands[number], self._slid(spot, number)
        kept = hand.bet + min(hand.net, 0)
        if 0 < kept < hand.bet:
            stacks = [ChipStack(kept, money(kept)), *_taken(hand.bet - kept, slid)]
        else:
            bets = [hand.bet // 2] * 2 if hand.doubled else [hand.bet]
            stacks = [ChipStack(bet, money(bet), away=0 if kept else slid) for bet in bets]
            stacks += _paid(hand.net, slid)
        if seat.insurance and number == 0:
            slid = self._slid(spot, _INSURANCE)
            if seat.insurance_net < 0:
                stacks += _taken(seat.insurance, slid)
            else:
                stacks.append(ChipStack(seat.insurance, money(seat.insurance)))
                stacks += _paid(seat.insurance_net, slid)
        return tuple(stacks)

    def _slid(self, spot: int, number: int) -> float:
        return self._sliding.get((spot, number), _STEPS) / _STEPS

    def _step(self) -> None:
        self._sliding = {key: step + 1 for key, step in self._sliding.items() if step + 1 < _STEPS}
        if self._sliding:
            self._alarm.set(self._seconds, self._step)
        self._moved()


def _paid(net: int, slid: float) -> list[ChipStack]:
    return [ChipStack(net, signed_money(net), "good", away=1 - slid)] if net > 0 else []


def _taken(amount: int, slid: float) -> list[ChipStack]:
    return [ChipStack(amount, money(amount), away=slid)] if slid < 1 else []
