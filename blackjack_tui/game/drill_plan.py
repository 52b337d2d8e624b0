"""Which drill to open, and how."""

from typing import NamedTuple

from blackjack_tui.solver.chart import Spot
from blackjack_tui.training.counting import HI_LO, System

TOPICS = ("hard", "soft", "pairs", "surrender", "insurance")
KINDS = ("strategy", "exam", "count", "true-count", "deviations")
NEED_BALANCE = ("true-count", "deviations")


class DrillPlan(NamedTuple):
    kind: str = "strategy"
    topics: tuple[str, ...] = ()
    spots: tuple[Spot, ...] = ()
    """Just these cells, in place of topics."""
    system: System = HI_LO
    at_a_time: int = 1
    pace: float = 0.0
    """Seconds that the count drill shows each group of cards; 0 leaves it to the player."""
    length: int | None = None
