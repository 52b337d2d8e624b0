import pytest

from blackjack_tui.counting.systems import SYSTEMS
from blackjack_tui.learning.count_drills import (
    CountSession,
    NumberStage,
    TraySession,
    TrueCountSession,
)
from blackjack_tui.learning.drills import DrillKind, DrillPlan


def count_down(sitting, seconds, off_by=0):
    """Returns the cards that were shown."""
    sitting.go_on()
    cards = []
    while sitting.stage is NumberStage.SHOWING:
        cards += sitting.showing
        sitting.go_on()
    sitting.context.clock.advance(seconds)
    sitting.answer(sitting.question.answer + off_by)
    return tuple(cards)


def test_each_deck_is_new_timed_by_itself_and_best_only_if_right_and_quicker(sit):
    session, plan = sit(), DrillPlan(DrillKind.COUNT, at_a_time=3, length=5)
    sitting, decks, bests = CountSession(session.context, plan), set(), []
    for seconds, off_by in ((30, 0), (10, 1), (40, 0), (30, 0), (20, 0)):
        assert not sitting.over and sitting.showing == ()
        session.clock.advance(100)
        decks.add(cards := count_down(sitting, seconds, off_by))
        assert cards == tuple(sitting.question.shown)
        bests.append((sitting.best, sitting.new_best))
    assert bests == [(30, True), (30, False), (30, False), (30, False), (20, True)]
    assert sitting.over and (len(decks), sitting.right, sitting.median_seconds) == (5, 4, 30)
    assert (session.context.tally.answers, session.context.tally.right_answers) == (5, 4)
    assert CountSession(session.context, plan).best == 20
    assert CountSession(session.context, plan._replace(at_a_time=1)).best is None


def test_a_paced_deck_turns_by_the_clock_alone_waits_in_a_pause_and_sets_no_best(sit):
    session = sit()
    sitting = CountSession(session.context, DrillPlan(DrillKind.COUNT, at_a_time=2, pace=1.0))
    told = []
    sitting.changed.listen(lambda: told.append(sitting.position))
    sitting.go_on()
    sitting.go_on()
    session.clock.advance(2)
    sitting.pause()
    session.clock.advance(100)
    assert told == [1, 2]
    sitting.resume()
    session.clock.advance(100)
    assert sitting.stage is NumberStage.ASKING and told[-1] == len(sitting.question.groups)
    sitting.answer(sitting.question.answer)
    assert sitting.answers[0].seconds == 102 and (sitting.best, sitting.new_best) == (None, False)


@pytest.mark.parametrize(
    ("kind", "drill", "right"),
    [
        (TrueCountSession, "true-count", lambda tray: tray.running // tray.decks_left),
        (TraySession, "decks", lambda tray: tray.in_tray),
    ],
)
def test_a_right_reading_goes_straight_on_and_a_wrong_one_waits(sit, kind, drill, right):
    session = sit()
    sitting = kind(session.context, DrillPlan(DrillKind(drill), length=3))
    first = sitting.tray
    sitting.go_on()
    session.clock.advance(4)
    sitting.answer(right(first))
    assert (sitting.stage, sitting.answered) == (NumberStage.ASKING, first)
    second = sitting.tray
    session.clock.advance(2)
    sitting.answer(99)
    assert (sitting.stage, sitting.answered, sitting.tray) == (NumberStage.MARKED, second, second)
    session.clock.advance(100)
    sitting.go_on()
    assert (sitting.stage, sitting.answered) == (NumberStage.ASKING, None)
    sitting.answer(right(sitting.tray))
    assert sitting.over and sitting.stage is NumberStage.MARKED
    assert [(a.right, a.seconds) for a in sitting.answers] == [(True, 4), (False, 2), (True, 0)]
    assert float(sitting.answers[0].wanted) == right(first)


@pytest.mark.parametrize(("rules", "questions"), [("6D", 3), ("8D 80%", 4), ("6D CSM", 3)])
def test_a_whole_shoe_comes_in_mixed_groups_at_an_uneven_pace_and_the_count_carries_on(
    sit, rules, questions
):
    session, ko = sit(rules=rules), SYSTEMS["ko"]
    plan = DrillPlan(DrillKind.COUNT, system=ko, pace=1.0, whole_shoe=True)
    sitting, seen, waits = CountSession(session.context, plan), [], {}
    decks = session.preferences.settings.rules.decks
    while not sitting.over:
        sitting.go_on()
        while sitting.stage is NumberStage.SHOWING:
            seen += sitting.showing
            wait = min(session.clock.calls)[0] - session.clock.time
            waits.setdefault(len(sitting.showing), []).append(wait)
            session.clock.advance(wait)
        sitting.answer(ko.first_count(decks) + ko.sum(seen))
    assert sitting.right == sitting.done == questions and not sitting.shoe_goes_on
    assert len(seen) >= 0.75 * 52 * decks and max(map(seen.count, seen)) <= decks
    assert sorted(waits) == [1, 2, 3, 4, 5, 6] and max(waits[2]) > 1.5 * min(waits[2])
    assert sitting.best is None
