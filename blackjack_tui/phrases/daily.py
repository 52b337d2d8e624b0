"""The daily shoe in words."""

from datetime import date

from blackjack_tui.engine.money import money, signed_money
from blackjack_tui.i18n import t
from blackjack_tui.store.daily_log import ROUNDS, Attempt, Score


def against_par(score: Score) -> str:
    if score.net == score.par:
        return t("daily.level")
    side = "over" if score.net > score.par else "under"
    return t(f"daily.{side}", chips=money(abs(score.net - score.par)))


def mistakes_words(score: Score) -> str:
    if not score.mistakes:
        return t("daily.no_mistakes", count=score.decisions)
    return t("daily.mistakes", count=score.mistakes, decisions=score.decisions)


def lobby_words(attempt: Attempt) -> str:
    if attempt.score:
        return t("daily.done", net=signed_money(attempt.score.net), par=against_par(attempt.score))
    if attempt.dealt:
        return t("daily.begun", number=attempt.dealt, rounds=ROUNDS)
    return t("daily.fresh", rounds=ROUNDS)


def line_to_share(day: date, score: Score) -> str:
    """It names no card, and no round."""
    return t(
        "daily.share",
        date=day.isoformat(),
        net=signed_money(score.net),
        par=signed_money(score.par),
        right=score.decisions - score.mistakes,
        decisions=score.decisions,
    )
