from blackjack_tui.study.plan import DrillPlan
from tests.scenes.staging import Scene, some_play

SCENES = {
    "drills": Scene("d"),
    "drill": Scene("s", drill=DrillPlan(topics=("soft",))),
    "summary": Scene("h h n h enter s escape", drill=DrillPlan()),
    "why": Scene("enter h w", {"cards": "Ts 4d 3h 9c 2d"}),
    "review": Scene("l m enter", before=some_play),
}
