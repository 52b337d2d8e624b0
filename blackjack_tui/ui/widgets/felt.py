"""The cloth and everything on it. Each hand is a widget that is bound to the view being shown."""

from collections.abc import Callable
from typing import NamedTuple

from rich.cells import cell_len
from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.reactive import reactive, var
from textual.widget import Widget

from blackjack_tui.engine.cards import Card, is_natural, total
from blackjack_tui.engine.money import CHIP, money
from blackjack_tui.engine.rules import PAYOUTS, Rules
from blackjack_tui.engine.state import Hand, Phase, Seat, View
from blackjack_tui.i18n import t
from blackjack_tui.phrases.table import (
    Remark,
    RoundResult,
    hand_words,
    insurance_remarks,
    result_words,
    round_result,
    total_words,
)
from blackjack_tui.play.clock import Alarm, Clock
from blackjack_tui.ui.art import chips
from blackjack_tui.ui.art.cards import LARGE, SMALL, card_line, fan, small_card, tiles
from blackjack_tui.ui.art.hands import ChipStack, ShownHand, SpotHands, draw_spots
from blackjack_tui.ui.art.text import (
    Lines,
    beside,
    block,
    first_fitting,
    fit,
    flow,
    joined,
    padded,
    wrap,
)
from blackjack_tui.ui.host import host_of
from blackjack_tui.ui.palette import Palette
from blackjack_tui.ui.widgets.painted import Painted

_SLIDE_STEPS = 5
_CARDS = 1.5
"""Chips take as long to slide as this many cards take to deal."""
_INSURANCE = -1
"""Stands where a hand's number would."""


