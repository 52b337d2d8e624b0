from blackjack_tui.training.casino_test.report import CasinoPart
from blackjack_tui.training.drill_plan import REHEARSAL, DrillKind, DrillPlan
from blackjack_tui.ui.routes import Route
from blackjack_tui.ui.training.casino_test import CasinoTable, ReportScreen
from tests.scenes.staging import Scene, some_play, weeks_of_play
from tests.training.counters import FIRST_COUNTERS, GAMES, PLAN, Perfect, take_test
from tests.training.examinees import FIRST_PLAYERS, rehearse, take_exam

FULL = {"bots": 4, "count": "hi-lo", "count_check": 0, "seed": 12}

COUNTER = PLAN | GAMES["playing all"]


def misread_the_tray(session):
    test = take_test(session, FIRST_COUNTERS["sees half a deck too many"])
    return lambda: ReportScreen(test)


def rehearse_badly(session):
    take_exam(session)
    test = rehearse(session, FIRST_PLAYERS["never busts"])
    return lambda: ReportScreen(test)


def begin_bets(session):
    test = take_test(session, Perfect, stop=1)
    while test.part is not CasinoPart.BETS or test.asked:
        Perfect(test.plan, test.run.strategy).take(test, stop=1)
    return lambda: CasinoTable(test)


SCENES = {
    "full-table": Scene("enter enter k", FULL, before=some_play),
    "recount": Scene(
        "enter s enter 9 enter", {"cards": "Ts 4d 3h 9c 2d 5s", "count": "hi-lo", "count_check": 1}
    ),
    "counting": Scene("k"),
    "count-drill": Scene("enter space", drill=DrillPlan(DrillKind.COUNT, at_a_time=3)),
    "true-count-drill": Scene("", drill=DrillPlan(DrillKind.TRUE_COUNT)),
    "deviations-drill": Scene("", drill=DrillPlan(DrillKind.DEVIATIONS)),
    "decks-drill": Scene("", drill=DrillPlan(DrillKind.DECKS)),
    "priced-bet": Scene("enter up up enter", FULL),
    "sitting-out": Scene("enter z enter", FULL),
    "casino-briefing": Scene("", COUNTER, drill=DrillPlan(DrillKind.CASINO)),
    "casino": Scene("enter enter enter", COUNTER, drill=DrillPlan(DrillKind.CASINO)),
    "casino-report": Scene("", COUNTER, before=misread_the_tray),
    "casino-bets": Scene("", COUNTER, before=begin_bets),
    "rehearsal": Scene("enter enter enter", drill=REHEARSAL),
    "rehearsal-report": Scene("", before=rehearse_badly),
    "trip-signs": Scene("1", drill=Route.TRIP),
    "trip-money": Scene("tab down right", drill=Route.TRIP),
    "trip-manners": Scene("tab tab 1 enter 1 enter 1 enter 1", drill=Route.TRIP),
    "progress": Scene("g 2", before=weeks_of_play),
    "skill": Scene("g", before=weeks_of_play),
    "mastery": Scene("g c", before=weeks_of_play),
    "mistakes": Scene("g 3", before=weeks_of_play),
    "history": Scene("l down down", before=weeks_of_play),
}
