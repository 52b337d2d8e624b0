"""Thousands of shoes, each dealt at its own pace."""

import numpy as np

from blackjack_tui.engine.cards import DECK, remaining
from blackjack_tui.simulator.arrays import Flags, Ints, Reals, Rows
from blackjack_tui.simulator.counts import Readings

_DECK = np.arange(len(DECK), dtype=np.uint8)
_VALUE = np.array([card.value - 1 for card in DECK])
_CARD_BITS = np.uint32(63)
_ONES = np.ones(10, np.float32)
_AT_ONCE = 512
"""Shoes that are shuffled together: few enough to stay in the processor's cache."""


def shuffled(cards: Ints, rng: np.random.Generator) -> Ints:
    """Each row in a new order. Sorting random keys is several times quicker than `permuted`."""
    keys = rng.bit_generator.random_raw((cards.size + 1) // 2).view(np.uint32)
    keys = keys[: cards.size].reshape(cards.shape)
    keys &= ~_CARD_BITS
    keys |= cards
    keys.sort()
    keys &= _CARD_BITS
    return keys.astype(np.uint8)


def _rows(table: Reals, numbers: Ints) -> Reals:
    """None is out of range, but to clip them is a third quicker than to check them."""
    return table.take(numbers, axis=0, mode="clip")


class Shoes:
    """The cards lie in [depth][shoe] order, and a shoe's cursor is its next card's place in that.

    The other arrays have a row for each shoe that is still in play.
    """

    def __init__(self, count: int, decks: int, readings: Readings, rng: np.random.Generator):
        self._count, self._readings, self._rng = count, readings, rng
        self._size = size = decks * len(DECK)
        # The room beneath a shoe is for its discards. Memory is spent on it only if it is used.
        self.cards = np.empty((2 * size + len(DECK), count), np.uint8)
        """Places in `DECK`."""
        self.marks = np.empty((len(self.cards) + 1, count), np.int32)
        """The mark of all the cards above each depth."""
        unshuffled = np.tile(_DECK, (_AT_ONCE, decks))
        for first in range(0, count, _AT_ONCE):
            some = shuffled(unshuffled[: count - first], rng)
            self.cards[:size, first : first + _AT_ONCE] = some.T
        self.marks[0] = readings.first_mark
        for depth in range(size):
            strides = readings.stride.take(self.cards[depth])
            np.add(self.marks[depth], strides, out=self.marks[depth + 1])
        self.walked = np.zeros(count, bool)
        """Whether the player left it before the cut card."""

        self.number = np.arange(count)
        self._cursor = self.number.copy()
        self._end = self.number + size * count
        self._discards = self._cursor.copy()
        """Where the cursor stood as the round began."""
        self._hidden = np.zeros(count, np.int32)
        """The part of the mark that the player does not count: the hole card, and old discards."""
        self._left: Reals = np.tile(np.array(remaining(decks), np.float32), (count, 1))
        self._first_left = self.number * 10

    def __len__(self) -> int:
        return len(self.number)

    def next_round(self, cut_card: int) -> None:
        """Put away the shoes that are due to be shuffled, and those that the player leaves."""
        live = self._cursor < cut_card * self._count
        # The mark of a shoe that has run out may lie beyond the table.
        leaving = live & self._readings.leaves.take(self.marks.take(self._cursor), mode="clip")
        self.walked[self.number[leaving]] = True
        live &= ~leaving
        if not live.all():
            rows = live.nonzero()[0]
            self.number, self._cursor = self.number[rows], self._cursor[rows]
            self._end, self._left = self._end[rows], _rows(self._left, rows)
            self._first_left = self._first_left[: len(rows)]
        self._discards = self._cursor.copy()
        self._hidden = np.zeros(len(self), np.int32)

    def mark(self, rows: Rows) -> Ints:
        """Of the cards that the player has seen."""
        return self.marks.take(self._cursor[rows]) - self._hidden[rows]

    def draw(self, rows: Rows) -> Ints:
        return self._take(rows, self._next(rows))

    def draw_for(self, rows: Rows, values: Reals, row: Ints) -> tuple[Ints, Reals]:
        """A card, and its luck: how much more it is worth than the average of the cards left."""
        cursor = self._next(rows)
        left = self._left[rows] if isinstance(rows, slice) else _rows(self._left, rows)
        worth = _rows(values, row)
        worth *= left
        average = (worth @ _ONES) / self._cards_left(rows, cursor)
        card = self._take(rows, cursor)
        return card, values.take(row * 10 + card) - average

    def coming(self, rows: Ints) -> Ints:
        """The next card, which stays in the shoe."""
        return _VALUE.take(self.cards.take(self._next(rows)))

    def chance_of(self, rows: Ints, card: Ints | int) -> Reals:
        """That the next card is this one."""
        cards_left = self._cards_left(rows, self._next(rows))
        chance: Reals = self._left.take(rows * 10 + card) / cards_left
        return chance

    def draw_hole(self, rows: Rows) -> Ints:
        cursor = self._next(rows)
        self._hidden[rows] += self._readings.stride.take(self.cards.take(cursor))
        return self._take(rows, cursor)

    def turn_hole(self, rows: Ints, hole: Ints, barred: Ints, values: Reals, row: Ints) -> Reals:
        """The hole card's luck. It is as likely to be any unseen card that the check allowed.

        `barred` is the card that the check has ruled out, whose value must be 0, or else −1.
        """
        worth = _rows(values, row)
        worth *= _rows(self._left, rows)
        own = values.take(row * 10 + hole)
        ruled_out = self._left.take(rows * 10 + barred) * (barred >= 0)
        allowed = self._cards_left(rows, self._cursor[rows]) + 1 - ruled_out
        luck: Reals = own - (worth @ _ONES + own) / allowed
        # The hole card is not one of the discards that a shoe is refilled with.
        return luck * ~self._refilled(rows)

    def _cards_left(self, rows: Rows, cursor: Ints) -> Reals:
        return (self._end[rows] - cursor) / self._count

    def _refilled(self, rows: Ints) -> Flags:
        return self._end[rows] >= (self._size + 1) * self._count

    def _next(self, rows: Rows) -> Ints:
        """The cursors, once every one of them has a card."""
        cursor = self._cursor[rows]
        if cursor.max(initial=0) >= self._size * self._count:
            empty = np.unique(np.arange(len(self))[rows][cursor == self._end[rows]])
            discards = self._discards[empty] // self._count
            for size in set(discards.tolist()):
                self._refill(empty[discards == size], size)
        return cursor

    def _take(self, rows: Rows, cursor: Ints) -> Ints:
        card = _VALUE.take(self.cards.take(cursor))
        # Not `subtract.at`, which is quicker, but would take two cards from a shoe named twice.
        self._left.ravel()[self._first_left[rows] + card] -= 1
        self._cursor[rows] = cursor + self._count
        return card

    def _refill(self, rows: Ints, discards: int) -> None:
        """Shuffle the discards or, failing those, a fresh deck, and lay them beneath the shoe."""
        unshuffled = self.cards[:discards, self.number[rows]].T if discards else _DECK[None]
        cards = shuffled(np.broadcast_to(unshuffled, (len(rows), unshuffled.shape[1])), self._rng)
        places = self._end[rows, None] + np.arange(cards.shape[1]) * self._count
        strides = self._readings.stride[cards].cumsum(axis=1)
        self.cards.put(places, cards)
        self.marks.put(places + self._count, self.marks.take(places[:, :1]) + strides)
        self._hidden[rows] += strides[:, -1]
        self._left[rows] = np.eye(10)[_VALUE[cards]].sum(axis=1)
        self._end[rows] += cards.shape[1] * self._count
        self._discards[rows] = 0
