"""What a file says, cell by cell, and the moves that follow from it at a table."""

import re
from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.cards import ACE, best_total, value_name
from blackjack_tui.errors import UserError
from blackjack_tui.readers.charts.cells import Play, YesOrNo, read_code
from blackjack_tui.solver.chart import ROWS, UP_CARDS, Spot
from blackjack_tui.solver.rows import Row, Section

K = TypeVar("K")
V = TypeVar("V")
_MONTH = r"(?:jan|feb|mar|apr|may|ju[nl]|aug|sep|oct|nov|dec(?!k))[a-z]*\.?"
_DATE = re.compile(rf"(?i)\d\W*{_MONTH}|{_MONTH}\W*\d|\d ?월|\d+([-/.])\d+\1\d+")
_TOO_LOW = re.compile(r"(?i)(?:hard|h|하드)? ?[0-3](?:-3)?h?")
_NO_SPLIT = Play(())
_SPLITTING = {
    YesOrNo.YES: Play((Move.SPLIT,)),
    YesOrNo.WITH_DAS: Play((Move.SPLIT,), needs_das=True),
    YesOrNo.NO: _NO_SPLIT,
}


class FileCell(NamedTuple):
    """A cell of the file, in the file's own words."""

    line: int
    row: str
    column: str

    def refusal(self, problem: UserError) -> UserError:
        return UserError("check.at", **self._asdict(), problem=problem)


def no_hand(line: int, label: str) -> UserError:
    if not label:
        return UserError("check.no_labels", line=line)
    if _TOO_LOW.fullmatch(label):
        return UserError("check.pairs", line=line, word=label)
    return UserError("check.date" if _DATE.search(label) else "check.hand", line=line, word=label)


def is_too_low(label: str, cells: Sequence[str]) -> bool:
    """Programs print rows under hard 4, and soft 11, which no hand makes. A pair's row splits."""
    splits = (read_code(cell) in (*_SPLITTING, *_SPLITTING.values()) for cell in cells)
    too_low = _TOO_LOW.fullmatch(label) or re.fullmatch(r"(?i)s(?:oft)? ?11", label)
    return bool(too_low) and not any(splits)


class WrittenCell(NamedTuple):
    """What a chart wants in one cell. Our own order of moves decides whatever it leaves open."""

    moves: tuple[Move, ...] = ()
    never: tuple[Move, ...] = ()
    changes: tuple[tuple[int, Move], ...] = ()


class WrittenChart:
    def __init__(self) -> None:
        self._plays: dict[Spot, tuple[Play, FileCell]] = {}
        self._extras: dict[tuple[Spot, Move], tuple[bool, FileCell]] = {}
        """What separate blocks say of whether to surrender, and whether to double."""
        self.assumed_columns = False
        self.bare: set[Row] = set()
        """Taken for hard totals, since neither their labels nor a title said what they are."""
        self.lone_s: set[Spot] = set()
        """Taken for stand, though some write `S` for split."""

    @property
    def cells(self) -> list[tuple[Spot, tuple[Move, ...]]]:
        return [(spot, play.moves) for spot, (play, _) in self._plays.items()]

    def note_label(self, label: str, rows: Sequence[Row], titled: bool) -> None:
        if not titled and not re.search(r"(?i)\bh|\dh|하드", label):
            self.bare.update(row for row in rows if row.section is Section.HARD)

    @property
    def missing(self) -> list[Row]:
        return [row for row in ROWS if Spot(row, ACE) not in self._plays]

    def add(
        self, spots: Sequence[Spot], cell: str, typed: str, extra: Move | None, place: FileCell
    ) -> None:
        code = read_code(cell)
        if code is None:
            raise place.refusal(UserError("check.code", word=typed))
        if re.match("(?i)surr|서렌더", place.row):
            extra = Move.SURRENDER
        if cell == "s":
            self.lone_s.update(spots)
        for spot in spots:
            if extra and code in (YesOrNo.YES, YesOrNo.NO, YesOrNo.BLANK, Play((extra,))):
                wanted = code not in (YesOrNo.NO, YesOrNo.BLANK)
                _note(self._extras, (spot, extra), wanted, place)
            else:
                _note(self._plays, spot, _play(spot, code, typed, place), place)

    def check_whole(self) -> None:
        """Refuse a file with nothing in it, half a row, or blocks at odds with each other."""
        if not self._plays and not self._extras:
            raise UserError("check.no_chart")
        for spot, (play, place) in self._plays.items():
            for up in UP_CARDS:
                if Spot(spot.row, up) not in self._plays:
                    raise place._replace(column=value_name(up)).refusal(UserError("check.empty"))
            for move in play.moves:
                wanted, other = self._extras.get((spot, move), (True, place))
                if not wanted:
                    raise other.refusal(_clash(place))

    def wish(self, spot: Spot, das: bool) -> WrittenCell:
        answers = {
            move: self._extras[spot, move][0]
            for move in (Move.SURRENDER, Move.DOUBLE)
            if (spot, move) in self._extras
        }
        moves = [move for move, wanted in answers.items() if wanted]
        never = [move for move, wanted in answers.items() if not wanted]
        changes: tuple[tuple[int, Move], ...] = ()
        if spot in self._plays:
            play = self._plays[spot][0]
            changes = () if spot.section is Section.PAIR else play.changes
            named = [move for move in play.moves if das or not _needs_das(play, move)]
            moves += named
            if spot.section is Section.PAIR and (not named or len(named) < len(play.moves)):
                # A pair that is not split is played by its total.
                value = spot.row.number
                total = self.wish(Spot(Row.of(best_total(2 * value, value == ACE)), spot.up), das)
                moves += [move for move in total.moves if move not in never]
                never += [Move.SPLIT, *total.never]
        return WrittenCell(tuple(dict.fromkeys(moves)), tuple(never), changes)


def _needs_das(play: Play, move: Move) -> bool:
    return play.needs_das and move is Move.SPLIT


def _play(spot: Spot, code: Play | YesOrNo, typed: str, place: FileCell) -> Play:
    if code is YesOrNo.BLANK:
        raise place.refusal(UserError("check.empty"))
    if spot.section is Section.PAIR:
        return _SPLITTING[code] if isinstance(code, YesOrNo) else code
    if isinstance(code, YesOrNo) or Move.SPLIT in code.moves:
        raise place.refusal(UserError("check.not_pair", word=typed))
    return code


def _note(notes: dict[K, tuple[V, FileCell]], key: K, value: V, place: FileCell) -> None:
    earlier, other = notes.setdefault(key, (value, place))
    if earlier != value:
        raise place.refusal(_clash(other))


def _clash(other: FileCell) -> UserError:
    return UserError("check.clash", **other._asdict())
