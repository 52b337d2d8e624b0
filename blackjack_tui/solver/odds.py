"""The chance that the player draws some cards *and* the dealer ends in each way.

One order of any cards has the chance  Π falling(count, drawn) / falling(size, all drawn).
Nothing here is conditional, so nothing is divided, and a value that has run out is just a zero.

For a player's set and a dealer's set that product splits into three factors: aces and twos, the
other values, and the sizes. Each takes only a few hundred different rows, so a row of the whole
matrix is three look-ups and two multiplications. This is where the solver spends its time.
"""

from collections.abc import Sequence
from functools import cache

import numpy as np

from blackjack_tui.engine.cards import TEN
from blackjack_tui.solver.dealer import BUST, ENDINGS, UP_CARD, dealer_hands
from blackjack_tui.solver.draws import Floats, Ints, all_draws, distinct

_LOW, _HIGH = (0, 1), (2, 3, 4, 5, 6, 7, 8, 9)
_SIZE = 10
_MOST_CARDS = 48
_CHUNK = 24_000
"""Matrix cells worked on at a time: few enough to stay in the processor's cache."""


def joint_odds(
    hit_soft_17: bool,
    shoe: Floats,
    up: int | None,
    rows: Ints,
    pair: int = TEN,
    weights: Sequence[float] = (1.0,),
) -> Floats:
    """[ending, row, up card]: the chance of one order of each row's draws, with that ending.

    The up card is still in `shoe`. With `weights`, the result is the sum over j of `weights[j]`
    times the chance that j more cards of the value `pair` come out as well.
    """
    dealer = dealer_hands(hit_soft_17, up)
    falling = _falling(shoe)
    pair_factor = _pair_factor(falling[pair - 1], float(shoe.sum()), weights)
    falling[pair - 1] = 1.0

    factors = []
    for columns in (_LOW, _HIGH, (pair - 1, _SIZE)):
        ours, our_row = _player_parts(columns)
        theirs, their_row = _dealer_parts(columns, hit_soft_17, up)
        our_row = our_row[rows]
        ours = ours[: our_row.max(initial=0) + 1]
        if _SIZE in columns:
            flat = np.array([pair_factor.shape[1], 1])
            table = pair_factor.take((ours @ flat)[:, None] + theirs @ flat)
        else:
            table = np.ones((len(ours), len(theirs)))
            for column, held, drawn in zip(columns, ours.T, theirs.T, strict=True):
                table *= falling[column].take(np.arange(held.max() + 1)[:, None] + drawn)[held]
        factors.append((table, our_row, their_row))

    odds = np.zeros((ENDINGS, len(rows), dealer.orders.shape[1]))
    for ending, block in enumerate(dealer.blocks):
        if block.stop == block.start:
            continue
        (low, a), (high, b), (sized, c) = [
            (table.take(their_row[block], axis=1), our_row) for table, our_row, their_row in factors
        ]
        orders = dealer.orders[block]
        step = _CHUNK // len(orders)
        for start in range(0, len(rows), step):
            chunk = slice(start, start + step)
            cells = low.take(a[chunk], axis=0)
            cells *= high.take(b[chunk], axis=0)
            cells *= sized.take(c[chunk], axis=0)
            np.matmul(cells, orders, out=odds[ending, chunk])
    odds[BUST] = odds[UP_CARD] - odds[:UP_CARD].sum(axis=0)
    return odds


def _falling(counts: Floats) -> Floats:
    """[value, k]: n (n − 1) … (n − k + 1)."""
    table = np.ones((len(counts), _MOST_CARDS))
    np.cumprod(counts[:, None] - np.arange(_MOST_CARDS - 1), axis=1, out=table[:, 1:])
    return table


def _pair_factor(pair_falling: Floats, size: float, weights: Sequence[float]) -> Floats:
    """[pair cards drawn, all cards drawn]: their share of the product, summed over `weights`."""
    orders = _falling(np.array([size]))[0]
    inverse = np.divide(
        1.0, orders, out=np.zeros_like(orders), where=np.arange(len(orders)) <= size
    )
    span = _MOST_CARDS - len(weights)
    factor = np.zeros((span, span))
    for j, weight in enumerate(weights):
        factor += np.outer(weight * pair_falling[j : j + span], inverse[j : j + span])
    return factor


def _parts(counts: Ints, columns: tuple[int, ...]) -> tuple[Ints, Ints]:
    return distinct(np.column_stack([counts, counts.sum(axis=1)])[:, columns])


@cache
def _player_parts(columns: tuple[int, ...]) -> tuple[Ints, Ints]:
    return _parts(all_draws().counts, columns)


@cache
def _dealer_parts(columns: tuple[int, ...], hit_soft_17: bool, up: int | None) -> tuple[Ints, Ints]:
    return _parts(dealer_hands(hit_soft_17, up).counts, columns)
