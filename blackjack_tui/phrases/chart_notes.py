"""What a chart must say beside its cells at a table with early surrender, `D3` or a Charlie."""

from collections import defaultdict

from blackjack_tui.engine.cards import ACE, TEN, value_name
from blackjack_tui.engine.legal import asked_early
from blackjack_tui.engine.rules import Rules
from blackjack_tui.i18n import t
from blackjack_tui.phrases.table import row_label
from blackjack_tui.solver.chart import SPOTS, Chart, Spot
from blackjack_tui.solver.rows import Row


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
