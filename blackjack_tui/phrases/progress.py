"""The player's record in words."""

from blackjack_tui.engine.money import money, signed_money
from blackjack_tui.i18n import t
from blackjack_tui.phrases.casino_test import last_test_words
from blackjack_tui.phrases.coach import choice_name
from blackjack_tui.phrases.numbers import cost_in_chips, share, signed
from blackjack_tui.phrases.skill import exam_headings, exam_row, skill_sentences
from blackjack_tui.phrases.table import capital, spot_words
from blackjack_tui.solver.chart import Spot
from blackjack_tui.solver.rows import Row
from blackjack_tui.training.drill_plan import DrillKind
from blackjack_tui.training.fairness import Fairness
from blackjack_tui.training.progress import Progress

TextRows = list[tuple[str, ...]]


def chips_rows(progress: Progress) -> TextRows:
    totals = progress.facts.totals
    return [
        (t("stats.chips"), money(totals.chips)),
        (t("stats.rounds"), f"{totals.rounds:,}"),
        (t("stats.net"), signed_money(totals.net)),
        (t("stats.expected"), signed(progress.expected_net, ",.1f")),
        (t("stats.luck"), signed(progress.luck, ",.1f")),
    ]


def accuracy_rows(progress: Progress) -> TextRows:
    totals, per_100 = progress.facts.totals, progress.lost_per_100
    return [
        (t("stats.decisions"), f"{totals.decisions:,}"),
        (t("stats.mistakes"), f"{totals.mistakes:,}"),
        (t("stats.accuracy"), share(totals.decisions - totals.mistakes, totals.decisions)),
        (t("stats.lost"), cost_in_chips(totals.lost)),
        (t("stats.per_100"), "–" if per_100 is None else f"{per_100:,.2f}"),
    ]


def record_rows(progress: Progress) -> TextRows:
    records = progress.facts.records
    return [
        (t("stats.peak"), money(records.peak)),
        (t("stats.best_win"), signed_money(records.best_win)),
        (t("stats.longest_stack"), f"{records.longest_stack:,}"),
        (t("stats.new_stacks"), f"{progress.facts.totals.new_stacks:,}"),
    ]


def skill_lines(progress: Progress) -> list[str]:
    facts = progress.facts
    return skill_sentences(facts.skill, progress.chart.player_ev, facts.decisions_wanted)


def exam_table(progress: Progress, most: int) -> TextRows:
    """A heading, then a row for each of the latest exams."""
    return [exam_headings(), *map(exam_row, progress.facts.exams[-most:])]


def fairness_table(found: Fairness) -> TextRows:
    """A heading, then a row for each thing that a suspicious player counts."""
    rows: TextRows = [
        (t("stats.last_rounds", count=found.rounds), t("stats.dealt"), t("stats.usual"))
    ]
    for name in ("your_blackjacks", "dealer_blackjacks", "dealer_busts", "losing_run"):
        dealt, low, high = getattr(found, name)
        usual = f"{low:,}" if low == high else f"{low:,}–{high:,}"
        rows.append((t(f"stats.{name}"), f"{dealt:,}", usual))
    return rows


def daily_lines(progress: Progress) -> list[str]:
    days = progress.facts.daily
    perfect = sum(not day["mistakes"] for day in days)
    return [t("stats.daily", count=len(days), perfect=perfect)] if days else []


def leak_table(progress: Progress) -> TextRows:
    """A heading, then a row for each costly mistake."""
    heading = tuple(t(f"stats.{name}") for name in ("hand", "right_play", "times", "lost"))
    rows: TextRows = [heading]
    for leak, drill in zip(progress.facts.leaks, progress.leak_drills, strict=True):
        spot = Spot(Row(leak.hand), leak.up)
        play = choice_name(leak.best, spot)
        if drill is DrillKind.DEVIATIONS:
            play += f" ({t('stats.by_index')})"
        rows.append((capital(spot_words(spot)), play, f"{leak.times:,}", cost_in_chips(leak.cost)))
    return rows


def drill_table(progress: Progress) -> TextRows:
    """A heading, then a row for each drill and each check that has answers."""
    facts = progress.facts
    scores = {t(f"drill.{drill}"): score for drill, score in facts.scores.items()}
    scores[t("stats.index_plays")] = facts.index_plays
    scores |= {t(f"stats.{kind}_checks"): made[:2] for kind, made in facts.checks.items()}
    heading: TextRows = [(t("stats.drill"), t("stats.answers"), t("stats.accuracy"))]
    return heading + [
        (name, f"{given:,}", share(right, given))
        for name, (given, right) in scores.items()
        if given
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
        lines.append(last_test_words(tests[-1]))
    return lines
