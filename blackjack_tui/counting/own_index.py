"""What a player's own list of indices says, before it meets a table."""

from typing import Any, NamedTuple

from blackjack_tui.engine.actions import Move
from blackjack_tui.solver.chart import Spot
from blackjack_tui.solver.rows import Row


class OwnIndex(NamedTuple):
    """One line. Its fields are stored in this order, and older records end at `longer`."""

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
    """Of the line in its file."""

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
