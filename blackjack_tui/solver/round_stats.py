"""How far a round's result swings, and how many cards it takes, for a table and its chart.

The figures are those of an endless shoe. There, once the dealer's up card and ending are given,
all hands are independent, so the hands of a split and of neighbouring seats simply add up.
"""

from collections.abc import Mapping
from functools import cache

import numpy as np

from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.cards import (
    ACE,
    DECK,
    TEN,
    VALUES,
    Counts,
    best_total,
    card_of,
    remaining,
)
from blackjack_tui.engine.legal import legal_moves
from blackjack_tui.engine.money import CHIP
from blackjack_tui.engine.rules import PAYOUTS, Rules
from blackjack_tui.engine.state import Hand, pose
from blackjack_tui.solver.chart import Cell, Chart, RoundStats, Spot
from blackjack_tui.solver.draws import Floats
from blackjack_tui.solver.rows import Row
from blackjack_tui.solver.splits import most_hands

_SHARES = np.array(remaining(1)) / len(DECK)
_TILT = 0.001
_DEALER_POINTS = np.array([17, 18, 19, 20, 21, 0, 22])
"""The dealer's endings, by what a hand must beat: 0 for a bust, and 22 for a blackjack."""
_BUST, _NATURAL = 5, 6
_NET, _SQUARE, _DRAWN, _DECIDED = range(4)
"""A hand's figures, each [up card, dealer's ending]: the means of its result, of the square of
that and of the cards that it draws, and the chance that the dealer need not draw for it."""


def round_stats(rules: Rules, cells: Mapping[Spot, Cell], shares: Floats = _SHARES) -> RoundStats:
    """The figures for one chip a hand, played by these cells and never insured."""
    endings, dealer_draws = _dealer(rules, shares)
    chance = shares[:, None] * endings
    hand = _Player(rules, cells, shares).round()
    mean = (chance * hand[_NET]).sum()
    # With a blackjack the dealer never draws, and before any other ending the hands play alike.
    decided = hand[_DECIDED, :, _BUST]
    return RoundStats(
        variance=float((chance * hand[_SQUARE]).sum() - mean**2),
        covariance=float((chance * hand[_NET] ** 2).sum() - mean**2),
        hand_cards=float(2 + (chance * hand[_DRAWN]).sum()),
        dealer_draws=float(shares @ dealer_draws),
        decided=float(shares @ (dealer_draws * decided) / (shares @ dealer_draws)),
    )


def _dealer(rules: Rules, shares: Floats) -> tuple[Floats, Floats]:
    """Give each up card's chance of each ending, and its mean draws after the first two cards."""

    @cache
    def play(pips: int, has_ace: bool, cards: int) -> Floats:
        held, figures = best_total(pips, has_ace), np.zeros(len(_DEALER_POINTS) + 1)
        if rules.dealer_draws(held):
            after = [play(pips + v, has_ace or v == ACE, min(cards + 1, 3)) for v in VALUES]
            figures += shares @ after
            figures[-1] += cards >= 2
        elif held.points == 21 and cards == 2:
            figures[_NATURAL] = 1
        else:
            figures[min(held.points - 17, _BUST)] = 1
        return figures

    by_up = np.array([play(up, up == ACE, 1) for up in VALUES])
    return by_up[:, :-1], by_up[:, -1]


def count_lag(rules: Rules, chart: Chart, tags: Counts) -> float:
    """Find how far the running count is from its mean when a round starts, early in a shoe.

    High cards make short rounds, so more rounds start after high cards than after low ones.
    """
    tilted = round_stats(rules, chart.cells, _SHARES * (1 + _TILT * np.array(tags)))
    return (1 - tilted.cards_a_round() / chart.round.cards_a_round()) / _TILT


