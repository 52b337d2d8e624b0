"""The command palette: any screen, by a few letters of its name.

Textual's own searches in a worker that outlives its screen, and so crashes under quick keys.
"""

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.fuzzy import Matcher
from textual.widgets import Input

from blackjack_tui.i18n import t
from blackjack_tui.ui.pages.page import Page
from blackjack_tui.ui.routes import Route
from blackjack_tui.ui.widgets.listing import Listing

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
