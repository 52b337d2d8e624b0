"""Every first decision of a round at once, and from those the EV of the round."""

from itertools import combinations_with_replacement

import numpy as np

from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.cards import ACE, TEN, VALUES, Counts, card_of
from blackjack_tui.engine.legal import legal_moves
from blackjack_tui.engine.money import CHIP
from blackjack_tui.engine.rules import PAYOUTS, Rules
from blackjack_tui.engine.state import Hand, pose
from blackjack_tui.solver.dealer import NATURAL, UP_CARD
from blackjack_tui.solver.decision import check_cards
from blackjack_tui.solver.draws import Floats, all_draws
from blackjack_tui.solver.odds import Odds
from blackjack_tui.solver.splits import Split
from blackjack_tui.solver.tree import Tree

Start = tuple[int, int]
STARTS: list[Start] = [s for s in combinations_with_replacement(VALUES, 2) if s != (ACE, TEN)]


def orders(start: Start) -> int:
    return 1 if start[0] == start[1] else 2


def unplayed(rules: Rules, tree: Tree) -> Floats:
    """[up card]: what blackjacks win and lose, whatever the player decides."""
    draws, (pays, per) = all_draws(), PAYOUTS[rules.blackjack_pays]
    natural = tree.odds[:, draws.row(ACE, TEN)]
    lost = sum(orders(start) * tree.lost[draws.row(*start)] for start in STARTS)
    value: Floats = 2 * pays / per * (natural[UP_CARD] - natural[NATURAL]) - lost
    return value


def giving_up(rules: Rules, tree: Tree) -> Floats:
    """Surrendering early also saves half of each bet that a blackjack would have taken."""
    early = np.array([rules.surrenders_early(up) for up in VALUES])
    value: Floats = 0.5 * (early * tree.lost - tree.chance)
    return value


class WholeGame:
    def __init__(self, rules: Rules, counts: Counts, rough: bool = False) -> None:
        self.rules = rules
        shoe = np.array(counts, dtype=np.float64)
        check_cards(shoe, 0, 0, draws=True)
        self._odds = Odds(rules.hit_soft_17, shoe, None, room=21, rough=rough)
        self.tree = Tree(rules, (), self._odds.of)
        self._splits = {pair: self._split(pair) for pair in VALUES}
        self.values = self.first_moves(self.tree)
        """[two cards][legal move][up card]: joint values, as in `Tree`."""

    def player_ev(self) -> float:
        """The EV of a round under composition-dependent play, with insurance always declined."""
        ev = unplayed(self.rules, self.tree).sum()
        for start, values in self.values.items():
            ev += orders(start) * np.max(list(values.values()), axis=0).sum()
        return float(ev)

    def first_moves(self, tree: Tree) -> dict[Start, dict[Move, Floats]]:
        """Surrender is worth minus infinity against an up card that does not allow it."""
        allowed = np.array([self.rules.may_surrender(up) for up in VALUES])
        rows = np.array([all_draws().row(*start) for start in STARTS])
        values = {
            Move.HIT: tree.hit(rows),
            Move.STAND: tree.stand(rows),
            Move.DOUBLE: tree.double(rows),
            Move.SPLIT: np.array([self._splits[start[0]] for start in STARTS]),
            Move.SURRENDER: np.where(allowed, giving_up(self.rules, tree)[rows], -np.inf),
        }
        return {
            start: {move: values[move][index] for move in self._legal(start)}
            for index, start in enumerate(STARTS)
        }

    def _legal(self, start: Start) -> tuple[Move, ...]:
        return legal_moves(pose(self.rules, Hand(tuple(map(card_of, start)), CHIP), card_of(TEN)))

    def _split(self, pair: int) -> Floats:
        if self._odds.shoe[pair - 1] < 2:
            return np.zeros(len(VALUES))
        return Split(self.rules, self._odds, pair, undealt=2).value()
