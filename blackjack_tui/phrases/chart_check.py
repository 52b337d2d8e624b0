"""What checking a player's own chart found, in words."""

import re
from collections.abc import Sequence
from itertools import groupby

from blackjack_tui.i18n import t
from blackjack_tui.phrases.numbers import signed
from blackjack_tui.solver.chart import ROWS
from blackjack_tui.solver.rows import Row
from blackjack_tui.strategy.chart_check import CheckedChart


def cost_percent(cost: float) -> str:
    """Of the bet. A cost too small to show is still not nothing."""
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
