"""What an index play earns a player who is alone at the table.

The bet goes by the count before the deal, and the play by the count once the hand is out. In one
or two decks those few cards move the count a long way, so the two are kept apart.
"""

from collections import defaultdict
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

import numpy as np

from blackjack_tui.engine.cards import DECK
from blackjack_tui.engine.rules import tray_grain
from blackjack_tui.solver.count_spread import CountSpread
from blackjack_tui.solver.draws import Floats
from blackjack_tui.solver.index_plays import IndexPlay
from blackjack_tui.solver.typical_hands import Hands

_DEPTHS, _DEVIATIONS = 24, 4
_RARE = 0.003


class Dealt(NamedTuple):
    """For each way that a round can start, once a hand of some kind is on the table."""

    chance: Floats
    true: Floats
    """The exact true count."""
    whole: Floats
    """The whole count that the player has."""


class Rounds:
    """The ways that a round can start: the cards seen, and the running count that they make."""

    def __init__(self, spread: CountSpread, cards_a_round: float, count_lag: float) -> None:
        self._spread, self._count_lag = spread, count_lag
        # The first round starts at the very top, and the later ones at any depth past it.
        later = np.arange(3, max(4, spread.rules.cut_card))
        spans = np.array_split(later, min(_DEPTHS, len(later)))
        step = 0.5 if spread.balanced and any(tag % 1 for tag in spread.tags) else 1
        starts = [(0, 0.0, 1.0, cards_a_round)]
        for span in spans:
            seen = int(span[len(span) // 2])
            deviation, drifted = spread.deviation(seen), spread.drift * seen
            most = round(_DEVIATIONS * deviation / step)
            sums = round(drifted) + step * np.arange(-most, most + 1)
            starts += [(seen, total - drifted, deviation, len(span)) for total in sums]
        self._seen, self._ahead, self._deviation, weight = np.array(starts).T
        _, self._depth = np.unique(self._seen, return_inverse=True)
        self._weight = weight / (cards_a_round + len(later))
        self._dealt = cache(self._deal)
        self._before = self._dealt(0, 0.0)

    def gains(self, hands: Hands, gain: Callable[[Floats, Floats], Floats]) -> Floats:
        """Give each start's gain, from `gain` at an exact true count and the player's own count."""
        kinds: dict[tuple[int, float], float] = defaultdict(float)
        for hand, weight in hands.weights.items():
            tags = sum(self._spread.tags[value - 1] for value in (*hand, hands.up))
            kinds[len(hand) + 1, round(tags, 9)] += weight
        rare = _RARE * sum(kinds.values())
        usual = {kind: weight for kind, weight in kinds.items() if weight > rare}
        gains: Floats = np.zeros_like(self._weight)
        for kind, weight in usual.items():
            dealt = self._dealt(*kind)
            gains += weight * dealt.chance * gain(dealt.true, dealt.whole)
        gains /= sum(usual.values())
        return gains

    def credited(self, play: IndexPlay, gains: Floats) -> IndexPlay:
        """The play with its gains: in all, by the count that is bet on, and by the true count."""
        before, reach = self._before, self._spread.reach
        lowest = int(before.whole.min())
        parts = enumerate(np.bincount(before.whole.astype(int) - lowest, gains).tolist(), lowest)
        by_count = tuple((count, gain) for count, gain in parts if gain > 1e-12)

        trues, which = np.unique(before.true.round().clip(-reach, reach), return_inverse=True)
        each = np.bincount(which, gains) / np.bincount(which, before.chance)
        filled = enumerate(np.interp(range(-reach, reach + 1), trues, each).tolist(), -reach)
        by_true = tuple((true, gain) for true, gain in filled if gain > 1e-9)
        return play._replace(gain=sum(dict(by_count).values()), by_count=by_count, by_true=by_true)

    def _deal(self, cards: int, tags: float) -> Dealt:
        """A hand of so many cards, whose balanced tags come to this."""
        spread = self._spread
        # A hand of high cards is likelier to follow low ones.
        usual = -tags * self._seen / (spread.size - cards)
        usual += self._count_lag * (1 - self._seen / spread.size)
        chance = np.exp(-0.5 * ((self._ahead - usual) / self._deviation) ** 2)
        chance *= self._weight / np.bincount(self._depth, chance)[self._depth]
        seen, ahead = self._seen + cards, self._ahead + tags
        left = np.maximum(spread.size - seen, 1)
        if spread.balanced:
            grain = tray_grain(spread.rules.decks) * len(DECK)
            judged = np.maximum(np.floor(left / grain + 0.5), 1) * grain
            count = ahead * len(DECK) / judged
        else:
            count = spread.start + spread.drift * seen + ahead
        # Rounded, so that a count which is exactly whole is not taken for a hair less.
        return Dealt(chance, ahead * len(DECK) / left, np.floor(count.round(6)))
