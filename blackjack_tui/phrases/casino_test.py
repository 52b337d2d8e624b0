"""The casino test and the rehearsal in words: what each asks, and how it went."""

from collections.abc import Sequence
from pathlib import PurePath
from typing import TYPE_CHECKING

from blackjack_tui.counting.plan import BetPlan
from blackjack_tui.errors import printable
from blackjack_tui.i18n import t
from blackjack_tui.phrases.coach import verdict_words
from blackjack_tui.phrases.counting import exit_words, held_words, ramp_words
from blackjack_tui.phrases.numbers import chance, rough, signed
from blackjack_tui.store.training_log import CasinoTestResult, CasinoVerdict, is_rehearsal
from blackjack_tui.strategy.verdict import Verdict
from blackjack_tui.training.casino_test.report import KEPT_TO_PASS

if TYPE_CHECKING:
    from blackjack_tui.training.casino_test.report import CasinoReport

_MISTAKES_SHOWN = 4


def verdict_name(verdict: str) -> str:
    return t(f"casino.{CasinoVerdict(verdict).name.lower()}")


def last_test_words(result: CasinoTestResult) -> str:
    """Name a stored test and its verdict."""
    key = "casino.last_rehearsal" if is_rehearsal(result) else "casino.last_test"
    words = t(key, verdict=verdict_name(result["verdict"]))
    if result["kept"] is None or result["verdict"] == CasinoVerdict.TOO_FEW:
        return words
    return f"{words} {t('casino.last_kept', kept=signed(result['kept'], '.0%').removeprefix('+'))}"


def win_words(report: "CasinoReport") -> str:
    """Such as "You would win about 31 of the plan's 49 an hour, with a 9% risk where…"."""
    win, plan = rough(report.win), rough(report.plan_win)
    if report.plan_win <= 0:
        return t("casino.losing_game", win=plan)
    if report.win <= 0:
        return t("casino.would_lose", win=win, plan=plan)
    risks = {"risk": chance(report.risk), "plan_risk": chance(report.plan_risk)}
    key = (
        "casino.would_win_more"
        if win != plan and report.win > report.plan_win
        else "casino.would_win"
    )
    return t(key, win=win, plan=plan, **risks)


def skill_rows(report: "CasinoReport") -> list[tuple[str, ...]]:
    """A heading, then a row for each skill."""
    heading = tuple(t(f"casino.{name}") for name in ("skill", "right", "cost"))
    return [heading] + [
        (
            t(f"casino.{skill}"),
            f"{score.right}/{score.asked}" if score.asked else "–",
            rough(score.cost) if score.cost >= 0.05 else "–",
        )
        for skill, score in report.skills.items()
    ]


def advice_words(report: "CasinoReport") -> list[str]:
    """Name any steady error and what held the verdict back, and say what to do about it."""
    steady = dict.fromkeys(s.steady_error for s in report.skills.values() if s.steady_error)
    decks = t(f"casino.decks_{min(4, max(1, round(4 * abs(report.tray_bias))))}")
    said = [t(f"casino.{error}", decks=decks) for error in steady]
    if report.verdict is CasinoVerdict.TOO_FEW:
        said.append(t("casino.ended_early"))
    elif report.too_risky and report.win >= KEPT_TO_PASS * report.plan_win:
        said.append(t("casino.too_risky"))
    if report.thin and report.plan_win > 0:
        said.append(t("casino.thin_game"))
    return [*said, t(f"casino.next_{report.weakest}")] if report.weakest else said


def mistake_words(mistakes: Sequence[Verdict]) -> list[str]:
    """List the dearest mistakes, each once."""
    dearest = sorted(mistakes, key=lambda mistake: -mistake.loss)
    said = dict.fromkeys(verdict_words(each.advice, each.move) for each in dearest)
    return list(said)[:_MISTAKES_SHOWN]


def plan_rows(plan: BetPlan) -> dict[str, str]:
    """List what a counter is held to, each under its message's name."""
    return {
        "ramp": held_words(plan) or ramp_words(plan),
        "exits": " ".join(exit_words(plan)),
        "plays": printable(PurePath(str(plan.index_set)).name),
        "bankroll": f"{plan.bankroll:,}",
    }
