import pytest

from blackjack_tui.counting.systems import SYSTEMS
from blackjack_tui.training.count_drills import (
    CountDrillSession,
    NumberDrillStage,
    TrayDrillSession,
    TrueCountDrillSession,
)
from blackjack_tui.training.drill_plan import DrillKind, DrillPlan


def count_down(drill, seconds, off_by=0):
    """Returns the cards that were shown."""
    drill.go_on()
    cards = []
    while drill.stage is NumberDrillStage.SHOWING:
        cards += drill.showing
        drill.go_on()
    drill.context.clock.advance(seconds)
    drill.answer(drill.question.answer + off_by)
    return tuple(cards)


def test_each_deck_is_new_timed_by_itself_and_best_only_if_right_and_quicker(sit):
    session, plan = sit(), DrillPlan(DrillKind.COUNT, at_a_time=3, length=5)
    drill, decks, bests = CountDrillSession(session.context, plan), set(), []
    for seconds, off_by in ((30, 0), (10, 1), (40, 0), (30, 0), (20, 0)):
        assert not drill.over and drill.showing == ()
        session.clock.advance(100)
        decks.add(cards := count_down(drill, seconds, off_by))
        assert cards == tuple(drill.question.shown)
        bests.append((drill.best, drill.new_best))
    assert bests == [(30, True), (30, False), (30, False), (30, False), (20, True)]
    assert drill.over and (len(decks), drill.right, drill.median_seconds) == (5, 4, 30)
    assert (session.context.tally.answers, session.context.tally.right_answers) == (5, 4)
    assert CountDrillSession(session.context, plan).best == 20
    assert CountDrillSession(session.context, plan._replace(at_a_time=1)).best is None


def test_a_paced_deck_turns_by_the_clock_alone_waits_in_a_pause_and_sets_no_best(sit):
    session = sit()
    drill = CountDrillSession(session.context, DrillPlan(DrillKind.COUNT, at_a_time=2, pace=1.0))
    told = []
    drill.changed.listen(lambda: told.append(drill.position))
    drill.go_on()
    drill.go_on()
    session.clock.advance(2)
    drill.pause()
    session.clock.advance(100)
    assert told == [1, 2]
    drill.resume()
    session.clock.advance(100)
    assert drill.stage is NumberDrillStage.ASKING and told[-1] == len(drill.question.groups)
    drill.answer(drill.question.answer)
    assert drill.answers[0].seconds == 102 and (drill.best, drill.new_best) == (None, False)


@pytest.mark.parametrize(
    ("kind", "drill", "right"),
    [
        (TrueCountDrillSession, "true-count", lambda tray: tray.running // tray.decks_left),
        (TrayDrillSession, "decks", lambda tray: tray.in_tray),
    ],
)
def test_a_right_reading_goes_straight_on_and_a_wrong_one_waits(sit, kind, drill, right):
    session = sit()
    drill = kind(session.context, DrillPlan(DrillKind(drill), length=3))
    first = drill.tray
    drill.go_on()
    session.clock.advance(4)
    drill.answer(right(first))
    assert (drill.stage, drill.answered) == (NumberDrillStage.ASKING, first)
    second = drill.tray
    session.clock.advance(2)
    drill.answer(99)
    assert (drill.stage, drill.answered, drill.tray) == (NumberDrillStage.MARKED, second, second)
    session.clock.advance(100)
    drill.go_on()
    assert (drill.stage, drill.answered) == (NumberDrillStage.ASKING, None)
    drill.answer(right(drill.tray))
    assert drill.over and drill.stage is NumberDrillStage.MARKED
    assert [(a.right, a.seconds) for a in drill.answers] == [(True, 4), (False, 2), (True, 0)]
    assert float(drill.answers[0].wanted) == right(first)


@pytest.mark.parametrize(("rules", "questions"), [("6D", 3), ("8D 80%", 4), ("6D CSM", 3)])
def test_a_whole_shoe_comes_in_mixed_groups_at_an_uneven_pace_and_the_count_carries_on(
    sit, rules, questions
):
    session, ko = sit(rules=rules), SYSTEMS["ko"]
    plan = DrillPlan(DrillKind.COUNT, system=ko, pace=1.0, whole_shoe=True)
    drill, seen, waits = CountDrillSession(session.context, plan), [], {}
    decks = session.preferences.settings.rules.decks
    while not drill.over:
        drill.go_on()
        while drill.stage is NumberDrillStage.SHOWING:
            seen += drill.showing
            wait = min(session.clock.calls)[0] - session.clock.time
            waits.setdefault(len(drill.showing), []).append(wait)
            session.clock.advance(wait)
        drill.answer(ko.first_count(decks) + ko.sum(seen))
    assert drill.right == drill.done == questions and not drill.shoe_goes_on
    assert len(seen) >= 0.75 * 52 * decks and max(map(seen.count, seen)) <= decks
    assert sorted(waits) == [1, 2, 3, 4, 5, 6] and max(waits[2]) > 1.5 * min(waits[2])
    assert drill.best is None
