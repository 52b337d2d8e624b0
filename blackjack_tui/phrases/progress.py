"""The player's record in words."""

from blackjack_tui.engine.money import money, signed_money
from blackjack_tui.i18n import t
from blackjack_tui.learning.drills import DrillKind
from blackjack_tui.phrases.casino import kept_share, readiness_name
from blackjack_tui.phrases.coach import move_name
from blackjack_tui.phrases.numbers import cost_in_chips, share, signed
from blackjack_tui.phrases.table import capital, spot_words
from blackjack_tui.progress.stats import Progress
from blackjack_tui.solver.chart import Spot
from blackjack_tui.solver.rows import Row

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
            move_name(best) + f" ({t('stats.by_index')})" * (drill is DrillKind.DEVIATIONS),
            f"{times:,}",
            cost_in_chips(cost),
        )
        for (hand, up, best, times, cost, _), drill in zip(
            progress.facts.leaks, progress.leak_drills, strict=True
        )
    ]


def drill_table(progress: Progress) -> Rows:
    """A heading, then a row for each drill and each kind of check at the table."""
    facts = progress.facts
    scores = {t(f"drill.{drill}"): score for drill, score in facts.scores.items()}
    scores[t("stats.index_plays")] = facts.index_plays
    scores |= {t(f"stats.{kind}_checks"): made[:2] for kind, made in facts.checks.items()}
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


def counting_lines(progress: Progress) -> list[str]:
    """What wrong bets have cost, and how the casino test has gone."""
    bets, tests, lines = progress.facts.checks["bet"], progress.facts.tests, []
    if bets.right < bets.asked:
        lines.append(t("stats.bets_lost", cost=cost_in_chips(bets.cost), large=bets.too_high))
    if tests:
        verdict, kept = readiness_name(tests[-1]["verdict"]), kept_share(tests[-1]["kept"])
        lines.append(t("casino.summary", count=len(tests), verdict=verdict, kept=kept))
    return lines


def casino_rows(progress: Progress) -> Rows:
    tests = progress.facts.tests
    last = tests[-1]
    return [
        (t("casino.tests"), f"{len(tests):,}"),
        (t("casino.last"), readiness_name(last["verdict"])),
        (t("casino.kept"), kept_share(last["kept"])),
        (t("casino.weakest"), t(f"casino.{last['drill_next']}") if last["drill_next"] else "–"),
    ]
