"""The row of buttons. An illegal move is dimmed, not removed, so that none of them shifts."""

from typing import NamedTuple

from rich.text import Text
from textual.reactive import reactive

from blackjack_tui.engine.actions import MOVE_KEYS, PLAYS, Move
from blackjack_tui.engine.legal import legal_moves
from blackjack_tui.engine.money import money
from blackjack_tui.engine.state import Phase, View
from blackjack_tui.i18n import t
from blackjack_tui.phrases.coach import move_name
from blackjack_tui.ui.art.text import Lines, beside, fit, linked
from blackjack_tui.ui.palette import Palette
from blackjack_tui.ui.widgets.painted import Painted


class Button(NamedTuple):
    key: str
    label: str
    action: str
    """A move's name, or one of the screen's actions."""
    lit: bool = True
    primary: bool = False


def slot_width(width: int, count: int) -> int:
    return min(18 if count > 2 else 28, (width - 2) // count - 1)


def move_buttons(view: View | None) -> tuple[Button, ...]:
    """For the decision in `view`; with none, the five plays unlit."""
    legal = legal_moves(view) if view else ()
    if view is None or view.phase is not Phase.OFFER:
        return tuple(Button(MOVE_KEYS[m].upper(), move_name(m), m, m in legal) for m in PLAYS)
    bet = view.seats[view.seat].bet
    labels = {
        Move.INSURE: t("table.insure_for", price=money(bet // 2)),
        Move.EVEN_MONEY: t("table.even_money_for", prize=money(bet)),
        Move.DECLINE: t("table.no_thanks"),
    }
    return tuple(Button(MOVE_KEYS[move].upper(), labels[move], move) for move in legal)


def pill(button: Button, width: int, tall: bool, p: Palette) -> Lines:
    """One line, or three if `tall`."""
    inner = width - 2
    if not button.lit:
        line = fit(Text(f"{button.key} {button.label}", p.faint), width, "center")
        return [fit("", width), line, fit("", width)] if tall else [line]
    fill = p.accent if button.primary else p.button
    key_style = "" if button.primary else f"bold {p.accent}"
    words = fit(
        Text.assemble((button.key, key_style), " ", (button.label, "bold")), inner, "center"
    )
    if p.mono:
        words.style = "reverse" if button.primary else ""
        if not tall:
            return [Text.assemble("[", words, "]")]
        return [Text(f"╭{'─' * inner}╮"), Text.assemble("│", words, "│"), Text(f"╰{'─' * inner}╯")]
    words.style = f"{p.ground if button.primary else p.text} on {fill}"
    line = Text.assemble(("▐", fill), words, ("▌", fill))
    edges = Text(f"▗{'▄' * inner}▖", fill), Text(f"▝{'▀' * inner}▘", fill)
    return [edges[0], line, edges[1]] if tall else [line]


class ButtonRow(Painted):
    """A click runs the screen's `button(number)` action, just as the digit keys do."""

    buttons: reactive[tuple[Button, ...]] = reactive(())

    def draw(self, width: int, height: int, p: Palette) -> Lines:
        if not self.buttons:
            return []
        slot = slot_width(width, len(self.buttons))
        pills = (
            [linked(line, f"button({number})") for line in pill(button, slot, height >= 3, p)]
            for number, button in enumerate(self.buttons, 1)
        )
        return beside(*pills, gap=1)
