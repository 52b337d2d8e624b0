"""Scripted players for the exam, and what each truly costs, worked out apart from the exam.

A player is a function from a hand, as it is seen, to the chance of each move that they might make
in place of the chart's. A move that is not legal is taken back for the chart's.
"""

from collections import defaultdict
from functools import cache
from random import Random
from typing import NamedTuple

from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.cards import ACE, TEN, VALUES, best_total, card_of, remaining
from blackjack_tui.engine.legal import legal_moves
from blackjack_tui.engine.state import Hand, Phase, pose
from blackjack_tui.solver.decision import analyse
from blackjack_tui.training.exam import MOST_HANDS, Exam
from blackjack_tui.training.rehearsal import Rehearsal

HIT, STAND, DOUBLE, SPLIT, SURRENDER = Move.HIT, Move.STAND, Move.DOUBLE, Move.SPLIT, Move.SURRENDER
WEAK, STRONG, STIFF = range(2, 7), (7, 8, 9, TEN, ACE), range(12, 17)


class Seen(NamedTuple):
    """A decision as a scripted player sees it."""

    values: tuple
    up: int
    split: bool
    legal: tuple
    right: Move
    plain: Move
    """The better of hitting and standing."""
    hard: int
    soft: int
    pair: int
    """These three are 0 for a hand of another kind, and at an offer."""


def seen_in(view, chart):
    legal, cell = legal_moves(view), chart.cell_of(view)
    values = tuple(card.value for card in view.active.cards)
    points, soft = best_total(sum(values), ACE in values)
    known = (values, view.dealer[0].value, view.active.split, legal, cell.move(legal))
    if view.phase is Phase.OFFER:
        return Seen(*known, Move.DECLINE, 0, 0, 0)
    pair = values[0] if SPLIT in legal else 0
    by_total = cell.move(legal) is not SPLIT
    hard = points if by_total and not soft else 0
    plain = cell.move([move for move in (HIT, STAND) if move in legal])
    return Seen(*known, plain, hard, points if by_total and soft else 0, pair)


def chances(player, hand):
    """The chance of each wrong move."""
    moves = player(hand)
    return {move: p for move, p in moves.items() if move in hand.legal and move is not hand.right}


def plays(move, when, often=1.0):
    return lambda hand: {move: often} if when(hand) else {}


def skips(move, when=lambda hand: True, often=1.0):
    """Hits or stands, whichever is better, where the chart says `move`."""
    return lambda hand: {hand.plain: often} if hand.right is move and when(hand) else {}


def flips(when, often=1.0):
    """Hits for a stand, and stands for a hit."""
    other = {HIT: STAND, STAND: HIT}
    return lambda hand: {other[hand.right]: often} if hand.right in other and when(hand) else {}


def wrong_keys(often):
    return lambda hand: dict.fromkeys(hand.legal, often / (len(hand.legal) - 1))


def both(first, second):
    return lambda hand: chances(first, hand) or second(hand)


def insures(often=1.0):
    return lambda hand: {Move.INSURE: often, Move.EVEN_MONEY: often}


def _timid_after_a_split(hand):
    if not hand.split:
        return {}
    return {STAND if best_total(sum(hand.values), ACE in hand.values).points >= 12 else HIT: 1.0}


def _knows_the_s17_chart(hand):
    if hand.right is DOUBLE and (hand.hard, hand.soft, hand.up) in (
        (11, 0, ACE),
        (0, 18, 2),
        (0, 19, 6),
    ):
        return {hand.plain: 1.0}
    if hand.right is SURRENDER and hand.up == ACE and hand.hard != 16:
        return {hand.plain: 1.0}
    return {}


