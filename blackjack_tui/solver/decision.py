"""The EVs of one decision, on any shoe."""

import numpy as np

from blackjack_tui.engine.actions import ANSWERS, Move
from blackjack_tui.engine.cards import ACE, TEN, Counts
from blackjack_tui.engine.rules import PAYOUTS, Rules
from blackjack_tui.errors import UserError
from blackjack_tui.solver.dealer import NATURAL, UP_CARD
from blackjack_tui.solver.draws import PIPS, Floats
from blackjack_tui.solver.odds import Odds
from blackjack_tui.solver.results import DEALER_ENDINGS, Analysis, TooFewCardsError
from blackjack_tui.solver.splits import Split
from blackjack_tui.solver.tree import Tree, after_split

_HELD = np.zeros(1, np.intp)


def analyse(
    rules: Rules,
    hand: tuple[int, ...],
    up: int,
    unseen: Counts,
    moves: tuple[Move, ...],
    hands: int = 1,
    waiting: int = 0,
    rough: bool = False,
) -> Analysis:
    """Value `moves` for a hand of these card values. The hole card is one of `unseen`.

    After a split, `hands` is how many the seat has, and `waiting` how many hold one card. Where an
    early surrender is among the moves, all are valued from before the dealer's check.
    """
    offer = moves[0] in ANSWERS
    shoe = np.array(unseen, dtype=np.float64)
    check_cards(shoe, sum(hand), up, draws=Move.HIT in moves)
    shoe[up - 1] += 1
    room = 21 - (hand[0] if Move.SPLIT in moves else sum(hand))
    odds = Odds(rules.hit_soft_17, shoe, up, room, rough)
    tree = Tree(after_split(rules) if hands > 1 else rules, hand, odds.of)
    early = Move.SURRENDER in moves and rules.surrenders_early(up)
    checked = rules.peek and not offer and not early
    chances = (tree.chance if checked else tree.chance + tree.lost)[:, 0]
    chance, lost = float(chances[0]), 0.0 if checked else float(tree.lost[0, 0])
    if chance < 1e-12:
        raise UserError("solver.certain_blackjack")
    endings = tree.odds[:UP_CARD, 0, 0] / chance
    if checked:
        endings[NATURAL] = 0
    pays, per = PAYOUTS[rules.blackjack_pays]
    natural = pays / per * (1 - float(endings[NATURAL]))

    def ev(joint: Floats) -> float:
        return (float(joint[0]) - lost) / chance

    def value(move: Move) -> float:
        match move:
            case Move.STAND if hands == 1 and sorted(hand) == [ACE, TEN]:
                return natural
            case Move.STAND | Move.HIT | Move.DOUBLE:
                return ev(tree.value(move, _HELD)[0])
            case Move.SPLIT:
                return ev(Split(rules, odds, hand[0]).value(hands, waiting))
            case Move.SURRENDER:
                return -0.5
            case Move.INSURE:
                return insurance_ev(unseen)
            case Move.EVEN_MONEY:
                return 1.0
            case Move.DECLINE:
                return natural if Move.EVEN_MONEY in moves else 0.0

    survives = sum(chances[row] for row in tree.children[:, 0] if row < tree.size)
    bust = min(1.0, max(0.0, 1 - float(survives) / chance))
    dealer = dict(zip(DEALER_ENDINGS, endings.tolist(), strict=True))
    return Analysis({move: value(move) for move in moves}, bust, dealer)


def insurance_ev(unseen: Counts) -> float:
    """The side bet alone: half the first bet, paid 2:1 if the hole card is a ten."""
    return (3 * unseen[TEN - 1] / sum(unseen) - 1) / 2


def check_cards(shoe: Floats, pips: int, up: int, draws: bool) -> None:
    """Refuse a shoe whose pips might not see this hand and the dealer's to their ends."""
    needed = 17 - up
    if draws:
        # Drawing up to 21 must leave the dealer enough, and a bust must leave a hole card.
        needed = 21 - pips + max(needed, int(PIPS[shoe > 0].max(initial=0)))
    if shoe @ PIPS < needed:
        raise TooFewCardsError
