from blackjack_tui.learning.drills import DrillPlan
from blackjack_tui.ui.routes import Route
from tests.scenes.staging import Scene, some_play

SCENES = {
    "course": Scene("down", drill=Route.LEARN),
    "first-lesson": Scene("enter s enter h s enter h enter s enter", drill=Route.LEARN),
    "lesson": Scene("2", drill=Route.LEARN),
    "drills": Scene("d"),
    "drill": Scene("s", drill=DrillPlan(topics=("soft",))),
    "summary": Scene("h enter h enter s enter n enter s escape", drill=DrillPlan()),
    "why": Scene("enter h w", {"cards": "Ts 4d 3h 9c 2d"}),
    "review": Scene("l m enter", before=some_play),
}
