"""The exact value of a split, for one strategy that every split hand follows.

That strategy is the best one for a hand that knows only that its pair was split. Under a fixed
strategy the other hands matter only through which of their second cards were pair cards. Writing
t for "one more pair card came out", each hand's share is a polynomial in t, and "not a pair card"
is 1 − t. `Odds.of` applies a whole polynomial in one pass.
"""

from functools import cache

import numpy as np

from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.cards import ACE, VALUES, card_of
from blackjack_tui.engine.legal import legal_moves
from blackjack_tui.engine.money import CHIP
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.state import Hand, pose
from blackjack_tui.solver.draws import PIPS, Flags, Floats, Ints, all_draws
from blackjack_tui.solver.odds import Odds
from blackjack_tui.solver.results import TooFewCardsError
from blackjack_tui.solver.tree import Tree, after_split, chance_played, returns

_UNPAIRED, _PAIRED = 0, 1


class Split:
    """Values are [up card], joint with the up card and the dealer's check as in `Tree`."""

    def __init__(self, rules: Rules, odds: Odds, pair: int, undealt: int = 0) -> None:
        """If the pair's two cards are `undealt`, values are joint with their coming out too."""
        self._rules, self._odds, self._pair, self._undealt = rules, odds, pair, undealt
        self._shoe = odds.shoe - undealt * (pair == PIPS)
        self._limit = most_hands(rules, pair)
        self._tree = tree = Tree(
            after_split(rules), (pair,), lambda rows, held: self._odds_of(rows, [1.0])
        )
        self._seconds = seconds = all_draws().children[:, 0]

        may_hit, may_double = _allowed(rules, pair)
        options = np.stack(
            [
                tree.stand(seconds),
                np.where(may_hit, tree.hit(seconds), -np.inf),
                np.where(may_double, tree.double(seconds), -np.inf),
            ]
        )
        choice = options.argmax(axis=0)
        self._one_hand: Floats = options.max(axis=0).sum(axis=0)
        self._hits, self._doubles = tree.hits.copy(), tree.doubles.copy()
        self._hits[seconds], self._doubles[seconds] = choice == 1, choice == 2

    def value(self, hands: int = 1, waiting: int = 0) -> Floats:
        """What splitting brings, with `hands` in play and `waiting` of them yet to be dealt to.

        Splitting again may use up a split that a waiting hand wanted, and is charged for that.
        """
        self._check_cards(waiting + 2, hands + 1)
        return self._total(waiting + 2, hands + 1) - self._total(waiting, hands)

    def _total(self, waiting: int, hands: int) -> Floats:
        """The better of never and always splitting again, for hands that hold one card each."""
        never = waiting * self._one_hand
        if not waiting or hands >= self._limit:
            return never
        always = np.zeros_like(never)
        finals, stakes = self._endings()
        for kind, weights in enumerate(hand_shares(waiting, hands, self._limit)):
            ends, staked = finals[:, kind], stakes[:, kind]
            rows = np.flatnonzero(ends.any(axis=1) | staked.any(axis=1))
            odds = self._odds_of(rows, weights)
            always += (ends[rows] * returns(odds, self._tree.points[rows])).sum(axis=0)
            always -= (staked[rows] * chance_played(self._rules, odds)).sum(axis=0)
        return np.maximum(never, always)

    def _odds_of(self, rows: Ints, weights: list[float]) -> Floats:
        return self._odds.of(
            rows, held=self._pair, pair=self._pair, weights=[0.0] * self._undealt + weights
        )

    def _endings(self) -> tuple[Floats, Floats]:
        """[row, second card unpaired or paired, up card]: bets that end there, and that start."""
        tree, seconds = self._tree, self._seconds
        starts = np.zeros((tree.size, 2, tree.chance.shape[1]))
        starts[seconds, np.where(self._pair == PIPS, _PAIRED, _UNPAIRED)] = 1
        reached = tree.reach(starts, self._hits[:, None])
        finals = np.zeros((tree.size + 1, *starts.shape[1:]))
        finals[:-1] = reached * ~(self._hits | self._doubles)[:, None]
        rows = np.flatnonzero(self._doubles.any(axis=1))
        doubled = reached[rows] * self._doubles[rows, None]
        for children in tree.children[:, rows]:
            finals[children] += 2 * doubled
        starts[rows] += doubled
        return finals[:-1], starts

    def _check_cards(self, waiting: int, hands: int) -> None:
        """Refuse unless the shoe has pips enough for every hand's longest run and the dealer."""
        resplits = min(max(self._limit - hands, 0), int(self._shoe[self._pair - 1]))
        pips = float(self._shoe @ PIPS) - resplits * self._pair - 17
        if pips >= (waiting + resplits) * 30:
            return
        tree = self._tree
        drawing = self._hits.copy()
        drawing[0] = True
        start = np.zeros_like(tree.chance)
        start[0] = 1
        drawn_to = (tree.reach(start, drawing) > 0) & (drawing | self._doubles)
        highest = tree.pips[(drawn_to & (tree.chance > 0)).any(axis=1)].max(initial=self._pair)
        if pips < (waiting + resplits) * (highest + PIPS[self._shoe > 0].max() - self._pair):
            raise TooFewCardsError


def most_hands(rules: Rules, pair: int) -> int:
    return 2 if pair == ACE and not rules.resplit_aces else rules.max_hands


@cache
def _allowed(rules: Rules, pair: int) -> tuple[Flags, Flags]:
    """[second card, 1]: whether a split hand may hit, and whether it may double."""
    hands = [Hand((card_of(pair), card_of(second)), CHIP, split=True) for second in VALUES]
    legal = [legal_moves(pose(rules, hand, card_of(pair))) for hand in hands]
    hit, double = (np.array([[m in moves] for moves in legal]) for m in (Move.HIT, Move.DOUBLE))
    return hit, double


@cache
def hand_shares(waiting: int, hands: int, limit: int) -> list[list[float]]:
    """The polynomials in t for a hand whose second card is unpaired, and for a paired one."""
    shares = np.zeros((2, 2 * limit))

    def deal(waiting: int, hands: int, history: Floats) -> None:
        if hands >= limit:
            shares[:] += waiting * history
        elif waiting:
            paired = np.roll(history, 1)
            deal(waiting + 1, hands + 1, paired)
            shares[_UNPAIRED] += history
            deal(waiting - 1, hands, history - paired)

    deal(waiting, hands, np.eye(2 * limit)[0])
    return [list(share) for share in shares]
