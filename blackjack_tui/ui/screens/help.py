"""The keys, and this table's rules."""

from rich.text import Text

from blackjack_tui.i18n import t
from blackjack_tui.phrases.rules import rule_words, table_name
from blackjack_tui.phrases.table import capital
from blackjack_tui.ui.art.text import Lines, beside, fit, heading, wrap
from blackjack_tui.ui.keys import bind
from blackjack_tui.ui.palette import Palette
from blackjack_tui.ui.screens.page import Page

_KEYS = {
    "h": "hit",
    "s": "stand",
    "d": "double",
    "p": "split",
    "r": "surrender",
    "i e y": "accept",
    "n": "decline",
    "1–5": "buttons",
    "Enter": "deal",
    "↑ ↓ b": "bet",
    "a": "auto",
    "t  w": "hint",
    "m": "coach",
    "c  k": "chart",
    "g  l": "progress",
    "o Esc": "settings",
    "q  ^Z": "quit",
}


class HelpScreen(Page):
    PAGE = "help"
    BINDINGS = [bind("question_mark,enter,space", "back")]

    def draw(self, width: int, height: int, p: Palette) -> Lines:
        table = self.session.table
        rules = table.view.rules if table.in_round else self.session.settings.rules
        keys = [
            Text.assemble(fit(Text(key, f"bold {p.accent}"), 6), t(f"help.{name}"))
            for key, name in _KEYS.items()
        ]
        tokens = rules.tokens()
        readings = [
            Text.assemble(fit(Text(tokens[field], p.dim), 7), capital(words))
            for field, words in rule_words(rules).items()
        ]
        left = [heading(t("help.keys"), p), *keys]
        right = [heading(t("help.rules", table=table_name(rules)), p), *readings, Text()]
        right += wrap(t("help.payouts"), 38, p.dim)
        return [*wrap(t("help.goal"), 76), Text(), *beside(left, right, gap=4)]
