"""The page to print: the whole chart, and beside it a strip to cut out and fold into a wallet."""

from collections.abc import Iterable
from html import escape
from itertools import groupby

from blackjack_tui.counting.plan import BetPlan
from blackjack_tui.engine.cards import value_name
from blackjack_tui.engine.rules import CSM
from blackjack_tui.i18n import t
from blackjack_tui.phrases.chart import (
    CODES,
    UPS,
    ChartSheet,
    carried_words,
    chart_notes,
    legend,
    tags_by_card,
)
from blackjack_tui.phrases.counting import count_name, play_mark
from blackjack_tui.phrases.numbers import signed
from blackjack_tui.phrases.rules import short_rules
from blackjack_tui.phrases.table import capital, row_label, spot_words
from blackjack_tui.solver.chart import INSURANCE, SECTIONS, SPOTS, UP_CARDS, Chart, Spot
from blackjack_tui.solver.index_plays import IndexPlay
from blackjack_tui.solver.rows import Row, Section
from blackjack_tui.strategy.advice import Strategy

_MOST_PLAYS = 24
"""What one panel has room for."""
_STYLE = """\
@page { margin: 10mm }
body { font: 8pt sans-serif; max-width: 190mm; margin: auto; word-break: keep-all;
  position: relative; -webkit-print-color-adjust: exact; print-color-adjust: exact }
main { margin-right: 58mm }
h1 { font-size: 12pt; margin: 0 }
h2 { font-size: 9pt; margin: 2mm 0 1mm }
p { margin: 1mm 0 }
aside, ol { columns: 2; column-gap: 4mm; margin: 1mm 0 0; padding: 0; font-size: 7pt }
aside p, li { margin: 0 0 0.5mm; break-inside: avoid; list-style-position: inside }
table { border-collapse: collapse; width: 100% }
th, td { border: 0.2mm solid #999; text-align: center; padding: 0.2mm 0; line-height: 1.15 }
td { width: 8.9% }
th { white-space: nowrap; font-size: 7pt }
small, .long { font-size: 6pt }
small { white-space: nowrap }
.S { background: #fde68a } .D { background: #bbf7d0 }
.P { background: #bae6fd } .R { background: #fecaca }
#wallet { position: absolute; top: 0; right: 0; width: 54mm; font-size: 6pt; line-height: 1.2 }
#wallet section { box-sizing: border-box; min-height: 85.6mm; padding: 1.5mm;
  border: 0.2mm solid; break-inside: avoid }
#wallet section + section { border-top: none }
#wallet section:not(:last-of-type) { border-bottom-style: dashed }
#wallet h2 { font-size: 6.5pt; margin: 0 0 0.7mm }
#wallet th, #wallet td { font-size: 6pt; padding: 0; line-height: 1.1 }
#wallet td { width: 8.4% }
#wallet .long { font-size: 4pt; word-break: break-all }
#wallet .key * { padding: 0.5mm 1mm } #wallet .key th { text-align: left; font-weight: normal }
#wallet tbody + tbody { border-top: 0.4mm solid }
#wallet ul { columns: 2; column-gap: 2mm; margin: 1mm 0; padding: 0; list-style: none }
#wallet li { margin: 0; white-space: nowrap }"""


def printed_page(sheet: ChartSheet, wallet: str = "") -> str:
    """In plain ASCII, which survives a shell that re-encodes what is redirected."""
    sheet = sheet.for_people()
    *notes, key = sheet.notes
    rows = [_each("th", sheet.heading)]
    rows += [f"<th>{name}</th>{''.join(map(_cell, cells))}" for name, *cells in sheet.rows]
    page = [
        f'<!DOCTYPE html>\n<html lang="{t("language.code")}">\n<meta charset="utf-8">',
        f"{_each('title', [sheet.title])}\n<style>\n{_STYLE}\n</style>",
        f"<main>\n{_each('h1', [sheet.title])}\n{_each('p', sheet.about)}",
        f"<table>\n{_rows(rows)}\n</table>",
        f"{_each('p', [key])}\n<aside>{_each('p', notes)}</aside>",
    ]
    if sheet.patterns:
        title = t("pattern.title", count=len(sheet.patterns))
        page.append(f"<h2>{title}</h2>\n<ol>{_each('li', sheet.patterns)}</ol>")
    page += ["</main>", wallet, "</html>"]
    return "\n".join(page).encode("ascii", "xmlcharrefreplace").decode()


