"""Finding one's way: the help pages, the command palette, and the notice in a small window."""

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.fuzzy import Matcher
from textual.geometry import Size
from textual.widgets import Input

from blackjack_tui.engine.rules import Rules
from blackjack_tui.i18n import t
from blackjack_tui.phrases.rules import rule_words, short_rules, table_name
from blackjack_tui.phrases.table import capital
from blackjack_tui.ui.art.text import Lines, beside, block, fit, heading, wrap
from blackjack_tui.ui.keys import PICKS, Key
from blackjack_tui.ui.pages.menu_page import Listing
from blackjack_tui.ui.pages.page import SMALLEST, Page, labelled
from blackjack_tui.ui.pages.sheet_page import TabbedPage
from blackjack_tui.ui.palette import Palette
from blackjack_tui.ui.routes import Route
from blackjack_tui.ui.terminal import CAN_SUSPEND
from blackjack_tui.ui.widgets.painted import Picture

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


_PLACES = (
    *(Route.TABLE, Route.DAILY, Route.LEARN, Route.DRILLS, Route.TRIP, Route.COUNTING),
    *(Route.WORTH, Route.CHART, Route.PROGRESS, Route.HISTORY, Route.SETTINGS, Route.HELP),
    *(Route.CALENDAR, Route.TABLES, Route.LOBBY, "quit"),
)


class GoTo(Page):
    ROUTE = Route.GO_TO

    def __init__(self) -> None:
        super().__init__()
        self._field = Input(placeholder=t("page.search"), max_length=30, compact=True)
        self._field.cursor_blink = False
        self._listing = Listing()

    def compose(self) -> ComposeResult:
        yield Vertical(self._field, self._listing)

    def resumed(self) -> None:
        self.set_focus(self._field)

    def show(self) -> None:
        self._listing.show(Text(t(f"page.{place}")) for place in self._found)
        self._listing.highlighted = self._listing.highlighted or 0

    def do_up(self) -> None:
        self._listing.action_cursor_up()

    def do_down(self) -> None:
        self._listing.action_cursor_down()

    def do_choose(self) -> None:
        self.show()
        if found := self._found:
            place = found[self._listing.highlighted or 0]
            self.host.back()
            if isinstance(place, Route):
                self.host.open(place)
            else:
                self.do_quit()

    def on_input_changed(self) -> None:
        self._listing.highlighted = 0
        self.update()

    def on_input_submitted(self) -> None:
        self.from_player(self.do_choose)

    def on_option_list_option_selected(self) -> None:
        self.from_player(self.do_choose)

    def on_click(self, event: events.Click) -> None:
        if not self.query_one(Vertical).region.contains_point(event.screen_offset):
            self.from_player(self.do_back)

    @property
    def _found(self) -> list[str]:
        """A place's own id finds it too, so that English letters work in Korean."""
        if not (words := self._field.value.strip()):
            return list(_PLACES)
        match = Matcher(words).match
        scores = {place: max(match(t(f"page.{place}")), match(place)) for place in _PLACES}
        return sorted(filter(scores.__getitem__, scores), key=lambda place: -scores[place])


class TooSmallScreen(Page):
    ROUTE = Route.TOO_SMALL
    LEAST = Size(0, 0)

    def compose(self) -> ComposeResult:
        yield Picture(self._draw, "body", centred=True)

    def _draw(self, width: int, height: int, p: Palette) -> Lines:
        sizes = t("page.small_sizes", now=f"{width}×{height}", need="{}×{}".format(*SMALLEST))
        return [*wrap(t("page.small"), width, f"bold {p.accent}"), Text(), *wrap(sizes, width)]
