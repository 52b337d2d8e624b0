"""The player's spots, side by side from the right, in the fullest form that fits."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from rich.text import Text

from blackjack_tui.engine.money import MAX_SPOTS, money, signed_money
from blackjack_tui.ui.art.card_faces import LARGE, SMALL, CardSize
from blackjack_tui.ui.art.own_hand import ShownHand, folded_hand, least_width, open_hand
from blackjack_tui.ui.art.text import Lines, block, first_fitting, joined, linked, padded
from blackjack_tui.ui.palette import Palette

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
    """As even as the needs allow."""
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
