"""The player's hands with their chips and labels, side by side in the fullest form that fits."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple

from rich.cells import cell_len
from rich.text import Text

from blackjack_tui.engine.cards import Card, total
from blackjack_tui.engine.money import MAX_SPOTS, money, signed_money
from blackjack_tui.engine.state import Hand, Outcome
from blackjack_tui.i18n import t
from blackjack_tui.phrases.table import hand_words
from blackjack_tui.ui.art import chips
from blackjack_tui.ui.art.cards import LARGE, SMALL, CardSize, card_line, fan
from blackjack_tui.ui.art.text import (
    Lines,
    block,
    first_fitting,
    fit,
    joined,
    linked,
    padded,
)
from blackjack_tui.ui.palette import Palette


class ChipStack(NamedTuple):
    amount: int
    caption: str = ""
    tone: str = "dim"
    away: float = 0
    """How far it is towards the dealer: 0 on its spot, and 1 gone."""


class ShownHand(NamedTuple):
    """A hand as it is to be shown. A spot that has not been dealt to holds one with no cards."""

    hand: Hand
    active: bool = False
    totals: bool = True
    result: str = ""
    stacks: tuple[ChipStack, ...] = ()
    """The nearest to the cards first. There are none in a drill."""

    singled_out: bool = False
    """It is the active one of several."""
    waiting: bool = False
    """A spot that has just been added, and is marked out on the cloth."""


def least_width(held: ShownHand, size: CardSize) -> int:
    """Give the least width at which the cards keep their faces, and a label its letters."""
    cards = size.fanned(max(len(held.hand.cards), 2))
    return max(cards, cell_len(signed_money(held.hand.net) if held.hand.outcome else _name(held)))


def open_hand(held: ShownHand, width: int, size: CardSize, p: Palette) -> Lines:
    if not held.stacks:
        faces = padded(fan(held.hand.cards, width, size.height, p), size.height)
        return [fit(line, width, "center") for line in (*faces, _label(held, width, p))]
    laid = _laid(held.hand.cards, held.stacks, held.waiting, width, size, p)
    label = _label(held, width, p, with_chips=not laid.has_chips)
    indent = max(0, min(laid.middle - label.cell_len // 2, width - label.cell_len))
    return [*laid.lines, fit(joined((" " * indent, label)), width)]


class _Laid(NamedTuple):
    lines: Lines
    middle: int
    """Give the middle of the first two cards."""
    has_chips: bool


@lru_cache(32)
def _laid(
    cards: tuple[Card, ...],
    stacks: tuple[ChipStack, ...],
    waiting: bool,
    width: int,
    size: CardSize,
    p: Palette,
) -> _Laid:
    """The first two cards lie in the middle, and later ones to their right, so no chip shifts."""
    tight = size.fanned(max(len(cards), 2))
    piles = _stacks(stacks, width, tight, size, p)
    beside = piles[0].cell_len
    pair = 2 * size.width + 1 if width - beside > 2 * size.width else size.fanned(2)
    left = max(beside, min((width - pair) // 2, width - tight))
    faces = padded(fan(cards, width - left, size.height, p), size.height)
    if waiting:
        faces = _box(min(pair, width - left), size.height, p)
    rows = (joined((" " * (left - beside), *row)) for row in zip(piles, faces, strict=True))
    return _Laid([fit(row, width) for row in rows], left + pair // 2, beside > 0)


def folded_hand(held: ShownHand, width: int, p: Palette) -> Text:
    """Draw a hand on one line. The cards come first, since a counter needs every one."""
    hand = held.hand
    style = f"bold {p.accent}" if held.active else p.gain(hand.net)
    points = f" {total(hand.cards).points}" if held.totals else ""
    notes = [points]
    if hand.outcome:
        amount = f" {signed_money(hand.net)}" if hand.net else " ="
        notes = [f"{points} {held.result}", points + amount, amount, points + amount[1]]
    lines = (
        Text.assemble(card_line(hand.cards, width - len(note), p), (note, style))
        for note in (*notes, "")
    )
    return first_fitting(width, *lines)


def _box(width: int, height: int, p: Palette) -> Lines:
    edge, inside = "╌" * (width - 2), " " * (width - 2)
    rows = (f"╭{edge}╮", *[f"╎{inside}╎"] * (height - 2), f"╰{edge}╯")
    return [Text(row, p.faint) for row in rows]


@lru_cache(32)
def _stacks(
    stacks: tuple[ChipStack, ...], width: int, cards: int, size: CardSize, p: Palette
) -> Lines:
    """As wide as there is room for, with a place kept for the winnings and for a third card."""
    places, room = max(len(stacks), 2), width - max(cards, size.fanned(3))
    widths = [w for w in chips.WIDTHS if w <= size.width and places * (w + 1) <= room]
    if widths:
        each = [_draw_stack(stack, widths[0], size.height, p) for stack in stacks]
        if size is LARGE and widths[0] > chips.WIDTHS[-1]:
            each[0] = _in_circle(stacks[0], widths[0], size.height, p)
        each += [[Text(" " * widths[0])] * size.height] * (places - len(stacks))
        return [joined((*row[::-1], ""), " ") for row in zip(*each, strict=True)]
    narrowest = chips.WIDTHS[-1]
    if width - cards <= narrowest:
        return [Text()] * size.height
    together = stacks[0]._replace(amount=_landed(stacks), caption="", away=0)
    return [joined((line, " ")) for line in _draw_stack(together, narrowest, size.height, p)]


def _draw_stack(stack: ChipStack, width: int, height: int, p: Palette) -> Lines:
    if not stack.amount or stack.away == 1:
        return [*[Text(" " * width)] * (height - 1), Text("╌" * width, p.faint)]
    lines = chips.stack(stack.amount, width, height - 1, p)
    if len(stack.caption) <= width:
        caption = Text(stack.caption, f"bold {getattr(p, stack.tone)}")
        lines = [fit(caption, width, "center"), *lines]
    blank = [Text(" " * width)]
    return (blank * height + lines + blank * round(stack.away * height))[-height:]


def _in_circle(stack: ChipStack, width: int, height: int, p: Palette) -> Lines:
    """Stand a bet in the spot's betting circle."""
    inner, gone = width - 2, not stack.amount or stack.away == 1
    lines = [Text(" " * inner)] * (height - 1) if gone else _draw_stack(stack, inner, height - 1, p)
    *above, top, middle, lowest = lines
    top = top if top.plain.strip() else Text("─" * inner, p.faint)
    edges = [*[(" ", " ")] * len(above), ("╭", "╮"), ("│", "│"), ("│", "│")]
    rows = zip(edges, (*above, top, middle, lowest), strict=True)
    framed = [
        joined((Text(left, p.faint), line, Text(right, p.faint))) for (left, right), line in rows
    ]
    return [*framed, Text(f"╰{'─' * inner}╯", p.faint)]


