"""A table's chart as people read it, with all that a counter carries beside it."""

from collections.abc import Sequence
from typing import NamedTuple

from blackjack_tui.counting.bets import BetPlan
from blackjack_tui.counting.strategy import Strategy
from blackjack_tui.engine.cards import value_name
from blackjack_tui.engine.rules import CSM
from blackjack_tui.i18n import t
from blackjack_tui.phrases import counting
from blackjack_tui.phrases.chart_notes import chart_notes
from blackjack_tui.phrases.numbers import signed
from blackjack_tui.phrases.patterns import pattern_words
from blackjack_tui.phrases.rules import rules_sentence
from blackjack_tui.solver.chart import ROWS, UP_CARDS, Spot
from blackjack_tui.strategy.patterns import patterns_of

CODES = ("H", "S", "Dh", "Ds", "P", "Rh", "Rs", "Rp")
UPS = [value_name(up) for up in UP_CARDS]


class ChartSheet(NamedTuple):
    title: str
    about: list[str]
    heading: list[str]
    rows: list[list[str]]
    """A chart row's name, then cells: a code and any index plays, separated by spaces."""
    notes: list[str]
    patterns: Sequence[str] = ()

    def for_people(self) -> "ChartSheet":
        heading = [t(f"code.{name}") if len(name) > 1 else name for name in self.heading]
        rows = [[_row_name(name), *cells] for name, *cells in self.rows]
        return self._replace(heading=heading, rows=rows, notes=[*self.notes, legend()])


def chart_sheet(strategy: Strategy, bets: BetPlan | None = None) -> ChartSheet:
    """With `bets` it is a counter's: the index plays, the tags, the ramp and when to leave."""
    rules, chart = strategy.options.rules, strategy.chart

    def cell(spot: Spot) -> str:
        return " ".join([chart.code(spot), *counting.cell_marks(strategy, spot)])

    rows = [[row, *(cell(Spot(row, up)) for up in UP_CARDS)] for row in ROWS]
    notes = chart_notes(rules, chart)
    if bets and rules.penetration == CSM:
        notes.append(t("count.machine"))
    elif bets:
        notes += [*_index_notes(strategy, bets), _tag_words(bets), *carried_words(bets)]
        notes += filter(None, (counting.held_words(bets), counting.side_count_words(bets.system)))
    patterns = [pattern_words(pattern) for pattern in patterns_of(chart)]
    return ChartSheet(str(rules), [rules_sentence(rules)], ["hand", *UPS], rows, notes, patterns)


def legend(codes: Sequence[str] = CODES) -> str:
    return ", ".join(f"{code} {t(f'code.{code}')}" for code in codes)


def carried_words(bets: BetPlan) -> list[str]:
    """Where the count starts, what to bet by it, and when not to play."""
    system = bets.system
    start = signed(system.first_count(bets.rules.decks))
    said = [t("sheet.true" if system.balanced else "sheet.running", start=start)]
    if system.red_seven:
        said.insert(0, t("sheet.red_seven", tag=signed(system.red_seven)))
    return [*said, t("sheet.bets", ramp=counting.ramp_words(bets)), *counting.exit_words(bets)]


def tags_by_card(bets: BetPlan) -> list[str]:
    """In the order of the chart's columns."""
    return [signed(bets.system.tags[value - 1]) for value in UP_CARDS]


def _tag_words(bets: BetPlan) -> str:
    cards: dict[str, list[str]] = {}
    for card, tag in zip(UPS, tags_by_card(bets), strict=True):
        cards.setdefault(tag, []).append(card)
    tags = (t("sheet.tag", tag=tag, cards=" ".join(tagged)) for tag, tagged in cards.items())
    return t("sheet.tags", system=bets.system.name, tags="; ".join(tags))


def _index_notes(strategy: Strategy, bets: BetPlan) -> list[str]:
    if not strategy.indices:
        return [t("indices.none")]
    count = counting.count_name(bets.system).lower()
    key = t("code.index_key", system=bets.system.name, count=count)
    return [key, *counting.index_notes(strategy)]


def _row_name(row: str) -> str:
    kind, name = row.split()
    return f"{t(f'chart.{kind}').lower()} {name}"
