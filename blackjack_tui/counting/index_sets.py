"""Which index plays a player is held to: none, all, the best few, the classic ones or their own."""

import re
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from blackjack_tui.counting.systems import System, spread_of
from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.cards import ACE, TEN
from blackjack_tui.engine.rules import Rules
from blackjack_tui.solver.chart import INSURANCE, Cell, Chart, Spot
from blackjack_tui.solver.index_plays import IndexPlay, Indices
from blackjack_tui.solver.rows import Row


class OwnIndex(NamedTuple):
    """One line of a player's own list. Its fields are stored in this order."""

    spot: Spot
    move: Move | None
    edge: int
    """The index or, if `literal`, the count nearest to it at which `move` is played."""
    rising: bool | None = None
    """Whether `move` is for the higher counts, if the line plainly says."""
    other: Move | None = None
    longer: bool = False
    """It is for hands of three or more cards."""
    literal: bool = True
    number: int = 0
    """The number of the line in its file."""

    @property
    def moves(self) -> set[Move]:
        return {move for move in (self.move, self.other) if move}

    def index_over(self, below: Move) -> int:
        """Where the higher counts begin, once it is known which move is for the lower ones."""
        return self.edge + 1 if self.literal and self.move is below else self.edge


class OwnIndexSet(NamedTuple):
    """A file as it was when read, so that a later edit cannot regrade a decision."""

    path: str
    lines: tuple[OwnIndex, ...]

    def __str__(self) -> str:
        return self.path

    @classmethod
    def from_plain(cls, plain: Any) -> "OwnIndexSet":
        """From the lists that JSON makes of it."""
        path, stored = plain
        lines = []
        for (row, up), move, edge, rising, other, *rest in stored:
            move, other = (Move(word) if word else None for word in (move, other))
            lines.append(OwnIndex(Spot(Row(row), up), move, edge, rising, other, *rest))
        return cls(path, tuple(lines))


_FAR = 2.5
"""True counts, for tags of 1. Books differ by less, with their rules and their rounding."""


class IndexDoubt(NamedTuple):
    kind: str
    """`opposite`, `several` and `twice` refuse the line. `far` and `unknown` only point it out."""
    line: OwnIndex
    plays: Indices
    """Ours, which it is set against."""
    earlier: int = 0
    """The line that it contradicts."""


class PlacedIndices(NamedTuple):
    plays: Indices
    """The plays have the file's indices and our gains. Moves that the table lacks are left out."""
    refused: list[IndexDoubt]
    accepted: list[tuple[OwnIndex, IndexPlay]]
    """Each line with our own play."""


def place(own: OwnIndexSet, solved: Indices, chart: Chart) -> PlacedIndices:
    plays: dict[object, IndexPlay] = {}
    first: dict[object, OwnIndex] = {}
    refused, accepted = [], []
    for written in sorted(own.lines, key=lambda line: line.longer):
        cell = chart.cells[written.spot]
        line = _played_on(written, solved, cell)
        if not line.moves <= cell.evs.keys():
            continue
        meant = _meant(line, solved) or (_unsolved(line, cell),)
        ours = meant[0]
        index, key = line.index_over(ours.below), (ours.turn, line.longer)
        if len(meant) > 1:
            refused.append(IndexDoubt("several", line, meant))
        elif _is_opposite(line, ours) or (
            ours not in solved and _reads_backwards(line, ours, cell)
        ):
            refused.append(IndexDoubt("opposite", line, meant))
        elif first.setdefault(key, line).index_over(ours.below) != index:
            refused.append(IndexDoubt("twice", line, meant, first[key].number))
        else:
            accepted.append((line, ours))
            play = plays.get(ours.turn, ours)
            if line.longer:
                plays[ours.turn] = play._replace(longer=None if index == play.learnt else index)
            else:
                plays[ours.turn] = play._replace(crossing=index, longer=None)
    return PlacedIndices(tuple(plays.values()), refused, accepted)


def far_lines(
    placed: PlacedIndices, solved: Indices, rules: Rules, system: System
) -> list[IndexDoubt]:
    """The lines that are played as written, though we find otherwise."""
    spread, far = spread_of(rules, system), _FAR * max(map(abs, system.tags))
    doubts = []
    for line, ours in placed.accepted:
        true = spread.true_at(line.index_over(ours.below))
        if ours not in solved:
            # We do not look for a play beyond our reach, so one there is no surprise.
            if abs(true) < spread.reach - far:
                doubts.append(IndexDoubt("unknown", line, (ours,)))
        elif abs(true - spread.true_at(ours.index_for(3 if line.longer else 2))) > far:
            doubts.append(IndexDoubt("far", line, (ours,)))
    return doubts


def _played_on(line: OwnIndex, solved: Indices, cell: Cell) -> OwnIndex:
    """`15 v 10 | Surrender | Stand | +4` is the index for standing where one cannot surrender."""
    if line.moves != {Move.SURRENDER, Move.STAND} or _meant(line, solved):
        return line
    about_surrender = line.move is Move.SURRENDER and (line.literal or line.rising is not None)
    if about_surrender or cell.move((Move.HIT, Move.STAND)) is Move.STAND:
        return line
    return line._replace(move=Move.STAND, other=None)


def _is_opposite(line: OwnIndex, ours: IndexPlay) -> bool:
    if line.rising is None:
        return False
    return line.move is (ours.below if line.rising else ours.at_or_above)


def _reads_backwards(line: OwnIndex, ours: IndexPlay, cell: Cell) -> bool:
    """Whether a line such as `10 v 10 stand +4` leaves the chart on the side that we would not."""
    usual = cell.move(line.moves | {ours.below, ours.at_or_above})
    if line.rising is not None or line.move in (None, usual):
        return False
    return line.edge > 0 if line.move is ours.below else line.edge < 0


def _meant(line: OwnIndex, solved: Indices) -> Indices:
    """Our plays that the line may mean: one, unless it leaves that open."""

    def distance(play: IndexPlay) -> float:
        return abs(play.crossing - line.edge)

    in_cell = (play for play in solved if play.spot == line.spot)
    plays = sorted((p for p in in_cell if line.moves <= {p.below, p.at_or_above}), key=distance)
    if len(plays) < 2 or len({play.turn for play in plays}) == 1:
        return tuple(plays[:1])
    # Lists leave out "stand" from 16 against a ten, but never "surrender".
    nearest, second = plays[:2]
    unsaid = nearest.surrenders and Move.SURRENDER not in line.moves
    if unsaid or distance(second) < 2 * distance(nearest):
        return tuple(plays)
    return (nearest,)


def _unsolved(line: OwnIndex, cell: Cell) -> IndexPlay:
    """A play that we do not list. The moves that it leaves unsaid are the best ways to play on."""
    from blackjack_tui.solver.leaning import low_to_high

    unsaid = [move for move in cell.evs if move not in {*line.moves, Move.SURRENDER}]
    one, other, *_ = *line.moves, *unsaid
    below, above = low_to_high(line.spot, one, other)
    return IndexPlay(line.spot, below, above, line.index_over(below))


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
