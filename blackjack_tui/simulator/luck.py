"""What a round is worth after each card, by which that card's luck is measured.

These values are those of an endless shoe with the usual make-up for the count. They need not be
exact: a card's luck averages zero whatever they are, and better ones only take more of it out.
"""

from functools import cache

import numpy as np

from blackjack_tui.simulator.arrays import Reals
from blackjack_tui.simulator.lookups import Lookups
from blackjack_tui.simulator.showdown import NATURAL, insurance_worth


class Prospects:
    """Each table has a row of ten values, one for each card that could come next."""

    def __init__(self, lookups: Lookups, shares: Reals, peek: bool) -> None:
        showdown, levels = lookups.showdown, len(shares)
        completes = showdown.after_card[:10] == NATURAL
        blackjack = shares @ completes.T
        """[level][up card]"""

        dealer = _dealer_values(lookups, shares)
        status = dealer[:, :, :10]
        dealer_rows = dealer[:, :, showdown.after_card]
        if peek:
            # Once checked, the hole card is none that makes a blackjack. See `Shoes.turn_hole`.
            lost = blackjack[:, None] * showdown.pays[:, NATURAL, None]
            status = (status - lost) / (1 - blackjack[:, None])
            dealer_rows[:, :, :10] -= status[..., None]
            dealer_rows[:, :, :10] *= ~completes
        self.dealer = _rows(dealer_rows)
        """[level][end][dealer's state]"""

        asked = _hand_values(lookups, shares, status)
        self.hand = _rows(asked[:, :, lookups.after_card])
        """[level][up card][node]"""

        beaten = showdown.pays[lookups.end[lookups.unplayed], NATURAL]
        self.swing = (beaten - asked if peek else 0 * asked).ravel()
        """[level][up card][node]: what the check changes by finding a blackjack."""
        chance = blackjack[..., None]
        checked = asked + chance * self.swing.reshape(asked.shape)
        dealt = np.take_along_axis(checked, lookups.early[:levels], 2)
        dealt += lookups.insures[:levels] * insurance_worth(chance)

        second = dealt[:, :, lookups.starts].swapaxes(1, 2)
        up = np.einsum("lfuc,lc->lfu", second, shares)
        self.second_card = _rows(second)
        """[level][first card][up card]"""
        self.up_card = _rows(up)
        """[level][first card]"""
        self.first_card = _rows(np.einsum("lfu,lu->lf", up, shares))
        """[level]"""


def _rows(values: Reals) -> Reals:
    return np.ascontiguousarray(values, dtype=np.float32).reshape(-1, 10)


def _dealer_values(lookups: Lookups, shares: Reals) -> Reals:
    """[level][end][dealer's state]"""
    showdown = lookups.showdown

    @cache
    def value(state: int) -> Reals:
        if not showdown.draws[state]:
            return np.tile(showdown.pays[:, state], (len(shares), 1))
        return _mean([value(after) for after in showdown.after_card[state].tolist()], shares)

    return np.stack([value(state) for state in range(len(showdown.draws))], axis=-1)


def _hand_values(lookups: Lookups, shares: Reals, status: Reals) -> Reals:
    """[level][up card][node], with the node's decision still to be made."""

    @cache
    def decided(node: int) -> Reals:
        if lookups.draws[node]:
            return _mean([asked(after) for after in lookups.after_card[node].tolist()], shares)
        if lookups.half[node] >= 0:
            return 2 * decided(int(lookups.half[node]))
        return status[:, lookups.end[node]]

    @cache
    def asked(node: int) -> Reals:
        turn = lookups.turn[: len(shares), :, node]
        value = np.empty(turn.shape)
        for after in set(turn.ravel().tolist()):
            np.copyto(value, decided(after), where=turn == after)
        return value

    return np.stack([asked(node) for node in range(lookups.size)], axis=-1)


def _mean(by_card: list[Reals], shares: Reals) -> Reals:
    mean: Reals = np.einsum("cl...,lc->l...", np.array(by_card), shares)
    return mean
