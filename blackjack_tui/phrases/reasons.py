"""A reason as a friend would give it, its arithmetic, and the pattern that goes with it."""

from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.cards import ACE
from blackjack_tui.engine.state import Phase
from blackjack_tui.i18n import t
from blackjack_tui.phrases.coach import index_reason
from blackjack_tui.phrases.patterns import card_word, short_pattern_words
from blackjack_tui.phrases.table import capital, total_words
from blackjack_tui.strategy.advice import Advice
from blackjack_tui.strategy.patterns import pattern_for
from blackjack_tui.strategy.reasons import CLOSE, Argument, Reason, reason_for, usual_raise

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
