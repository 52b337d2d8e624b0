"""Which drill to open. The lobby loads this at launch, so it stands apart from the drills."""

from enum import StrEnum
from typing import NamedTuple

from blackjack_tui.counting.systems import HI_LO, System
from blackjack_tui.solver.chart import Spot

TOPICS = ("hard", "soft", "pairs", "surrender", "insurance")


class DrillKind(StrEnum):
    STRATEGY = "strategy"
    EXAM = "exam"
    COUNT = "count"
    DECKS = "decks"
    TRUE_COUNT = "true-count"
    DEVIATIONS = "deviations"
    CASINO = "casino"

    @property
    def deals_hands(self) -> bool:
        return self in (DrillKind.STRATEGY, DrillKind.EXAM, DrillKind.DEVIATIONS)


class DrillPlan(NamedTuple):
    kind: DrillKind = DrillKind.STRATEGY
    topics: tuple[str, ...] = ()
    spots: tuple[Spot, ...] = ()
    """Just these cells, in place of topics."""
    system: System = HI_LO
    at_a_time: int = 1
    pace: float = 0.0
    """Seconds that the count drill shows each group of cards; 0 leaves it to the player."""
    length: int | None = None
    """Questions or, in the casino test, shoes."""
    counts: bool = True
    """Whether the casino test is for a counter. If not, it is the rehearsal."""
    whole_shoe: bool = False
    """The count drill deals the table's shoe in groups of mixed size, at an uneven pace."""


SHOE_PACE = 0.7
"""The pace of the count drill through a whole shoe, unless another is chosen."""
REHEARSAL = DrillPlan(DrillKind.CASINO, counts=False)
