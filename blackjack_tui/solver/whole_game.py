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


class WholeGame:
    def __init__(self, rules: Rules, counts: Counts) -> None:
        self.rules = rules
        shoe = np.array(counts, dtype=np.float64)
        check_cards(shoe, 0, 0, draws=True)
        self._odds = Odds(rules.hit_soft_17, shoe, None, room=21)
        self.tree = Tree(rules, (), self._odds.of)
        self.values = {start: self._first_moves(start) for start in STARTS}
        """[two cards][legal move][up card]: joint values, as in `Tree`."""

    def player_ev(self) -> float:
        """The EV of a round under composition-dependent play, with insurance always declined."""
        draws, odds = all_draws(), self.tree.odds
        pays, per = PAYOUTS[self.rules.blackjack_pays]
        natural = draws.row(ACE, TEN)
        ev = 2 * pays / per * (odds[UP_CARD, natural] - odds[NATURAL, natural]).sum()
        for start, values in self.values.items():
            ev += orders(start) * np.max(list(values.values()), axis=0).sum()
            if self.rules.peek:
                ev -= orders(start) * odds[NATURAL, draws.row(*start)].sum()
        return float(ev)

    def _first_moves(self, start: Start) -> dict[Move, Floats]:
        tree, row = self.tree, np.array([all_draws().row(*start)])
        legal = legal_moves(pose(self.rules, Hand(tuple(map(card_of, start)), CHIP), card_of(TEN)))
        values = {
            Move.HIT: tree.hit(row)[0],
            Move.STAND: tree.stand(row)[0],
            Move.DOUBLE: tree.double(row)[0],
            Move.SURRENDER: -0.5 * tree.chance[row][0],
        }
        if Move.SPLIT in legal:
            values[Move.SPLIT] = self._split(start[0])
        return {move: values[move] for move in legal}

    def _split(self, pair: int) -> Floats:
        if self._odds.shoe[pair - 1] < 2:
            return np.zeros(len(VALUES))
        return Split(self.rules, self._odds, pair, undealt=2).value()
