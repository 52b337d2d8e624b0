"""Why one move beats another: which argument a teacher would make, and the figures for it.

An argument is chosen only where its every claim holds for the cards that are left.
"""

from enum import StrEnum, auto
from typing import NamedTuple

from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.cards import ACE, VALUES, Total, best_total, total
from blackjack_tui.engine.state import Phase, View
from blackjack_tui.solver.chart import Spot
from blackjack_tui.solver.rows import Row
from blackjack_tui.solver.views import shoes_to_draw_from
from blackjack_tui.strategy.advice import Advice
from blackjack_tui.strategy.patterns import WEAK_BUSTS, weak_up_cards
from blackjack_tui.strategy.verdict import judge

CLOSE = 0.01
"""Moves within this share of a bet of each other are a close call."""
_SMALL_RISK = 13
"""Up to this total, the player's own risk of busting is as small as a weak dealer's."""
_SAFE = 11
_PAT = 17
_GOOD = 18


class Argument(StrEnum):
    TWENTY_ONE = auto()
    CHARLIE_MADE = auto()
    BOTH_RIGHT = auto()
    EXCEPTION = auto()
    BY_COUNT = auto()
    NO_HOLE_CARD_EITHER = auto()

    ON_AVERAGE = auto()
    INSURE = auto()
    NO_INSURANCE = auto()
    EVEN_MONEY = auto()
    NO_EVEN_MONEY = auto()
    SURRENDER = auto()
    PLAY_ON_AHEAD = auto()
    PLAY_ON_BEHIND = auto()
    CHARLIE_NEXT = auto()
    CHARLIE_NEAR = auto()
    NO_HOLE_CARD = auto()
    DOUBLE_WEAK_DEALER = auto()
    DOUBLE_AHEAD = auto()
    DOUBLE_BARRING_BLACKJACK = auto()
    DOUBLE_SOFT = auto()
    DOUBLE_NOT_STAND = auto()
    SPLIT_ACES = auto()
    SPLIT_TO_ATTACK = auto()
    SPLIT_TO_ESCAPE = auto()
    SPLIT_TO_IMPROVE = auto()
    KEEP_WINNER = auto()
    KEEP_LOSER = auto()
    KEEP_PAIR = auto()
    STAND_WEAK_DEALER = auto()
    STAND_OWN_RISK = auto()
    STAND_LOSES_LESS = auto()
    STAND_WINNER = auto()
    STAND_SOFT = auto()
    STAND_NO_DOUBLE = auto()
    STAND_NOT_DOUBLE = auto()
    STAND_NOT_SURRENDER = auto()
    STAND_SOFT_NOT_DOUBLE = auto()
    HIT_STRONG_DEALER = auto()
    HIT_OWN_RISK = auto()
    HIT_FREELY = auto()
    HIT_SOFT = auto()
    HIT_SOFT_UNDERDOG = auto()
    HIT_NO_DOUBLE = auto()
    HIT_BEHIND_NOT_DOUBLE = auto()
    HIT_AHEAD_NOT_DOUBLE = auto()
    HIT_NOT_SURRENDER = auto()


class Reason(NamedTuple):
    """Values are in bets, and chances are from the cards that the player has not seen."""

    argument: Argument
    view: View
    move: Move
    rival: Move
    """The move that it is set against."""
    value: float
    rival_value: float
    bust: float
    dealer_bust: float
    dealer_blackjack: float
    wins: float
    """The chance of winning by standing now."""
    loses: float
    improves: float
    """The chance that one card makes 18 or more."""
    tens: float
    weak_cards: tuple[int, ...]

    @property
    def hand(self) -> Total:
        return total(self.view.active.cards)

    @property
    def up(self) -> int:
        return self.view.dealer[0].value

    @property
    def margin(self) -> float:
        return self.value - self.rival_value

    @property
    def weak_dealer(self) -> bool:
        return self.up in self.weak_cards and self.dealer_bust > WEAK_BUSTS

    @property
    def strong_dealer(self) -> bool:
        return self.up not in self.weak_cards and self.dealer_bust < WEAK_BUSTS

    @property
    def break_even(self) -> float:
        """How often the dealer must bust for standing on a stiff hand to be as good as a hit."""
        hit = self.value if self.move is Move.HIT else self.rival_value
        return (1 + hit) / 2


