"""The course for one table: the game itself, its patterns in order of value, and the exam."""

from collections.abc import Sequence
from enum import StrEnum, auto
from itertools import cycle, islice, pairwise
from math import ceil
from random import Random
from typing import NamedTuple

from blackjack_tui.learning.chart_items import ChartItems
from blackjack_tui.learning.schedule import Item
from blackjack_tui.runtime.context import Context
from blackjack_tui.solver.chart import UP_CARDS, Chart, Spot
from blackjack_tui.store.database import Database
from blackjack_tui.store.lesson_log import Bookmark, LessonLog
from blackjack_tui.strategy.patterns import Pattern, patterns_of, worth

PATTERN_LESSONS = 6
EXAM_LENGTH = 50
_PASS_MARK = 0.9
_TRIALS = 4
"""How many hands try a new pattern: one fewer if it has no edge, and more if it has many."""
MIXED_HANDS = 10
_REVISED = 4
"""How many of the mixed hands are from earlier lessons."""


class Topic(StrEnum):
    GAME = auto()
    PATTERNS = auto()
    EXAM = auto()
    TRIP = auto()


class Lesson(NamedTuple):
    number: int
    topic: Topic
    patterns: tuple[Pattern, ...] = ()

    @property
    def parts(self) -> list[str]:
        """What passing it is stored under: its patterns, so new rules keep what still holds."""
        return [pattern_key(pattern) for pattern in self.patterns] or [self.topic]

    @property
    def key(self) -> str:
        return " & ".join(self.parts)


def lessons_for(chart: Chart) -> list[Lesson]:
    patterns = patterns_of(chart)
    # Rounding down leaves the first lessons, which matter most, the fewest patterns.
    cuts = [len(patterns) * n // PATTERN_LESSONS for n in range(PATTERN_LESSONS + 1)]
    shares = [tuple(patterns[start:end]) for start, end in pairwise(cuts)]
    lessons = [Lesson(n, Topic.PATTERNS, share) for n, share in enumerate(shares, 2)]
    return [Lesson(1, Topic.GAME), *lessons, Lesson(len(lessons) + 2, Topic.EXAM)]


def pattern_key(pattern: Pattern) -> str:
    turns = (f"{move} v {','.join(map(str, ups))}" for move, ups in pattern.turns)
    return f"{', '.join(pattern.rows)}: {'; '.join([*turns, pattern.otherwise or 'play on'])}"


def pass_mark(questions: int) -> int:
    return ceil(_PASS_MARK * questions)


def trials(course: ChartItems, pattern: Pattern) -> list[Item]:
    """Hands that try a pattern: both sides of each edge, on different rows where it has several."""
    first = course.firsts
    if len(pattern.spots) == 1 and not pattern.surrenders:
        return [first[pattern.spots[0]]]
    rows = sorted(pattern.rows, key=lambda r: -worth(course.chart, [Spot(r, u) for u in UP_CARDS]))
    sides = {up: move for move, ups in pattern.turns for up in ups}
    edges = [pair for pair in pairwise(UP_CARDS) if sides.get(pair[0]) != sides.get(pair[1])]
    # The side that the sentence names comes first.
    ups = [up for pair in edges for up in sorted(pair, key=lambda up: up not in sides)]
    spare = [UP_CARDS[-2], UP_CARDS[0], UP_CARDS[4]]
    ups = list(dict.fromkeys([*ups, *spare]))[: max(_TRIALS - (not edges), len(set(ups)))]
    found = []
    for turn, up in enumerate(ups):
        spots = [Spot(rows[(turn + skip) % len(rows)], up) for skip in range(len(rows))]
        found += [first[s] for s in spots if pattern.surrenders or s in pattern.spots][:1]
    return found


def mixture(new: Sequence[Pattern], earlier: Sequence[Pattern], rng: Random) -> list[Pattern]:
    """The pattern of each of a lesson's mixed hands: its own in turn, and some learnt before."""
    revised = rng.sample(earlier, min(len(earlier), _REVISED))
    hands = [*revised, *islice(cycle(new), MIXED_HANDS - len(revised))]
    return rng.sample(hands, len(hands))


def placement(course: ChartItems, rng: Random) -> dict[Item, Pattern]:
    """A hand for each pattern, on either side of its edge, for a player who would test out."""
    found: dict[Item, Pattern] = {}
    for pattern in course.families:
        sides = trials(course, pattern)[:2]
        found[rng.choice([item for item in sides if item in course.families[pattern]])] = pattern
    return found


def final_exam(course: ChartItems) -> list[Item]:
    """Every pattern, and then the most valuable of the other cells."""
    by_value = sorted(course.firsts, key=lambda spot: -worth(course.chart, [spot]))
    edges = (trials(course, pattern)[0] for pattern in course.families)
    paper = dict.fromkeys([*edges, *(course.firsts[spot] for spot in by_value)])
    # The order is fixed, so that an exam that was left can be taken up again.
    return Random(0).sample(list(paper)[:EXAM_LENGTH], EXAM_LENGTH)


SKIPPED = -1
"""The step at which a skipped lesson is kept."""


class Status(StrEnum):
    NEW = auto()
    BEGUN = auto()
    SKIPPED = auto()
    DONE = auto()


def statuses(db: Database, chart: Chart) -> dict[Lesson, Status]:
    """A lesson is done once all its patterns are, in whichever lessons they were learnt."""
    marks = LessonLog(db).bookmarks()

    def status(lesson: Lesson) -> Status:
        if all(marks.get(part, Bookmark()).passed is not None for part in lesson.parts):
            return Status.DONE
        step = marks.get(lesson.key, Bookmark()).step
        return Status.SKIPPED if step == SKIPPED else Status.BEGUN if step else Status.NEW

    return {lesson: status(lesson) for lesson in lessons_for(chart)}


def next_lesson(found: dict[Lesson, Status]) -> Lesson | None:
    """One that was begun, or else the first that is new. Once the exam is passed, there is none."""
    if list(found.values())[-1] is Status.DONE:
        return None
    wanted = (Status.BEGUN, Status.NEW)
    return next((lesson for kind in wanted for lesson in found if found[lesson] is kind), None)


def finish_trip(context: Context) -> None:
    """The last lesson, which has a screen of its own, was played to its end."""
    LessonLog(context.db).mark_passed([Topic.TRIP], context.clock.wall())
