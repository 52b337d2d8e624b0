"""The table's top line and its row of buttons."""

from typing import NamedTuple

from rich.text import Text
from textual.reactive import reactive

from blackjack_tui.engine.money import CHIP, money
from blackjack_tui.i18n import t
from blackjack_tui.phrases.rules import short_rules
from blackjack_tui.phrases.table_talk import score_words
from blackjack_tui.play.flow import Flow
from blackjack_tui.ui.art.text import Lines, ends, first_fitting
from blackjack_tui.ui.keys import Key
from blackjack_tui.ui.palette import Palette
from blackjack_tui.ui.widgets.buttons import ButtonSpec, move_pills
from blackjack_tui.ui.widgets.painted import Painted

_SHOE_CELLS = 8


class _Facts(NamedTuple):
    name: str = ""
    rules: str = ""
    score: str = ""
    shoe: int = 0
    chips: int = 0


class TopBar(Painted):
    facts = reactive(_Facts())

    def follow(self, flow: Flow, name: str) -> None:
        view = flow.view
        self.facts = _Facts(
            name=name,
            rules=short_rules(view.rules),
            score=score_words(flow),
            shoe=round(_SHOE_CELLS * (1 - view.dealt / view.shoe_size)),
            chips=view.chips,
        )

    def draw(self, width: int, height: int, p: Palette) -> Lines:
        name, rules, score, shoe, chips = self.facts
        right = Text.assemble(
            (f"{t('table.shoe')} ", p.dim),
            "▰" * shoe,
            ("▱" * (_SHOE_CELLS - shoe), p.faint),
            (f"   {t('table.chips')} ", p.dim),
            (money(chips), f"bold {p.accent}"),
        )
        titles = (
            Text.assemble((name, "bold"), (words, p.dim))
            for words in (f" · {rules}    {score}".rstrip(), f"    {score}", "")
        )
        return [ends(first_fitting(width - right.cell_len - 4, *titles), right, width)]


def table_pills(flow: Flow) -> tuple[ButtonSpec, ...]:
    settings, bets = flow.preferences.settings, flow.bets
    if not flow.between_rounds:
        return move_pills(flow.decision_view)
    if flow.table.broke:
        label = t("table.new_stack", chips=money(bets.new_stack * CHIP))
        return (ButtonSpec(Key.DEAL, label, primary=True),)
    auto = ButtonSpec(Key.AUTO_DEAL, t("table.auto_on" if settings.auto_deal else "table.auto_off"))
    return (
        ButtonSpec(Key.DEAL, t("table.deal"), primary=True),
        ButtonSpec(Key.LESS, t("table.less"), bets.following(up=False) is not None),
        ButtonSpec(Key.MORE, t("table.more"), bets.following(up=True) is not None),
        ButtonSpec(Key.TYPE_BET, t("table.type_bet")),
        ButtonSpec(Key.ACCEPT, f"+{bets.new_stack:,}") if bets.stack_on_offer else auto,
    )