def reason_for(advice: Advice, played: Move | None = None) -> Reason:
    """Set the right move against the one played or, failing that, the most tempting other."""
    move = advice.right_move
    rival = _most_tempting(advice, move) if played in (None, move) else played
    reason = _figures(advice, move, rival)
    if rival is move:
        return reason
    verdict = judge(advice, rival)
    if not verdict.wrong:
        return reason._replace(argument=Argument.BOTH_RIGHT)
    if not verdict.cost:
        return reason._replace(argument=Argument.BY_COUNT)
    # The move that everyone expects needs an answer, even where it is not the runner-up.
    usual = _raise_forgone(reason, advice)
    if played in (None, move) and usual and usual is not rival and judge(advice, usual).cost:
        return reason._replace(argument=Argument.NO_HOLE_CARD_EITHER)
    return reason._replace(argument=_argue(reason, advice))


def reason_for_best(advice: Advice) -> Reason:
    """Give the reason for the move that these exact cards favour, even against the chart."""
    best, evs = advice.analysis.best, advice.analysis.evs
    if evs[best] > evs[advice.right_move]:
        return _figures(advice, best, advice.right_move)._replace(argument=Argument.EXCEPTION)
    return reason_for(advice)


def _most_tempting(advice: Advice, move: Move) -> Move:
    evs = advice.analysis.evs
    others = [other for other in evs if other is not move]
    tempting = [other for other in others if _is_tempting(advice, other)]
    return max(tempting or others, key=evs.__getitem__, default=move)


def _is_tempting(advice: Advice, move: Move) -> bool:
    """Say whether a player would think of this move. Few surrender 17, and none doubles 15."""
    evs, hand = advice.analysis.evs, total(advice.view.active.cards)
    weak = advice.view.dealer[0].value in weak_up_cards(advice.chart)
    if evs[move] > evs[advice.right_move] - CLOSE:
        return True
    if move is Move.SURRENDER:
        return False
    if move is Move.DOUBLE and hand.soft:
        return weak and hand.points < 20
    if move is Move.DOUBLE:
        return 9 <= hand.points <= _SAFE or (weak and hand.points == 8)
    return True


def _figures(advice: Advice, move: Move, rival: Move) -> Reason:
    view, analysis = advice.view, advice.analysis
    hand = total(view.active.cards)
    wins, loses = _wins_and_losses(hand.points, analysis.dealer)
    shoe = next(filter(any, shoes_to_draw_from(view)))
    draws = [count / sum(shoe) for count in shoe]
    return Reason(
        Argument.CHARLIE_MADE if view.active.is_charlie(view.rules) else Argument.TWENTY_ONE,
        view,
        move,
        rival,
        value=analysis.evs[move],
        rival_value=analysis.evs[rival],
        bust=analysis.bust,
        dealer_bust=max(analysis.dealer["bust"], 0.0),
        dealer_blackjack=analysis.dealer["blackjack"],
        wins=wins,
        loses=loses,
        improves=sum(
            draws[value - 1] for value in VALUES if _GOOD <= _total_with(hand, value) <= 21
        ),
        tens=analysis.dealer["blackjack"] if view.phase is Phase.OFFER else draws[-1],
        weak_cards=weak_up_cards(advice.chart),
    )


def _argue(reason: Reason, advice: Advice) -> Argument:
    move, rival = reason.move, reason.rival
    if reason.view.phase is Phase.OFFER:
        return _for_an_offer(reason)
    if move is Move.SURRENDER:
        return Argument.SURRENDER
    if argument := _for_odd_rules(reason, advice):
        return argument
    if rival is Move.SURRENDER:
        return _for_playing_on(reason)
    if move is Move.SPLIT:
        return _for_splitting(reason)
    if rival is Move.SPLIT:
        return _for_keeping(reason)
    if move is Move.DOUBLE:
        return _for_doubling(reason)
    if rival is Move.DOUBLE:
        return _for_one_bet(reason)
    cell = advice.chart.cells.get(Spot(Row.of(reason.hand), reason.up))
    if cell and cell.move(tuple(Move)) is Move.DOUBLE and Move.DOUBLE not in advice.analysis.evs:
        return Argument.HIT_NO_DOUBLE if move is Move.HIT else Argument.STAND_NO_DOUBLE
    return _for_standing(reason) if move is Move.STAND else _for_hitting(reason)


def _for_an_offer(reason: Reason) -> Argument:
    if reason.move is Move.DECLINE:
        return Argument.NO_INSURANCE if reason.rival is Move.INSURE else Argument.NO_EVEN_MONEY
    return Argument.INSURE if reason.move is Move.INSURE else Argument.EVEN_MONEY


def _for_odd_rules(reason: Reason, advice: Advice) -> Argument | None:
    """Where it is a Charlie, or the lack of a hole card, that makes the play."""
    rules, hand = reason.view.rules, reason.view.active
    draws = reason.move in (Move.HIT, Move.DOUBLE)
    if rules.charlie and not hand.split and draws and reason.rival is Move.STAND:
        if len(hand.cards) == rules.charlie - 1:
            return Argument.CHARLIE_NEXT
        if len(hand.cards) in advice.chart.by_cards.get(Spot(Row.of(reason.hand), reason.up), {}):
            return Argument.CHARLIE_NEAR
    return Argument.NO_HOLE_CARD if reason.rival is _raise_forgone(reason, advice) else None


