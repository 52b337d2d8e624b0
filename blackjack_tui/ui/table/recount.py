"""After a wrong count: the cards since the last right one, with their tags."""

from rich.text import Text

from blackjack_tui.i18n import t
from blackjack_tui.phrases.numbers import signed
from blackjack_tui.play.count_checks import CountAnswer
from blackjack_tui.ui.art.card_faces import small_card
from blackjack_tui.ui.art.text import Lines, block, fit
from blackjack_tui.ui.keys import Key
from blackjack_tui.ui.pages.page import labelled
from blackjack_tui.ui.pages.sheet_page import SheetPage
from blackjack_tui.ui.palette import Palette
from blackjack_tui.ui.routes import Route

_CELL, _PER_ROW = 5, 13


class RecountScreen(SheetPage):
    ROUTE = Route.RECOUNT

    def __init__(self, marked: CountAnswer) -> None:
        super().__init__()
        self._marked, self._opened = marked, self.host.clock.now()

    def hints(self) -> dict[Key, str]:
        return labelled(choose="go_on")

    def do_choose(self) -> None:
        # The Enter that gave the answer may still be down.
        if self.host.clock.now() - self._opened > 0.5:
            self.do_back()

    def draw(self, width: int, p: Palette) -> Lines:
        system, given, wanted, start, cards = self._marked
        rows: Lines = []
        for end in range(_PER_ROW, len(cards) + _PER_ROW, _PER_ROW):
            some = cards[end - _PER_ROW : end]
            tags = Text().join(
                fit(Text(signed(tag), p.gain(tag) if tag else p.dim), _CELL, "right")
                for tag in map(system.tag, some)
            )
            running = f"  = {signed(start + system.sum(cards[:end]))}", "bold"
            rows.append(Text().join(fit(small_card(card, p), _CELL, "right") for card in some))
            rows.append(Text.assemble(fit(tags, _CELL * min(len(cards), _PER_ROW)), running))
        wrong = t("count.wrong", given=signed(given), wanted=signed(wanted))
        since = Text(t("count.since", start=signed(start)), p.dim)
        return [Text(f"× {wrong}", f"bold {p.bad}"), since, Text(), *block(rows)]