def wallet_card(strategy: Strategy, bets: BetPlan | None = None) -> str:
    """Panels the size of a bank card: the chart, a counter's count and bets, and the key."""
    rules, chart = strategy.options.rules, strategy.chart
    used = {chart.cells[spot].code for spot in SPOTS}
    codes = [code for code in CODES if code in used]
    key = _each("p", [legend(codes)])
    notes = _each("p", chart_notes(rules, chart))
    panels = [_each("h2", [short_rules(rules)]) + _small_chart(chart)]
    if bets is None or rules.penetration == CSM:
        lines = _rows(_cell(code) + _each("th", [t(f"code.{code}")]) for code in codes)
        panels.append(f'<table class="key">{lines}</table>{_each("p", [t("sheet.basics")])}{notes}')
    elif notes:
        panels += [_count_panel(strategy, bets), key + notes]
    else:
        panels.append(_count_panel(strategy, bets) + key)
    sections = "\n".join(f"<section>{panel}</section>" for panel in panels)
    return f'<div id="wallet">\n{sections}\n{_each("p", [t("sheet.fold")])}</div>'


def _small_chart(chart: Chart) -> str:
    """Neighbouring rows that are played alike share a line."""

    def codes(row: Row) -> list[str]:
        return [chart.code(Spot(row, up)) for up in UP_CARDS]

    parts = [f"<thead>{_rows([_each('th', ['', *UPS])])}</thead>"]
    for section, rows in SECTIONS.items():
        lines = []
        for cells, alike in groupby(rows, codes):
            names = list(map(row_label, alike))
            if section is not Section.PAIR and len(names) > 1:
                names = [f"{names[0]}–{names[-1].removeprefix('A,')}"]
            lines += [f"<th>{name}</th>{''.join(map(_cell, cells))}" for name in names]
        parts.append(f"<tbody>{_rows(lines)}</tbody>")
    return f"<table>{''.join(parts)}</table>"


def _count_panel(strategy: Strategy, bets: BetPlan) -> str:
    tags = _rows([_each("th", UPS), _each("td", tags_by_card(bets))])
    panel = f"<h2>{bets.system.name}</h2><table>{tags}</table>{_each('p', carried_words(bets))}"
    if not (plays := strategy.indices[:_MOST_PLAYS]):
        return panel
    key = [t("sheet.plays", count=count_name(bets.system).lower())]
    if len(plays) < len(strategy.indices):
        key.append(t("sheet.best_plays", count=len(plays), of=len(strategy.indices)))
    if any(play.longer is not None for play in plays):
        key.append(t("sheet.longer"))
    if bets.rules.surrender:
        key.append(t("sheet.surrender_first"))
    ordered = sorted(plays, key=lambda play: [INSURANCE, *SPOTS].index(play.spot))
    lines = "".join(f"<li>{_play(strategy, play)}</li>" for play in ordered)
    return f"{panel}<ul>{lines}</ul>{_each('p', [' '.join(key)])}"


def _play(strategy: Strategy, play: IndexPlay) -> str:
    row, up = play.spot
    hand = t("sheet.against", hand=row_label(row), up=value_name(up))
    if play.spot == INSURANCE:
        hand = capital(spot_words(INSURANCE))
    mark = play_mark(strategy, play)
    if play.longer_only:
        mark = f"({mark})"
    elif play.longer is not None:
        mark += f" ({signed(play.index_for(3))})"
    return f"{escape(hand)} <b>{escape(mark)}</b>"


def _cell(text: str) -> str:
    code, *plays = map(escape, text.split())
    kind = f"{code[0]} long" if len(code) > 2 else code[0]
    return f'<td class="{kind}">{code}{"".join(f" <small>{play}</small>" for play in plays)}</td>'


def _rows(rows: Iterable[str]) -> str:
    return "\n".join(f"<tr>{row}</tr>" for row in rows)


def _each(tag: str, texts: Iterable[str]) -> str:
    return "".join(f"<{tag}>{escape(text)}</{tag}>" for text in texts)
