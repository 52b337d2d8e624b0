"""Every set of cards that a hand can draw without passing 21, listed once.

The sets are sorted by their pips, so those that fit on any given hand are a prefix of the list.
"""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from blackjack_tui.engine.cards import VALUES

Floats = NDArray[np.float64]
Ints = NDArray[np.intp]
Flags = NDArray[np.bool_]

PIPS = np.array(VALUES)
BITS = 5
_PLACES = 1 << BITS * np.arange(10, dtype=np.int64)


def distinct(counts: Ints) -> tuple[Ints, Ints]:
    """The different rows of `counts` in order of first appearance, and which each row is."""
    keys = counts @ _PLACES[: counts.shape[1]]
    _, first, which = np.unique(keys, return_index=True, return_inverse=True)
    order = np.argsort(first)
    return counts[first[order]], np.argsort(order)[which]


class Draws:
    def __init__(self) -> None:
        keys, pips = np.zeros(1, np.int64), np.zeros(1, np.intp)
        for value, place in zip(VALUES, _PLACES, strict=True):
            extra, base = np.nonzero(pips + value * np.arange(22)[:, None] <= 21)
            keys, pips = keys[base] + extra * place, pips[base] + extra * value
        by_pips = np.argsort(pips, kind="stable")
        keys = keys[by_pips]
        self.pips: Ints = pips[by_pips]
        self.counts: Ints = (keys[:, None] // _PLACES % (1 << BITS)).astype(np.intp)
        self.sizes: Ints = self.counts.sum(axis=1)
        self.starts: list[int] = np.searchsorted(self.pips, np.arange(23)).tolist()
        """The sets of `n` pips are the rows from `starts[n]` up to `starts[n + 1]`."""

        by_key = np.argsort(keys)
        rows, values = np.nonzero(self.pips[:, None] + PIPS <= 21)
        grown = by_key[np.searchsorted(keys[by_key], keys[rows] + _PLACES[values])]
        self.children: Ints = np.full((10, len(keys)), len(keys))
        """[value, row]: the set with that card added, or one past the end."""
        self.children[values, rows] = grown
        self.parents: Ints = np.full((10, len(keys)), len(keys))
        """[value, row]: the set with that card taken away, or one past the end."""
        self.parents[values, grown] = rows

    def level(self, pips: int) -> slice:
        return slice(self.starts[pips], self.starts[pips + 1])

    def row(self, *values: int) -> int:
        row = 0
        for value in values:
            row = int(self.children[value - 1, row])
        return row


@cache
def all_draws() -> Draws:
    return Draws()
