"""The player's record in words."""

from blackjack_tui.engine.money import money, signed_money
from blackjack_tui.i18n import t
from blackjack_tui.phrases.coach import move_name
from blackjack_tui.phrases.numbers import cost_in_chips, share, signed
from blackjack_tui.phrases.table import capital, spot_words
from blackjack_tui.solver.chart import Spot
from blackjack_tui.solver.rows import Row
from blackjack_tui.study.progress import Progress

Rows = list[tuple[str, ...]]


def chips_rows(progress: Progress) -> Rows:
    totals = progress.facts.totals
    return [
        (t("stats.chips"), money(totals.chips)),
        (t("stats.rounds"), f"{totals.rounds:,}"),
        (t("stats.net"), signed_money(totals.net)),
        (t("stats.expected"), signed(progress.expected_net, ",.1f")),
        (t("stats.luck"), signed(progress.luck, ",.1f")),
    ]


def accuracy_rows(progress: Progress) -> Rows:
    totals, per_100 = progress.facts.totals, progress.lost_per_100
    return [
        (t("stats.decisions"), f"{totals.decisions:,}"),
        (t("stats.mistakes"), f"{totals.mistakes:,}"),
        (t("stats.accuracy"), share(totals.decisions - totals.mistakes, totals.decisions)),
        (t("stats.lost"), cost_in_chips(totals.lost)),
        (t("stats.per_100"), "–" if per_100 is None else f"{per_100:,.2f}"),
    ]


def leak_table(progress: Progress) -> Rows:
    """A heading, then a row for each costly mistake."""
    heading = tuple(t(f"stats.{name}") for name in ("hand", "right_play", "times", "lost"))
    return [heading] + [
        (
            capital(spot_words(Spot(Row(hand), up))),
            move_name(best),
            f"{times:,}",
            cost_in_chips(cost),
        )
        for hand, up, best, times, cost in progress.facts.leaks
    ]


def drill_table(progress: Progress) -> Rows:
    """A heading, then a row for each drill and each kind of check at the table."""
    facts = progress.facts
    scores = {t(f"drill.{drill}"): score for drill, score in facts.scores.items()}
    scores |= {t(f"stats.{kind}_checks"): score for kind, score in facts.checks.items()}
    heading: Rows = [(t("stats.drill"), t("stats.answers"), t("stats.accuracy"))]
    return heading + [
        (name, f"{given:,}", share(right, given)) for name, (given, right) in scores.items()
    ]


def best_time_lines(progress: Progress) -> list[str]:
    lines = []
    for kind, seconds in sorted(progress.facts.best_times.items()):
        system, cards, *paced = kind.split()
        if not paced:
            lines.append(t("stats.best_time", system=system, count=int(cards), seconds=seconds))
    return lines
