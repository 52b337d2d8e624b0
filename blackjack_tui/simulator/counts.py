"""The count that the player reads off the cards seen, and how often a shoe passes each count."""

import numpy as np

from blackjack_tui.engine.cards import DECK, remaining
from blackjack_tui.engine.rules import Rules
from blackjack_tui.simulator.arrays import Ints, Reals
from blackjack_tui.simulator.game import DECKS_TO, Counting

_CHECKED_EVERY = 8


class Readings:
    """How many cards have been seen and what their tags come to are kept as one number, a mark.

    Each card adds its `stride` to the mark, and `level` turns a mark into a place in `counts`.
    """

    def __init__(self, rules: Rules, counting: Counting, counts: range) -> None:
        tags = np.array(counting.tags)
        per_point = 2 if (tags % 1).any() else 1
        points = (tags * per_point).astype(np.int32)
        shoe = np.tile(points, rules.decks)
        sums = np.arange(shoe[shoe < 0].sum(), shoe[shoe > 0].sum() + 1)
        self.first_mark = int(-sums[0])
        self.stride = points + len(sums)
        """For each card of `DECK`."""

        running = counting.first + sums / per_point
        unseen = np.arange(len(shoe), -1, -1)[:, None]
        step = DECKS_TO[counting.decks_to]
        judged = np.maximum(1, (2 * unseen + step) // (2 * step)) * step
        divisor = judged if counting.balanced else np.full_like(judged, len(DECK))
        count = running * len(DECK) / divisor
        levels = (np.floor(count).clip(counts[0], counts[-1]) - counts[0]).astype(np.intp)
        self.level = levels.ravel()

        self.checkpoints = np.arange(0, rules.cut_card, _CHECKED_EVERY)
        """The depths at which a shoe's count is noted, to be set against `visits`."""
        chance = _chances(shoe, len(sums), self.first_mark, rules.cut_card)[self.checkpoints]
        at = levels[self.checkpoints].ravel()
        self.visits = np.bincount(at, chance.ravel(), len(counts)).astype(float)
        """[level]: at how many checkpoints a shoe is there, on average. This is exact."""

        tag_left = (shoe.sum() - sums) / unseen[self.checkpoints]
        shift = np.bincount(at, (chance * (tag_left - shoe.mean())).ravel(), len(counts))
        self.shares = _shares(points, shift / np.maximum(self.visits, 1e-300))
        """[level][card]: the usual make-up of what is left."""


def _chances(shoe: Ints, width: int, zero: int, depth: int) -> Reals:
    """[cards seen][sum of their tags], from the ways to choose that many cards with that sum."""
    ways = np.zeros((depth, width))
    ways[0, zero] = 1
    for taken, tag in enumerate(shoe.tolist(), 1):
        rows, low, high = min(taken, depth - 1), max(tag, 0), width + min(tag, 0)
        ways[1 : rows + 1, low:high] += ways[:rows, low - tag : high - tag]
    chances: Reals = ways / ways.sum(axis=1, keepdims=True)
    return chances


def _shares(points: Ints, shift: Reals) -> Reals:
    """Each card's share moves in proportion to its tag, until the mean tag has moved by `shift`."""
    spread = points - points.mean()
    weights = (1 + shift[:, None] * spread / spread.var()).clip(min=0)
    shares: Reals = weights @ np.eye(10).repeat(np.array(remaining(1), dtype=int), axis=0)
    shares /= shares.sum(axis=1, keepdims=True)
    return shares
