"""Why the best move is best: which argument a teacher would make, and the figures for it.

A reason always argues for the move that the exact cards favour. Where the chart or an index says
otherwise, it calls that an exception.
"""

from enum import StrEnum, auto
from typing import NamedTuple

from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.cards import ACE, VALUES, Total, best_total, total
from blackjack_tui.engine.state import Phase, View
from blackjack_tui.solver.chart import Chart, Spot
from blackjack_tui.solver.results import Analysis
from blackjack_tui.solver.rows import Row
from blackjack_tui.solver.views import shoes_to_draw_from

CLOSE = 0.01
"""Moves within this share of a bet of each other are a close call."""
_WEAK = 1 / 3
"""A dealer who busts more often than this is weak: from a full shoe, a 2 to a 6."""
_PAT = 17
_GOOD = 18
_TIE = 1e-9


class Argument(StrEnum):
    TWENTY_ONE = auto()
    CLOSE_CALL = auto()
    CLOSE_EXCEPTION = auto()
    EXCEPTION = auto()
    INSURE = auto()
    NO_INSURANCE = auto()
    EVEN_MONEY = auto()
    NO_EVEN_MONEY = auto()
    SURRENDER = auto()
    PLAY_ON = auto()
    CHARLIE_MADE = auto()
    CHARLIE_NEXT = auto()
    CHARLIE_NEAR = auto()
    DOUBLE_WEAK_DEALER = auto()
    DOUBLE_AHEAD = auto()
    DOUBLE_BARRING_BLACKJACK = auto()
    DOUBLE_SOFT = auto()
    SPLIT_ACES = auto()
    SPLIT_TO_ATTACK = auto()
    SPLIT_TO_ESCAPE = auto()
    SPLIT_TO_IMPROVE = auto()
    KEEP_WINNER = auto()
    KEEP_PAIR = auto()
    STAND_WEAK_DEALER = auto()
    STAND_LOSES_LESS = auto()
    STAND_WINNER = auto()
    STAND_SOFT = auto()
    STAND_NO_DOUBLE = auto()
    HIT_STRONG_DEALER = auto()
    HIT_SMALL_RISK = auto()
    HIT_FREELY = auto()
    HIT_SOFT = auto()
    HIT_SOFT_UNDERDOG = auto()
    HIT_NOT_DOUBLE = auto()
    HIT_NO_DOUBLE = auto()
    HIT_NO_HOLE_CARD = auto()


class Reason(NamedTuple):
    """Values are in bets, and chances are from the cards that the player has not seen."""

    argument: Argument
    move: Move
    rival: Move
    """The move that it is compared with."""
    value: float
    rival_value: float
    hand: Total
    up: int
    bust: float
    dealer_bust: float
    dealer_blackjack: float
    wins: float
    """By standing now."""
    loses: float
    improves: float
    """One card makes 18 or more."""
    tens: float

    @property
    def margin(self) -> float:
        return self.value - self.rival_value


def reason_for(view: View, analysis: Analysis, chart: Chart, *taught: Move) -> Reason:
    """`taught` is what the player is told to do here: the chart's move, and any index play's."""
    evs, best, hand = analysis.evs, analysis.best, total(view.active.cards)
    runner_up = max((move for move in evs if move is not best), key=evs.__getitem__, default=best)
    wins, loses = _standing(hand.points, analysis.dealer)
    shoe = next(filter(any, shoes_to_draw_from(view)))
    draws = [count / sum(shoe) for count in shoe]
    reason = Reason(
        Argument.CHARLIE_MADE if view.active.is_charlie(view.rules) else Argument.TWENTY_ONE,
        best,
        runner_up,
        evs[best],
        evs[runner_up],
        hand,
        view.dealer[0].value,
        analysis.bust,
        max(analysis.dealer["bust"], 0.0),
        analysis.dealer["blackjack"],
        wins,
        loses,
        sum(draws[value - 1] for value in VALUES if _GOOD <= _with(hand, value) <= 21),
        analysis.dealer["blackjack"] if view.phase is Phase.OFFER else draws[-1],
    )
    if len(evs) == 1:
        return reason
    overruled = [move for move in taught if evs[best] - evs[move] > _TIE]
    argument, rival = _argue(reason, view, evs, chart, overruled)
    return reason._replace(argument=argument, rival=rival, rival_value=evs[rival])


