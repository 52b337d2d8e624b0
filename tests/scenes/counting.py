from blackjack_tui.training.drills import REHEARSAL, DrillKind, DrillPlan
from blackjack_tui.ui.routes import Route
from tests.training.counters import ChartOnly, DropsCards, FlatBettor, Guesses, Perfect
from tests.scenes.staging import Scene, some_play, weeks_of_play

FULL = {"bots": 4, "count": "hi-lo", "count_check": 0, "seed": 12}


def drop_cards(session):
    return Route.REPORT, DropsCards(session).play()


def rehearse_badly(session):
    return Route.REPORT, Guesses(session, system=None).play()


def before_you_go(session):
    return (Route.TRIP,)


def get_better(session):
    for player in (FlatBettor, DropsCards, ChartOnly, Perfect):
        player(session).sit()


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
    "casino-briefing": Scene("", drill=DrillPlan(DrillKind.CASINO)),
    "casino": Scene("enter enter enter", drill=DrillPlan(DrillKind.CASINO)),
    "casino-report": Scene("", {"seed": 3}, before=drop_cards),
    "rehearsal": Scene("enter enter enter", drill=REHEARSAL),
    "rehearsal-report": Scene("", before=rehearse_badly),
    "trip-signs": Scene("1", before=before_you_go),
    "trip-money": Scene("tab down right", before=before_you_go),
    "trip-manners": Scene("tab tab 1 enter 1 enter 1 enter 1", before=before_you_go),
    "casino-results": Scene("g", {"seed": 3}, before=get_better),
    "progress": Scene("g 2", before=weeks_of_play),
    "skill": Scene("g", before=weeks_of_play),
    "mastery": Scene("g c", before=weeks_of_play),
    "mistakes": Scene("g 3", before=weeks_of_play),
    "history": Scene("l down down", before=weeks_of_play),
}
