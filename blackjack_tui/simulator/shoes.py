"""Thousands of shoes, each dealt at its own pace."""

from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from blackjack_tui.engine.cards import DECK, remaining
from blackjack_tui.simulator.arrays import ALL, Ints, Reals, Rows
from blackjack_tui.simulator.counts import Readings

_DECK = np.arange(len(DECK), dtype=np.uint8)
_VALUE = np.array([card.value - 1 for card in DECK])
_CARD_BITS = np.uint32(63)
_ONES = np.ones(10, np.float32)
_AT_ONCE = 512
"""How many shoes are shuffled together: few enough to stay in the processor's cache."""


def shuffled(cards: Ints, rng: np.random.Generator) -> Ints:
    """Each row in a new order. Sorting random keys is several times quicker than `permuted`."""
    keys = rng.bit_generator.random_raw((cards.size + 1) // 2).view(np.uint32)
    keys = keys[: cards.size].reshape(cards.shape)
    keys &= ~_CARD_BITS
    keys |= cards
    keys.sort()
    keys &= _CARD_BITS
    return keys.astype(np.uint8)


def pick(table: NDArray[Any], rows: Rows) -> Any:
    """Give `table[rows]`, twice as fast. Clipping is quicker than checking, and no row needs it."""
    return table[rows] if isinstance(rows, slice) else table.take(rows, axis=0, mode="clip")


class Shoes:
    """The cards lie in [depth][shoe] order, and a shoe's cursor is its next card's place in that.

    The other arrays have a row for each shoe that is still in play.
    """

    def __init__(self, count: int, decks: int, readings: Readings, rng: np.random.Generator):
        self._count, self._readings, self._rng = count, readings, rng
        self._size = size = decks * len(DECK)
        # The room beneath a shoe is for its discards. Memory is spent on it only if it is used.
        self.cards = np.empty((2 * size + len(DECK), count), np.uint8)
        """Each card is a place in `DECK`."""
        unshuffled = np.tile(_DECK, (_AT_ONCE, decks))
        for first in range(0, count, _AT_ONCE):
            some = shuffled(unshuffled[: count - first], rng)
            self.cards[:size, first : first + _AT_ONCE] = some.T
        self.walked = np.zeros(count, bool)
        """Whether the player left each shoe before its cut card."""

        self.number = np.arange(count)
        self.mark = np.full(count, readings.first_mark)
        """The mark of the cards that the player has seen."""
        self.shut_out = np.zeros(count, bool)
        """Whether the player has sat out at a table with no mid-shoe entry."""
        self._cursor = self.number.copy()
        self._end = self.number + size * count
        self._discards = self._cursor.copy()
        """Where the cursor stood as the round began."""
        self._hole: Ints | int = 0
        """What the hole card, if the table has one, will add to the mark."""
        self._left: Reals = np.tile(np.array(remaining(decks), np.float32), (count, 1))
        self._first_left = self.number * 10

    def __len__(self) -> int:
        return len(self.number)

    def marks_at(self, depths: Iterable[int]) -> Iterator[Ints]:
        """For each of these rising depths, every shoe's mark once so many cards have been seen."""
        marks, seen = np.full(self._count, self._readings.first_mark), 0
        for depth in depths:
            for cards in self.cards[seen:depth]:
                marks += pick(self._readings.stride, cards)
            seen = depth
            yield marks.copy()

    def next_round(self, cut_card: int) -> None:
        """Put away the shoes that are due to be shuffled, and those that the player leaves."""
        self.mark += self._hole
        live = self._cursor < cut_card * self._count
        leaving = live & pick(self._readings.leaves, self.mark)
        self.walked[self.number[leaving]] = True
        live &= ~leaving
        if not live.all():
            rows = live.nonzero()[0]
            self.number, self._cursor = pick(self.number, rows), pick(self._cursor, rows)
            self.mark, self.shut_out = pick(self.mark, rows), pick(self.shut_out, rows)
            self._end, self._left = pick(self._end, rows), pick(self._left, rows)
            self._first_left = self._first_left[: len(rows)]
        self._discards = self._cursor.copy()

    def draw(self, rows: Rows) -> Ints:
        """The next card of each of these shoes, face up."""
        return self._show(rows, self._next(rows))

    def draw_for(self, rows: Rows, values: Reals, row: Ints) -> tuple[Ints, Reals]:
        """A card, and its luck: how much more it is worth than the average of the cards left."""
        cursor = self._next(rows)
        left, simulation = pick(self._left, rows), pick(values, row)
        simulation *= left
        average = simulation @ _ONES
        average /= self._cards_left(rows, cursor)
        card = self._show(rows, cursor)
        return card, pick(values.ravel(), row * 10 + card) - average

    def coming(self, rows: Ints) -> Ints:
        """The next card, which stays in the shoe."""
        return _VALUE.take(self.cards.take(self._next(rows)))

    def chance_of(self, rows: Ints, card: Ints | int) -> Reals:
        """The chance that the next card is this one."""
        cards_left = self._cards_left(rows, self._next(rows))
        chance: Reals = self._left.take(rows * 10 + card) / cards_left
        return chance

    def draw_hole(self) -> Ints:
        """The next card of every shoe, which is not counted until the round is over."""
        card, self._hole = self._take(ALL, self._next(ALL))
        return card

    def turn_hole(self, rows: Ints, hole: Ints, barred: Ints, values: Reals, row: Ints) -> Reals:
        """The hole card's luck. It is as likely to be any unseen card that the check allowed.

        `barred` is the card that the check has ruled out, whose value must be 0, or else −1.
        """
        simulation = pick(values, row)
        simulation *= pick(self._left, rows)
        own = pick(values.ravel(), row * 10 + hole)
        ruled_out = pick(self._left.ravel(), rows * 10 + barred) * (barred >= 0)
        allowed = self._cards_left(rows, pick(self._cursor, rows)) + 1 - ruled_out
        luck: Reals = own - (simulation @ _ONES + own) / allowed
        # The hole card is not one of the discards that a shoe is refilled with.
        luck[pick(self._end, rows) >= (self._size + 1) * self._count] = 0
        return luck

    def _cards_left(self, rows: Rows, cursor: Ints) -> Reals:
        found: Reals = (pick(self._end, rows) - cursor).astype(np.float32) / self._count
        return found

    def _next(self, rows: Rows) -> Ints:
        """The cursors, once every one of them has a card."""
        cursor = pick(self._cursor, rows)
        if cursor.max(initial=0) >= self._size * self._count:
            empty = np.unique(np.arange(len(self))[rows][cursor == self._end[rows]])
            discards = self._discards[empty] // self._count
            for size in set(discards.tolist()):
                self._refill(empty[discards == size], size)
        found: Ints = cursor
        return found

    def _show(self, rows: Rows, cursor: Ints) -> Ints:
        card, stride = self._take(rows, cursor)
        self.mark[rows] = pick(self.mark, rows) + stride
        return card

    def _take(self, rows: Rows, cursor: Ints) -> tuple[Ints, Ints]:
        """The card at each cursor, and what it adds to the mark."""
        place = pick(self.cards.ravel(), cursor).astype(np.intp)
        card, left = pick(_VALUE, place), self._left.ravel()
        gone = pick(self._first_left, rows) + card
        # Not `subtract.at`, which would take two cards from a shoe that is named twice.
        left[gone] = pick(left, gone) - 1
        self._cursor[rows] = cursor + self._count
        return card, pick(self._readings.stride, place)

    def _refill(self, rows: Ints, discards: int) -> None:
        """Shuffle the discards or, failing those, a fresh deck, and lay them beneath the shoe."""
        unshuffled = self.cards[:discards, self.number[rows]].T if discards else _DECK[None]
        cards = shuffled(np.broadcast_to(unshuffled, (len(rows), unshuffled.shape[1])), self._rng)
        self.cards.put(self._end[rows, None] + np.arange(cards.shape[1]) * self._count, cards)
        self.mark[rows] -= self._readings.stride[cards].sum(axis=1)
        self._left[rows] = np.eye(10)[_VALUE[cards]].sum(axis=1)
        self._end[rows] += cards.shape[1] * self._count
        self._discards[rows] = 0
