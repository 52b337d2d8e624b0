import pytest

from blackjack_tui.learning.count_drills import DeckSitting, PileSitting, Stage, TraySitting
from blackjack_tui.learning.drills import DrillKind, DrillPlan


def count_down(sitting, seconds, off_by=0):
    """Returns the cards that were shown."""
    sitting.go_on()
    cards = []
    while sitting.stage is Stage.SHOWING:
        cards += sitting.showing
        sitting.go_on()
    sitting.context.clock.advance(seconds)
    sitting.answer(sitting.deck.answer + off_by)
    return tuple(cards)


def test_each_deck_is_new_timed_by_itself_and_best_only_if_right_and_quicker(sit):
    session, plan = sit(), DrillPlan(DrillKind.COUNT, at_a_time=3, length=5)
    sitting, decks, bests = DeckSitting(session.context, plan), set(), []
    for seconds, off_by in ((30, 0), (10, 1), (40, 0), (30, 0), (20, 0)):
        assert not sitting.over and sitting.showing == ()
        session.clock.advance(100)
        decks.add(cards := count_down(sitting, seconds, off_by))
        assert cards == tuple(sitting.deck.shown)
        bests.append((sitting.best, sitting.new_best))
    assert bests == [(30, True), (30, False), (30, False), (30, False), (20, True)]
    assert sitting.over and (len(decks), sitting.right, sitting.median_seconds) == (5, 4, 30)
    assert (session.context.tally.answers, session.context.tally.right_answers) == (5, 4)
    assert DeckSitting(session.context, plan).best == 20
    assert DeckSitting(session.context, plan._replace(at_a_time=1)).best is None


def test_a_paced_deck_turns_by_the_clock_alone_waits_in_a_pause_and_sets_no_best(sit):
    session = sit()
    sitting = DeckSitting(session.context, DrillPlan(DrillKind.COUNT, at_a_time=2, pace=1.0))
    told = []
    sitting.changed.listen(lambda: told.append(sitting.position))
    sitting.go_on()
    sitting.go_on()
    session.clock.advance(2)
    sitting.pause()
    session.clock.advance(100)
    assert told == [2, 4]
    sitting.resume()
    session.clock.advance(100)
    assert sitting.stage is Stage.ASKING and told[-1] - len(sitting.deck.shown) in (0, 1)
    sitting.answer(sitting.deck.answer)
    assert sitting.answers[0].seconds == 102 and (sitting.best, sitting.new_best) == (None, False)


@pytest.mark.parametrize(
    ("kind", "drill", "right"),
    [
        (TraySitting, "true-count", lambda tray: tray.running // tray.decks_left),
        (PileSitting, "decks", lambda tray: tray.in_tray),
    ],
)
def test_a_right_reading_goes_straight_on_and_a_wrong_one_waits(sit, kind, drill, right):
    session = sit()
    sitting = kind(session.context, DrillPlan(DrillKind(drill), length=3))
    first = sitting.tray
    sitting.go_on()
    session.clock.advance(4)
    sitting.answer(right(first))
    assert (sitting.stage, sitting.answered) == (Stage.ASKING, first)
    second = sitting.tray
    session.clock.advance(2)
    sitting.answer(99)
    assert (sitting.stage, sitting.answered, sitting.tray) == (Stage.MARKED, second, second)
    session.clock.advance(100)
    sitting.go_on()
    assert (sitting.stage, sitting.answered) == (Stage.ASKING, None)
    sitting.answer(right(sitting.tray))
    assert sitting.over and sitting.stage is Stage.MARKED
    assert [(a.right, a.seconds) for a in sitting.answers] == [(True, 4), (False, 2), (True, 0)]
    assert float(sitting.answers[0].wanted) == right(first)
