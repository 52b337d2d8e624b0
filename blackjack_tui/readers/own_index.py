"""What a line of a player's own indices says."""

from typing import NamedTuple

from blackjack_tui.engine.actions import Move
from blackjack_tui.solver.chart import Spot


class OwnIndex(NamedTuple):
    """One line of a player's own indices."""

    spot: Spot
    move: Move
    edge: int
    """A count at which `move` is played, and next to one at which it is not."""
    rising: bool | None = None
    """Whether `move` is for the higher counts, if the line says."""
    other: Move | None = None
    longer: bool = False
    """It is for hands of three or more cards."""