def _raise_forgone(reason: Reason, advice: Advice) -> Move | None:
    """The usual double or split, where a blackjack that is still to come makes it a hit."""
    at_risk = reason.view.rules.hole_card == "ENHC" and reason.dealer_blackjack > 0
    usual = usual_raise(reason.view)
    return usual if at_risk and reason.move is Move.HIT and usual in advice.analysis.evs else None


def usual_raise(view: View) -> Move | None:
    """The second bet that every player knows to put out: on 11, on aces and on 8s."""
    hand = view.active
    if hand.pair and hand.cards[0].value in (ACE, 8):
        return Move.SPLIT
    return Move.DOUBLE if total(hand.cards) == Total(11, False) else None


def _for_playing_on(reason: Reason) -> Argument:
    if reason.value >= 0:
        pat = reason.move is Move.STAND and not reason.hand.soft
        return Argument.STAND_NOT_SURRENDER if pat else Argument.PLAY_ON_AHEAD
    stiff = not reason.hand.soft and _SAFE < reason.hand.points < _PAT
    if reason.move is Move.HIT and stiff and reason.strong_dealer:
        return Argument.HIT_NOT_SURRENDER
    return Argument.PLAY_ON_BEHIND


def _for_splitting(reason: Reason) -> Argument:
    if reason.view.active.cards[0].value == ACE:
        return Argument.SPLIT_ACES
    if reason.value < 0:
        return Argument.SPLIT_TO_ESCAPE
    return Argument.SPLIT_TO_ATTACK if reason.weak_dealer else Argument.SPLIT_TO_IMPROVE


def _for_keeping(reason: Reason) -> Argument:
    if reason.move is Move.STAND and reason.wins > 0.5:
        return Argument.KEEP_WINNER
    return Argument.KEEP_LOSER if reason.value < 0 else Argument.KEEP_PAIR


def _for_doubling(reason: Reason) -> Argument:
    if reason.value <= 0:
        return Argument.DOUBLE_BARRING_BLACKJACK if reason.dealer_blackjack else Argument.ON_AVERAGE
    if reason.hand.soft:
        return Argument.DOUBLE_SOFT if reason.weak_dealer else Argument.DOUBLE_AHEAD
    if reason.rival is Move.STAND and reason.hand.points <= _SAFE:
        return Argument.DOUBLE_NOT_STAND
    return Argument.DOUBLE_WEAK_DEALER if reason.weak_dealer else Argument.DOUBLE_AHEAD


def _for_one_bet(reason: Reason) -> Argument:
    if reason.move is Move.STAND:
        return Argument.STAND_SOFT_NOT_DOUBLE if reason.hand.soft else Argument.STAND_NOT_DOUBLE
    if reason.rival_value < 0:
        return Argument.HIT_BEHIND_NOT_DOUBLE
    return Argument.HIT_AHEAD_NOT_DOUBLE


def _for_standing(reason: Reason) -> Argument:
    if reason.hand.soft:
        return Argument.STAND_SOFT
    if reason.hand.points >= _PAT:
        return Argument.STAND_WINNER if reason.wins > reason.loses else Argument.STAND_LOSES_LESS
    if reason.weak_dealer and reason.hand.points > _SMALL_RISK:
        return Argument.STAND_WEAK_DEALER
    return Argument.STAND_OWN_RISK


def _for_hitting(reason: Reason) -> Argument:
    if reason.hand.soft:
        underdog = reason.hand.points >= _GOOD and reason.loses > reason.wins
        return Argument.HIT_SOFT_UNDERDOG if underdog else Argument.HIT_SOFT
    if reason.hand.points <= _SAFE:
        return Argument.HIT_FREELY
    if reason.hand.points >= _PAT:
        return Argument.ON_AVERAGE
    if reason.strong_dealer and reason.margin >= CLOSE:
        return Argument.HIT_STRONG_DEALER
    return Argument.HIT_OWN_RISK


def _wins_and_losses(points: int, dealer: dict[str, float]) -> tuple[float, float]:
    """The chances that this total wins, and that it loses."""
    made = {int(ending): chance for ending, chance in dealer.items() if ending.isdigit()}
    wins = dealer["bust"] + sum(chance for theirs, chance in made.items() if theirs < points)
    return max(wins, 0.0), max(1 - wins - made.get(points, 0.0), 0.0)


def _total_with(hand: Total, value: int) -> int:
    hard = hand.points - 10 if hand.soft else hand.points
    return best_total(hard + value, hand.soft or value == ACE).points
