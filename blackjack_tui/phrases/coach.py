"""What the coach says of one decision: the verdict, the reason and its arithmetic."""

from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.cards import ACE
from blackjack_tui.engine.state import Phase
from blackjack_tui.i18n import t
from blackjack_tui.phrases.counting import index_rule
from blackjack_tui.phrases.numbers import cost_in_chips, signed
from blackjack_tui.phrases.patterns import card_word, short_pattern_words
from blackjack_tui.phrases.table import capital, move_name, spot_words, total_words
from blackjack_tui.solver.chart import INSURANCE, Spot
from blackjack_tui.solver.index_plays import IndexPlay
from blackjack_tui.solver.results import Analysis
from blackjack_tui.strategy.advice import Advice
from blackjack_tui.strategy.patterns import pattern_for
from blackjack_tui.strategy.reasons import CLOSE, Argument, Reason, reason_for, usual_raise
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


_WHOLE_SENTENCES = (
    Argument.TWENTY_ONE,
    Argument.CHARLIE_MADE,
    Argument.BOTH_RIGHT,
    Argument.EXCEPTION,
    Argument.BY_COUNT,
    Argument.NO_HOLE_CARD_EITHER,
)


def teaching(advice: Advice, played: Move | None = None) -> tuple[str, str]:
    """What goes under a verdict: the pattern, or the index that decides, and the reason."""
    rule = index_reason(advice) or short_pattern_words(pattern_for(advice.chart, advice.view))
    return rule, short_reason(advice, played)


def short_reason(advice: Advice, played: Move | None = None) -> str:
    """One line, such as "A 6 busts 42% of the time. Let the dealer take the risk."."""
    reason = reason_for(advice, played)
    return capital(t(f"reason.{reason.argument}", **_facts(reason)))


def reason_words(reason: Reason) -> str:
    """The arithmetic, such as "Standing beats hitting: 20 already wins 80% of the time"."""
    facts = _facts(reason)
    words = t(f"arithmetic.{reason.argument}", **facts)
    if reason.argument not in _WHOLE_SENTENCES:
        frame = "arithmetic.narrowly_beats" if reason.margin < CLOSE else "arithmetic.beats"
        words = t(frame, why=words, **facts)
    return capital(words)


def _facts(reason: Reason) -> dict[str, object]:
    # Two figures that are set side by side must not round to the same.
    places = _places(reason.margin)
    usual = usual_raise(reason.view)
    return {
        "move": _doing(reason.move, reason),
        "rival": _doing(reason.rival, reason),
        "usual": usual and _doing(usual, reason),
        "hand": total_words(reason.hand),
        "points": reason.hand.points,
        "card": card_word(reason.view.active.cards[0].value),
        "up": card_word(reason.up),
        "a_up": t("hand.an" if reason.up in (ACE, 8) else "hand.a", card=card_word(reason.up)),
        "bust": f"{reason.bust:.0%}",
        "survives": f"{1 - reason.bust:.0%}",
        "dealer_blackjack": f"{reason.dealer_blackjack:.0%}",
        "dealer_bust": f"{reason.dealer_bust:.0%}",
        "exact_dealer_bust": f"{reason.dealer_bust:.{_places(reason.margin / 2)}%}",
        "break_even": f"{reason.break_even:.{_places(reason.margin / 2)}%}",
        "wins": f"{reason.wins:.0%}",
        "loses": f"{reason.loses:.0%}",
        "improves": f"{reason.improves:.0%}",
        "tens": f"{reason.tens:.0%}",
        "exact_tens": f"{reason.tens:.1%}",
        "value": f"{abs(reason.value):.{max(places, _places(reason.value))}%}",
        "rival_value": f"{abs(reason.rival_value):.{max(places, _places(reason.rival_value))}%}",
        "margin": "<0.01%" if reason.margin < 0.0001 else f"{reason.margin:.{places}%}",
    }


def _doing(move: Move, reason: Reason) -> str:
    declines = move is Move.DECLINE and reason.view.phase is Phase.OFFER
    return t("arithmetic.declining" if declines else f"doing.{move}")


def _places(share: float) -> int:
    """Decimals enough that a percentage of this size does not read as nothing."""
    if abs(share) < 0.001:
        return 2
    return 1 if abs(share) < 0.02 else 0
