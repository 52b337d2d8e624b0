"""What a scene is, and how the app is brought to it."""

from collections.abc import Callable
from typing import NamedTuple

from blackjack_tui.training.drill_plan import DrillPlan
from blackjack_tui.training.hand_drills import HandDrillSession
from blackjack_tui.ui.app import BlackjackApp
from tests.driver import Driver
from tests.support import make_session, play_rounds


def some_play(session):
    play_rounds(session, 12, slips=0.3)


def weeks_of_play(session):
    play_rounds(session, 400, slips=lambda number: 0.5 * (1 - number / 450), seed=3)
    chart = session.solver.cache.chart(session.preferences.settings.rules)
    for _ in range(8):
        session.clock.advance(86_400)
        drill = HandDrillSession(session.context, DrillPlan())
        drill.start()
        while not drill.over:
            question = drill.ask()
            session.clock.advance(session.context.rng.uniform(1, 7))
            slip = [m for m in chart.cells[question.item.spot].evs if m != question.answer]
            drill.answer(slip[0] if session.context.rng.random() < 0.15 else question.answer)


class Scene(NamedTuple):
    keys: str
    options: dict = {}
    size: tuple = (80, 24)
    before: Callable | None = None
    drill: DrillPlan | None = None
    no_color: bool = False


def stage(scene, home, cache_dir):
    """The app for a scene, and the coroutine that brings it to the moment."""
    session = make_session(home, cache_dir, **scene.options)
    # What comes before may return a function that makes a screen to open.
    opening = scene.before(session) if scene.before else None

    async def act(pilot):
        driver = Driver(pilot)
        await driver.settle()
        if opening:
            pilot.app.call_later(lambda: pilot.app.open(opening()))
        await driver.press(*scene.keys.split())
        await driver.wait(0.25)
        await pilot.pause()
        await driver.settle()

    return BlackjackApp(session, scene.drill), act
