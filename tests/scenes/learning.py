from blackjack_tui.training.drill_plan import DrillKind, DrillPlan
from blackjack_tui.ui.routes import Route
from blackjack_tui.ui.training.exam import ExamReportScreen
from tests.scenes.staging import Scene, some_play
from tests.training.examinees import FIRST_PLAYERS, take_exam


def fear_the_bust(session):
    exam = take_exam(session, FIRST_PLAYERS["stands on stiffs against a 7"])
    return lambda: ExamReportScreen(exam.report)


SCENES = {
    "tables": Scene("m down down down"),
    "where": Scene("m", drill=Route.LEARN),
    "course": Scene("down", drill=Route.LEARN),
    "first-lesson": Scene("enter 1 s enter s enter h s enter h enter s enter", drill=Route.LEARN),
    "idea": Scene("2", drill=Route.LEARN),
    "lesson": Scene("2 enter", drill=Route.LEARN),
    "exam": Scene("", drill=DrillPlan(DrillKind.EXAM)),
    "exam-report": Scene("", before=fear_the_bust),
    "drills": Scene("d"),
    "drill": Scene("s", drill=DrillPlan(topics=("soft",))),
    "summary": Scene("h enter h enter s enter n enter s escape", drill=DrillPlan()),
    "why": Scene("enter h w", {"cards": "Ts 4d 3h 9c 2d"}),
    "review": Scene("l m enter", before=some_play),
}
