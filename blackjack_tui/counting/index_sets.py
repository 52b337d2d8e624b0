"""Which index plays a player is held to: none, all, the best few, the classic ones or a file's."""

import re
from collections.abc import Iterable
from typing import Any, NamedTuple

from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.cards import ACE, TEN
from blackjack_tui.readers.own_index import OwnIndex
from blackjack_tui.solver.chart import INSURANCE, Cell, Chart, Spot
from blackjack_tui.solver.index_plays import IndexPlay, Indices
from blackjack_tui.solver.rows import Row

NONE, ALL, CLASSIC = "none", "all", "classic"
_TOP = re.compile(r"top[\s_-]?0*(\d{1,6})")
_WORTHLESS = 5e-7
"""A gain of half a chip in a million bet."""
_RISING = (Move.HIT, Move.STAND, Move.DOUBLE, Move.SPLIT, Move.SURRENDER, Move.DECLINE, Move.INSURE)
"""Of two moves, a higher count nearly always favours the later."""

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


class OwnSet(NamedTuple):
    """A file as it was when read, so that a later edit cannot regrade a decision."""

    path: str
    lines: tuple[OwnIndex, ...]

    def __str__(self) -> str:
        return self.path

    @classmethod
    def from_plain(cls, plain: Any) -> "OwnSet":
        """From the lists that JSON makes of it."""
        lines = (
            OwnIndex(Spot(Row(row), up), Move(move), edge, rising, other and Move(other), longer)
            for (row, up), move, edge, rising, other, longer in plain[1]
        )
        return cls(plain[0], tuple(lines))


IndexSet = str | OwnSet


def named_set(text: str) -> str | None:
    """The proper name of a set that is not a file."""
    word = text.lower()
    if top := _TOP.fullmatch(word):
        return f"top-{top[1]}"
    return {"off": NONE, NONE: NONE, ALL: ALL, CLASSIC: CLASSIC}.get(word)


def choose_plays(chosen: IndexSet, solved: Indices, chart: Chart, bets: tuple[int, ...]) -> Indices:
    """The set's plays at this table, those that earn most with a ramp of these bets first."""
    if not solved or chosen == NONE:
        return ()
    if isinstance(chosen, OwnSet):
        plays, most = _own_plays(chosen.lines, solved, chart), None
    else:
        plays = filter(_is_classic if chosen == CLASSIC else _worth_learning, solved)
        most = int(top[1]) if (top := _TOP.fullmatch(chosen)) else None
    return tuple(sorted(plays, key=lambda play: -play.ramp_gain(bets))[:most])


def _is_classic(play: IndexPlay) -> bool:
    return play.spot.up in _CLASSIC_CELLS.get(play.at_or_above, {}).get(play.spot.row, ())


def _worth_learning(play: IndexPlay) -> bool:
    # Fives follow hard 10. With 8,8 against an ace three moves stay within a hair of each other,
    # and trade places back and forth.
    repeats = play.spot.row is Row.PAIR_5 or play.spot == Spot(Row.PAIR_8, ACE)
    return play.spot == INSURANCE or (play.gain >= _WORTHLESS and not repeats)


def _own_plays(lines: Iterable[OwnIndex], solved: Indices, chart: Chart) -> Iterable[IndexPlay]:
    """A file's plays with its own indices, and our gains. Moves that the table lacks drop out."""
    ours = {play.turn: play for play in solved}
    plays: dict[tuple[Spot, Move, Move], IndexPlay] = {}
    for line in sorted(lines, key=lambda line: line.longer):
        cell = chart.cells[line.spot]
        other = line.other or _other_move(cell, line.move)
        if not {line.move, other} <= cell.evs.keys():
            continue
        rising = line.rising
        if rising is None:
            usual = _RISING.index(line.move) > _RISING.index(other)
            up, down = (line.spot, other, line.move), (line.spot, line.move, other)
            rising = up in ours or (usual and down not in ours)
        turn = (line.spot, other, line.move) if rising else (line.spot, line.move, other)
        index = line.edge + (not rising)
        known = plays.get(turn) or ours.get(turn) or IndexPlay(*turn, index)
        if line.longer:
            plays[turn] = known._replace(longer=None if index == known.learnt else index)
        else:
            plays[turn] = known._replace(crossing=index, longer=None)
    return plays.values()


def _other_move(cell: Cell, move: Move) -> Move:
    """What a line that names one move leaves unsaid: the best other way to play on."""
    return cell.move([other for other in cell.evs if other not in (move, Move.SURRENDER)])