FIRST_PLAYERS = {
    "perfect": lambda hand: {},
    "knows the S17 chart": _knows_the_s17_chart,
    "stands on soft 18": plays(STAND, lambda h: h.soft == 18),
    "never surrenders": skips(SURRENDER),
    "never doubles a soft hand": skips(DOUBLE, lambda h: h.soft),
    "stands on 12 against 2 and 3": plays(STAND, lambda h: h.hard == 12 and h.up in (2, 3)),
    "skips 1 double in 18": skips(DOUBLE, often=1 / 18),
    "1 wrong key in 700": wrong_keys(1 / 700),
    "always insures": insures(),
    "timid after a split": _timid_after_a_split,
    "never splits": skips(SPLIT),
    "stands on stiffs against a 7": plays(STAND, lambda h: h.hard in STIFF and h.up == 7),
    "splits tens against 5 and 6": plays(SPLIT, lambda h: h.pair == TEN and h.up in (5, 6)),
    "doubles 12 against a weak card": plays(DOUBLE, lambda h: h.hard == 12 and h.up in WEAK),
    "hits 17 against a 10": plays(HIT, lambda h: h.hard == 17 and h.up == TEN),
    "doubles 10 and 11 always": plays(DOUBLE, lambda h: h.hard in (10, 11)),
    "never busts": plays(STAND, lambda h: h.hard in STIFF),
    "skips 1 double in 3": skips(DOUBLE, often=1 / 3),
    "misplays 1 long stiff in 4": flips(lambda h: len(h.values) > 2 and 12 <= h.hard <= 17, 1 / 4),
    "1 wrong key in 100": wrong_keys(0.01),
    "4 wrong keys in 100": wrong_keys(0.04),
}
"""The players on whom the method was worked out."""

LATER_PLAYERS = {
    "takes even money": lambda hand: {Move.EVEN_MONEY: 1.0},
    "stands on 16 against a 10": plays(
        STAND, lambda h: h.hard == 16 and h.up == TEN and h.right is HIT
    ),
    "hits 12 against 4 to 6": plays(HIT, lambda h: h.hard == 12 and h.up in (4, 5, 6)),
    "never doubles 9": skips(DOUBLE, lambda h: h.hard == 9),
    "never splits small pairs": skips(SPLIT, lambda h: h.pair in (2, 3, 4, 6, 7)),
    "never doubles after a split": skips(DOUBLE, lambda h: h.split),
    "insures a 20": lambda hand: {Move.INSURE: 1.0} if sum(hand.values) == 20 else {},
    "misplays 1 stiff in 200": flips(lambda h: h.hard in STIFF, 1 / 200),
    "never doubles 10": skips(DOUBLE, lambda h: h.hard == 10),
    "never doubles": skips(DOUBLE),
    "stands on soft 17 and more": plays(STAND, lambda h: h.soft >= 17),
    "stands on 15 and 16": plays(STAND, lambda h: h.hard in (15, 16)),
    "hits 13 and 14 against a weak card": plays(HIT, lambda h: h.hard in (13, 14) and h.up in WEAK),
    "surrenders every stiff against 9 to ace": plays(
        SURRENDER, lambda h: h.hard in STIFF and h.up in (9, TEN, ACE)
    ),
    "doubles 8 against a weak card": plays(DOUBLE, lambda h: h.hard == 8 and h.up in (4, 5, 6)),
    "splits every pair but tens": plays(SPLIT, lambda h: h.pair not in (0, TEN)),
    "stands with four cards": plays(STAND, lambda h: len(h.values) > 3 and h.hard in STIFF),
    "stands on stiffs against an ace": plays(STAND, lambda h: h.hard in STIFF and h.up == ACE),
    "loses nerve on 1 stiff in 5": plays(STAND, lambda h: h.hard in STIFF, 1 / 5),
    "copies the dealer 1 time in 8": plays(HIT, lambda h: 0 < h.hard < 17, 1 / 8),
}
"""The players who were written once the method was fixed."""


