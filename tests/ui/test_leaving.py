"""Play outlives its screen."""

import pytest

from blackjack_tui.training.drill_plan import DrillKind, DrillPlan
from tests.driver import launch, seated
from tests.support import fill_disk

THIRTEEN = "T 4 3 9 2 T"


def aids(game):
    return [aid for (aid,) in game.session.db.rows("SELECT aid FROM decisions")]


@pytest.mark.parametrize(
    ("keys", "aid"),
    [("t escape enter", "hint"), ("escape c escape enter", "chart"), ("escape enter", None)],
)
async def test_help_is_remembered_across_a_visit_to_the_lobby(sit, keys, aid):
    async with seated(sit(THIRTEEN)) as game:
        await game.press(*keys.split(), "s")
        assert aids(game) == [aid]


async def test_the_chart_is_help_through_the_palette_from_another_screen(sit):
    async with seated(sit(THIRTEEN)) as game:
        await game.press("?")
        await game.press("ctrl+p")
        await game.type("chart")
        await game.press("escape", "escape", "s")
        assert aids(game) == ["chart"]


async def test_a_hint_is_remembered_across_a_restart(sit):
    async with seated(sit(THIRTEEN)) as game:
        await game.press("t")
    async with seated(sit()) as game:
        await game.press("h", "s")
        assert aids(game) == ["hint", None]


async def test_a_held_key_is_remembered_across_a_restart(sit):
    async with seated(sit(THIRTEEN, coach="strict")) as game:
        await game.press("h")
    async with seated(sit(coach="strict")) as game:
        await game.wait(100)
        await game.press("h")
        assert game.shows("▶ 15") and aids(game) == [None, "strict"]


@pytest.mark.parametrize(("again", "actions"), [("h", ["hit"]), ("", [])])
async def test_a_move_that_waited_for_the_solver_ends_with_its_visit(sit, again, actions):
    async with seated(sit("T 9 2 9 2 2", coach="strict", held=True)) as game:
        await game.press("h", "escape", "enter", *again)
        game.session.workers.release()
        await game.settle()
        assert game.actions == actions


async def test_nothing_is_dealt_while_the_player_is_away(sit):
    async with seated(sit("T 9 T 9", auto_deal=True)) as game:
        await game.press("s", "escape")
        await game.wait(100)
        assert not game.session.flow.table.in_round


async def test_escape_then_enter_at_once_leaves_the_table_running(sit):
    async with seated(sit("T 9 2 9")) as game:
        game.post("escape")
        game.post("enter")
        await game.settle()
        await game.wait(16)
        assert game.actions == ["timeout"]


@pytest.mark.parametrize("away", ["help", "suspended"])
async def test_a_drills_stopwatch_waits_while_the_player_is_away(sit, away):
    async with launch(sit(), DrillPlan(topics=("hard",))) as game:
        app = game.app
        await game.wait(1)
        if away == "help":
            await game.press("?", gap=0)
            await game.press("escape", gap=100)
        else:
            app.app_suspend_signal.publish(app)
            await game.wait(100)
            app.app_resume_signal.publish(app)
        await game.press("s", gap=1)
        assert list(game.session.db.rows("SELECT seconds FROM answers")) == [(2,)]


@pytest.mark.parametrize(
    ("plan", "keys"),
    [
        (DrillPlan(topics=("hard",)), ["s"]),
        (DrillPlan(DrillKind.EXAM, ("hard",)), ["s"]),
        (DrillPlan(DrillKind.TRUE_COUNT), ["1", "enter"]),
    ],
    ids=lambda value: getattr(value, "kind", ""),
)
async def test_a_drill_that_cannot_write_says_so_and_carries_on(sit, plan, keys):
    session = sit()
    session.db.run("PRAGMA query_only = 1")
    async with launch(session, plan) as game:
        await game.press(*keys)
        assert "cannot open or write" in next(iter(game.app._notifications)).message
        session.db.run("PRAGMA query_only = 0")
        await game.press(keys[-1])
        assert session.db.row("SELECT count(*) FROM answers") == (1,)


async def test_a_full_disk_in_a_drill_is_reported(sit):
    async with launch(session := sit(), DrillPlan(topics=("hard",), length=500)) as game:
        fill_disk(session.db)
        session.db.run(
            "CREATE TEMP TRIGGER big AFTER INSERT ON answers"
            " BEGIN UPDATE answers SET given = zeroblob(99999); END"
        )
        await game.press("s")
        assert "disk is full" in next(iter(game.app._notifications)).message and game.shows("0/500")


async def test_a_callback_does_nothing_once_the_game_is_quitting(sit):
    async with launch(sit()) as game:
        called = []
        late = game.app.screen.later(called.append)
        late("in time")
        game.app.exit()
        late("too late")
    late("after the end")
    assert called == ["in time"]
