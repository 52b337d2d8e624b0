"""Which index plays a player is held to: none, all, the best few, the classic ones or a file's."""

import re
from collections.abc import Callable, Iterable

from blackjack_tui.counting.own_index import OwnIndexSet as OwnIndexSet
from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.cards import ACE, TEN
from blackjack_tui.solver.chart import INSURANCE, Chart, Spot
from blackjack_tui.solver.index_plays import IndexPlay, Indices
from blackjack_tui.solver.rows import Row

NONE, ALL, CLASSIC = "none", "all", "classic"
_TOP = re.compile(r"top[\s_-]?0*(\d{1,6})")
_WORTHLESS = 5e-7
"""A gain of half a chip in a million bet."""

_CLASSIC_CELLS: dict[Move, dict[Row, tuple[int, ...]]] = {
    Move.INSURE: {Row.INSURANCE: (ACE,)},
    Move.STAND: {
        Row.HARD_16: (9, TEN),
        Row.HARD_15: (TEN,),
        Row.HARD_13: (2, 3),
        Row.HARD_12: (2, 3, 4, 5, 6),
    },
    Move.DOUBLE: {Row.HARD_11: (ACE,), Row.HARD_10: (TEN, ACE), Row.HARD_9: (2, 7)},
    Move.SPLIT: {Row.PAIR_T: (5, 6)},
    Move.SURRENDER: {Row.HARD_15: (9, TEN, ACE), Row.HARD_14: (TEN,)},
}
"""Don Schlesinger's Illustrious 18 and Fab 4: the up cards, by the move that a high count makes."""


IndexSet = str | OwnIndexSet


def named_set(text: str) -> str | None:
    """The proper name of a set that is not a file."""
    word = text.lower()
    if top := _TOP.fullmatch(word):
        return f"top-{top[1]}"
    return {"off": NONE, NONE: NONE, ALL: ALL, CLASSIC: CLASSIC}.get(word)


def choose_plays(
    chosen: IndexSet, solved: Indices, chart: Chart, stake: Callable[[int], float]
) -> Indices:
    """The set's plays at this table, those that earn most with this stake at each count first."""
    if not solved or chosen == NONE:
        return ()
    plays: Iterable[IndexPlay]
    if isinstance(chosen, OwnIndexSet):
        from blackjack_tui.counting.own_set import place

        plays, most = place(chosen, solved, chart).plays, None
    else:
        plays = filter(_is_classic if chosen == CLASSIC else _worth_learning, solved)
        most = int(top[1]) if (top := _TOP.fullmatch(chosen)) else None
    return tuple(sorted(plays, key=lambda play: -play.ramp_gain(stake))[:most])


def _is_classic(play: IndexPlay) -> bool:
    return play.spot.up in _CLASSIC_CELLS.get(play.at_or_above, {}).get(play.spot.row, ())


def _worth_learning(play: IndexPlay) -> bool:
    # Fives follow hard 10. With 8,8 against an ace three moves stay within a hair of each other,
    # and trade places back and forth.
    repeats = play.spot.row is Row.PAIR_5 or play.spot == Spot(Row.PAIR_8, ACE)
    return play.spot == INSURANCE or (play.gain >= _WORTHLESS and not repeats)
