from datetime import date, timedelta

import pytest

from blackjack_tui.engine.rules import HOUSE, PRESETS
from blackjack_tui.engine.state import Outcome
from blackjack_tui.phrases.course import lesson_title
from blackjack_tui.phrases.patterns import pattern_words
from blackjack_tui.play.preferences import TYPICAL_TABLE
from blackjack_tui.readers.rules import parse_rules
from blackjack_tui.strategy.patterns import patterns_of, weak_up_cards
from blackjack_tui.training.course import (
    LessonStatus,
    finish_lessons_by_exam,
    lessons_for,
)
from blackjack_tui.training.first_lesson import GameLesson, pauses, rounds_for
from blackjack_tui.training.lessons import LessonList, TeachingStage, trials
from blackjack_tui.training.questions import ChartQuestions, spots_for
from blackjack_tui.training.today import Mastery, NextStep, streak, today
from tests.support import DAY
from tests.training.examinees import take_exam
from tests.training.pupil import finish, wrong_move

TABLES = [*PRESETS, "house 5CC", "6D ES10 D3 6CC", "6D H17 ES", "2D OBO D8 NDAS"]


def course(session):
    lesson_list = LessonList(session.context)
    lesson_list.look_up()
    return lesson_list


def begin(session, number):
    lesson_list = course(session)
    drill = lesson_list.begin(list(lesson_list.progress.statuses)[number - 1])
    if not isinstance(drill, GameLesson):
        drill.start()
    return drill


def done(session):
    found = course(session).progress.statuses
    return [lesson.number for lesson in found if found[lesson] is LessonStatus.DONE]


def now(session):
    rules = session.preferences.settings.rules
    return today(session.db, rules, session.solver.cache.chart(rules), session.clock.wall())


@pytest.mark.parametrize("table", TABLES)
def test_the_first_lesson_ends_as_its_words_say_at_any_table(table):
    rules = parse_rules(table)
    ends = {
        stacked.name: list(pauses(stacked, rules))[-1].frames[-1] for stacked in rounds_for(rules)
    }
    told = {"hit": Outcome.PUSH, "bust": Outcome.BUST, "lose": Outcome.LOSE, "beaten": Outcome.LOSE}
    told |= {"surrender": Outcome.SURRENDER, "blackjack": Outcome.BLACKJACK}
    assert ("surrender" in ends) == bool(rules.surrender)
    for name, view in ends.items():
        assert {hand.outcome for hand in view.seats[0].hands} == {told.get(name, Outcome.WIN)}


@pytest.mark.parametrize("table", TABLES)
def test_the_first_lesson_teaches_no_wrong_play(cache, table):
    rules = parse_rules(table)
    for stacked in rounds_for(rules):
        for pause in list(pauses(stacked, rules))[:-1]:
            assert cache.chart(rules).move(pause.frames[-1]) is pause.move, pause[:2]


@pytest.mark.parametrize("table", TABLES)
def test_each_pattern_is_taught_once_and_tried_on_both_sides_of_its_edges(cache, table):
    rules = parse_rules(table)
    chart = cache.chart(rules)
    strategy, lessons = ChartQuestions(rules, chart, spots_for(chart)), lessons_for(chart)
    assert len(lessons) == 9
    assert all(lesson.patterns for lesson in lessons[1:7])
    assert sorted(p.spots for lesson in lessons for p in lesson.patterns) == sorted(
        pattern.spots for pattern in patterns_of(chart)
    )
    for pattern in patterns_of(chart):
        answers = {item.answer for item in trials(strategy, pattern)}
        plays = {strategy.firsts[spot].answer for spot in pattern.spots}
        assert answers > plays if pattern.surrenders else answers == plays, pattern


@pytest.mark.parametrize("table", ["house", "european", "6D ES10 D3 6CC", "6D H17 ES"])
def test_the_whole_course_mixes_only_what_has_been_taught(sit, table):
    session, taught = sit(practice=True, rules=table), set()
    finish(begin(session, 1))
    for number in range(2, 8):
        assert now(session).course.next.number == number
        drill, from_memory = begin(session, number), set()
        while not drill.over:
            question = drill.ask()
            if drill.step.stage is TeachingStage.UNAIDED:
                from_memory.add(drill.step.pattern)
            drill.answer(question.answer)
        taught |= set(drill.lesson.patterns)
        assert set(drill.lesson.patterns) <= from_memory <= taught
        # Doubling on any number of cards brings patterns of its own.
        assert drill.done <= (51 if "D3" in table else 45)
        assert number == 2 or from_memory - set(drill.lesson.patterns)
    assert done(session) == [1, 2, 3, 4, 5, 6, 7] and now(session).step is NextStep.EXAM


def test_the_lessons_go_by_topic_and_begin_with_the_plainest_pattern(cache):
    lessons = lessons_for(cache.chart(TYPICAL_TABLE.rules))
    assert [lesson_title(lesson) for lesson in lessons[1:7]] == [
        "When to stand and when to hit",
        "When to double",
        "When to split",
        "When to split the other pairs",
        "Soft hands: playing an ace",
        "Insurance",
    ]
    assert [pattern_words(pattern) for pattern in lessons[1].patterns] == [
        "Hard 17 or more: always stand",
        "Hard 8 or less: always hit",
        "Hard 13 to 16: stand against 2 to 6, otherwise hit",
        "Hard 12: stand against 4 to 6, otherwise hit",
    ]
    assert lesson_title(lessons_for(cache.chart(HOUSE))[6]) == "Surrender and insurance"


