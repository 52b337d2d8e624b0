from datetime import date, timedelta

import pytest

from blackjack_tui.engine.rules import PRESETS
from blackjack_tui.engine.state import Outcome
from blackjack_tui.learning.chart_items import ChartItems, spots_for
from blackjack_tui.learning.course import MIXED_HANDS, Status, final_exam, lessons_for, trials
from blackjack_tui.learning.first_lesson import beats, scenes_for
from blackjack_tui.learning.lesson_list import LessonList
from blackjack_tui.learning.lessons import GameLesson
from blackjack_tui.learning.mastery import Mastery
from blackjack_tui.progress.today import NextStep, streak, today
from blackjack_tui.readers.rules import parse_rules
from blackjack_tui.strategy.patterns import pattern_for, patterns_of
from tests.learning.pupil import finish
from tests.support import DAY

TABLES = [*PRESETS, "house 5CC", "6D ES10 D3 6CC", "6D H17 ES", "2D OBO D8 NDAS"]


def course(session):
    lesson_list = LessonList(session.context)
    lesson_list.look_up()
    return lesson_list


def begin(session, number):
    lesson_list = course(session)
    sitting = lesson_list.begin(list(lesson_list.statuses)[number - 1])
    if not isinstance(sitting, GameLesson):
        sitting.start()
    return sitting


def done(session):
    found = course(session).statuses
    return [lesson.number for lesson in found if found[lesson] is Status.DONE]


def now(session):
    rules = session.preferences.settings.rules
    return today(session.db, rules, session.solver.cache.chart(rules), session.clock.wall())


@pytest.mark.parametrize("table", TABLES)
def test_the_first_lesson_ends_as_its_words_say_at_any_table(table):
    rules = parse_rules(table)
    ends = {scene.name: list(beats(scene, rules))[-1].frames[-1] for scene in scenes_for(rules)}
    told = {"hit": Outcome.PUSH, "bust": Outcome.BUST}
    told |= {"surrender": Outcome.SURRENDER, "blackjack": Outcome.BLACKJACK}
    assert ("surrender" in ends) == bool(rules.surrender)
    for name, view in ends.items():
        assert {hand.outcome for hand in view.seats[0].hands} == {told.get(name, Outcome.WIN)}


@pytest.mark.parametrize("table", TABLES)
def test_the_first_lesson_teaches_no_wrong_play(cache, table):
    rules = parse_rules(table)
    for scene in scenes_for(rules):
        for beat in list(beats(scene, rules))[:-1]:
            assert cache.chart(rules).move(beat.frames[-1]) is beat.move, beat[:2]


@pytest.mark.parametrize("table", TABLES)
def test_each_pattern_is_taught_once_and_tried_on_both_sides_of_its_edges(cache, table):
    rules = parse_rules(table)
    chart = cache.chart(rules)
    strategy, lessons = ChartItems(rules, chart, spots_for(chart)), lessons_for(chart)
    assert len(lessons) == 8
    assert [pattern for lesson in lessons for pattern in lesson.patterns] == patterns_of(chart)
    for pattern in patterns_of(chart):
        answers = {item.answer for item in trials(strategy, pattern)}
        plays = {strategy.firsts[spot].answer for spot in pattern.spots}
        assert answers > plays if pattern.surrenders else answers == plays, pattern
        assert set(final_exam(strategy)) & set(strategy.families[pattern])


@pytest.mark.parametrize("table", ["house", "european", "6D ES10 D3 6CC", "6D H17 ES"])
def test_the_whole_course_mixes_only_what_has_been_taught(sit, table):
    session, taught = sit(practice=True, rules=table), set()
    finish(begin(session, 1))
    for number in range(2, 8):
        assert now(session).lesson.number == number
        sitting = begin(session, number)
        asked = finish(sitting, wrong=[1, 15])
        taught |= set(sitting.lesson.patterns)
        mixed = {pattern_for(sitting.chart, question.view) for question in asked[-MIXED_HANDS:]}
        assert mixed <= taught and len(asked) <= 32
        assert number == 2 or mixed - set(sitting.lesson.patterns)
    finish(begin(session, 8))
    assert now(session)[1:4] == (None, 8, 8)


@pytest.mark.parametrize(("number", "step"), [(1, 2), (2, 5), (8, 5)])
def test_a_lesson_is_taken_up_where_it_was_left(sit, number, step):
    finish(begin(sit(), number), stop=5)
    session = sit()
    assert course(session).next.number == number
    assert begin(session, number).done == step


@pytest.mark.parametrize(("slips", "passes"), [(5, True), (6, False)])
def test_leaving_the_exam_does_not_wipe_its_misses(sit, slips, passes):
    first = finish(begin(sit(), 8), wrong=range(slips), stop=20)
    session = sit()
    rest = finish(exam := begin(session, 8))
    assert len({question.item for question in first + rest}) == 50
    assert (exam.score, exam.passed, done(session)) == (50 - slips, passes, [8] * passes)
    assert begin(session, 8).score == 0


def test_a_skipped_lesson_is_passed_over_but_not_done(sit):
    lesson_list = course(session := sit())
    lesson_list.skip(lesson_list.next)
    assert (lesson_list.next.number, done(session), begin(session, 1).done) == (2, [], 0)


def test_testing_out_excuses_the_lessons_that_were_known(sit):
    test = course(session := sit()).test_out()
    test.start()
    asked = finish(test, wrong=[21])
    missed = pattern_for(test.chart, asked[21].view)
    assert len(asked) == 22 and len(done(session)) == 6
    assert missed in course(session).next.patterns


def test_guessing_excuses_nothing(sit):
    test = course(session := sit()).test_out()
    test.start()
    finish(test, wrong=range(22))
    assert done(session) == []


def test_new_rules_reopen_only_the_lessons_that_they_change(sit):
    test = course(sit()).test_out()
    test.start()
    finish(test)
    assert done(sit(rules="house 8D")) == [1, 2, 3, 4, 5, 6, 7]
    assert 1 < len(done(sit(rules="house NDAS"))) < 7


def test_an_answer_read_off_the_pattern_is_not_taken_for_memory(sit):
    finish(begin(session := sit(), 2), wrong=[1], stop=4)
    assert [level for level in now(session).mastery.values() if level] == [Mastery.MISSED]


def test_the_next_step_leads_from_learning_to_drilling_to_counting(sit):
    session = sit(practice=True)
    assert (now(session).step, now(session).outlook.unseen) == (NextStep.LEARN, 341)
    finish(begin(session, 8))
    assert now(session).step is NextStep.COUNT
    session.clock.advance(30 * DAY)
    later = now(session)
    assert (later.step, later.outlook.due, later.streak_days) == (NextStep.DRILL, 50, 0)
    assert later.outlook.unseen == list(later.mastery.values()).count(Mastery.UNSEEN)


def test_a_lesson_and_a_drill_on_two_days_make_a_streak(sit):
    finish(begin(session := sit(), 1))
    session.clock.advance(DAY)
    finish(begin(session, 8), stop=1)
    assert now(session).streak_days == 2


@pytest.mark.parametrize(("ago", "days"), [((), 0), ((0, 1, 3), 2), ((1, 2), 2), ((2, 3), 0)])
def test_a_streak_holds_until_a_whole_day_is_missed(ago, days):
    current = date(2027, 3, 1)
    assert streak({current - timedelta(n) for n in ago}, current) == days
