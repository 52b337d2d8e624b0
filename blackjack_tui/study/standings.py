"""Where the player stands in the course."""

from enum import StrEnum, auto

from blackjack_tui.solver.chart import Chart
from blackjack_tui.store.database import Database
from blackjack_tui.store.lesson_log import Bookmark, LessonLog
from blackjack_tui.training.syllabus import Lesson, syllabus

SKIPPED = -1
"""The step at which a skipped lesson is kept."""


class Standing(StrEnum):
    NEW = auto()
    BEGUN = auto()
    SKIPPED = auto()
    DONE = auto()


def standings(db: Database, chart: Chart) -> dict[Lesson, Standing]:
    """A lesson is done once all its patterns are, in whichever lessons they were learnt."""
    marks = LessonLog(db).bookmarks()

    def standing(lesson: Lesson) -> Standing:
        if all(marks.get(part, Bookmark()).passed is not None for part in lesson.parts):
            return Standing.DONE
        step = marks.get(lesson.key, Bookmark()).step
        return Standing.SKIPPED if step == SKIPPED else Standing.BEGUN if step else Standing.NEW

    return {lesson: standing(lesson) for lesson in syllabus(chart)}


def next_lesson(found: dict[Lesson, Standing]) -> Lesson | None:
    """One that was begun, or else the first that is new. Once the exam is passed, there is none."""
    if list(found.values())[-1] is Standing.DONE:
        return None
    wanted = (Standing.BEGUN, Standing.NEW)
    return next((lesson for kind in wanted for lesson in found if found[lesson] is kind), None)
