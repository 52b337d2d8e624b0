"""A table's basic strategy, by hand total."""

from collections.abc import Collection
from typing import Any, NamedTuple

from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.cards import ACE, TEN, Total, total
from blackjack_tui.engine.legal import legal_moves
from blackjack_tui.engine.state import Phase, View
from blackjack_tui.solver.rows import Row, Section

UP_CARDS = (*range(2, TEN + 1), ACE)
SECTIONS = {
    Section.HARD: [Row.of(Total(points, soft=False)) for points in range(5, 21)],
    Section.SOFT: [Row.of(Total(points, soft=True)) for points in range(13, 21)],
    Section.PAIR: [Row.pair(value) for value in UP_CARDS],
}
ROWS = [row for rows in SECTIONS.values() for row in rows]
LETTERS = {Move.HIT: "H", Move.STAND: "S", Move.DOUBLE: "D", Move.SPLIT: "P", Move.SURRENDER: "R"}


class Spot(NamedTuple):
    """Where a decision falls on the chart."""

    row: Row
    up: int

    @property
    def section(self) -> Section:
        return self.row.section


INSURANCE = Spot(Row.INSURANCE, ACE)
SPOTS = [Spot(row, up) for row in ROWS for up in UP_CARDS]


class Cell(NamedTuple):
    evs: dict[Move, float]
    """Averaged over the row's two-card hands, best first."""
    first: float
    """How often a round's first decision falls here."""
    later: float = 0.0
    """How often a round comes here with three cards or more, splits left aside."""
    exceptions: frozenset[tuple[int, ...]] = frozenset()
    """The hands of up to four card values whose exact cards favour another play."""

    def move(self, legal: Collection[Move]) -> Move:
        """The best of the legal moves."""
        return next(move for move in self.evs if move in legal)

    @property
    def code(self) -> str:
        """H, S, Dh, Ds, P, Rh, Rs or Rp."""
        best = next(iter(self.evs))
        if best is Move.DOUBLE:
            return "D" + LETTERS[self.move((Move.HIT, Move.STAND))].lower()
        if best is Move.SURRENDER:
            return "R" + LETTERS[self.move((Move.HIT, Move.STAND, Move.SPLIT))].lower()
        return LETTERS[best]


class Chart(NamedTuple):
    player_ev: float
    cells: dict[Spot, Cell]
    """`SPOTS`, `INSURANCE`, and hard 4 and soft 12 for pairs that cannot be split."""

    def cell_of(self, view: View) -> Cell:
        """The cell that answers the decision on the table."""
        return self.cells[spot_of(view, legal_moves(view))]

    def move(self, view: View) -> Move:
        """The chart's move among the legal ones."""
        return self.cell_of(view).move(legal_moves(view))

    def differences(self, other: "Chart") -> list[Spot]:
        return [spot for spot in SPOTS if self.cells[spot].code != other.cells[spot].code]

    def plain(self) -> Any:
        """As JSON can hold it, for the cache."""
        cells = [
            [*spot, cell.evs, cell.first, cell.later, sorted(cell.exceptions)]
            for spot, cell in self.cells.items()
        ]
        return [self.player_ev, cells]

    @classmethod
    def from_plain(cls, plain: Any) -> "Chart":
        player_ev, rows = plain
        cells = {
            Spot(Row(row), up): Cell(
                {Move(move): ev for move, ev in evs.items()},
                first,
                later,
                frozenset(map(tuple, odd)),
            )
            for row, up, evs, first, later, odd in rows
        }
        return cls(player_ev, cells)


def spot_of(view: View, legal: Collection[Move]) -> Spot:
    """The cell of the decision on the table. A pair that cannot be split goes by its total."""
    if view.phase is Phase.OFFER:
        return INSURANCE
    cards, up = view.active.cards, view.dealer[0].value
    if Move.SPLIT in legal:
        return Spot(Row.pair(cards[0].value), up)
    return Spot(Row.of(total(cards)), up)