@pytest.mark.parametrize("table", TABLES)
def test_the_weak_up_cards_are_2_to_6(cache, table):
    assert weak_up_cards(cache.chart(parse_rules(table))) == (2, 3, 4, 5, 6)


def test_the_first_lesson_is_taken_up_at_the_round_that_was_left(sit):
    finish(begin(sit(), 1), stop=5)
    assert course(session := sit()).progress.next.number == 1
    assert begin(session, 1).done == 2


@pytest.mark.parametrize("taken_before", [False, True])
@pytest.mark.parametrize("stop", [5, 24, 31])
def test_a_lessons_counter_never_goes_back_and_resumes_where_it_was(sit, stop, taken_before):
    if taken_before:
        finish(begin(sit(), 2))
    lesson, seen = begin(sit(), 2), []
    for number in range(stop):
        finish(lesson, wrong=[0] * (number in (17, 18, 19, 20, 28)), stop=1)
        seen.append((lesson.share_done, lesson.learnt))
    assert not lesson.over and seen == sorted(seen)
    again = begin(session := sit(), 2)
    assert (again.share_done, again.learnt) == seen[-1]
    finish(again)
    assert (again.share_done, again.learnt, done(session)) == (1, 4, [2])


def test_a_failed_exam_finishes_only_the_lessons_that_it_showed_to_be_known(sit, cache):
    session, chart = sit(), cache.chart(HOUSE)
    soft = lessons_for(chart)[5].patterns
    finish_lessons_by_exam(session.context, chart, False, lambda patterns: patterns != soft)
    assert done(session) == [2, 3, 4, 5, 7] and course(session).progress.next.number == 6
    finish_lessons_by_exam(session.context, chart, True, lambda _: False)
    assert done(session) == [1, 2, 3, 4, 5, 6, 7, 8]


def test_a_new_table_has_one_short_lesson_and_the_old_ones_stay_finished(sit, cache):
    finish_lessons_by_exam(sit().context, cache.chart(HOUSE), True, bool)
    session = sit(rules="house NDAS H17")
    assert done(session) == [1, 2, 3, 4, 5, 6, 7, 8]
    lessons = course(session)
    assert now(session).step is NextStep.LEARN and lessons.progress.next.number == 0
    changed, lesson = lessons.progress.changed, lessons.begin(lessons.progress.next)
    lesson.start()
    asked = finish(lesson, stop=lesson.length - 2)
    assert course(session).progress.new_table == lesson.lesson
    asked += finish(lesson)
    assert len(asked) <= 30 and {question.item.spot for question in asked} <= set(changed)
    assert course(session).progress.new_table is None


def test_wrong_answers_never_finish_a_lesson(sit):
    finish(lesson := begin(session := sit(practice=True), 3), wrong=range(100), stop=100)
    assert not lesson.over and done(session) == []


def test_a_missed_pattern_is_taught_again_at_once(sit):
    lesson, steps, missed = begin(session := sit(practice=True), 2), [], None
    while not lesson.over:
        question = lesson.ask()
        steps.append(step := lesson.step)
        if not missed and step.stage is TeachingStage.UNAIDED:
            missed = step.pattern
            lesson.answer(wrong_move(question))
        else:
            lesson.answer(question.answer)
    (again,) = [step for step in steps if step.stage is TeachingStage.AGAIN]
    assert again.pattern == missed and done(session) == [2]
    assert (TeachingStage.UNAIDED, missed) in [step[:2] for step in steps[steps.index(again) :]]


def test_leaving_a_lesson_does_not_forgive_a_miss(sit):
    lesson = begin(sit(), 2)
    finish(lesson, wrong=range(100), stop=lesson.length - 1)
    again = begin(session := sit(), 2)
    finish(again, stop=3)
    assert not again.over and done(session) == []


def test_a_skipped_lesson_is_passed_over_but_not_done(sit):
    lessons = course(session := sit())
    lessons.skip(lessons.progress.next)
    assert (lessons.progress.next.number, done(session), begin(session, 1).done) == (2, [], 0)


def test_an_answer_read_off_the_pattern_is_not_taken_for_memory(sit):
    finish(begin(session := sit(), 2), wrong=[1], stop=4)
    assert [level for level in now(session).mastery.values() if level] == [Mastery.MISSED]


def test_a_lesson_and_an_answer_on_two_days_make_a_streak(sit):
    finish(begin(session := sit(), 1))
    session.clock.advance(DAY)
    take_exam(session, stop=1)
    assert now(session).streak_days == 2


@pytest.mark.parametrize(("ago", "days"), [((), 0), ((0, 1, 3), 2), ((1, 2), 2), ((2, 3), 0)])
def test_a_streak_holds_until_a_whole_day_is_missed(ago, days):
    current = date(2027, 3, 1)
    assert streak({current - timedelta(n) for n in ago}, current) == days