def _landed(stacks: tuple[ChipStack, ...]) -> int:
    return sum(stack.amount for stack in stacks if not stack.away)


def _label(held: ShownHand, width: int, p: Palette, with_chips: bool = False) -> Text:
    """It drops words to stay clear of the next hand's, and never a digit."""
    labels = _result_labels(held, p) if held.hand.outcome else _playing_labels(held, p)
    if with_chips and (amount := _landed(held.stacks)):
        edge = chips.on_edge(amount, p)
        labels = [*(joined((edge, label), " ") for label in labels), labels[-1]]
    return first_fitting(width - 1, *labels)


def _result_labels(held: ShownHand, p: Palette) -> Lines:
    hand, style = held.hand, f"bold {p.gain(held.hand.net)}"
    labels = [Text(held.result, style), Text(signed_money(hand.net), style)]
    if held.totals and hand.outcome not in (Outcome.BLACKJACK, Outcome.EVEN_MONEY):
        labels.insert(0, Text.assemble(f"{total(hand.cards).points} · ", labels[0]))
    return labels


def _playing_labels(held: ShownHand, p: Palette) -> Lines:
    hand = held.hand
    notes = [t("drill.after_split")] if hand.split else []
    if held.stacks:
        notes = [t("table.doubled" if hand.doubled else "table.bet", bet=money(hand.bet))]
        notes.append(money(hand.bet))
    if not hand.cards:
        return [*(Text(note, p.dim) for note in notes if hand.bet), Text()]
    lead = Text(_name(held), f"bold {p.accent}" if held.active else "bold")
    if held.singled_out:
        lead = Text(_name(held), p.marked)
    return [*(Text.assemble(lead, (f" · {note}", p.dim)) for note in notes), lead]


