"""The keys, this table's rules, and the words of the game."""

from rich.text import Text

from blackjack_tui.engine.rules import Rules
from blackjack_tui.i18n import t
from blackjack_tui.phrases.rules import rule_words, short_rules, table_name
from blackjack_tui.phrases.table import capital
from blackjack_tui.ui.art.text import Lines, beside, block, fit, heading, wrap
from blackjack_tui.ui.keys import PICKS, Key
from blackjack_tui.ui.pages.page import labelled
from blackjack_tui.ui.pages.sheet_page import TabbedPage
from blackjack_tui.ui.palette import Palette
from blackjack_tui.ui.routes import Route
from blackjack_tui.ui.terminal import CAN_SUSPEND

_HAND = (
    *((Key.HIT,), (Key.STAND,), (Key.DOUBLE,), (Key.SPLIT,), (Key.SURRENDER,)),
    *((Key.INSURE, Key.EVEN_MONEY), (Key.ACCEPT, Key.DECLINE), (Key.PICK_1, Key.PICK_5)),
)
_HELPS = ((Key.HINT,), (Key.WHY,), (Key.CHART,), (Key.COACH,), (Key.COUNT,))
_BETWEEN = (
    *((Key.DEAL,), (Key.PICK_6, Key.PICK_9), (Key.DOUBLE_BET, Key.HALVE_BET), (Key.CLEAR_BET,)),
    *((Key.MORE, Key.LESS), (Key.TYPE_BET,), (Key.ADD_SPOT, Key.DROP_SPOT)),
    *((Key.NEXT_SPOT, Key.PREVIOUS_SPOT), (Key.AUTO_DEAL,), (Key.SIT_OUT,), (Key.NEW_SHOE,)),
)
_AWAY = ((Key.PROGRESS, Key.HISTORY), (Key.SETTINGS, Key.HELP), (Key.BACK, Key.QUIT))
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
        left = [*self._group("hand", _HAND, p), Text(), *self._group("helps", _HELPS, p)]
        right = [*self._group("between", _BETWEEN, p), Text(), *self._group("away", _AWAY, p)]
        if CAN_SUSPEND:
            right.append(_row("^P ^Z", t("help.go_to_or_suspend"), p))
        else:
            right.append(_row("^P", t("help.go_to"), p))
        return [*wrap(t("help.goal"), 76), Text(), *beside(left, right)]

    def _group(self, name: str, rows: tuple[tuple[Key, ...], ...], p: Palette) -> Lines:
        """A row goes by the name of its first key."""
        lines = [Text(t(f"help.{name}"), f"bold {p.dim}")]
        for keys in rows:
            gap = "–" if keys[0] in PICKS else " "
            presses = gap.join(self.host.keys.shown(key, Route.TABLE) for key in keys)
            lines.append(_row(presses, t(f"help.{keys[0].id}"), p))
        return lines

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


def _row(presses: str, about: str, p: Palette) -> Text:
    return Text.assemble((f"{presses:5} ", f"bold {p.accent}"), about)
