"""A table's chart as people read it, with its notes, and how a player's own chart differs."""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from blackjack_tui.counting.plan import BetPlan
from blackjack_tui.engine.cards import ACE, TEN, value_name
from blackjack_tui.engine.legal import asked_early
from blackjack_tui.engine.rules import CSM, Rules
from blackjack_tui.i18n import t
from blackjack_tui.phrases.counting import (
    cell_marks,
    count_name,
    exit_words,
    held_words,
    index_notes,
    ramp_words,
    side_count_words,
)
from blackjack_tui.phrases.numbers import signed
from blackjack_tui.phrases.patterns import hands_words, pattern_words
from blackjack_tui.phrases.rules import rules_sentence
from blackjack_tui.phrases.table import capital, row_label
from blackjack_tui.solver.chart import ROWS, SPOTS, UP_CARDS, Chart, Spot
from blackjack_tui.solver.rows import Row
from blackjack_tui.strategy.advice import Strategy
from blackjack_tui.strategy.chart_check import CheckedChart
from blackjack_tui.strategy.patterns import NO_INSURANCE, Pattern, patterns_of


def chart_notes(rules: Rules, chart: Chart) -> list[str]:
    """Sentences for the foot of the whole chart. Most tables need none."""
    notes = []
    if rules.surrenders_early(TEN):
        notes.append(t(f"footnote.{rules.surrender.replace(' ', '_')}"))
    if rules.double_after_hit:
        notes.append(t("footnote.D3"))
    if rules.charlie:
        notes.append(t("footnote.cards_doubling" if rules.double_after_hit else "footnote.cards"))
        plays = _after_split(chart)
        notes.append(t("footnote.split_except", plays=plays) if plays else t("footnote.split"))
    return notes


def cell_notes(rules: Rules, chart: Chart, spot: Spot) -> list[str]:
    """Short sentences on one cell, for a player who looks at it."""
    notes = [t(f"footnote.from_{move}", count=cards) for cards, move in chart.changes(spot)]
    if cell := chart.after_split.get(spot):
        notes.append(t("footnote.cell_split", play=t(f"code.{cell.code}")))
    if chart.cells[spot].surrenders and asked_early(rules, spot.up):
        notes.append(t("footnote.before_insurance" if spot.up == ACE else "footnote.before_check"))
    return notes


def _after_split(chart: Chart) -> str:
    ups: dict[tuple[Row, str], list[str]] = defaultdict(list)
    for spot in SPOTS:
        if cell := chart.after_split.get(spot):
            ups[spot.row, cell.code].append(value_name(spot.up))
    return "; ".join(
        t("footnote.play", hand=row_label(row), ups=", ".join(against), code=code)
        for (row, code), against in ups.items()
    )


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
        return " ".join([chart.code(spot), *cell_marks(strategy, spot)])

    rows = [[row, *(cell(Spot(row, up)) for up in UP_CARDS)] for row in ROWS]
    notes = chart_notes(rules, chart)
    if bets and rules.penetration == CSM:
        notes.append(t("count.machine"))
    elif bets:
        notes += [*_index_notes(strategy, bets), _tag_words(bets), *carried_words(bets)]
        notes += filter(None, (held_words(bets), side_count_words(bets.system)))
    patterns = [_beside_indices(strategy, pattern) for pattern in patterns_of(chart)]
    return ChartSheet(str(rules), [rules_sentence(rules)], ["hand", *UPS], rows, notes, patterns)


def _beside_indices(strategy: Strategy, pattern: Pattern) -> str:
    """Say a pattern with no "never" or "always" that one of the index plays would belie."""
    plays = [play for spot in pattern.spots for play in strategy.plays_at(spot)]
    if not plays:
        return pattern_words(pattern)
    if pattern == NO_INSURANCE:
        return t("pattern.insure_from", index=signed(plays[0].learnt))
    if pattern.turns or pattern.otherwise is None:
        return pattern_words(pattern)
    usual = f"{hands_words(pattern.rows)}: {t(f'pattern.{pattern.otherwise}')}"
    return t("pattern.or_index", pattern=capital(usual))


def legend(codes: Sequence[str] = CODES) -> str:
    return ", ".join(f"{code} {t(f'code.{code}')}" for code in codes)


def carried_words(bets: BetPlan) -> list[str]:
    """Where the count starts, what to bet by it, and when not to play."""
    system = bets.system
    start = signed(system.first_count(bets.rules.decks))
    said = [t("sheet.true" if system.balanced else "sheet.running", start=start)]
    if system.red_seven:
        said.insert(0, t("sheet.red_seven", tag=signed(system.red_seven)))
    return [*said, t("sheet.bets", ramp=ramp_words(bets)), *exit_words(bets)]


def tags_by_card(bets: BetPlan) -> list[str]:
    """List the tags in the order of the chart's columns."""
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
    count = count_name(bets.system).lower()
    key = t("code.index_key", system=bets.system.name, count=count)
    return [key, *index_notes(strategy)]


def _row_name(row: str) -> str:
    kind, name = row.split()
    return f"{t(f'chart.{kind}').lower()} {name}"


def cost_percent(cost: float) -> str:
    """Write a cost as a share of the bet. One too small to show is still not nothing."""
    return "<0.0001%" if 0 < cost < 5e-7 else signed(cost, ".4%").lstrip("+")


def check_verdict(check: CheckedChart) -> str:
    yours, ours = (signed(ev, ".3%") for ev in (check.player_ev, check.player_ev + check.cost))
    if not check.differences:
        return t("check.same", yours=yours)
    key = "check.loses" if check.cost >= 0 else "check.gains"
    return t(key, yours=yours, ours=ours, cost=cost_percent(abs(check.cost)))


def code_words(code: str) -> str:
    """Such as "double or else stand", or for `S4` "stand, hit from 4 cards"."""
    plain, *steps = re.split(r"(?=\d)", code)
    changes = [t("check.from", move=t(f"code.{s[1:] or 'H'}"), count=int(s[0])) for s in steps]
    return ", ".join([t(f"code.{plain}"), *changes])


def missing_words(missing: Sequence[Row]) -> str:
    runs = (
        list(rows) for (_, gone), rows in groupby(ROWS, lambda r: (r.section, r in missing)) if gone
    )
    return t("check.missing", rows=", ".join(map(_run, runs)))


def _run(rows: Sequence[Row]) -> str:
    first, last = (row.split()[1] for row in (rows[0], rows[-1]))
    span = first if first == last else t("check.span", first=first, last=last)
    return f"{t(f'chart.{rows[0].section}').lower()} {span}"
