"""A decision explained from its numbers, and a wrong count explained card by card."""

from collections.abc import Callable
from typing import NamedTuple

from rich.text import Text

from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.money import money
from blackjack_tui.i18n import t
from blackjack_tui.phrases.coach import reason_words, teaching
from blackjack_tui.phrases.numbers import signed
from blackjack_tui.phrases.table import capital, spot_words
from blackjack_tui.play.count_checks import CountAnswer
from blackjack_tui.strategy.advice import Advice
from blackjack_tui.strategy.reasons import reason_for
from blackjack_tui.ui.art.cards import card_line, small_card
from blackjack_tui.ui.art.text import Lines, block, fit, heading, wrap
from blackjack_tui.ui.keys import Key
from blackjack_tui.ui.pages.page import labelled
from blackjack_tui.ui.pages.sheet_page import SheetPage
from blackjack_tui.ui.palette import Palette
from blackjack_tui.ui.routes import Route
from blackjack_tui.ui.widgets.messages import dealer_bars, move_bars


class ExplainedDecision(NamedTuple):
    advice: Advice
    played: Move | None = None
    label: str = ""
    """A message's key."""
    seen: Callable[[], object] = lambda: None
    """Called when it is shown, since that is help with a decision not yet made."""


class WhyScreen(SheetPage):
    ROUTE = Route.WHY

    def __init__(self, *cases: ExplainedDecision) -> None:
        super().__init__()
        self._cases = list(cases)

    def opened(self) -> None:
        self._cases[0].seen()

    def hints(self) -> dict[Key, str]:
        return labelled(Key.BACK) | (
            {Key.SWITCH: t(self._cases[1].label)} if self._cases[1:] else {}
        )

    def top_corner(self, p: Palette) -> Text:
        return Text(self._cases[0].label and t(self._cases[0].label), p.dim)

    def act(self, key: Key) -> None:
        if key in (Key.SWITCH, Key.LEFT, Key.RIGHT):
            self._cases.reverse()
            self.opened()
        else:
            super().act(Key.BACK if key in (Key.WHY, Key.CHOOSE) else key)

    def draw(self, width: int, p: Palette) -> Lines:
        advice, played, *_ = self._cases[0]
        view, (pattern, _) = advice.view, teaching(advice, played)
        reason = reason_words(reason_for(advice, played))
        cards = (
            card_line(view.active.cards, 30, p),
            ("  ·  ", p.dim),
            small_card(view.dealer[0], p),
        )
        return [
            Text.assemble(*cards, "    ", (capital(spot_words(advice.spot)), "bold")),
            *(Text(), *wrap(pattern, width - 2), *wrap(reason, width - 2, p.dim), Text()),
            heading(t("why.evs", bet=money(view.seats[view.seat].bet)), p),
            *(*move_bars(advice, played, 16, p), Text()),
            heading(t("why.dealer"), p),
            *dealer_bars(advice, 5, p),
        ]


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
