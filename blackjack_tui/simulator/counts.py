"""The count that the player reads off the cards seen, and how often a shoe passes each count."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from blackjack_tui.engine.cards import DECK, remaining
from blackjack_tui.engine.money import MAX_SPOTS
from blackjack_tui.simulator.arrays import Flags, Ints, Reals
from blackjack_tui.simulator.game import DECKS_TO, Game, usual_decks_to

_CHECKED_EVERY = 8
_KINDS = MAX_SPOTS + 1


class CountColumn(NamedTuple):
    """Rounds that are tallied together."""

    at: int
    hands: int


class Readings:
    """How many cards have been seen and what their tags come to are kept as one number, a mark.

    Each card adds its `stride` to the mark. `level`, `hands`, `leaves` and `column` are read by it.
    """

    def __init__(self, game: Game, counts: range) -> None:
        rules, counting = game.rules, game.counting
        tags = np.array(counting.tags)
        per_point = 2 if (tags % 1).any() else 1
        points = (tags * per_point).astype(np.intp)
        shoe = np.tile(points, rules.decks)
        sums = np.arange(shoe[shoe < 0].sum(), shoe[shoe > 0].sum() + 1)
        self.first_mark = int(-sums[0])
        self.stride = points + len(sums)
        """There is a stride for each card of `DECK`."""

        running = counting.first + sums / per_point
        unseen = np.arange(len(shoe), -1, -1)[:, None]
        step = DECKS_TO[counting.decks_to or usual_decks_to(rules.decks)]
        judged = np.maximum(1, (2 * unseen + step) // (2 * step)) * step
        divisor = judged if counting.balanced else np.full_like(judged, len(DECK))
        count = running * len(DECK) / divisor
        levels = (np.floor(count).clip(counts[0], counts[-1]) - counts[0]).astype(np.intp)
        self.level = levels.ravel()
        """A place in `counts`."""

        self.hands = np.array([game.hands(count) for count in counts], np.int8)[self.level]
        """How many the player takes in a round that begins here: none, if it is sat out."""
        self.hands[_below(running, judged, game.plays_from)] = 0
        self.leaves = _below(running, judged, game.stays_from)

        tallied = (self.level + counts[0]).clip(game.counts[0], game.counts[-1])
        chosen = tallied * _KINDS + self.hands
        self.shuts_out = not rules.mid_shoe_entry and game.plays_from is not None
        """Whether the player may come to watch the rest of a shoe, whatever its count."""
        every = np.array(game.counts) * _KINDS + np.arange(_KINDS)[:, None]
        met = np.isin(every, chosen)
        met[0] |= self.shuts_out
        kinds = np.sort(every[met])
        self.column = kinds.searchsorted(chosen)
        self.sat_out = kinds.searchsorted([column // _KINDS * _KINDS for column in kinds])
        """[column]: the column of the same count for a player who is shut out."""
        self.columns = [CountColumn(*divmod(kind, _KINDS)) for kind in kinds.tolist()]

        self.checkpoints = np.arange(0, rules.cut_card, _CHECKED_EVERY)
        """The depths at which a shoe's count is noted, to be set against `visits`."""
        chance = _chances(shoe, len(sums), self.first_mark, rules.cut_card)[self.checkpoints]
        columns = self.column.reshape(levels.shape)[self.checkpoints].ravel()
        self.visits = np.bincount(columns, chance.ravel(), len(self.columns))
        """[column]: at how many checkpoints a shoe is there, on average. This is exact."""

        at = levels[self.checkpoints].ravel()
        tag_left = (shoe.sum() - sums) / unseen[self.checkpoints]
        shift = np.bincount(at, (chance * (tag_left - shoe.mean())).ravel(), len(counts))
        often = np.bincount(at, chance.ravel(), len(counts))
        self.shares = _shares(points, shift / np.maximum(often, 1e-300))
        """[level][card]: the usual make-up of what is left."""


def _below(running: Reals, judged: Ints, least: Callable[[float], float] | None) -> Flags:
    """[mark]: whether the running count is under the least for the cards judged to be left."""
    limits = [least(cards / len(DECK)) if least else -np.inf for cards in judged.ravel().tolist()]
    # Rounded, so that a limit which is exactly whole is not taken for a hair more.
    return (running < np.round(limits, 9)[:, None]).ravel()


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
