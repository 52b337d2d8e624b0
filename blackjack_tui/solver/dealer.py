"""Every set of cards that the dealer can finish with, up card included, listed once.

Busts would double the list. They are left out: a bust is whatever chance remains.
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from blackjack_tui.engine.cards import ACE, TEN, VALUES, best_total
from blackjack_tui.engine.rules import Rules
from blackjack_tui.solver.draws import BITS, Floats, Ints

BUST, NATURAL, UP_CARD = 5, 6, 7
"""Endings 0 to 4 are totals of 17 to 21. `UP_CARD` is the up card alone, whatever follows."""
ENDINGS = 8
_LANE = 32


class DealerHands(NamedTuple):
    counts: Ints
    """[hand, value], sorted by ending."""
    orders: Floats
    """[hand, up card]: the number of legal orders that begin with that up card."""
    blocks: list[slice]
    """The hands of each ending."""


@cache
def dealer_hands(hit_soft_17: bool, up: int | None, most_cards: int) -> DealerHands:
    """The hands for one up card or, given None, for all ten."""
    counts, orders, endings = _enumerate(hit_soft_17)
    keep = counts.sum(axis=1) <= most_cards
    if up is not None:
        keep &= orders[:, up - 1] > 0
        orders = orders[:, [up - 1]]
    counts, orders, endings = counts[keep], orders[keep], endings[keep]
    edges = np.searchsorted(endings, np.arange(ENDINGS + 1)).tolist()
    return DealerHands(counts, orders, [slice(edges[i], edges[i + 1]) for i in range(ENDINGS)])


@cache
def _enumerate(hit_soft_17: bool) -> tuple[Ints, Floats, Ints]:
    # Both a set's ten counts and its ten numbers of orders are packed into one integer each, so
    # that drawing a card is one addition for all the up cards.
    rules = Rules(hit_soft_17=hit_soft_17)
    totals = {(p, ace): best_total(p, ace) for p in range(27) for ace in (False, True)}
    drawing = {hand for hand, total in totals.items() if rules.dealer_draws(total)}
    place = {value: 1 << BITS * (value - 1) for value in VALUES}
    live = {(place[v], v, v == ACE): 1 << _LANE * (v - 1) for v in VALUES}
    done = {(UP_CARD, key): orders for (key, _, _), orders in live.items()}
    natural = place[ACE] + place[TEN]
    while live:
        growing, live = live, {}
        for (key, pips, ace), orders in growing.items():
            for value in VALUES:
                grown, hand = key + place[value], (pips + value, ace or value == ACE)
                if hand in drawing:
                    live[grown, *hand] = live.get((grown, *hand), 0) + orders
                elif pips + value <= 21:
                    ending = NATURAL if grown == natural else totals[hand].points - 17
                    done[ending, grown] = done.get((ending, grown), 0) + orders
    listed = sorted(done)
    endings, keys = np.array(listed, dtype=np.int64).T
    counts = keys[:, None] >> BITS * np.arange(10) & (1 << BITS) - 1
    packed = b"".join(done[hand].to_bytes(10 * _LANE // 8, "little") for hand in listed)
    ways = np.frombuffer(packed, "<u4").reshape(-1, 10).astype(np.float64)
    return counts.astype(np.intp), ways, endings.astype(np.intp)
