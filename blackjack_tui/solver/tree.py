"""Standing, hitting and doubling, for a hand and everything that it can grow into.

Every figure is joint: it is already multiplied by the chance of one order of the drawn cards, of
the up card and, when the dealer checks, of no blackjack. Dividing by `chance` gives an EV. From
before the check, a value is worth `lost` less, and is divided by `chance` and `lost` together.
"""

from collections.abc import Callable

import numpy as np

from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.cards import ACE, Total, best_total
from blackjack_tui.engine.rules import Rules
from blackjack_tui.solver.dealer import BUST, NATURAL, UP_CARD
from blackjack_tui.solver.draws import Flags, Floats, Ints, all_draws

_POINTS = np.array([[best_total(pips, ace).points for ace in (False, True)] for pips in range(22)])
# [dealer's ending, player's total]: what comes back for each chip staked.
_RETURNS = np.vstack([np.sign(np.arange(22) - np.arange(17, 22)[:, None]) + 1.0, np.full(22, 2.0)])


def returns(odds: Floats, points: Ints) -> Floats:
    """What standing brings back, stake included. A bust or a dealer's blackjack brings nothing."""
    result: Floats = np.einsum("eru,er->ru", odds[: BUST + 1], _RETURNS[:, points])
    return result


def chance_played(rules: Rules, odds: Floats) -> Floats:
    """The chance that the hand's stakes are played for. This is all that `ENHC` changes.

    Under `OBO`, as after a check, a blackjack takes the first bet whatever the player does.
    """
    chance: Floats = odds[UP_CARD] if rules.hole_card == "ENHC" else odds[UP_CARD] - odds[NATURAL]
    return chance


def after_split(rules: Rules) -> Rules:
    """The rules that a split hand's `Tree` grows by."""
    doubles = rules.double_after_hit and rules.double_after_split
    return rules._replace(charlie=0, double_after_hit=doubles)


class Tree:
    """Arrays are [row of `all_draws`, up card]. Row 0 is the hand as it is held."""

    def __init__(
        self, rules: Rules, held: tuple[int, ...], odds: Callable[[Ints, int], Floats]
    ) -> None:
        """`odds` is `Odds.of`, for a shoe that the held cards have left."""
        draws = all_draws()
        self.room = 21 - sum(held)
        self.size = size = draws.starts[self.room + 1]
        has_ace = (draws.counts[:size, 0] > 0) | (ACE in held)
        self.pips: Ints = draws.pips[:size] + sum(held)
        self.points: Ints = _POINTS[self.pips, has_ace.astype(np.intp)]
        self.cards: Ints = draws.sizes[:size] + len(held)
        self.odds = odds(np.arange(size), sum(held))
        self.chance = chance_played(rules, self.odds)
        self.lost: Floats = np.where(rules.hole_card == "ENHC", 0.0, self.odds[NATURAL])
        """What `chance` leaves out: the first bet lost to a blackjack, and nothing more."""

        # One more row, of zeros, stands for every bust.
        self.children: Ints = np.minimum(draws.children[:, :size], size)
        self._stand = np.zeros((size + 1, self.chance.shape[1]))
        self._stand[:size] = returns(self.odds, self.points)
        self.may_hit: Flags = (self.points < 21)[:, None]
        if rules.charlie:
            won = np.flatnonzero(self.cards >= rules.charlie)
            self._stand[won] = 2 * (self.odds[UP_CARD, won] - self.odds[NATURAL, won])
            self.may_hit[won] = False

        best = self._stand.copy()
        self.doubles: Flags = np.zeros(self.chance.shape, np.bool_)
        """Where it is best to double with three cards or more."""
        if rules.double_after_hit:
            rows = self._late_doubles(rules)
            best[rows] = np.maximum(best[rows], self.double(rows) + self.chance[rows])
            self.doubles[rows] = best[rows] > self._stand[rows]
        self._hit = np.zeros_like(self.chance)
        unhit = best[:size].copy()
        for pips in range(self.room - 1, -1, -1):
            level = draws.level(pips)
            hit = best.take(self.children[:, level], axis=0).sum(axis=0, out=self._hit[level])
            np.maximum(best[level], hit, out=best[level], where=self.may_hit[level])
        self.hits: Flags = (self._hit > unhit) & self.may_hit
        self.doubles &= ~self.hits

    def _late_doubles(self, rules: Rules) -> Ints:
        """The rows of three cards or more that may double."""
        allowed = [[rules.may_double(Total(n, soft)) for soft in (False, True)] for n in range(22)]
        soft = (self.points != self.pips).astype(np.intp)
        return np.flatnonzero(
            np.array(allowed)[self.points, soft] & self.may_hit[:, 0] & (self.cards > 2)
        )

    def stand(self, rows: Ints) -> Floats:
        return self._stand[rows] - self.chance[rows]

    def hit(self, rows: Ints) -> Floats:
        return self._hit[rows] - self.chance[rows]

    def double(self, rows: Ints) -> Floats:
        value: Floats = 2 * (self._stand[self.children[:, rows]].sum(axis=0) - self.chance[rows])
        return value

    def value(self, move: Move, rows: Ints) -> Floats:
        return {Move.HIT: self.hit, Move.STAND: self.stand, Move.DOUBLE: self.double}[move](rows)

    def reach(self, start: Floats, hits: Flags) -> Floats:
        """In how many orders each row is reached from `start`, hitting where `hits` says."""
        draws = all_draws()
        parents = np.minimum(draws.parents[:, : self.size], self.size)
        reached = start.copy()
        onward = np.zeros((self.size + 1, *start.shape[1:]))
        for pips in range(self.room + 1):
            level = draws.level(pips)
            reached[level] += onward.take(parents[:, level], axis=0).sum(axis=0)
            np.multiply(reached[level], hits[level], out=onward[level])
        return reached
