"""What each tab of the progress screen draws."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from rich.text import Text

from blackjack_tui.i18n import t
from blackjack_tui.learning.mastery import Mastery
from blackjack_tui.phrases import progress as words
from blackjack_tui.phrases.patterns import subject_words
from blackjack_tui.phrases.today import patterns_words
from blackjack_tui.play.casino.scoring import KEPT_TO_PASS
from blackjack_tui.progress.stats import Progress
from blackjack_tui.progress.today import Today
from blackjack_tui.solver.chart import Spot
from blackjack_tui.ui.art import grid
from blackjack_tui.ui.art.text import (
    Lines,
    bar,
    beside,
    block,
    columns,
    first_fitting,
    flow,
    heading,
    nothing_yet,
    wrap,
)
from blackjack_tui.ui.palette import Palette

_HEAT = {
    Mastery.UNSEEN: ("·", None),
    Mastery.MISSED: ("×", 4),
    Mastery.LEARNING: ("○", 1),
    Mastery.KNOWN: ("●", 3),
    Mastery.SOLID: ("◆", 2),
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


def _figures(rows: words.Rows, width: int, p: Palette) -> Lines:
    """Side by side. As the figures grow, they close up, and then take a second row."""
    tiles = [
        block([Text(value, "bold"), Text(name, p.dim)], None, "center") for name, value in rows
    ]
    for gap in (4, 2):
        if (lines := beside(*tiles, gap=gap))[0].cell_len <= width:
            return lines
    half = (len(tiles) + 1) // 2
    return [*beside(*tiles[:half], gap=4), *beside(*tiles[half:], gap=4)]


def _chips(progress: Progress, width: int, p: Palette) -> Lines:
    if not progress.facts.totals.rounds:
        return nothing_yet("progress.no_rounds", p)
    return _figures(words.chips_rows(progress), width, p)


def _accuracy(progress: Progress, width: int, p: Palette) -> Lines:
    if not progress.facts.totals.decisions:
        return nothing_yet("progress.no_decisions", p)
    figures = _figures(words.accuracy_rows(progress), width, p)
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
        Text.assemble((f" {mark} ", style), (f" {t(f'mastery.{level.name}')}", p.dim))
        for level, (mark, style) in zip(Mastery, map(heat, Mastery), strict=True)
    ]
    cell = grid.cell_width(width)
    legend = flow(keys, grid.section_width(cell), "  ")
    chart = grid.whole_grid(paint, cell, None, legend, p)
    if not any(progress.mastery.values()):
        return [*chart, Text(), Text(t("progress.no_mastery"))]
    return [*chart, *_way_to_go(progress.facts.today, width, p)]


def _way_to_go(today: Today, width: int, p: Palette) -> Lines:
    """In patterns: how many are known, and the most valuable of those that are not."""
    lines = wrap(patterns_words(today), width - 2, "bold")
    unknown = [pattern for pattern, level in today.patterns.items() if level < Mastery.KNOWN]
    names = list(dict.fromkeys(map(subject_words, unknown)))
    if not names:
        return [*lines, Text(t("progress.due", count=today.outlook.due), p.dim)]
    lists = (" · ".join(names[:count]) for count in range(len(names), 0, -1))
    notes = (Text(t("progress.to_learn", patterns=listed), p.dim) for listed in lists)
    return [*lines, first_fitting(width - 2, *notes)]


def _mistakes(progress: Progress, width: int, p: Palette) -> Lines:
    leaks = progress.facts.leaks
    if not leaks:
        return nothing_yet("progress.no_mistakes", p)
    table = columns(words.leak_table(progress), "llrr", p, gap=2)
    longest = min(14, width - table[0].cell_len - 4)
    # Missed indices may all have cost nothing.
    if longest > 2 and leaks[0].cost:
        bars = [bar(leak.cost / leaks[0].cost, longest, p.bad) for leak in leaks]
        table = beside(table, [Text(), *bars])
    both = len(set(progress.leak_drills)) > 1
    note = Text(t("progress.drill_both" if both else "progress.drill_these"))
    return [heading(t("progress.costliest"), p), Text(), *table, Text(), note]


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
    figures = _figures(words.casino_rows(progress), width, p)
    if graphs("casino", progress, p):
        return figures
    return [*figures, Text(), Text(t("casino.no_trend"), p.dim)]


def _records(progress: Progress, width: int, p: Palette) -> Lines:
    said = [line for note in words.record_lines(progress) for line in wrap(note, width - 4)]
    if not progress.facts.totals.rounds:
        return said or nothing_yet("progress.no_records", p)
    return [*_figures(words.record_rows(progress), width, p), Text(), Text(), *said]


TABS: dict[str, Callable[[Progress, int, Palette], Lines]] = {
    "chips": _chips,
    "accuracy": _accuracy,
    "mastery": _mastery,
    "mistakes": _mistakes,
    "drills": _drills,
    "casino": _casino,
    "records": _records,
}
