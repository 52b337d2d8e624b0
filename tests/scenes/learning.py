from blackjack_tui.engine.actions import Move
from blackjack_tui.solver.rows import Section
from blackjack_tui.training.drills import DrillKind, DrillPlan
from blackjack_tui.ui.routes import Route
from tests.scenes.staging import Scene, some_play


def fear_the_bust(session):
    exam = sitting_for(session.context, DrillPlan(DrillKind.EXAM))
    exam.start()
    while not exam.over:
        asked = exam.ask()
        session.clock.advance(2)
        row, up = asked.item.spot
        timid = row.section is Section.HARD and row.number >= 12 and up in (7, 8)
        exam.answer(Move.STAND if timid else asked.answer)
    return Route.SUMMARY, exam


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
