"""What surrounds the felt: the top bar, the buttons, the chips and the next bet."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from rich.cells import cell_len
from rich.text import Text
from textual.reactive import reactive

from blackjack_tui.engine.money import money
from blackjack_tui.i18n import t
from blackjack_tui.phrases.play import score_words
from blackjack_tui.play.betting import Betting
from blackjack_tui.play.flow import Flow
from blackjack_tui.ui.art import chips
from blackjack_tui.ui.art.hands import SPOT_TARGETS
from blackjack_tui.ui.art.text import (
    Lines,
    beside,
    block,
    ends,
    first_fitting,
    fit,
    joined,
    linked,
    padded,
)
from blackjack_tui.ui.host import host_of
from blackjack_tui.ui.keys import PICKS, Key
from blackjack_tui.ui.palette import Palette
from blackjack_tui.ui.widgets.buttons import ButtonSpec, draw_button
from blackjack_tui.ui.widgets.countdown import Countdown
from blackjack_tui.ui.widgets.messages import ROOMY, MessageArea
from blackjack_tui.ui.widgets.painted import Painted

_SHOE_CELLS = 8


class _Facts(NamedTuple):
    name: str = ""
    score: str = ""
    shoe: int = 0
    chips: int = 0


class TopBar(Painted):
    facts = reactive(_Facts())

    def follow(self, flow: Flow, name: str) -> None:
        view = flow.view
        self.facts = _Facts(
            name=name,
            score=score_words(flow),
            shoe=round(_SHOE_CELLS * (1 - view.dealt / view.shoe_size)),
            chips=view.chips,
        )

    def draw(self, width: int, height: int, p: Palette) -> Lines:
        name, score, shoe, chips = self.facts
        right = Text.assemble(
            (f"{t('table.shoe')} ", p.dim),
            "▰" * shoe,
            ("▱" * (_SHOE_CELLS - shoe), p.faint),
            (f"   {t('table.chips')} ", p.dim),
            (money(chips), f"bold {p.accent}"),
        )
        titles = (Text.assemble((name, "bold"), (words, p.dim)) for words in (f"    {score}", ""))
        return [ends(first_fitting(width - right.cell_len - 4, *titles), right, width)]


CHIP_KEYS = PICKS[5:]
"""The digits that the five buttons leave over."""
_CHOOSERS = (Key.NEXT_SPOT, Key.PREVIOUS_SPOT)
_FACE_ROWS = 3
Shown = Callable[[Key], str]


class ShownBets(NamedTuple):
    """The next bets as they are to be shown, in whole chips."""

    stakes: tuple[int, ...]
    chosen: int | None
    cleared: bool
    may_add_spot: bool

    @classmethod
    def of(cls, bets: Betting) -> "ShownBets":
        return cls(bets.stakes, bets.chosen, bets.cleared, bets.may_add_spot)


class MessagesAndChips(MessageArea):
    """Between rounds the chips and Deal take its last rows, so that no new layout is needed.

    Deal is never in the row of the moves, where a click that was meant for a hand could land.
    """

    deal: reactive[ButtonSpec | None] = reactive(None)
    denominations: reactive[tuple[int, ...]] = reactive(())
    """It is empty at a table that takes no bets."""

    def draw(self, width: int, height: int, p: Palette) -> Lines:
        if self.deal is None:
            return super().draw(width, height, p)
        shown = host_of(self).keys.shown
        presses = tuple(map(shown, (*CHIP_KEYS, Key.CLEAR_BET)))
        parts = _chips(self.denominations, presses, t("table.clear_bet"), height >= ROOMY, p)
        hovered, wide = self.hovered == self.deal.key.name, max(16, cell_len(self.deal.label) + 10)
        button = draw_button(self.deal, shown(self.deal.key), hovered, wide, True, p)
        tray = beside(*parts, [linked(line, self.deal.key.name) for line in button])
        rows = height - _FACE_ROWS
        said = self.spoken(width, rows, p)
        return [*padded([Text()] * (len(said) < rows) + said, rows), *tray]

    def hovering(self, line: Text, target: str) -> Text:
        return line


class BetLine(Countdown):
    """The countdown's row, which shows the next bet while there is nothing to time."""

    wager: reactive[ShownBets | None] = reactive(None)

    def draw(self, width: int, height: int, p: Palette) -> Lines:
        if self.wager is None:
            return super().draw(width, height, p)
        shown = host_of(self).keys.shown
        bet = _bet(self.wager, shown, p)
        drop = _switch(Key.DROP_SPOT, shown, len(self.wager.stakes) > 1, p)
        add = _switch(Key.ADD_SPOT, shown, self.wager.may_add_spot, p)
        # The bet has a width of its own, so that nothing moves from under the mouse.
        side = max(drop.cell_len, add.cell_len)
        middle = fit(bet, max(bet.cell_len, min(40, width - 2 * side - 2)), "center")
        return [joined((fit(drop, side, "right"), middle, fit(add, side)), " ")]


@lru_cache(8)
def _chips(
    values: tuple[int, ...], presses: tuple[str, ...], clear: str, large: bool, p: Palette
) -> list[Lines]:
    """Draw each chip with its key, and then Clear. All of each can be clicked."""
    parts = {
        key: beside([Text(), Text(press, p.dim)], chips.face(value, large, p), gap=1)
        for value, key, press in zip(values, CHIP_KEYS, presses, strict=False)
    }
    if values:
        parts[Key.CLEAR_BET] = block(
            [Text(), Text.assemble((presses[-1], p.dim), f" {clear}"), Text()]
        )
    return [[linked(line, key.name) for line in lines] for key, lines in parts.items()]


def _bet(wager: ShownBets, shown: Shown, p: Palette) -> Text:
    """The spots stand as they do on the felt, the first on the right."""
    style = p.dim if wager.cleared else f"bold {p.accent}"
    if len(wager.stakes) == 1:
        words = t("table.next_bet", bet=f"{wager.stakes[0]:,}")
        return linked(Text(words, style), Key.TYPE_BET.name)
    amounts = [
        linked(Text(f" {bet:,} ", p.marked if spot == wager.chosen else style), SPOT_TARGETS[spot])
        for spot, bet in enumerate(wager.stakes)
    ]
    left, right = (linked(Text(shown(key), p.dim), key.name) for key in _CHOOSERS)
    return joined((Text(t("table.next_bets"), style), left, joined(amounts[::-1], "+"), right), " ")


def _switch(key: Key, shown: Shown, lit: bool, p: Palette) -> Text:
    press, label = shown(key), t(f"table.{key.id}")
    if not lit:
        return linked(Text(f"{press} {label}", p.faint if p.mono else p.dim), key.name)
    return linked(Text.assemble((press, f"bold {p.accent}"), f" {label}"), key.name)


class Rail(Painted):
    """One side of the table's wooden rail, which only a large window has room for."""

    def __init__(self, side: str) -> None:
        super().__init__(classes=side)
        self._side = side

    def draw(self, width: int, height: int, p: Palette) -> Lines:
        wood = p.faint if p.mono else p.deck.chips[-1]
        if self._side != "bottom":
            return [Text(" ██" if self._side == "left" else "██ ", wood)] * height
        rows = f" ▀██▄▄{' ' * (width - 12)}▄▄██▀ ", f"    ▀▀{'█' * (width - 12)}▀▀    "
        return [Text(row, wood) for row in rows]
