from datetime import date, timedelta
from random import Random

import pytest

from blackjack_tui.engine.rules import PRESETS
from blackjack_tui.engine.state import Outcome
from blackjack_tui.i18n import LANGUAGES, use_language
from blackjack_tui.learning.chart_items import ChartItems, spots_for
from blackjack_tui.learning.course import Status, finish_trip, lessons_for
from blackjack_tui.learning.drills import DrillKind, DrillPlan
from blackjack_tui.learning.first_lesson import beats, scenes_for
from blackjack_tui.learning.hand_drills import sitting_for
from blackjack_tui.learning.lesson_list import LessonList
from blackjack_tui.learning.lessons import GameLesson, Stage, trials
from blackjack_tui.learning.mastery import Mastery
from blackjack_tui.phrases.today import today_words
from blackjack_tui.progress.today import NextStep, streak, today
from blackjack_tui.readers.rules import parse_rules
from blackjack_tui.strategy.patterns import pattern_for, patterns_of
from tests.learning.pupil import finish, wrong_move
from tests.play.counters import Guesses, Perfect
from tests.support import DAY

TABLES = [*PRESETS, "house 5CC", "6D ES10 D3 6CC", "6D H17 ES", "2D OBO D8 NDAS"]


def course(session):
    lesson_list = LessonList(session.context)
    lesson_list.look_up()
    return lesson_list


def begin(session, number):
    lesson_list = course(session)
    sitting = lesson_list.begin(list(lesson_list.standing.statuses)[number - 1])
    if not isinstance(sitting, GameLesson):
        sitting.start()
    return sitting


def started(session, plan):
    sitting = sitting_for(session.context, plan)
    sitting.start()
    return sitting


def exam(session):
    return started(session, DrillPlan(DrillKind.EXAM))


def placement(session):
    test = course(session).test_out()
    test.start()
    return test


def done(session):
    found = course(session).standing.statuses
    return [lesson.number for lesson in found if found[lesson] is Status.DONE]


def now(session):
    rules = session.preferences.settings.rules
    return today(session.db, rules, session.solver.cache.chart(rules), session.clock.wall())


@pytest.mark.parametrize("table", TABLES)
def test_the_first_lesson_ends_as_its_words_say_at_any_table(table):
    rules = parse_rules(table)
    ends = {scene.name: list(beats(scene, rules))[-1].frames[-1] for scene in scenes_for(rules)}
    told = {"hit": Outcome.PUSH, "bust": Outcome.BUST, "lose": Outcome.LOSE, "beaten": Outcome.LOSE}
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
    assert len(lessons) == 9
    assert [pattern for lesson in lessons for pattern in lesson.patterns] == patterns_of(chart)
    for pattern in patterns_of(chart):
        answers = {item.answer for item in trials(strategy, pattern)}
        plays = {strategy.firsts[spot].answer for spot in pattern.spots}
        assert answers > plays if pattern.surrenders else answers == plays, pattern


@pytest.mark.parametrize("table", ["house", "european", "6D ES10 D3 6CC", "6D H17 ES"])
def test_the_whole_course_mixes_only_what_has_been_taught(sit, table):
    session, taught = sit(practice=True, rules=table), set()
    finish(begin(session, 1))
    for number in range(2, 8):
        assert now(session).standing.next.number == number
        sitting, from_memory = begin(session, number), set()
        while not sitting.over:
            question = sitting.ask()
            if sitting.step.stage is Stage.UNAIDED:
                from_memory.add(sitting.step.pattern)
            sitting.answer(question.answer)
        taught |= set(sitting.lesson.patterns)
        assert set(sitting.lesson.patterns) <= from_memory <= taught and sitting.done <= 45
        assert number == 2 or from_memory - set(sitting.lesson.patterns)
    assert done(session) == [1, 2, 3, 4, 5, 6, 7] and now(session).step is NextStep.EXAM


def test_wrong_answers_never_finish_a_lesson(sit):
    finish(lesson := begin(session := sit(practice=True), 3), wrong=range(100), stop=100)
    assert not lesson.over and done(session) == []


def test_a_missed_pattern_is_taught_again_at_once(sit):
    lesson, steps, missed = begin(session := sit(practice=True), 2), [], None
    while not lesson.over:
        question = lesson.ask()
        steps.append(step := lesson.step)
        if not missed and step.stage is Stage.UNAIDED:
            missed = step.pattern
            lesson.answer(wrong_move(question))
        else:
            lesson.answer(question.answer)
    (again,) = [step for step in steps if step.stage is Stage.AGAIN]
    assert again.pattern == missed and done(session) == [2]
    assert (Stage.UNAIDED, missed) in [step[:2] for step in steps[steps.index(again) :]]


def test_leaving_a_lesson_does_not_forgive_a_miss(sit):
    lesson = begin(sit(), 2)
    finish(lesson, wrong=range(100), stop=lesson.length - 1)
    again = begin(session := sit(), 2)
    finish(again, stop=3)
    assert not again.over and done(session) == []


@pytest.mark.parametrize(("number", "step"), [(1, 2), (2, 5)])
def test_a_lesson_is_taken_up_where_it_was_left(sit, number, step):
    finish(begin(sit(), number), stop=5)
    session = sit()
    assert course(session).standing.next.number == number
    assert begin(session, number).done == step


