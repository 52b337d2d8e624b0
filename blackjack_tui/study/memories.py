"""The drill schedule, between its stored rows and the scheduler's types."""

from blackjack_tui.solver.chart import Spot
from blackjack_tui.solver.rows import Row
from blackjack_tui.store.drill_log import DrillLog
from blackjack_tui.training.counting import System
from blackjack_tui.training.schedule import Item, Memory

STRATEGY = "strategy"


def deviations_course(system: System) -> str:
    return f"deviations {system.name}"


def load_memories(log: DrillLog, course: str) -> dict[Item, Memory]:
    return {
        Item(Spot(Row(row), up), answer): Memory(*memory)
        for (row, up, answer), memory in log.memories(course).items()
    }
