"""The chance that the player draws some cards *and* the dealer ends in each way.

One order of any cards has the chance  Π falling(count, drawn) / falling(size, all drawn).
Nothing here is conditional, so nothing is divided, and a value that has run out is just a zero.

For a player's set and a dealer's set that product splits into three factors: aces and twos, the
other values, and the sizes. Each takes only a few hundred different rows, so a row of the whole
matrix is three look-ups and two multiplications. This is where the solver spends its time.
"""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from blackjack_tui.engine.cards import TEN
from blackjack_tui.solver.dealer import BUST, ENDINGS, UP_CARD, dealer_hands
from blackjack_tui.solver.draws import Floats, Ints, all_draws, distinct

_LOW, _HIGH = (0, 1), (2, 3, 4, 5, 6, 7, 8, 9)
_SIZE = 10
_MOST_CARDS, _ROUGH_CARDS = 50, 7
_CHUNK = 24_000
"""Matrix cells worked on at a time: few enough to stay in the processor's cache."""


class _Factor(NamedTuple):
    tables: list[Floats]
    """[ending][part of a draw, dealer's hand]"""
    row: Ints
    """Which part each draw has."""


class Odds:
    """One shoe's factors for values. They cost as much as a pass, so every pass shares them."""

    def __init__(
        self, hit_soft_17: bool, shoe: Floats, up: int | None, room: int, rough: bool = False
    ) -> None:
        """Prepare for draws of up to `room` pips. The up card is in `shoe`; None means each.

        If `rough`, the longest hands count as busts. That moves an EV by about 0.00001, and saves
        a fifth of the time.
        """
        self.shoe = shoe
        self._most_cards = _ROUGH_CARDS if rough else _MOST_CARDS
        self._game = hit_soft_17, up, self._most_cards
        self._dealer = dealer_hands(*self._game)
        self._size = all_draws().starts[room + 1]
        falling = _falling(shoe)

        def product(columns: tuple[int, ...]) -> _Factor:
            def table(ours: Ints, theirs: Ints) -> Floats:
                cells = np.ones((len(ours), len(theirs)))
                for column, held, drawn in zip(columns, ours.T, theirs.T, strict=True):
                    cells *= falling[column].take(np.arange(held.max() + 1)[:, None] + drawn)[held]
                return cells

            return self._factor(columns, self._size, table)

        self._low, self._high = product(_LOW), product(_HIGH)

    def of(
        self, rows: Ints, held: int, pair: int = TEN, weights: Sequence[float] = (1.0,)
    ) -> Floats:
        """[ending, row, up card]: the chance of one order of each row's draws, with that ending.

        The rows ascend, and are drawn to a hand of `held` pips. A total that the pips alone beat
        is as good as a bust, so in every row but row 0 it is left to count as one.

        With `weights`, the result is the sum over j of `weights[j]` times the chance that j more
        cards of the value `pair` come out as well.
        """
        short = all_draws().sizes[rows] <= self._most_cards
        if not short.all():
            odds = np.zeros((ENDINGS, len(rows), self._dealer.orders.shape[1]))
            odds[:, short] = self.of(rows[short], held, pair, weights)
            return odds
        # With no further pair cards, every shoe of one size has the same shares.
        pairs = float(self.shoe[pair - 1]) if len(weights) > 1 else 0.0
        shares = _size_shares(pairs, round(float(self.shoe.sum()), 9), tuple(weights))
        flat = np.array([shares.shape[1], 1])
        sized = self._factor(
            (pair - 1, _SIZE),
            rows.max(initial=0) + 1,
            lambda ours, theirs: shares.take((ours @ flat)[:, None] + theirs @ flat),
        )
        factors = self._low, self._high, sized
        a, b, c = (factor.row[rows] for factor in factors)
        odds = np.zeros((ENDINGS, len(rows), self._dealer.orders.shape[1]))
        for ending, block in enumerate(self._dealer.blocks):
            if block.stop == block.start:
                continue
            low, high, size = (factor.tables[ending] for factor in factors)
            orders = np.asfortranarray(self._dealer.orders[block])
            beaten = all_draws().starts[min(max(18 + ending - held, 1), 22)]
            stop, step = int(rows.searchsorted(beaten)), _CHUNK // len(orders)
            for start in range(0, stop, step):
                chunk = slice(start, min(start + step, stop))
                cells = low.take(a[chunk], axis=0)
                cells *= high.take(b[chunk], axis=0)
                cells *= size.take(c[chunk], axis=0)
                np.matmul(cells, orders, out=odds[ending, chunk])
        odds[BUST] = odds[UP_CARD] - odds[:UP_CARD].sum(axis=0)
        return odds

    def _factor(
        self, columns: tuple[int, ...], size: int, table: Callable[[Ints, Ints], Floats]
    ) -> _Factor:
        """Tabulate the different parts that the first `size` draws and the dealer's hands have."""
        ours, our_row = _player_parts(columns)
        theirs, their_row = _dealer_parts(columns, *self._game)
        cells = table(ours[: our_row[:size].max() + 1], theirs)
        return _Factor([cells.take(their_row[b], axis=1) for b in self._dealer.blocks], our_row)


def _falling(counts: Floats, most: int = _MOST_CARDS) -> Floats:
    """[value, k]: n (n − 1) … (n − k + 1)."""
    table = np.ones((len(counts), most))
    np.cumprod(counts[:, None] - np.arange(most - 1), axis=1, out=table[:, 1:])
    return table


@lru_cache(8)
def _size_shares(pairs: float, size: float, weights: tuple[float, ...]) -> Floats:
    """[pair cards drawn, all cards drawn]: the divisor, with the further pair cards' chances."""
    orders = _falling(np.array([size]))[0]
    inverse = np.divide(
        1.0, orders, out=np.zeros_like(orders), where=np.arange(len(orders)) <= size
    )
    span = _MOST_CARDS - len(weights)
    further = _falling(pairs - np.arange(span, dtype=np.float64), len(weights)) * weights
    shares: Floats = further @ inverse[np.arange(len(weights))[:, None] + np.arange(span)]
    return shares


def _parts(counts: Ints, columns: tuple[int, ...]) -> tuple[Ints, Ints]:
    return distinct(np.column_stack([counts, counts.sum(axis=1)])[:, columns])


@cache
def _player_parts(columns: tuple[int, ...]) -> tuple[Ints, Ints]:
    return _parts(all_draws().counts, columns)


@cache
def _dealer_parts(
    columns: tuple[int, ...], hit_soft_17: bool, up: int | None, most_cards: int
) -> tuple[Ints, Ints]:
    return _parts(dealer_hands(hit_soft_17, up, most_cards).counts, columns)