@pytest.mark.parametrize(("slips", "passes"), [(0, True), (6, False)])
def test_leaving_the_exam_keeps_its_paper_and_its_misses(sit, slips, passes):
    finish(first := exam(sit()), wrong=range(slips), stop=20)
    session = sit(seed=2)
    assert now(session).step is NextStep.EXAM
    rest = finish(second := exam(session))
    assert (second.paper.drawn, len(rest)) == (first.paper.drawn, 60)
    assert (second.right, done(session)) == (80 - slips, [8] if passes else [])
    third = exam(session)
    assert third.done == 0 and set(third.paper.drawn) != set(first.paper.drawn)


@pytest.mark.parametrize("flags", [{"length": 100}, {"topics": ("hard", "soft", "pairs")}])
def test_an_exam_whose_hands_were_chosen_is_no_pass(sit, flags):
    finish(quiz := started(session := sit(practice=True), DrillPlan(DrillKind.EXAM, **flags)))
    assert quiz.right >= 100 and done(session) == []


def test_a_skipped_lesson_is_passed_over_but_not_done(sit):
    lessons = course(session := sit())
    lessons.skip(lessons.standing.next)
    assert (lessons.standing.next.number, done(session), begin(session, 1).done) == (2, [], 0)


def test_testing_out_excuses_the_lessons_that_were_known_and_never_the_exam(sit):
    test = placement(session := sit(practice=True))
    gap = lessons_for(test.chart)[3].patterns[0]
    while not test.over:
        question = test.ask()
        wrong = pattern_for(test.chart, question.view) == gap and question.item.spot.up < 7
        test.answer(wrong_move(question) if wrong else question.answer)
    assert done(session)[:3] == [1, 2, 3] and not {4, 8} & set(done(session))
    assert gap in course(session).standing.next.patterns


def test_guessing_excuses_nothing(sit):
    finish(placement(session := sit()), wrong=range(0, 60, 2))
    assert done(session) == []


def test_a_new_table_has_one_short_lesson_and_the_old_ones_stay_finished(sit):
    finish(placement(session := sit()))
    finish(exam(session))
    session = sit(rules="house NDAS H17")
    assert done(session) == [1, 2, 3, 4, 5, 6, 7, 8]
    lessons = course(session)
    assert now(session).step is NextStep.LEARN and lessons.standing.next.number == 0
    changed, lesson = lessons.standing.changed, lessons.begin(lessons.standing.next)
    lesson.start()
    asked = finish(lesson)
    assert len(asked) <= 30 and {question.item.spot for question in asked} <= set(changed)
    assert course(session).standing.new_table is None


def test_an_answer_read_off_the_pattern_is_not_taken_for_memory(sit):
    finish(begin(session := sit(), 2), wrong=[1], stop=4)
    assert [level for level in now(session).mastery.values() if level] == [Mastery.MISSED]


@pytest.mark.slow
def test_ready_takes_both_the_exam_and_the_rehearsal(sit):
    session = sit()
    Perfect(session, system=None).sit()
    assert now(session).step is NextStep.LEARN
    finish(exam(session))
    finish_trip(session.context)
    assert now(session).step is NextStep.READY
    Guesses(session, system=None).sit()
    assert now(session).step is NextStep.REHEARSE
    Perfect(session, system=None).sit()
    finish(exam(session), wrong=range(9))
    assert now(session).step is NextStep.DRILL


@pytest.mark.slow
@pytest.mark.parametrize("language", LANGUAGES)
def test_a_poor_student_who_follows_the_lobby_ends_up_ready(sit, language):
    """They start with one answer in three wrong, and halve that with every eight sittings."""
    use_language(language)
    session, rng, steps = sit(), Random(1), []
    while (found := now(session)).step is not NextStep.READY:
        steps.append(found.step)
        assert len(steps) < 80 and all(today_words(found)[:1])
        slips = 0.5 ** (len(steps) / 8) / 3
        wrong = {number for number in range(999) if rng.random() < slips}
        if found.step is NextStep.REHEARSE:
            Perfect(session, system=None).sit()
        elif found.step is NextStep.EXAM:
            finish(exam(session), wrong)
        elif found.step is NextStep.DRILL:
            finish(started(session, DrillPlan()), wrong)
        elif found.standing.next.number == 9:
            finish_trip(session.context)
        else:
            finish(begin(session, found.standing.next.number), wrong)
        session.clock.advance(DAY / 3)
    assert steps.count(NextStep.EXAM) > 1 and NextStep.DRILL in steps
    assert steps[-2:] == [NextStep.LEARN, NextStep.REHEARSE]


def test_a_lesson_and_an_answer_on_two_days_make_a_streak(sit):
    finish(begin(session := sit(), 1))
    session.clock.advance(DAY)
    finish(exam(session), stop=1)
    assert now(session).streak_days == 2


@pytest.mark.parametrize(("ago", "days"), [((), 0), ((0, 1, 3), 2), ((1, 2), 2), ((2, 3), 0)])
def test_a_streak_holds_until_a_whole_day_is_missed(ago, days):
    current = date(2027, 3, 1)
    assert streak({current - timedelta(n) for n in ago}, current) == days
