"""The measure of skill, the exams and readiness, in words."""

from datetime import date

from blackjack_tui.i18n import t
from blackjack_tui.phrases.numbers import rough
from blackjack_tui.phrases.rules import table_name
from blackjack_tui.play.table import FULL_TABLE_PACE
from blackjack_tui.training.skill import PASS_MARK, ExamRecord, Readiness, ReadyStep, Skill


def cost_words(cost: float) -> str:
    """A cost as a percentage of the bet. One that passes is never rounded up to the pass mark."""
    if 0 < cost < 0.00005:
        return "<0.01%"
    if cost >= 0.01:
        return f"{cost:.1%}"
    return f"{min(cost, PASS_MARK - 0.0001) if cost < PASS_MARK else cost:.2%}"


def range_words(skill: Skill) -> str:
    """Such as "0.03% to 0.41%"."""
    low = cost_words(skill.low) if skill.low >= 0.00005 else "0"
    return t("skill.range", low=low, high=cost_words(skill.high))


def skill_line(skill: Skill | None, player_ev: float) -> str:
    """The player's number beside the table's edge, on one line of the lobby."""
    if skill is None:
        return t("skill.line_unknown")
    key = "skill.line" if player_ev <= 0 else "skill.line_player_edge"
    edge = f"{abs(player_ev):.2%}"
    words = t(key, edge=edge, cost=cost_words(skill.cost), range=range_words(skill))
    return f"{words} · {t(f'skill.{skill.trend}')}" if skill.trend else words


def skill_sentences(skill: Skill | None, player_ev: float, decisions_wanted: int) -> list[str]:
    """The player's number, its range and its trend, for Progress and `stats`."""
    if skill is None:
        return [t("skill.unknown", count=decisions_wanted)]
    key = "skill.adds" if player_ev <= 0 else "skill.takes"
    sentences = [
        t(key, cost=cost_words(skill.cost), edge=f"{abs(player_ev):.2%}"),
        t("skill.likely", count=skill.decisions, range=range_words(skill)),
    ]
    return [*sentences, t(f"skill.trend_{skill.trend}")] if skill.trend else sentences


def readiness_words(found: Readiness) -> str:
    """Whether the player is ready, or what comes first. It always names the table."""
    table = table_name(found.rules)
    if found.step is ReadyStep.REHEARSAL and found.skill:
        return t("skill.step_rehearse_again", table=table)
    return t(f"skill.step_{found.step}", table=table)


def exam_row(exam: ExamRecord) -> tuple[str, str, str, str, str]:
    """An exam's cells in a table that has `exam_headings`."""
    verdict = t("skill.passed" if exam.passed else "skill.not_passed")
    day = str(date.fromtimestamp(exam.time))
    return day, table_name(exam.rules), str(exam.hands), cost_words(exam.cost), verdict


def exam_headings() -> tuple[str, ...]:
    return tuple(t(f"skill.column_{name}") for name in ("day", "table", "hands", "cost", "result"))


def cost_sentences(skill: Skill, bet: int, player_ev: float) -> list[str]:
    """Say what a test's mistakes come to in chips, at a full table and the player's bet."""
    staked = bet * FULL_TABLE_PACE
    figures = {
        "bet": f"{bet:,}",
        "chips": rough(skill.cost * staked),
        "cost": cost_words(skill.cost),
    }
    table = "skill.table_costs" if player_ev < 0 else "skill.table_pays"
    return [
        t("skill.in_chips", **figures) if skill.cost else t("skill.nothing_lost"),
        t(table, bet=f"{bet:,}", chips=rough(player_ev * staked)),
        t("skill.probably", range=range_words(skill), mark=f"{PASS_MARK:.1%}"),
    ]
