"""The keys, this table's rules, and the words of the game."""

from rich.text import Text

from blackjack_tui.engine.rules import Rules
from blackjack_tui.i18n import t
from blackjack_tui.phrases.rules import rule_words, short_rules, table_name
from blackjack_tui.phrases.table import capital
from blackjack_tui.ui.art.text import Lines, beside, block, fit, heading, wrap
from blackjack_tui.ui.keys import MOVES, PICKS, Key, keys_on
from blackjack_tui.ui.pages.page import labelled
from blackjack_tui.ui.pages.sheet_page import TabbedPage
from blackjack_tui.ui.palette import Palette
from blackjack_tui.ui.routes import Route

_WORDS = (
    *("hard", "soft", "bust", "push", "blackjack", "up_card", "hole_card", "ten", "double"),
    *("split", "surrender", "insurance", "even_money", "shoe", "chart", "ev", "edge"),
    *("running", "true", "index", "ramp"),
)


class HelpScreen(TabbedPage):
    ROUTE = Route.HELP
    TABS = ("keys", "rules", "glossary")

    def __init__(self, rules: Rules, tab: str = "") -> None:
        super().__init__(tab)
        self._rules = rules

    def hints(self) -> dict[Key, str]:
        return labelled(Key.BACK, switch="tabs")

    def do_choose(self) -> None:
        self.do_back()

    def draw(self, width: int, p: Palette) -> Lines:
        return {"keys": self._keys, "rules": self._table, "glossary": self._glossary}[self.tab](p)

    def _keys(self, p: Palette) -> Lines:
        shown = self.host.keys.shown
        rows = [
            (shown(key), t(f"help.{key.id}")) for key in keys_on(Route.TABLE) if key not in PICKS
        ]
        rows.insert(len(MOVES) + 1, (f"{shown(PICKS[0])}–{shown(PICKS[4])}", t("help.buttons")))
        rows += [("^P", t("help.go_to")), ("^Z", t("help.suspend"))]
        lines = [Text.assemble(fit(Text(key, f"bold {p.accent}"), 6), about) for key, about in rows]
        half = (len(lines) + 1) // 2
        return [*wrap(t("help.goal"), 76), Text(), *beside(lines[:half], lines[half:], gap=3)]

    def _table(self, p: Palette) -> Lines:
        tokens = self._rules.tokens()
        readings = [
            Text.assemble(fit(Text(tokens[field], p.dim), 9), capital(words))
            for field, words in rule_words(self._rules).items()
        ]
        title = heading(f"{table_name(self._rules)} · {short_rules(self._rules)}", p)
        return [title, Text(), *block(readings), Text(), *wrap(t("help.payouts"), 72, p.dim)]

    def _glossary(self, p: Palette) -> Lines:
        lines: Lines = []
        for word in _WORDS:
            name = fit(Text(t(f"glossary.{word}"), f"bold {p.accent}"), 15)
            lines += beside([name], wrap(t(f"glossary.{word}_is"), 61), gap=0)
        return [Text(), *block(lines), Text()]
