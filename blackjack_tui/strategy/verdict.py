"""Whether a decision was wrong, and whether its result was luck. Nothing else decides either."""

from collections.abc import Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.cards import is_natural
from blackjack_tui.engine.state import Phase, View
from blackjack_tui.solver.views import analyse_view
from blackjack_tui.strategy.advice import Advice, Strategy, advise

_TIE = 1e-9


class Verdict(NamedTuple):
    advice: Advice
    move: Move
    cost: float
    """The cost is in hundredths of a chip."""
    wrong: bool
    """It may have cost nothing: an index is missed even where the exact cards forgive it."""
    on_index: bool
    """It was a question of the count, and not one of basic strategy."""

    @property
    def loss(self) -> float:
        """The cost as a share of the bet."""
        view = self.advice.view
        return self.cost / view.seats[view.seat].bet


class PlayedMove(NamedTuple):
    """A move that was played, with as much of its verdict as is stored."""

    view: View
    move: Move
    right_move: Move
    wrong: bool


class Luck(StrEnum):
    GOOD = auto()
    BAD = auto()


def judge(advice: Advice, move: Move) -> Verdict:
    evs, on_index = advice.analysis.evs, _on_index(advice, move)
    if move in advice.allowed:
        return Verdict(advice, move, 0.0, False, on_index)
    shortfall = evs[advice.right_move] - evs[move]
    if shortfall <= _TIE:
        # The exact cards forgive any move but a missed index.
        return Verdict(advice, move, 0.0, on_index, on_index)
    bet = advice.view.seats[advice.view.seat].bet
    return Verdict(advice, move, shortfall * bet, True, on_index)


def verdict_on(view: View, move: Move, strategy: Strategy) -> Verdict:
    """Solve a decision here and now, and judge a move in it."""
    return judge(advise(view, analyse_view(view), strategy), move)


def _on_index(advice: Advice, move: Move) -> bool:
    """An index changes the chart's move here, or is within one count of doing so."""
    play = advice.play
    if play is None:
        return False
    if advice.right_move is not advice.by_chart:
        return True
    answers = (play.below, play.at_or_above, Move.EVEN_MONEY, Move.DECLINE)
    return move in answers and play.learnt - advice.true_count in (0, 1)


def right_moves(advice: Advice) -> list[Move]:
    """The rule's move, then any that the exact cards or an honest error in the count let pass."""
    others = [move for move in advice.analysis.evs if move is not advice.right_move]
    return [advice.right_move, *(move for move in others if not judge(advice, move).wrong)]


def luck_of(choice: PlayedMove, made: Sequence[PlayedMove], ended: View) -> Luck | None:
    """Whether the result belies the play. It goes by this choice's own outcome, not the round's.

    `made` is every choice of the round, in order.
    """
    if choice.view.phase is Phase.OFFER:
        paid_off = (choice.move is not Move.DECLINE) == is_natural(ended.dealer)
        if choice.wrong:
            return Luck.GOOD if paid_off else None
        return None if paid_off else Luck.BAD
    if choice.move is Move.SURRENDER:
        return None
    hands = _hands_from(choice, made)
    net = sum(ended.seats[seat].hands[hand].net for seat, hand in hands)
    if choice.wrong:
        # To win one bet where the right move would have had two out is no luck.
        raised = (Move.DOUBLE, Move.SPLIT)
        passed_up = choice.right_move in raised and choice.move not in raised
        return Luck.GOOD if net > 0 and not passed_up else None
    slips = (other for other in made if other.wrong and other.view.phase is not Phase.OFFER)
    to_blame = any(hands & _hands_from(slip, made) for slip in slips)
    return Luck.BAD if net < 0 and not to_blame else None


def _hands_from(choice: PlayedMove, made: Sequence[PlayedMove]) -> set[tuple[int, int]]:
    """Each hand, as a seat and a place, that the choice's own hand had become by the end."""
    seat, first = choice.view.seat, choice.view.hand
    last = first
    for later in made[made.index(choice) :]:
        if later.move is Move.SPLIT and later.view.seat == seat and later.view.hand <= last:
            last += 1
    return {(seat, hand) for hand in range(first, last + 1)}
