"""What the coach says of one decision."""

from blackjack_tui.engine.actions import Move
from blackjack_tui.i18n import t
from blackjack_tui.phrases.counting import index_rule
from blackjack_tui.phrases.numbers import cost_in_chips, signed
from blackjack_tui.phrases.table import capital, move_name, spot_words
from blackjack_tui.solver.chart import INSURANCE, Spot
from blackjack_tui.solver.index_plays import IndexPlay
from blackjack_tui.solver.results import Analysis
from blackjack_tui.strategy.advice import Advice
from blackjack_tui.strategy.verdict import judge, right_moves


def choice_name(move: str, spot: Spot) -> str:
    """To decline is to turn down an offer under an ace or, at an early surrender, to play on."""
    if move != Move.DECLINE:
        return move_name(move)
    return t("coach.decline_offer") if spot == INSURANCE else capital(t("doing.decline"))


def verdict_words(advice: Advice, move: Move) -> str:
    """The verdict on a move, in one line. `teaching` has what goes under it."""
    verdict = judge(advice, move)
    return judged(advice.spot, move, advice.right_move, verdict.cost, verdict.wrong)


def judged(spot: Spot, move: str, best: str, cost: float, wrong: bool = False) -> str:
    """A verdict, live or stored. One that is `wrong` at no cost has missed an index."""
    played, right = choice_name(move, spot), choice_name(best, spot)
    declined = spot == INSURANCE and best == Move.DECLINE
    if cost and declined:
        return t("coach.better_decline", cost=cost_in_chips(cost))
    if cost:
        key = "coach.better_offer" if spot == INSURANCE else "coach.better"
        return t(key, move=right, spot=spot_words(spot), cost=cost_in_chips(cost))
    if wrong:
        return t("coach.index_missed", move=right)
    if move != best:
        return t("coach.both_right", move=played, other=right)
    if declined:
        return t("coach.right_decline")
    key = "coach.right_offer" if spot == INSURANCE else "coach.right"
    return t(key, move=played, spot=spot_words(spot))


def unlucky_words(spot: Spot, move: str) -> str:
    key = "coach.unlucky_offer" if spot == INSURANCE else "coach.unlucky"
    return t(key, move=choice_name(move, spot), spot=spot_words(spot))


def held_back_words(advice: Advice, move: Move) -> str:
    cost, right = judge(advice, move).cost, choice_name(advice.right_move, advice.spot)
    return t("coach.held" if cost else "coach.held_index", move=right, cost=cost_in_chips(cost))


def hint_words(advice: Advice) -> str:
    right, *others = (choice_name(move, advice.spot) for move in right_moves(advice))
    if others:
        return t("coach.hint_both", move=right, other=", ".join(others))
    return t("coach.hint", move=right)


def time_out_words(spot: Spot, best: str, wrong: bool) -> str:
    """Running out of time is no wrong choice, so it gets neither a cross nor a cost."""
    if spot == INSURANCE:
        return t("coach.late_offer_wrong" if wrong else "coach.late_offer", move=move_name(best))
    key = "coach.late_wrong" if wrong else "coach.late"
    return t(key, move=choice_name(best, spot), spot=spot_words(spot))


def index_words(play: IndexPlay, count: int) -> str:
    """Such as "15 against a ten stands from +4, and the count is +5."."""
    if play.spot == INSURANCE:
        return _offer_index(Move.INSURE, play, count)
    # The index for hands of another length is beside the point.
    rule = index_rule(play if play.longer_only else play._replace(longer=None))
    return capital(t("coach.index", rule=rule, true=signed(count)))


def dealer_endings(analysis: Analysis) -> list[tuple[str, str, float]]:
    """Each ending, its name and its chance. A blackjack that has been ruled out is left out."""
    return [
        (ending, ending if ending.isdigit() else t(f"outcome.{ending}"), max(chance, 0.0))
        for ending, chance in analysis.dealer.items()
        if ending != "blackjack" or chance
    ]


def index_reason(advice: Advice) -> str:
    """The index is named where it changes the play, or nearly does."""
    if advice.play is None:
        return ""
    play = advice.play.held(len(advice.view.active.cards))
    near = abs(advice.true_count - play.learnt) <= 1 or len(advice.allowed) > 1
    # A counter is never told "never take insurance".
    if advice.right_move is advice.by_chart and not near and advice.spot != INSURANCE:
        return ""
    if Move.EVEN_MONEY in advice.analysis.evs:
        return _offer_index(Move.EVEN_MONEY, play, advice.true_count)
    return index_words(play, advice.true_count)


def _offer_index(offer: Move, play: IndexPlay, count: int) -> str:
    index, true = signed(play.learnt), signed(count)
    return t("coach.index_offer", move=move_name(offer), index=index, true=true)
