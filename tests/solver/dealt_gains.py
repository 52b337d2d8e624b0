"""What index plays earn in real shoes, by a dealer and a player that share no code with the model.

The player keeps to the chart. Wherever an index would have changed the move, the two moves are
solved for the very cards that are left, which takes the luck out of the difference.
"""

from collections import Counter
from math import floor
from random import Random

from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.cards import ACE, DECK, TEN, best_total, remaining
from blackjack_tui.engine.rules import tray_grain
from blackjack_tui.solver.chart import INSURANCE, Spot
from blackjack_tui.solver.decision import analyse, insurance_ev
from blackjack_tui.solver.rows import Row


class Shoe:
    def __init__(self, rules, system, rng):
        self.cards = rng.sample(DECK * rules.decks, len(DECK) * rules.decks)
        self.unseen, self.system = list(remaining(rules.decks)), system
        self.running, self.grain = system.first_count(rules.decks), tray_grain(rules.decks)

    def show(self, card):
        self.unseen[card.value - 1] -= 1
        self.running += self.system.tag(card)
        return card.value

    def draw(self):
        return self.show(self.cards.pop())

    def count(self):
        decks = self.grain * max(1, floor(sum(self.unseen) / len(DECK) / self.grain + 0.5))
        return floor(self.running / decks if self.system.balanced else self.running)


def total(hand):
    return best_total(sum(hand), ACE in hand)


def dealt_gains(strategy, plays, rounds, seed=1):
    """Each play's gain a round, in chips with the ramp. For a table with a peek, and no Charlie."""
    rules, stake, rng = strategy.options.rules, strategy.options.bets.stake, Random(seed)
    gains, dealt = Counter(), 0
    while dealt < rounds:
        shoe = Shoe(rules, strategy.options.system, rng)
        while len(shoe.cards) > len(DECK) * rules.decks - rules.cut_card:
            bet, dealt = stake(shoe.count()), dealt + 1
            for play, gain in play_round(rules, strategy.chart, plays, shoe):
                gains[play] += bet * gain
    return [gains[play] / dealt for play in plays]


def play_round(rules, chart, plays, shoe):
    hands, up, hole = [[shoe.draw(), shoe.draw()]], shoe.draw(), shoe.cards.pop()
    for play in plays:
        if up == ACE and play.spot == INSURANCE and shoe.count() >= play.learnt:
            yield play, insurance_ev(shoe.unseen)
    over = [ACE, TEN] in (sorted(hands[0]), sorted([up, hole.value]))
    standing = False
    for hand in () if over else hands:
        move = Move.HIT
        while move in (Move.HIT, Move.SPLIT):
            if len(hand) == 1:
                hand.append(shoe.draw())
            if total(hand).points >= 21 or (len(hands) > 1 and hand[0] == ACE):
                break
            legal = legal_moves(rules, hand, len(hands))
            spot = Spot(Row.pair(hand[0]) if Move.SPLIT in legal else Row.of(total(hand)), up)
            move = chart.cells[spot].move(legal)
            for play in plays:
                moves = (play.below, play.at_or_above)
                if play.spot != spot or move not in moves or not set(moves) <= set(legal):
                    continue
                if (other := play.held(len(hand)).move(shoe.count())) is not move:
                    evs = analyse(rules, tuple(hand), up, shoe.unseen, moves, len(hands)).evs
                    yield play, evs[other] - evs[move]
            if move is Move.SPLIT:
                hands.append([hand.pop()])
            elif move in (Move.HIT, Move.DOUBLE):
                hand.append(shoe.draw())
        standing |= total(hand).points <= 21 and move is not Move.SURRENDER
    dealer = [up, shoe.show(hole)]
    while standing and rules.dealer_draws(total(dealer)):
        dealer.append(shoe.draw())


def legal_moves(rules, hand, hands):
    legal = [Move.HIT, Move.STAND]
    if len(hand) == 2:
        if rules.may_double(total(hand)) and (hands == 1 or rules.double_after_split):
            legal.append(Move.DOUBLE)
        if hand[0] == hand[1] and hands < rules.max_hands:
            legal.append(Move.SPLIT)
        if rules.surrender and hands == 1:
            legal.append(Move.SURRENDER)
    return legal