def _argue(
    reason: Reason, view: View, evs: dict[Move, float], chart: Chart, overruled: list[Move]
) -> tuple[Argument, Move]:
    move = reason.move
    if view.phase is Phase.OFFER:
        refusal = Argument.NO_EVEN_MONEY if Move.EVEN_MONEY in evs else Argument.NO_INSURANCE
        taken = {Move.INSURE: Argument.INSURE, Move.EVEN_MONEY: Argument.EVEN_MONEY}
        return taken.get(move, refusal), reason.rival
    if overruled:
        close = reason.value - evs[overruled[0]] < CLOSE
        return Argument.CLOSE_EXCEPTION if close else Argument.EXCEPTION, overruled[0]
    if reason.margin < CLOSE:
        return Argument.CLOSE_CALL, reason.rival
    if move is Move.SURRENDER:
        return Argument.SURRENDER, reason.rival
    if move is Move.DECLINE:
        return Argument.PLAY_ON, reason.rival
    if argument := _for_odd_rules(reason, view, chart):
        return argument, reason.rival
    if move is Move.DOUBLE:
        return _for_doubling(reason), reason.rival
    if move is Move.SPLIT:
        whole = max((Move.HIT, Move.STAND), key=lambda other: evs.get(other, -2.0))
        return _for_splitting(reason, view), whole
    # A pair of fives is a 10 to any teacher, so its splitting needs no answer.
    if Move.SPLIT in evs and reason.hand.points != 10:
        winner = move is Move.STAND and reason.wins > 0.5
        return Argument.KEEP_WINNER if winner else Argument.KEEP_PAIR, Move.SPLIT
    cell = chart.cells.get(Spot(Row.of(reason.hand), reason.up))
    if Move.DOUBLE not in evs and cell and cell.move(tuple(Move)) is Move.DOUBLE:
        return (
            Argument.HIT_NO_DOUBLE if move is Move.HIT else Argument.STAND_NO_DOUBLE,
            reason.rival,
        )
    if move is Move.STAND:
        return _for_standing(reason), Move.HIT
    if Move.DOUBLE in evs and not reason.hand.soft and 9 <= reason.hand.points <= 11:
        return Argument.HIT_NOT_DOUBLE, Move.DOUBLE
    return _for_hitting(reason), Move.STAND


def _for_odd_rules(reason: Reason, view: View, chart: Chart) -> Argument | None:
    """Where it is a Charlie, or the lack of a hole card, that makes the play."""
    rules, hand = view.rules, view.active
    if rules.charlie and not hand.split and reason.move in (Move.HIT, Move.DOUBLE):
        if len(hand.cards) == rules.charlie - 1:
            return Argument.CHARLIE_NEXT
        if len(hand.cards) in chart.by_cards.get(Spot(Row.of(reason.hand), reason.up), {}):
            return Argument.CHARLIE_NEAR
    tempting = reason.hand == Total(11, False) or (hand.pair and hand.cards[0].value in (ACE, 8))
    at_risk = rules.hole_card == "ENHC" and reason.dealer_blackjack > 0 and len(hand.cards) == 2
    return Argument.HIT_NO_HOLE_CARD if reason.move is Move.HIT and tempting and at_risk else None


def _for_doubling(reason: Reason) -> Argument:
    if reason.dealer_bust < _WEAK:
        return Argument.DOUBLE_AHEAD if reason.value > 0 else Argument.DOUBLE_BARRING_BLACKJACK
    return Argument.DOUBLE_SOFT if reason.hand.soft else Argument.DOUBLE_WEAK_DEALER


def _for_splitting(reason: Reason, view: View) -> Argument:
    if view.active.cards[0].value == ACE:
        return Argument.SPLIT_ACES
    if reason.value < 0:
        return Argument.SPLIT_TO_ESCAPE
    return Argument.SPLIT_TO_ATTACK if reason.dealer_bust > _WEAK else Argument.SPLIT_TO_IMPROVE


def _for_standing(reason: Reason) -> Argument:
    if reason.hand.soft:
        return Argument.STAND_SOFT
    if reason.hand.points < _PAT and reason.dealer_bust > _WEAK:
        return Argument.STAND_WEAK_DEALER
    return Argument.STAND_WINNER if reason.wins > reason.loses else Argument.STAND_LOSES_LESS


def _for_hitting(reason: Reason) -> Argument:
    if reason.hand.soft:
        underdog = reason.hand.points >= _GOOD and reason.loses > reason.wins
        return Argument.HIT_SOFT_UNDERDOG if underdog else Argument.HIT_SOFT
    if reason.hand.points <= 11:
        return Argument.HIT_FREELY
    return Argument.HIT_SMALL_RISK if reason.dealer_bust > _WEAK else Argument.HIT_STRONG_DEALER


def _standing(points: int, dealer: dict[str, float]) -> tuple[float, float]:
    """The chances that this total wins, and that it loses."""
    made = {int(ending): chance for ending, chance in dealer.items() if ending.isdigit()}
    wins = dealer["bust"] + sum(chance for theirs, chance in made.items() if theirs < points)
    return max(wins, 0.0), max(1 - wins - made.get(points, 0.0), 0.0)


def _with(hand: Total, value: int) -> int:
    return best_total(hand.points - 10 * hand.soft + value, hand.soft or value == ACE).points
