"""Every state that a hand can be in, and where each card and each move takes it.

The reducer is asked about one example of each state, so no rule is written here a second time.
"""

from collections.abc import Hashable, Iterator
from typing import NamedTuple

from blackjack_tui.engine.actions import STEP, Deal, Decide, Move
from blackjack_tui.engine.cards import ACE, TEN, VALUES, Card, card_of, total
from blackjack_tui.engine.money import CHIP
from blackjack_tui.engine.reducer import reduce
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.state import Hand, Outcome, Phase, Seat, State, View, new_table, pose

CARDS = tuple(map(card_of, VALUES))
_ACE = card_of(ACE)
_SMALL = card_of(2)
"""As the dealer's second card it never makes a blackjack, and never ends the dealer's turn."""
_STACK = 100 * CHIP
_OTHER_HAND = Hand(CARDS[-3:], CHIP, split=True, outcome=Outcome.BUST, net=-CHIP)


class Open(NamedTuple):
    """A hand that takes a card, unless a move says otherwise."""

    hand: Hand
    hands: int
    """How many the seat holds."""
    asked: bool
    """False where the card is owed: after a double or a split."""


class Done(NamedTuple):
    hand: Hand
    waits: bool
    """The dealer must draw for it."""


class Parted(NamedTuple):
    """A pair that has just been split."""

    half: int
    """The node from which each of the seat's waiting hands now starts."""


Node = Open | Done | Parted


class HandGraph:
    """Nodes are numbered as they are met, and hands that play alike share one."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.nodes: list[Node] = []
        self.after_card: dict[int, list[int]] = {}
        self._numbers: dict[Hashable, int] = {}
        self._moves: dict[tuple[int, Move], int] = {}
        self.starts = [self._deal_to(Hand((card,), CHIP), 1) for card in CARDS]
        """[first card][second card]"""

    def after_move(self, number: int, move: Move, view: View) -> int:
        """The node that a move leads to. `view` has the question that it answers."""
        if move is Move.HIT:
            return number
        if (number, move) not in self._moves:
            after = reduce(State(view, ()), Decide(move, view.decision)).view
            seat = after.seats[0]
            if after.phase is not Phase.DRAW:
                node = self._done(seat.hands[view.hand])
            else:
                node = self._open(Open(after.active, len(seat.hands), asked=False))
                if move is Move.SPLIT:
                    node = self._number(("parted", node), Parted(node))
            self._moves[number, move] = node
        return self._moves[number, move]

    def unplayed(self, number: int) -> int:
        """The node at which a first hand ends if the dealer's check finds a blackjack."""
        node = self.nodes[number]
        return self._done(node.hand) if isinstance(node, Open) else number

    def questions(self, hand: Hand, hands: int, up: Card) -> Iterator[View]:
        """What a hand is asked, up to its turn, if it declines every offer on the way."""
        if hand.split or len(hand.cards) > 2 or up.value not in (ACE, TEN):
            if not hand.blackjack:
                yield self._posed(hand, hands, up, Phase.TURN)
            return
        first, second = hand.cards
        table = new_table(self.rules, _STACK, (first, up, second, _SMALL))
        state = reduce(table, Deal((CHIP,)))
        while (view := state.view).phase not in (Phase.TURN, Phase.REVEAL):
            if view.asking:
                yield view
            state = reduce(state, Decide(Move.DECLINE, view.decision) if view.asking else STEP)
        if view.asking:
            yield view

    def _deal_to(self, hand: Hand, hands: int) -> list[int]:
        return [self._dealt(hand, hands, card) for card in CARDS]

    def _dealt(self, hand: Hand, hands: int, card: Card) -> int:
        likeness = "dealt", self._likeness(hand._replace(cards=(*hand.cards, card)), hands)
        if likeness not in self._numbers:
            # Under an ace, a hand is left open to a blackjack wherever the rules allow one.
            view = self._posed(hand, hands, _ACE, Phase.DRAW)
            after = reduce(State(view, (card,) * (view.dealt + 1)), STEP).view
            grown = after.seats[0].hands[view.hand]
            self._numbers[likeness] = (
                self._open(Open(grown, hands, asked=True)) if after.asking else self._done(grown)
            )
        return self._numbers[likeness]

    def _open(self, node: Open) -> int:
        number = self._number(self._likeness(node.hand, node.hands), node)
        if number not in self.after_card:
            self.after_card[number] = self._deal_to(node.hand, node.hands)
        return number

    def _done(self, hand: Hand) -> int:
        view = self._posed(hand, 1, _ACE, Phase.REVEAL)
        state = State(view, (_SMALL,) * (view.dealt + 1), _SMALL if view.hole_down else None)
        waits = reduce(state, STEP).view.phase is Phase.DEALER
        # No dealer stands on less than 17, so all lower totals fare alike.
        points = max(16, total(hand.cards).points) if waits else 0
        likeness = "done", points, hand.bet, hand.outcome, hand.blackjack
        return self._number(likeness, Done(hand, waits))

    def _number(self, likeness: Hashable, node: Node) -> int:
        if likeness not in self._numbers:
            self._numbers[likeness] = len(self.nodes)
            self.nodes.append(node)
        return self._numbers[likeness]

    def _likeness(self, hand: Hand, hands: int) -> Hashable:
        """All that the rules and a strategy may ask of a hand that is not yet closed."""
        points, size = total(hand.cards), len(hand.cards)
        if points.points > 21:
            return "bust", hand.doubled
        if size > 2 and not (self.rules.charlie or self.rules.double_after_hit):
            return points, hand.doubled
        if hand.split or not self.rules.charlie:
            size = min(size, 3)
        may_part = (hand.cards[0].value, hands) if size == 1 or hand.pair else None
        split_ace = hand.split and hand.cards[0].value == ACE
        return points, size, may_part, hand.split, split_ace, hand.doubled

    def _posed(self, hand: Hand, hands: int, up: Card, phase: Phase) -> View:
        """The hand as the last of a seat's, so that nothing else is left to play."""
        seat = Seat(bet=CHIP, hands=(*[_OTHER_HAND] * (hands - 1), hand))
        return pose(self.rules, hand, up).at(phase, (seat,), 0, hands - 1)
