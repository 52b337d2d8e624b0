"""The casino test and the rehearsal in words: what each asks, and how it went."""

from pathlib import PurePath
from typing import TYPE_CHECKING

from blackjack_tui.errors import printable
from blackjack_tui.i18n import t
from blackjack_tui.phrases.coach import verdict_words
from blackjack_tui.phrases.counting import exit_words, held_words, ramp_words
from blackjack_tui.phrases.numbers import share, signed
from blackjack_tui.phrases.rules import short_rules
from blackjack_tui.store.training_log import CasinoTestResult, is_rehearsal
from blackjack_tui.training.casino_test.report import KEPT_TO_PASS
from blackjack_tui.training.skill import Readiness, Skill

if TYPE_CHECKING:
    from blackjack_tui.training.casino_test.flow import CasinoFlow


_MISTAKES_SHOWN = 5


def readiness_name(verdict: str, exam_owed: bool = False) -> str:
    """A rehearsal does not make anyone ready without the exam."""
    if exam_owed and verdict == Readiness.READY:
        return t("casino.rehearsed")
    return t(f"casino.{Readiness(verdict).name.lower()}")


def verdict_name(result: CasinoTestResult) -> str:
    return readiness_name(result["verdict"], exam_owed=is_rehearsal(result))


def tests_summary(results: list[CasinoTestResult]) -> str:
    last = results[-1]
    words = t("casino.tests_so_far", count=len(results), verdict=verdict_name(last))
    if last["kept"] is None:
        return words
    return f"{words} {t('casino.last_kept', kept=kept_share(last['kept']))}"


def kept_share(kept: float | None) -> str:
    return "–" if kept is None else signed(kept, ".0%").removeprefix("+")


def kept_words(report: Report) -> str:
    kept, win = report.kept, f"{abs(report.win):,.1f}"
    if kept is None:
        return t("casino.losing_game", win=win)
    if report.yardstick != report.win:
        return t("casino.thin_game", win=win, yardstick=f"{report.yardstick:,.1f}")
    if kept <= 0:
        return t("casino.keeps_none", win=win)
    key = "casino.so_far" if report.verdict is Readiness.TOO_FEW else "casino.keeps"
    return t(key, share=kept_share(kept), win=win)


def skill_rows(report: Report) -> list[tuple[str, ...]]:
    """A heading, then a row for each skill."""
    heading = tuple(t(f"casino.{name}") for name in ("skill", "right", "score", "cost", "limit"))
    return [heading] + [
        (
            t(f"casino.{skill}"),
            f"{mark.right}/{mark.asked}" if mark.asked else "–",
            share(mark.right, mark.asked),
            f"{mark.cost:,.2f}" if mark.right < mark.asked else "–",
            f"{mark.limit:,.2f}",
        )
        for skill, mark in report.marks.items()
    ]


def next_words(report: Report) -> list[str]:
    """What held the verdict back, and what to do about it."""
    said = []
    if report.rounds < FEWEST_ROUNDS:
        said.append(t("casino.few_rounds", count=report.rounds, fewest=FEWEST_ROUNDS))
    elif report.verdict is Readiness.TOO_FEW:
        said.append(t("casino.few_raises", raises=FEWEST_RAISES, played=FEWEST_PLAYED))
    if report.too_large:
        said.append(t("casino.too_large", count=report.too_large))
    if report.weakest:
        said.append(t(f"casino.next_{report.weakest}"))
    return said


def rehearsal_words(report: Report) -> list[str]:
    """The score, then what it comes to in chips."""
    mark = report.marks[Skill.BASIC]
    key = "casino.perfect_loses" if report.win < 0 else "casino.perfect_wins"
    cost = t(key, chips=f"{abs(report.win):,.1f}")
    if mark.cost:
        cost += " " + t("casino.mistakes_cost", chips=f"{mark.cost:,.1f}")
    return [t("casino.decisions", right=mark.right, count=mark.asked), cost]


def mistake_words(report: Report) -> list[str]:
    """The dearest, each said once."""
    said = dict.fromkeys(verdict_words(each.advice, each.move) for each in report.mistakes)
    return list(said)[:_MISTAKES_SHOWN]


def threshold_words(test: "CasinoFlow") -> str:
    if test.plan.counts:
        return t("casino.thresholds", kept=f"{KEPT_TO_PASS:.0%}", rounds=FEWEST_ROUNDS)
    return t("casino.rehearsal_thresholds", slip=SLIP_IN, most=f"{MOST_LOST:.2%}")


def progress_words(test: "CasinoFlow") -> str:
    if shoes := test.plan.length:
        return t("casino.shoe_of", number=min(test.shoe_shown + 1, shoes), shoes=shoes)
    key = "casino.round_of_some" if test.plan.counts else "casino.round_of"
    return t(key, number=max(1, len(test.paper.bets)), rounds=test.length)


def terms_rows(test: "CasinoFlow") -> list[tuple[str, str]]:
    """What the player is held to, each under its name."""
    settings, plan = test.preferences.settings, test.bet_plan
    rows = {"table": short_rules(settings.rules)}
    if test.plan.length:
        rows["shoes"] = str(test.plan.length)
    else:
        key = "casino.some_rounds" if test.plan.counts else "casino.rounds"
        rows["length"] = t(key, count=test.length)
    if test.plan.counts:
        rows["ramp"] = held_words(plan) or ramp_words(plan)
        rows["exits"] = " ".join(exit_words(plan))
        rows["plays"] = printable(PurePath(str(test.preferences.strategy_options().index_set)).name)
    else:
        rows["bet"] = f"{test.bets.stake:,}"
    rows["clock"] = t("table.seconds", seconds=settings.timer)
    return [(t(f"casino.{name}"), value) for name, value in rows.items() if value]