def _name(held: ShownHand) -> str:
    name = hand_words(held.hand) if held.totals else t("table.you")
    return f"▶ {name}" if held.active else name


SpotHands = tuple[ShownHand, ...]
SPOT_TARGETS = tuple(f"spot {number}" for number in range(MAX_SPOTS))
"""What a click on each is called."""
_WIDEST = 96
_FOLDED, _SQUEEZED = 11, 6
"""The width that a list of hands would like, and the least that it can do with."""
_CHIPS = 4
"""Room for a stack at its narrowest."""


class _Column(NamedTuple):
    spot: int
    hands: SpotHands
    folded: bool


def draw_spots(spots: tuple[SpotHands, ...], width: int, height: int, p: Palette) -> Lines:
    size, columns, needs = _arrange(spots, width, height)
    margins = 2 if width - sum(needs) > _CHIPS * len(needs) + 2 else 0
    widths = _shares(min(width - margins, _WIDEST * len(columns)) - len(columns) + 1, needs)
    ruled = len(spots) > 1 and any(len(spot) > 1 for spot in spots)
    blocks: list[Lines] = []
    for number, (column, wide) in enumerate(zip(columns, widths, strict=True)):
        if number:
            parted = ruled and column.spot != columns[number - 1].spot
            blocks.append([Text("┊" if parted else " ", p.faint)] * (size.height + 1))
        if column.folded:
            lines = _listed(column.hands, wide, size.height, p)
        else:
            lines = open_hand(column.hands[0], wide, size, p)
        if len(spots) > 1:
            lines = [linked(line, SPOT_TARGETS[column.spot]) for line in lines]
        blocks.append(lines)
    rows = [joined(row[::-1]) for row in zip(*blocks, strict=True)]
    return [Text()] * ((height - len(rows)) // 2) + rows


def _arrange(
    spots: tuple[SpotHands, ...], width: int, height: int
) -> tuple[CardSize, list[_Column], list[int]]:
    """Split hands fold into lists first, and the active one never."""
    all_open = list(_columns(spots, lambda spot, held: True))
    if height > LARGE.height:
        needs = [max(LARGE.fanned(3), least_width(c.hands[0], LARGE)) + _CHIPS for c in all_open]
        if sum(needs) + len(needs) <= width:
            return LARGE, all_open, needs
    for stays_open in (
        lambda spot, held: True,
        lambda spot, held: len(spot) == 1 or any(other.active for other in spot),
        lambda spot, held: len(spot) == 1 or held.active,
    ):
        columns = list(_columns(spots, stays_open))
        needs = [_FOLDED if c.folded else least_width(c.hands[0], SMALL) for c in columns]
        if sum(needs) + len(needs) - 1 <= width:
            return SMALL, columns, needs
    columns = list(_columns(spots, lambda spot, held: held.active))
    return (
        SMALL,
        columns,
        [_SQUEEZED if c.folded else least_width(c.hands[0], SMALL) for c in columns],
    )


def _columns(
    spots: tuple[SpotHands, ...], stays_open: Callable[[SpotHands, ShownHand], bool]
) -> Iterator[_Column]:
    for number, spot in enumerate(spots):
        yield from (_Column(number, (held,), False) for held in spot if stays_open(spot, held))
        if rest := tuple(held for held in spot if not stays_open(spot, held)):
            yield _Column(number, rest, True)


def _shares(width: int, needs: list[int]) -> list[int]:
    """Share out the width as even as the needs allow."""
    widths = list(needs)
    while sum(widths) > width:
        widths[widths.index(max(widths))] -= 1
    while sum(widths) < width:
        widths[widths.index(min(widths))] += 1
    return widths


def _listed(hands: SpotHands, width: int, height: int, p: Palette) -> Lines:
    """A line for each hand, over what they have won or still have at stake."""
    lines = block([folded_hand(held, width, p) for held in hands])
    net, bet = sum(held.hand.net for held in hands), sum(held.hand.bet for held in hands)
    if all(held.hand.outcome for held in hands):
        foot = Text(signed_money(net), f"bold {p.gain(net)}")
    else:
        foot = Text(money(bet), p.dim)
    return block(
        [*padded([Text(), *lines], height), first_fitting(width, foot, Text())], width, "center"
    )