class Truth:
    """What players cost at one table, from their own rounds and the solver's exact values.

    It follows every round that the player would play, and adds up what each wrong move loses with
    those very cards. It shares neither the exam's list of decisions nor the chart's averages.
    """

    def __init__(self, rules, chart):
        self.rules, self.chart, self.shoe = rules, chart, remaining(rules.decks)
        self.seen, self.evs = cache(self._seen), cache(self._evs)

    def cost(self, player):
        return sum(self._cost_against(player, up) for up in VALUES)

    def _cost_against(self, player, up):
        hands = defaultdict(float)
        for first in VALUES:
            for second in VALUES:
                chance = (
                    self._chance(up) * self._chance(first, up) * self._chance(second, up, first)
                )
                hands[tuple(sorted((first, second))), 0] += chance
        cost = 0.0
        if up == ACE:
            offers = ((self.seen(*hand, up, offer=True), p) for hand, p in hands.items())
            cost += sum(p * self._loss(player, offer) for offer, p in offers)
        if self.rules.peek and up in (ACE, TEN):
            hands = {h: p * (1 - self._chance(11 - up, up, *h[0])) for h, p in hands.items()}
        while hands:
            following = defaultdict(float)
            for (values, splits), chance in hands.items():
                if chance > 3e-7 and (hand := self.seen(values, splits, up)):
                    cost += chance * self._loss(player, hand)
                    for after, share in self._next_hands(player, hand, splits):
                        following[after] += chance * share
            hands = following
        return cost

    def _next_hands(self, player, hand, splits):
        wrong = chances(player, hand)
        moves = wrong | {hand.right: 1 - sum(wrong.values())}
        first, *rest = hand.values
        for value in VALUES if moves.get(HIT) or moves.get(SPLIT) else ():
            share = self._chance(value, hand.up, *hand.values, *[first] * splits)
            if moves.get(HIT):
                drawn = (
                    [first, *sorted([*rest, value])] if splits else sorted([*hand.values, value])
                )
                yield (tuple(drawn), min(splits, 1)), share * moves[HIT]
            if moves.get(SPLIT):
                yield ((first, value), splits + 1), 2 * share * moves[SPLIT]

    def _loss(self, player, hand):
        wrong = chances(player, hand)
        evs = self.evs(hand) if wrong else {}
        return sum(p * (evs[hand.right] - evs[move]) for move, p in wrong.items())

    def _chance(self, value, *gone):
        return max(0, self.shoe[value - 1] - gone.count(value)) / (sum(self.shoe) - len(gone))

    def _seen(self, values, splits, up, offer=False):
        if sum(values) > 21:
            return None
        rules = self.rules._replace(max_hands=self.rules.max_hands - splits)
        hand = Hand(tuple(map(card_of, values)), 1000, split=splits > 0)
        view = pose(rules, hand, card_of(up), Phase.OFFER if offer else Phase.TURN)
        return seen_in(view, self.chart) if len(legal_moves(view)) > 1 else None

    def _evs(self, hand):
        gone = (*hand.values, hand.up, *hand.values[: hand.split])
        unseen = tuple(max(0, self.shoe[value - 1] - gone.count(value)) for value in VALUES)
        return analyse(self.rules, hand.values, hand.up, unseen, hand.legal, 1 + hand.split).evs


def drawn_move(player, hand, rng):
    wrong = chances(player, hand)
    return rng.choices([*wrong, hand.right], [*wrong.values(), 1 - sum(wrong.values())])[0]


def scripted_move(player, view, chart, rng):
    return drawn_move(player, seen_in(view, chart), rng)


def take_exam(session, player=lambda hand: {}, stop=None, seed=0):
    """Answer until the exam is over, or `stop` times."""
    exam, rng = Exam(session.context), Random(seed)
    exam.start()
    chart = session.solver.known_chart(exam.rules)
    for _ in range(stop or MOST_HANDS):
        if exam.hand:
            session.clock.advance(2)
            exam.answer(scripted_move(player, exam.hand, chart, rng))
    return exam


def rehearse(session, player=lambda hand: {}, rounds=None, seed=0):
    """Play until the rehearsal is over, or for so many rounds. With no player, let time run out."""
    test, rng = Rehearsal(session.context), Random(seed)
    test.prepare(test.join)
    test.resume()
    while not test.over and test.played != rounds:
        test.finish()
        if not (view := test.decision_view):
            test.deal()
        elif player:
            test.decide(scripted_move(player, view, test.strategy.chart, rng))
        else:
            test.time_out(view.decision)
    return test