class SlidingChips:
    """The slide is only a picture: the round is over, and the next deal does not wait for it."""

    def __init__(self, clock: Clock, moved: Callable[[], None]) -> None:
        self._alarm, self._moved = Alarm(clock), moved
        self._settled: set[tuple[int, int]] | None = None
        self._sliding: dict[tuple[int, int], int] = {}
        """The steps that each has taken."""
        self._seconds = 0.0

    def follow(self, view: View, pace: float) -> None:
        """`pace` is the seconds that a card takes."""
        settled = set()
        for spot, seat in enumerate(view.own):
            settled |= {(spot, n) for n, hand in enumerate(seat.hands) if hand.outcome}
            if seat.insurance_net:
                settled.add((spot, _INSURANCE))
        before, self._settled = self._settled, settled
        if not pace or before is None or before - settled:
            self._sliding = {}
        elif settled - before:
            self._sliding |= dict.fromkeys(settled - before, 0)
            self._seconds = pace * _CARDS / _SLIDE_STEPS
            self._alarm.set(self._seconds, self._step)

    def land(self) -> None:
        self._alarm.cancel()
        if self._sliding:
            self._sliding = {}
            self._moved()

    def beside(self, spot: int, seat: Seat, number: int) -> tuple[ChipStack, ...]:
        """Draw the chips for one hand of a spot. The insurance lies by the first."""
        hand, slid = seat.hands[number], self._slid(spot, number)
        kept = hand.bet + min(hand.net, 0)
        if 0 < kept < hand.bet:
            stacks = [ChipStack(kept, money(kept)), *_taken(hand.bet - kept, slid)]
        else:
            bets = [hand.bet // 2] * 2 if hand.doubled else [hand.bet]
            stacks = [ChipStack(bet, money(bet), away=0 if kept else slid) for bet in bets]
            stacks += _paid(hand.net, slid)
        if seat.insurance and number == 0:
            slid = self._slid(spot, _INSURANCE)
            if seat.insurance_net < 0:
                stacks += _taken(seat.insurance, slid)
            else:
                stacks.append(ChipStack(seat.insurance, money(seat.insurance)))
                stacks += _paid(seat.insurance_net, slid)
        return tuple(stacks)

    def _slid(self, spot: int, number: int) -> float:
        return self._sliding.get((spot, number), _SLIDE_STEPS) / _SLIDE_STEPS

    def _step(self) -> None:
        self._sliding = {
            key: step + 1 for key, step in self._sliding.items() if step + 1 < _SLIDE_STEPS
        }
        if self._sliding:
            self._alarm.set(self._seconds, self._step)
        self._moved()


def _paid(net: int, slid: float) -> list[ChipStack]:
    return [ChipStack(net, away=1 - slid)] if net > 0 else []


def _taken(amount: int, slid: float) -> list[ChipStack]:
    return [ChipStack(amount, money(amount), away=slid)] if slid < 1 else []


def is_active(view: View, seat: int, hand: int) -> bool:
    playing = view.asking or view.phase is Phase.DRAW
    return playing and (view.seat, view.hand) == (seat, hand)


class Neighbour(NamedTuple):
    place: int
    hands: tuple[Hand, ...]
    active: int | None
    totals: bool


class OtherPlayers(Painted):
    """One side of the arc, two seats to a column, the farthest from the player first."""

    seats: reactive[tuple[Neighbour, ...]] = reactive(())

    def __init__(self, left: bool) -> None:
        super().__init__()
        self._left, self.display = left, False
        self.columns = 0

    def follow(self, view: View, totals: bool) -> None:
        before, after = range(view.spots.start), range(view.spots.stop, len(view.seats))[::-1]
        places = after if self._left else before
        self.seats = tuple(
            Neighbour(
                n, view.seats[n].hands, view.hand if is_active(view, n, view.hand) else None, totals
            )
            for n in places
        )
        self.columns = (len(places) + 1) // 2
        if not places and 0 < view.bots <= 2:
            # An empty side keeps the player in the middle, while there is room for that.
            self.columns = 1

    def fit_columns(self, width: int) -> None:
        self.display = self.columns > 0
        self.styles.width = self.columns * width

    def draw(self, width: int, height: int, p: Palette) -> Lines:
        wide, high = width // max(self.columns, 1), height // 2
        # An odd seat stands low, next to the player.
        drawn = [[Text()] * high] if len(self.seats) % 2 else []
        drawn += [padded(_seat(seat, wide - 1, high, p), high) for seat in self.seats]
        columns = [drawn[n] + drawn[n + 1] for n in range(0, len(drawn), 2)]
        if len(columns) == 1:
            return columns[0]
        blocks = [block(column, wide, "center") for column in columns]
        return beside(*blocks[:: 1 if self._left else -1], gap=0)


def _seat(seat: Neighbour, width: int, height: int, p: Palette) -> Lines:
    style = p.dim if seat.active is None else f"bold {p.accent}"
    mark = "" if seat.active is None else "▶ "
    name = Text(mark + t("table.seat", number=seat.place + 1), style)
    if len(seat.hands) > 1:
        lines = [
            _split(hand, n == seat.active, seat.totals, width, p)
            for n, hand in enumerate(seat.hands)
        ]
        return [name, *block(lines)][-height:]
    if not seat.hands or not (cards := seat.hands[0].cards):
        return [name]
    hand = seat.hands[0]
    drawn = fan(cards, width, SMALL.height, p) if height > SMALL.height else tiles(cards, p)
    if drawn[0].cell_len > width:
        drawn = block(flow((small_card(card, p) for card in cards), width))
    if height > SMALL.height and drawn[0].cell_len + 4 <= width:
        pile = chips.stack(hand.bet + hand.net, 3, len(drawn) - 1, p)
        drawn = beside([*[Text("   ")] * (len(drawn) - 1 - len(pile)), *pile], drawn, gap=1)
    told = [hand_words(hand), str(total(cards).points)]
    if hand.outcome:
        told = [f"{told[1]} {t(f'outcome.{hand.outcome}')}", t(f"outcome.{hand.outcome}"), told[1]]
    if not seat.totals:
        if not hand.outcome:
            return [name, *drawn]
        told = [t(f"outcome.{hand.outcome}")]
    style = f"bold {p.gain(hand.net)}"
    words = next((w for w in told if name.cell_len + cell_len(w) + 2 <= width), told[-1])
    title = joined((name, Text(": ", p.dim), Text(words, style)))
    return [first_fitting(width, title, Text(words, style)), *drawn]


def _split(hand: Hand, active: bool, totals: bool, width: int, p: Palette) -> Text:
    sign = "=" if hand.outcome else ""
    if hand.net:
        sign = "+" if hand.net > 0 else "−"
    style = f"bold {p.accent}" if active else p.gain(hand.net)
    cards = card_line(hand.cards, width, p)
    points = total(hand.cards).points if totals else ""
    return first_fitting(width, Text.assemble(cards, (f" {points}{sign}", style)), cards)


class DealerHand(Painted):
    cards: reactive[tuple[Card | None, ...]] = reactive(())
    checking = reactive(False)
    totals = reactive(True)

    def follow(self, view: View, totals: bool) -> None:
        self.totals = totals
        self.cards = (*view.dealer, None) if view.hole_down else view.dealer
        self.checking = view.phase is Phase.PEEK

    def draw(self, width: int, height: int, p: Palette) -> Lines:
        shown = tuple(card for card in self.cards if card)
        label = Text(t("table.dealer"), p.dim)
        if self.checking:
            label = Text(t("table.checking"), p.dim)
        elif is_natural(shown):
            label.append(f"  {t('outcome.blackjack')}", f"bold {p.text}")
        elif self.totals and len(shown) == 1:
            label.append(f"  {'A' if total(shown).soft else shown[0].value}", f"bold {p.text}")
        elif self.totals and shown:
            label.append(f"  {total_words(total(shown))}", f"bold {p.text}")
        if total(shown).points > 21:
            label.append(f" · {t('outcome.bust')}", f"bold {p.good}")
        cards = fan(self.cards, width, height - 1, p)
        # The first two cards lie in the middle and later ones to their right, while there is room.
        pair = 2 * (LARGE if height > LARGE.height else SMALL).width + 1
        room = max(cards[0].cell_len, (width + pair + 1) // 2) if cards else 0
        return [label, *(fit(fit(line, room), width, "right") for line in cards)]


class PlayerHands(Painted):
    """Every hand on the player's spots. It is one widget, so that a split needs no new layout."""

    spots: reactive[tuple[SpotHands, ...]] = reactive(())

    def __init__(self, show_bets: bool) -> None:
        super().__init__(id="hands")
        self.pace = 0.0
        """The seconds that a card takes, which the chips keep to."""
        self._show_bets, self._totals = show_bets, True
        self._view: View | None = None
        self._next: tuple[int, ...] | None = None
        self._chosen: int | None = None
        self._stakes = SlidingChips(host_of(self).clock, self._lay)

    def follow(self, view: View, totals: bool) -> None:
        self._view, self._totals = view, totals
        self._stakes.follow(view, self.pace)
        self._lay()

    def place(self, bets: tuple[int, ...] | None, chosen: int | None) -> None:
        """Put the next round's bets, in whole chips, where the last one's lay. The cards stay."""
        if (bets, chosen) != (self._next, self._chosen):
            self._next, self._chosen = bets, chosen
            self._lay()

    def land(self) -> None:
        """Put chips that are sliding where they are going."""
        self._stakes.land()

    def on_unmount(self) -> None:
        self._view = None
        self.land()

    def draw(self, width: int, height: int, p: Palette) -> Lines:
        return draw_spots(self.spots, width, height, p) if self.spots else []

    def hovering(self, line: Text, target: str) -> Text:
        return line

    def _lay(self) -> None:
        if (view := self._view) is None:
            return
        spots = [
            tuple(self._held(view, spot, number) for number in range(len(seat.hands)))
            for spot, seat in enumerate(view.own)
            if seat.hands
        ]
        self.spots = tuple(spots if self._next is None else self._with_bets(spots, self._next))

    def _held(self, view: View, spot: int, number: int) -> ShownHand:
        seat = view.own[spot]
        hand = seat.hands[number]
        held = ShownHand(hand, is_active(view, view.spots[spot], number), self._totals)
        if held.active and sum(len(other.hands) for other in view.own) > 1:
            held = held._replace(singled_out=True)
        if hand.outcome:
            held = held._replace(result=result_words(hand, view.rules))
        if not self._show_bets:
            return held

        return held._replace(stacks=self._stakes.beside(spot, seat, number))

    def _with_bets(self, played: list[SpotHands], bets: tuple[int, ...]) -> list[SpotHands]:
        bare = (ChipStack(0),)
        spots = [tuple(held._replace(stacks=bare) for held in spot) for spot in played]
        for number, bet in enumerate(whole * CHIP for whole in bets):
            if number == len(spots):
                spots.append((ShownHand(Hand((), bet), waiting=True),))
            first, *rest = spots[number]
            stack = ChipStack(
                bet, money(bet), "accent" if self._chosen in (None, number) else "dim"
            )
            spots[number] = (first._replace(stacks=(stack,)), *rest)
        return spots


_OWN_WIDTH = {1: 32, 2: 44, 3: 50}
"""What so many spots would like to have."""


class Down(Painted):
    """Textual's own containers work out their blank lines anew for every frame."""

    DEFAULT_CSS = "Down { layout: vertical; }"

    def draw(self, width: int, height: int, p: Palette) -> Lines:
        return []


class Across(Down):
    DEFAULT_CSS = "Across { layout: horizontal; }"


class Banner(Painted):
    """The middle of the cloth: the result, news of the round or, with neither, the motto."""

    centred = True
    result: reactive[RoundResult | None] = reactive(None)
    notices: reactive[tuple[Remark, ...]] = reactive(())
    """The most urgent first. Those that do not fit are left out."""
    insurance: reactive[tuple[Remark, ...]] = reactive(())
    rules: reactive[Rules | None] = reactive(None)

    def draw(self, width: int, height: int, p: Palette) -> Lines:
        remarks = (*self.notices, *self.insurance)
        said = (wrap(words, width - 2, f"bold {getattr(p, tone)}") for words, tone in remarks)
        lines = flow((line for lines in said for line in lines), width - 2, "  ·  ")
        if self.result:
            lines = [*_plaque(self.result, width, height > 3, p), *lines]
        if lines or self.rules is None:
            return lines[:height]
        pays, per = PAYOUTS[self.rules.blackjack_pays]
        dealer = t("table.motto_h17" if self.rules.hit_soft_17 else "table.motto_s17")
        mottos = (
            Text.assemble(("───", p.faint), (f"  {words}  ", p.dim), ("───", p.faint))
            for words in (f"{t('table.motto_pays', pays=pays, per=per)} · {dealer}", dealer)
        )
        return [first_fitting(width, *mottos, Text())]


def _plaque(result: RoundResult, width: int, tall: bool, p: Palette) -> Lines:
    """A win is lit, and a big one gilded. A loss is as plain to read, but does not shout."""
    words = f"◆  {result.words}  ◆" if result.big else result.words
    wide = min(width, max(cell_len(words) + 8, 35 if result.big else 23))
    if p.mono:
        return [_lit(words, wide, "bold reverse")]
    fill, ink = p.bar, p.gain(result.net)
    if result.net > 0:
        fill, ink = p.accent if result.big else p.good, p.ground
    line = _lit(words, wide, f"{p.deck.weight} {ink} on {fill}")
    return [Text("▄" * wide, fill), line, Text("▀" * wide, fill)] if tall else [line]


def _lit(words: str, width: int, style: str) -> Text:
    return Text(fit(words, width, "center").plain, style)


class Felt(Down):
    view: var[View | None] = var(None)
    totals = var(True)
    """Whether hands are added up for the player."""

    def __init__(self, *corners: Widget, show_bets: bool = True) -> None:
        """`corners` are the two widgets, if any, on either side of the dealer."""
        super().__init__()
        self._corners, self._show_bets, self.banner = corners, show_bets, Banner(id="banner")
        self._company = OtherPlayers(left=True), OtherPlayers(left=False)
        self.dealer, self.hands = DealerHand(), PlayerHands(show_bets)
        self._width = 80
        self._shared: object = None

    def compose(self) -> ComposeResult:
        yield Across(*self._corners[:1], self.dealer, *self._corners[1:], id="dealer-row")
        yield Across(self._company[0], Down(self.banner, self.hands), self._company[1], id="seats")

    def watch_view(self) -> None:
        """Each widget takes its own part of the view at once, and repaints if that has changed."""
        if (view := self.view) is None:
            return
        self.banner.rules = view.rules
        if self._show_bets:
            self.banner.result, self.banner.insurance = round_result(view), insurance_remarks(view)
        for part in (self.dealer, self.hands, *self._company):
            part.follow(view, self.totals)
        self._share_width()

    def watch_totals(self) -> None:
        self.watch_view()

    def _share_width(self) -> None:
        """The other seats close up to leave the player's spots their room."""
        columns = [side.columns for side in self._company]
        spots = len(self.view.spots) if self.view else 1
        # A new width lays the whole screen out again.
        if self._shared != (columns, spots, self._width):
            self._shared = columns, spots, self._width
            spare = self._width - max(_OWN_WIDTH[spots], self._width * (spots + 1) // 6)
            width = min(max(spare // max(sum(columns), 1), 12), 28, self._width // 5 + 2)
            for side in self._company:
                side.fit_columns(width)

    def on_resize(self, event: events.Resize) -> None:
        large = event.size.height >= 2 * LARGE.height + 4
        self.set_class(large, "large")
        self.set_class(event.size.height >= 2 * (LARGE if large else SMALL).height + 6, "roomy")
        self._width = event.size.width
        self._share_width()