class _Player:
    def __init__(self, rules: Rules, cells: Mapping[Spot, Cell], shares: Floats) -> None:
        self._rules, self._cells, self._shares = rules, cells, shares
        self._known: dict[object, Floats] = {}

    def round(self) -> Floats:
        """The figures of one seat, from before its first two cards."""
        firsts = [[self._first_hand(min(a, b), max(a, b)) for b in VALUES] for a in VALUES]
        return self._mean([self._mean(row) for row in firsts])

    def _first_hand(self, low: int, high: int) -> Floats:
        rules = self._rules
        if (low, high) == (ACE, TEN):
            pays, per = PAYOUTS[rules.blackjack_pays]
            return _ended(np.where(_DEALER_POINTS > 21, 0, pays / per), decided=True)
        figures = self._play((low, high)).copy()
        for up in VALUES:
            gave_up = figures[_NET, up - 1, _NATURAL] == -0.5 and rules.surrenders_early(up)
            if rules.hole_card != "ENHC" and not gave_up:
                figures[[_NET, _SQUARE], up - 1, _NATURAL] = -1, 1
        if rules.peek:
            figures[_DRAWN, :, _NATURAL] = 0
        return figures

    def _play(self, values: tuple[int, ...], split: bool = False) -> Floats:
        """The figures of a hand that is played out. A split hand is not split again here."""
        held, rules = best_total(sum(values), ACE in values), self._rules
        if held.points > 21:
            return _ended(-1, decided=True)
        size = min(len(values), max(3, rules.charlie))
        pair = size == 2 and values[0] == values[1] and not split
        likeness = held, size, pair, split, split and values[0] == ACE
        if likeness not in self._known:
            hand = Hand(tuple(map(card_of, values)), CHIP, split=split)
            legal = legal_moves(pose(rules._replace(max_hands=1 + pair), hand, card_of(TEN)))
            moves = [Move.STAND] * len(VALUES)
            if len(legal) > 1:
                row = Row.pair(values[0]) if pair else Row.of(held)
                moves = [self._cells[Spot(row, up)].move(legal) for up in VALUES]
            after = {move: self._after(move, values, split) for move in dict.fromkeys(moves)}
            by_up = [after[move][:, up] for up, move in enumerate(moves)]
            self._known[likeness] = np.stack(by_up, axis=1)
        return self._known[likeness]

    def _after(self, move: Move, values: tuple[int, ...], split: bool) -> Floats:
        match move:
            case Move.HIT:
                return self._drawing([self._play((*values, value), split) for value in VALUES])
            case Move.DOUBLE:
                return self._drawing([self._stand((*values, value), split, 2) for value in VALUES])
            case Move.SPLIT:
                return self._split(values[0])
            case Move.SURRENDER:
                return _ended(-0.5, decided=True)
        return self._stand(values, split, 1)

    def _stand(self, values: tuple[int, ...], split: bool, stake: int) -> Floats:
        points = best_total(sum(values), ACE in values).points
        charlie = 0 < self._rules.charlie <= len(values) and not split
        return _stood(points, charlie, stake)

    def _split(self, pair: int) -> Floats:
        """A pair that is split once is split again as often as the table allows."""
        dealt = np.array([self._play((pair, value), split=True) for value in VALUES])
        dealt[:, _DRAWN] += 1
        paired, last = self._shares[pair - 1], self._mean(list(dealt))
        unpaired = (last - paired * dealt[pair - 1]) / (1 - paired)

        @cache
        def play_out(waiting: int, hands: int) -> Floats:
            if not waiting:
                return _ended(0, decided=True)
            if hands == most_hands(self._rules, pair):
                return _together(last, play_out(waiting - 1, hands))
            figures: Floats = (1 - paired) * _together(unpaired, play_out(waiting - 1, hands))
            figures += paired * play_out(waiting + 1, hands + 1)
            figures[_DRAWN] += paired
            return figures

        return play_out(2, 2)

    def _mean(self, by_card: list[Floats]) -> Floats:
        mean: Floats = np.einsum("c,cfue->fue", self._shares, np.array(by_card))
        return mean

    def _drawing(self, by_card: list[Floats]) -> Floats:
        figures = self._mean(by_card)
        figures[_DRAWN] += 1
        return figures


@cache
def _stood(points: int, charlie: bool, stake: int) -> Floats:
    if points > 21:
        return _ended(-stake, decided=True)
    return _ended(stake * np.sign((21.5 if charlie else points) - _DEALER_POINTS), charlie)


def _ended(net: Floats | float, decided: bool) -> Floats:
    figures = np.zeros((4, len(VALUES), len(_DEALER_POINTS)))
    figures[_NET], figures[_SQUARE], figures[_DECIDED] = net, net * net, decided
    return figures


def _together(one: Floats, other: Floats) -> Floats:
    both: Floats = one + other
    both[_SQUARE] += 2 * one[_NET] * other[_NET]
    both[_DECIDED] = one[_DECIDED] * other[_DECIDED]
    return both
