"""A table's basic strategy, by hand total."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple

from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.cards import ACE, TEN, Total, total
from blackjack_tui.engine.legal import legal_moves, plays_open
from blackjack_tui.engine.state import Phase, View
from blackjack_tui.solver.results import early_answers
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
    """Averaged over the row's two-card hands, best first.

    Where surrender is early they are from before the dealer's check, so that it compares.
    """
    first: float
    """How often a round's first decision falls here."""
    later: float = 0.0
    """How often a round comes here with three cards or more, splits left aside."""
    exceptions: frozenset[tuple[int, ...]] = frozenset()
    """The hands of up to four cards, or short of a Charlie, whose values favour another play."""

    def move(self, legal: Collection[Move]) -> Move:
        """The best of the legal moves."""
        return next(move for move in self.evs if move in legal)

    @property
    def surrenders(self) -> bool:
        return next(iter(self.evs)) is Move.SURRENDER

    @property
    def code(self) -> str:
        """H, S, Dh, Ds, P, Rh, Rs or Rp."""
        best = next(iter(self.evs))
        if best is Move.DOUBLE:
            return "D" + LETTERS[self.move((Move.HIT, Move.STAND))].lower()
        if best is Move.SURRENDER:
            return "R" + LETTERS[self.move((Move.HIT, Move.STAND, Move.SPLIT))].lower()
        return LETTERS[best]

    def plain(self) -> Any:
        return [self.evs, self.first, self.later, sorted(self.exceptions)]

    @classmethod
    def from_plain(cls, plain: Any) -> "Cell":
        evs, first, later, odd = plain
        moves = {Move(move): ev for move, ev in evs.items()}
        return cls(moves, first, later, frozenset(map(tuple, odd)))


class RoundStats(NamedTuple):
    """How far a round's result swings and how many cards it takes, when played by the chart."""

    variance: float
    """The variance of one hand's result, for a bet of one chip."""
    covariance: float
    """The covariance of two such hands against the same dealer."""
    hand_cards: float
    """The mean cards that a seat takes, splits included."""
    dealer_draws: float
    """The mean cards that the dealer draws after the first two, if some hand waits for that."""
    decided: float
    """The chance that a seat does not wait, being bust, surrendered or a blackjack."""

    @property
    def correlation(self) -> float:
        return self.covariance / self.variance

    def variance_of(self, bets: Sequence[float]) -> float:
        """The variance of one round with these bets side by side."""
        squares = sum(bet**2 for bet in bets)
        return self.variance * squares + self.covariance * (sum(bets) ** 2 - squares)

    def cards_a_round(self, hands: int = 1) -> float:
        """The mean cards that a round takes with so many hands dealt, the dealer's included."""
        return hands * self.hand_cards + 2 + self.dealer_draws * (1 - self.decided**hands)

    def rounds_a_shoe(self, cut_card: int, hands: int = 1) -> float:
        """The mean rounds in a shoe, the last of which runs about half a round past the cut."""
        return max(1.0, (cut_card - 0.5) / self.cards_a_round(hands) + 0.5)


class Chart(NamedTuple):
    player_ev: float
    round: RoundStats
    cells: dict[Spot, Cell]
    """`SPOTS`, `INSURANCE`, and hard 4 and soft 12 for pairs that cannot be split."""
    by_cards: Mapping[Spot, Mapping[int, Cell]] = {}
    """A Charlie table has a cell for each number of cards, from the first that changes the play."""
    after_split: Mapping[Spot, Cell] = {}
    """With a Charlie, which a split hand cannot make: the cells that it plays otherwise."""

    def cell_of(self, view: View) -> Cell:
        """The cell that answers the decision on the table."""
        hand = view.active
        # Only a pair's row depends on the legal moves, which are slow to find.
        spot = spot_of(view, legal_moves(view) if hand.pair else ())
        cell = self.cells[spot]
        if view.phase is Phase.EARLY:
            return cell._replace(evs=early_answers(cell.evs))
        if hand.split:
            return self.after_split.get(spot, cell)
        return self.by_cards.get(spot, {}).get(len(hand.cards), cell)

    def move(self, view: View) -> Move:
        """The chart's move among the legal ones."""
        return self.cell_of(view).move(legal_moves(view))

    def changes(self, spot: Spot) -> list[tuple[int, Move]]:
        """Each number of cards at which the play changes, and the play from there on."""
        changes: list[tuple[int, Move]] = []
        for cards, cell in self.by_cards.get(spot, {}).items():
            move = next(iter(cell.evs))
            if not changes or changes[-1][1] is not move:
                changes.append((cards, move))
        return changes

    def code(self, spot: Spot) -> str:
        """The cell's code and its changes: `S4` hits from four cards, and `S4D` doubles."""
        marks = "".join(f"{cards}{LETTERS[move]}" for cards, move in self.changes(spot))
        only_hits = marks[1:] == LETTERS[Move.HIT]
        return self.cells[spot].code + (marks[0] if only_hits else marks)

    def differences(self, other: "Chart") -> list[Spot]:
        return [spot for spot in SPOTS if self.code(spot) != other.code(spot)]

    def plain(self) -> Any:
        """As JSON can hold it, for the cache."""
        cells, after_split = (
            [[*spot, cell.plain()] for spot, cell in part.items()]
            for part in (self.cells, self.after_split)
        )
        by_cards = [
            [*spot, [[cards, cell.plain()] for cards, cell in longer.items()]]
            for spot, longer in self.by_cards.items()
        ]
        return [self.player_ev, self.round, cells, by_cards, after_split]

    @classmethod
    def from_plain(cls, plain: Any) -> "Chart":
        def cells(part: Any) -> dict[Spot, Cell]:
            return {Spot(Row(row), up): Cell.from_plain(cell) for row, up, cell in part}

        player_ev, stats, ordinary, longer, after_split = plain
        by_cards = {
            Spot(Row(row), up): {cards: Cell.from_plain(cell) for cards, cell in sizes}
            for row, up, sizes in longer
        }
        return cls(player_ev, RoundStats(*stats), cells(ordinary), by_cards, cells(after_split))


def spot_of(view: View, legal: Collection[Move]) -> Spot:
    """The cell of the decision on the table. A pair that cannot be split goes by its total."""
    if view.phase is Phase.OFFER:
        return INSURANCE
    cards, up = view.active.cards, view.dealer[0].value
    if Move.SPLIT in (plays_open(view) if view.phase is Phase.EARLY else legal):
        return Spot(Row.pair(cards[0].value), up)
    return Spot(Row.of(total(cards)), up)
