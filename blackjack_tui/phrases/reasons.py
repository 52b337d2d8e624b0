"""A reason as one plain sentence, short enough for one line of the table."""

from blackjack_tui.i18n import t
from blackjack_tui.phrases.coach import index_reason
from blackjack_tui.phrases.patterns import card_word, pattern_words
from blackjack_tui.phrases.table import capital, total_words
from blackjack_tui.strategy.advice import Advice
from blackjack_tui.strategy.patterns import pattern_for
from blackjack_tui.strategy.reasons import Reason, reason_for


def teaching(advice: Advice) -> tuple[str, str]:
    """What goes under a verdict: the pattern, or the index that decides, and the reason."""
    chart = advice.chart
    pattern = pattern_for(chart, advice.view)
    reason = reason_for(advice.view, advice.analysis, chart, advice.by_chart, advice.right_move)
    return index_reason(advice) or pattern_words(pattern), reason_words(reason)


def reason_words(reason: Reason) -> str:
    chances = {
        "bust": reason.bust,
        "survives": 1 - reason.bust,
        "dealer_blackjack": reason.dealer_blackjack,
        "dealer_bust": reason.dealer_bust,
        "wins": reason.wins,
        "loses": reason.loses,
        "improves": reason.improves,
        "tens": reason.tens,
        "value": abs(reason.value),
        "rival_value": abs(reason.rival_value),
    }
    return capital(
        t(
            f"reason.{reason.argument}",
            move=t(f"doing.{reason.move}"),
            rival=t(f"doing.{reason.rival}"),
            hand=total_words(reason.hand),
            points=reason.hand.points,
            up=card_word(reason.up),
            margin=_small_share(reason.margin),
            exact_tens=f"{reason.tens:.1%}",
            **{name: f"{chance:.0%}" for name, chance in chances.items()},
        )
    )


def _small_share(share: float) -> str:
    """With decimals enough that it does not read as nothing."""
    if share < 0.0001:
        return "<0.01%"
    return f"{share:.{2 if share < 0.001 else 1 if share < 0.02 else 0}%}"
