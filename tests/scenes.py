"""The screens that are both snapshot-tested and drawn into screenshots/."""

from collections.abc import Callable
from typing import NamedTuple

from blackjack_tui.study.hand_sittings import HandSitting
from blackjack_tui.study.plan import DrillKind, DrillPlan
from blackjack_tui.ui.app import BlackjackApp
from tests.driver import Driver
from tests.support import make_session, play_rounds

SPLITS = "8s 7d 8h Tc 8d 3d Kh 8c 4c 2d Ts Ac 5s"


def some_play(session):
    play_rounds(session, 12, slips=0.3)


def weeks_of_play(session):
    play_rounds(session, 400, slips=lambda number: 0.5 * (1 - number / 450), seed=3)
    chart = session.solver.cache.chart(session.preferences.settings.rules)
    for _ in range(8):
        session.clock.advance(86_400)
        sitting = HandSitting(session.desk, DrillPlan())
        sitting.start()
        while not sitting.over:
            question = sitting.ask()
            session.clock.advance(session.desk.rng.uniform(1, 7))
            slip = [m for m in chart.cells[question.item.spot].evs if m != question.answer]
            sitting.answer(slip[0] if session.desk.rng.random() < 0.15 else question.answer)


class Scene(NamedTuple):
    keys: str
    options: dict = {}
    size: tuple = (80, 24)
    before: Callable | None = None
    drill: DrillPlan | None = None
    no_color: bool = False


FULL = {"bots": 4, "count": "hi-lo", "count_check": 0, "seed": 12}
SCENES = {
    "lobby": Scene(""),
    "table": Scene("enter h t", {"cards": "Ts 4d 3h 9c 2d"}),
    "large": Scene("enter h t", {"seed": 3}, (120, 38), some_play),
    "vast": Scene("enter h s", {"cards": "Ts 4d 3h 9c 2d 9s"}, (200, 50)),
    "splits": Scene("enter p p d p h h", {"cards": SPLITS}),
    "insurance": Scene("enter", {"cards": "Ts Ad 9h 7c"}),
    "result": Scene("enter i d", {"cards": "6s Ad 5h 7c Kd"}),
    "why": Scene("enter h w", {"cards": "Ts 4d 3h 9c 2d"}),
    "chart": Scene("enter c", {"cards": "As 9d 7h 9c"}),
    "indices": Scene("c i down"),
    "settings": Scene("o" + " down" * 11 + " right"),
    "help": Scene("?"),
    "rules": Scene("r"),
    "glossary": Scene("? 3"),
    "go-to": Scene("ctrl+p"),
    "bet": Scene("enter s b", {"cards": "Ts 4d 3h 9c 2d 9s"}),
    "reset": Scene("g x"),
    "full-table": Scene("enter enter k", FULL, before=some_play),
    "recount": Scene(
        "enter s enter 9 enter", {"cards": "Ts 4d 3h 9c 2d 5s", "count": "hi-lo", "count_check": 1}
    ),
    "drills": Scene("d"),
    "drill": Scene("s", drill=DrillPlan(topics=("soft",))),
    "summary": Scene("h h n h enter s escape", drill=DrillPlan()),
    "counting": Scene("k"),
    "count-drill": Scene("enter space", drill=DrillPlan(DrillKind.COUNT, at_a_time=3)),
    "true-count-drill": Scene("", drill=DrillPlan(DrillKind.TRUE_COUNT)),
    "deviations-drill": Scene("", drill=DrillPlan(DrillKind.DEVIATIONS)),
    "progress": Scene("g", before=weeks_of_play),
    "accuracy": Scene("g 2", before=weeks_of_play),
    "mastery": Scene("g 3", before=weeks_of_play),
    "mistakes": Scene("g 4", before=weeks_of_play),
    "history": Scene("l down down", before=weeks_of_play),
    "review": Scene("l m enter", before=some_play),
    "korean": Scene("enter p p d p h h", {"cards": SPLITS, "language": "ko"}),
    "daylight": Scene("enter h t", {"cards": "Ts 4d 3h 9c 2d", "theme": "daylight"}),
    "no-color": Scene("enter p p d p h h", {"cards": SPLITS}, no_color=True),
}


def stage(scene, home, cache_dir):
    """The app for a scene, and the coroutine that brings it to the moment."""
    session = make_session(home, cache_dir, **scene.options)
    if scene.before:
        scene.before(session)

    async def act(pilot):
        driver = Driver(pilot)
        await driver.settle()
        await driver.press(*scene.keys.split())
        await driver.wait(0.25)
        await pilot.pause()
        await driver.settle()

    return BlackjackApp(session, scene.drill), act
