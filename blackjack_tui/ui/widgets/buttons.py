"""A row of buttons. One that cannot be used is unlit, not removed, so that none of them shifts.

It is one widget, since Textual's `Button` swallows the click that should say why a move is illegal.
"""

from functools import lru_cache
from typing import NamedTuple

from rich.cells import cell_len
from rich.text import Text
from textual.reactive import reactive

from blackjack_tui.engine.actions import PLAYS, Move
from blackjack_tui.engine.legal import legal_moves
from blackjack_tui.engine.money import money
from blackjack_tui.engine.state import Phase, View
from blackjack_tui.i18n import t
from blackjack_tui.phrases.table import move_name
from blackjack_tui.ui.art.text import Lines, beside, fit, linked
from blackjack_tui.ui.host import host_of
from blackjack_tui.ui.keys import Key
from blackjack_tui.ui.palette import Palette
from blackjack_tui.ui.widgets.painted import Painted


class ButtonSpec(NamedTuple):
    key: Key
    label: str
    lit: bool = True
    primary: bool = False


def slot_width(width: int, pills: tuple[ButtonSpec, ...]) -> int:
    """All are alike, and they widen for a large amount."""
    wanted = 18 if len(pills) > 3 else max(25, *(cell_len(pill.label) + 8 for pill in pills))
    return min(wanted, (width - 2) // len(pills) - 1)


class ButtonRow(Painted):
    centred = True
    pills: reactive[tuple[ButtonSpec, ...]] = reactive(())

    def draw(self, width: int, height: int, p: Palette) -> Lines:
        names = tuple(host_of(self).keys.shown(pill.key).title() for pill in self.pills)
        return _row(self.pills, names, self.hovered, width, height >= 3, p) if names else []

    def hovering(self, line: Text, target: str) -> Text:
        return line


@lru_cache(32)
def _row(
    pills: tuple[ButtonSpec, ...],
    names: tuple[str, ...],
    hovered: str | None,
    width: int,
    tall: bool,
    p: Palette,
) -> Lines:
    slot = slot_width(width, pills)
    drawn = (
        [
            linked(line, pill.key.name)
            for line in draw_button(pill, name, hovered == pill.key.name, slot, tall, p)
        ]
        for pill, name in zip(pills, names, strict=True)
    )
    return beside(*(lines if tall else lines[1:2] for lines in drawn), gap=1)


def draw_button(
    pill: ButtonSpec, key: str, hovered: bool, width: int, tall: bool, p: Palette
) -> Lines:
    inner = width - 2
    if not pill.lit:
        words = Text(f"{key} {pill.label}", p.faint if p.mono else p.dim)
        return [fit("", width), fit(words, width, "center"), fit("", width)]
    primary = pill.primary and not hovered
    parts = (key, "" if primary else f"bold {p.accent}"), " ", (pill.label, p.deck.weight)
    words = fit(Text.assemble(*parts), inner, "center")
    if p.mono:
        words.style = "reverse" if pill.primary != hovered else ""
        return [
            Text(f"╭{'─' * inner}╮"),
            Text.assemble("│" if tall else "[", words, "│" if tall else "]"),
            Text(f"╰{'─' * inner}╯"),
        ]
    fill = p.hover if hovered else p.button
    if primary:
        fill = p.accent
    words.style = f"{p.ground if primary else p.text} on {fill}"
    line = Text.assemble(("▐", fill), words, ("▌", fill))
    return [Text(f"▗{'▄' * inner}▖", fill), line, Text(f"▝{'▀' * inner}▘", fill)]


def move_pills(view: View | None) -> tuple[ButtonSpec, ...]:
    """Give the buttons for the decision in `view` or, with none, the five plays unlit."""
    legal = legal_moves(view) if view else ()
    if view is None or view.phase is Phase.TURN:
        return tuple(ButtonSpec(Key[move.name], move_name(move), move in legal) for move in PLAYS)
    bet = view.seats[view.seat].bet
    labels = {
        Move.INSURE: t("table.insure_for", price=money(bet // 2)),
        Move.EVEN_MONEY: t("table.even_money_for", prize=money(bet)),
        Move.SURRENDER: move_name(Move.SURRENDER),
        Move.DECLINE: t("table.no_thanks" if view.phase is Phase.OFFER else "rule.play_on"),
    }
    return tuple(ButtonSpec(Key[move.name], labels[move]) for move in legal)
