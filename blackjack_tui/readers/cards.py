"""Cards as people type them: `T,6`, `10 6`, `t6`, `106`, `Ah Kd`."""

import re
from collections import Counter

from blackjack_tui.engine.cards import DECK, SUIT_SYMBOLS, SUITS, Card
from blackjack_tui.errors import UserError
from blackjack_tui.readers.numbers import plain

# Pasted suits may be hollow, or carry a selector that asks for the emoji or the text form.
_SUITS = str.maketrans("♠♥♦♣♤♡♢♧—", SUITS * 2 + "-", "\ufe0e\ufe0f")
_CARD = re.compile(r"(10|[a2-9tjqk])([shdc]?)")
_TOTAL = re.compile(r"(?:(soft|hard|s|h)\s*)?(\d{1,2})")

LONGEST_LIST = 10_000
"""Characters. All of an eight-deck shoe takes about 2,000."""

Wanted = tuple[str, str]
"""A rank, and a suit or the empty string."""


def read_cards(decks: int, *lists: str) -> list[tuple[Card, ...]]:
    """Read lists of cards that all come out of one shoe.

    A card without a suit gets one that is left. A plain T stands for any ten-value card, so it
    becomes a picture once the tens have run out.
    """
    wanted = [_scan(text) for text in lists]
    flat = [card for cards in wanted for card in cards]
    left = Counter(DECK * decks)
    found: dict[int, Card] = {}
    # The choosiest go first, so that a plain K never takes the one Ks that is named later.
    for i in sorted(range(len(flat)), key=lambda i: (not flat[i][1], flat[i][0] == "T")):
        found[i] = _take(flat[i], left, decks)
    cards = (found[i] for i in range(len(flat)))
    return [tuple(next(cards) for _ in group) for group in wanted]


def refuse_total(text: str) -> None:
    """Refuse `16` or `soft 18` where a hand is wanted, and suggest cards that make it."""
    match = _TOTAL.fullmatch(_clean(text))
    if not match or not 4 <= (points := int(match[2])) <= 21:
        return
    if (match[1] or "").startswith("s") and points >= 12:
        example = f"A,{'A' if points == 12 else points - 11}"
    elif points == 21:
        example = "10,6,5"
    else:
        high = min(points - 2, 10)
        example = f"{high},{points - high}"
    raise UserError("cards.total", text=text, example=example)


def _clean(text: str) -> str:
    return plain(text).translate(_SUITS)


def _scan(text: str) -> list[Wanted]:
    if len(text) > LONGEST_LIST:
        raise UserError("cards.too_long", most=LONGEST_LIST)
    cards: list[Wanted] = []
    for word in re.findall(r"[^\s,;-]+", _clean(text)):
        if _CARD.sub("", word):
            raise UserError("cards.unknown", word=word)
        cards += [(rank.upper().replace("10", "T"), suit) for rank, suit in _CARD.findall(word)]
    return cards


def _take(wanted: Wanted, left: Counter[Card], decks: int) -> Card:
    rank, suit = wanted
    ranks = "TJQK" if wanted == ("T", "") else rank
    fitting = [card for card in DECK if card.rank in ranks and suit in ("", card.suit)]
    available = [card for card in fitting if left[card]]
    if not available:
        name = rank + SUIT_SYMBOLS.get(suit, "")
        raise UserError("cards.too_many", card=name, most=len(fitting) * decks, decks=decks)
    card = max(available, key=lambda card: (card.rank == rank, left[card]))
    left[card] -= 1
    return card
