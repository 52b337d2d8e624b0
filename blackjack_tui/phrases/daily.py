"""The daily shoe in words."""

from blackjack_tui.i18n import t
from blackjack_tui.store.daily_log import ROUNDS, DailyAttempt, DailyResult, DailyScore

_GROUP = 5


def decisions_words(score: DailyScore) -> str:
    if not score.mistakes:
        return t("daily.perfect", decisions=score.decisions)
    return t("daily.right", right=score.decisions - score.mistakes, decisions=score.decisions)


def day_words(attempt: DailyAttempt) -> str:
    """Say how far a day's shoe has been played."""
    if attempt.score:
        return decisions_words(attempt.score)
    if attempt.dealt:
        return t("daily.begun", number=attempt.dealt, rounds=ROUNDS)
    return t("daily.fresh", rounds=ROUNDS)


def round_mark(right: bool) -> str:
    return "●" if right else "×"


def line_to_share(result: DailyResult) -> str:
    """Give a mark for each round, and no card or result."""
    marks, score = "".join(map(round_mark, result.rounds_right)), result.score
    groups = " ".join(marks[first : first + _GROUP] for first in range(0, len(marks), _GROUP))
    return t(
        "daily.share" if score.mistakes else "daily.share_perfect",
        date=result.day.isoformat(),
        marks=groups,
        right=score.decisions - score.mistakes,
        decisions=score.decisions,
    )
