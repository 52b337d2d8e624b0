"""The casino test in words: what it asks, and how it went."""

from pathlib import PurePath
from typing import TYPE_CHECKING

from blackjack_tui.errors import printable
from blackjack_tui.i18n import t
from blackjack_tui.phrases.counting import ramp_words
from blackjack_tui.phrases.numbers import share, signed
from blackjack_tui.phrases.rules import short_rules
from blackjack_tui.play.casino.scoring import (
    FEWEST_RAISES,
    FEWEST_ROUNDS,
    KEPT_TO_PASS,
    PASS_MARKS,
    Readiness,
    Report,
)

if TYPE_CHECKING:
    from blackjack_tui.play.casino.flow import CasinoFlow


def readiness_name(verdict: str) -> str:
    return t(f"casino.{Readiness(verdict).name.lower()}")


def kept_share(kept: float | None) -> str:
    return "–" if kept is None else signed(kept, ".0%").removeprefix("+")


def kept_words(report: Report) -> str:
    kept, win = report.kept, f"{abs(report.win):,.1f}"
    if kept is None:
        return t("casino.losing_game", win=win)
    if kept * report.win <= -0.05:
        return t("casino.keeps_none", win=win, loss=f"{-kept * report.win:,.1f}")
    key = "casino.so_far" if report.verdict is Readiness.TOO_FEW else "casino.keeps"
    return t(key, share=kept_share(kept), win=win)


def skill_rows(report: Report) -> list[tuple[str, ...]]:
    """A heading, then a row for each skill."""
    heading = tuple(t(f"casino.{name}") for name in ("skill", "right", "score", "needs", "cost"))
    return [heading] + [
        (
            t(f"casino.{skill}"),
            f"{mark.right}/{mark.asked}" if mark.asked else "–",
            share(mark.right, mark.asked),
            f"{PASS_MARKS[skill]:.0%}",
            f"{mark.cost:,.2f}" if mark.right < mark.asked else "–",
        )
        for skill, mark in report.marks.items()
    ]


def next_words(report: Report) -> list[str]:
    """What held the verdict back, and what to do about it."""
    said = []
    if report.rounds < FEWEST_ROUNDS:
        said.append(t("casino.few_rounds", count=report.rounds, fewest=FEWEST_ROUNDS))
    elif report.verdict is Readiness.TOO_FEW:
        said.append(t("casino.few_raises", fewest=FEWEST_RAISES))
    if report.too_large:
        said.append(t("casino.too_large", count=report.too_large))
    if report.weakest:
        said.append(t(f"casino.next_{report.weakest}"))
    return said or [t("casino.flawless")]


def threshold_words() -> str:
    kept, spare = f"{KEPT_TO_PASS:.0%}", f"{1 - KEPT_TO_PASS:.0%}"
    return t("casino.thresholds", kept=kept, spare=spare, rounds=FEWEST_ROUNDS)


def terms_rows(test: "CasinoFlow") -> list[tuple[str, str]]:
    """What the player is held to, each under its name."""
    settings, terms = test.preferences.settings, test.preferences.terms()
    least, most = settings.limits
    bets = tuple(min(max(bet, least), most) for bet in terms.ramp)
    rows = {
        "table": short_rules(terms.rules),
        "shoes": str(test.shoes),
        "ramp": ramp_words(terms.spread.ramp(bets)),
        "plays": printable(PurePath(str(terms.index_set)).name),
        "clock": t("table.seconds", seconds=settings.timer),
    }
    if settings.sit_out_below is not None:
        rows["sit_out"] = signed(terms.spread.count_for(settings.sit_out_below))
    return [(t(f"casino.{name}"), value) for name, value in rows.items()]
