"""What surrounds the felt: the top bar, the buttons, the chips and the next bet."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from rich.text import Text
from textual.reactive import reactive

from blackjack_tui.engine.money import CHIP, money
from blackjack_tui.i18n import t
from blackjack_tui.phrases.play import score_words
from blackjack_tui.phrases.rules import short_rules
from blackjack_tui.play.betting import Betting
from blackjack_tui.play.flow import Flow
from blackjack_tui.ui.art import chips
from blackjack_tui.ui.art.hands import SPOT_TARGETS
from blackjack_tui.ui.art.text import (
    Lines,
    beside,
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
from blackjack_tui.ui.table.countdown import Countdown
from blackjack_tui.ui.widgets.buttons import ButtonSpec, move_pills
from blackjack_tui.ui.widgets.messages import ROOMY, MessageArea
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


CHIP_KEYS = PICKS[5:]
"""The digits that the five buttons leave over."""
_TOOLS = (Key.DOUBLE_BET, Key.HALVE_BET, Key.CLEAR_BET)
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
    """The tray shares the talk's rows, so that its coming and going needs no new layout."""

    denominations: reactive[tuple[int, ...]] = reactive(())
    """Empty while there is no bet to make."""

    def draw(self, width: int, height: int, p: Palette) -> Lines:
        if not self.denominations:
            return super().draw(width, height, p)
        # The chips shrink to dots when the coach needs their rows.
        spare = height - len(self.spoken(width, height - 1, p))
        keys = tuple(host_of(self).keys.shown(key) for key in (*CHIP_KEYS, *_TOOLS))
        labels = tuple(t(f"table.{key.id}") for key in _TOOLS)
        tray = _tray(self.denominations, keys, labels, spare < _FACE_ROWS, height >= ROOMY, p)
        rows = height - len(tray)
        return [*padded(super().draw(width, rows, p), rows), *tray]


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
def _tray(
    values: tuple[int, ...],
    keys: tuple[str, ...],
    labels: tuple[str, ...],
    dots: bool,
    large: bool,
    p: Palette,
) -> Lines:
    parts = []
    for value, key, press in zip(values, CHIP_KEYS, keys, strict=False):
        face = [chips.dot(value, p)] if dots else chips.face(value, large, p)
        parts.append(_control(key, Text(f"{press} ", f"bold {p.accent}"), face))
    for key, press, label in zip(_TOOLS, keys[len(CHIP_KEYS) :], labels, strict=True):
        words = Text.assemble((press, f"bold {p.accent}"), f" {label}")
        parts.append(_control(key, words, [Text()] * len(parts[0])))
    return beside(*parts, gap=2 if large else 3)


def _control(key: Key, name: Text, picture: Lines) -> Lines:
    """All of it can be clicked, the blank rows too."""
    names = [*[Text()] * (len(picture) // 2), name]
    return [linked(line, key.name) for line in beside(names, picture, gap=0)]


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
