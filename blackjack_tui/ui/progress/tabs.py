"""What each tab of the progress screen draws."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from rich.text import Text

from blackjack_tui.i18n import t
from blackjack_tui.learning.mastery import Mastery
from blackjack_tui.phrases import progress as words
from blackjack_tui.play.casino.scoring import KEPT_TO_PASS
from blackjack_tui.progress.stats import Progress
from blackjack_tui.solver.chart import Spot
from blackjack_tui.ui.art import grid
from blackjack_tui.ui.art.text import (
    Lines,
    bar,
    beside,
    block,
    columns,
    flow,
    heading,
    nothing_yet,
    wrap,
)
from blackjack_tui.ui.palette import Palette

_HEAT = {
    Mastery.UNSEEN: ("·", None),
    Mastery.MISSED: ("✗", 4),
    Mastery.LEARNING: ("○", 1),
    Mastery.KNOWN: ("●", 3),
    Mastery.SOLID: ("★", 2),
}
"""A mark, and which of the palette's fills goes under it."""


class Series(NamedTuple):
    x: Sequence[float]
    y: Sequence[float]
    style: str
    dotted: bool = False
    """Dots, not blocks, so that two series differ without colour."""


class Graph(NamedTuple):
    caption: Text
    series: list[Series]
    low: float | None = None
    high: float | None = None


def graphs(tab: str, progress: Progress, p: Palette) -> list[Graph]:
    if tab == "chips" and progress.facts.totals.rounds:
        rounds, chips, expected = zip(*progress.chips, strict=True)
        caption = Text.assemble(
            (f"▄▄ {t('progress.actual')}", p.accent), (f"    ⠒⠒ {t('progress.expected')}", p.text)
        )
        lines = [Series(rounds, expected, p.text, dotted=True), Series(rounds, chips, p.accent)]
        return [Graph(caption, lines)]
    if tab == "accuracy" and len(progress.trend) > 1:
        rounds, accuracy, lost = zip(*progress.trend, strict=True)
        percent = Series(rounds, [100 * share for share in accuracy], p.good)
        return [
            Graph(Text(t("progress.percent_right"), p.good), [percent], high=100),
            Graph(Text(t("progress.lost_per_100"), p.bad), [Series(rounds, lost, p.bad)], low=0),
        ]
    # One disastrous test would flatten the rest.
    shares = (test["kept"] for test in progress.facts.tests)
    kept = [100 * max(share, -1) for share in shares if share is not None]
    if tab == "casino" and len(kept) > 1:
        tests, bar_to_pass = range(1, len(kept) + 1), 100 * KEPT_TO_PASS
        caption = Text.assemble(
            (f"▄▄ {t('casino.plot')}", p.accent), (f"    ⠒⠒ {t('casino.needs')}", p.text)
        )
        passing = Series((0, len(kept)), (bar_to_pass, bar_to_pass), p.text, dotted=True)
        return [Graph(caption, [passing, Series(tests, kept, p.accent)])]
    return []


def _figures(rows: words.Rows, p: Palette) -> Lines:
    tiles = (
        block([Text(value, "bold"), Text(name, p.dim)], None, "center") for name, value in rows
    )
    return beside(*tiles, gap=4)


def _chips(progress: Progress, width: int, p: Palette) -> Lines:
    if not progress.facts.totals.rounds:
        return nothing_yet("progress.no_rounds", p)
    return _figures(words.chips_rows(progress), p)


def _accuracy(progress: Progress, width: int, p: Palette) -> Lines:
    if not progress.facts.totals.decisions:
        return nothing_yet("progress.no_decisions", p)
    figures = _figures(words.accuracy_rows(progress), p)
    if len(progress.trend) > 1:
        return figures
    return [*figures, Text(), Text(t("progress.no_trend"), p.dim)]


def _mastery(progress: Progress, width: int, p: Palette) -> Lines:
    def heat(level: Mastery) -> tuple[str, str]:
        mark, colour = _HEAT[level]
        return mark, p.faint if colour is None else p.fill(colour)

    def paint(spot: Spot) -> tuple[str, str]:
        return heat(progress.mastery[spot])

    keys = [
        Text.assemble(
            (f" {heat(level)[0]} ", heat(level)[1]), (f" {t(f'mastery.{level.name}')} {n}", p.dim)
        )
        for level, n in progress.mastered.items()
    ]
    cell = grid.cell_width(width)
    legend = flow(keys, grid.section_width(cell), "  ")
    started = any(progress.mastery.values())
    note = t("progress.due", count=progress.due) if started else t("progress.no_mastery")
    return [*grid.whole_grid(paint, cell, None, legend, p), Text(), Text(note)]


def _mistakes(progress: Progress, width: int, p: Palette) -> Lines:
    leaks = progress.facts.leaks
    if not leaks:
        return nothing_yet("progress.no_mistakes", p)
    bars = [Text(), *(bar(leak.cost / leaks[0].cost, 14, p.bad) for leak in leaks)]
    table = beside(columns(words.leak_table(progress), "llrr", p, gap=2), bars)
    return [
        heading(t("progress.costliest"), p),
        Text(),
        *table,
        Text(),
        Text(
            t(
                "progress.drill_both"
                if len(set(progress.leak_drills)) > 1
                else "progress.drill_these"
            )
        ),
    ]


def _drills(progress: Progress, width: int, p: Palette) -> Lines:
    facts = progress.facts
    if not any(given for given, *_ in (*facts.scores.values(), *facts.checks.values())):
        return nothing_yet("progress.no_drills", p)
    notes = (*words.counting_lines(progress), *words.best_time_lines(progress))
    times = [line for note in notes for line in wrap(note, width - 4, p.dim)]
    return [*columns(words.drill_table(progress), "lrr", p), Text(), *times]


def _casino(progress: Progress, width: int, p: Palette) -> Lines:
    if not progress.facts.tests:
        return nothing_yet("casino.none_yet", p)
    figures = _figures(words.casino_rows(progress), p)
    if graphs("casino", progress, p):
        return figures
    return [*figures, Text(), Text(t("casino.no_trend"), p.dim)]


TABS: dict[str, Callable[[Progress, int, Palette], Lines]] = {
    "chips": _chips,
    "accuracy": _accuracy,
    "mastery": _mastery,
    "mistakes": _mistakes,
    "drills": _drills,
    "casino": _casino,
}
