"""The exam, the rehearsal and the one measure of skill. The benchmark has many more sittings."""

import pytest

from blackjack_tui.cli.farewell import farewell
from blackjack_tui.engine.legal import legal_moves
from blackjack_tui.engine.rules import HOUSE
from blackjack_tui.errors import UserError
from blackjack_tui.solver.rows import Section
from blackjack_tui.store.training_log import results
from blackjack_tui.training.course import Topic
from blackjack_tui.training.exam import Exam, ExamPaper
from blackjack_tui.training.round_decisions import DecisionDraw
from blackjack_tui.training.skill import (
    ReadyStep,
    Sample,
    Trend,
    decisions_wanted,
    measure,
    readiness,
    recent_skill,
)
from tests.support import play_rounds
from tests.training.examinees import FIRST_PLAYERS, rehearse, take_exam

TABLE = "6D H17 DAS LS"


def ready_step(session):
    rules = session.preferences.settings.rules
    return readiness(session.db, rules, session.solver.cache.chart(rules)).step


@pytest.mark.parametrize("table", ["house", "european", "2D H17 NDAS", "1D ES 5CC D3"])
def test_a_perfect_player_passes_within_130_hands(sit, table):
    exam = take_exam(sit(rules=table))
    assert exam.report.skill.passes and exam.report.skill.cost == 0
    assert 100 < exam.report.skill.decisions < 130


@pytest.mark.parametrize(
    ("name", "passes", "true_cost"),
    [
        ("knows the S17 chart", True, 0.0001),
        ("stands on soft 18", True, 0.0007),
        ("always insures", False, 0.0028),
        ("timid after a split", False, 0.003),
        ("splits tens against 5 and 6", False, 0.0041),
        ("skips 1 double in 3", False, 0.0051),
        ("never busts", False, 0.033),
    ],
)
def test_the_verdict_follows_the_true_cost(sit, name, passes, true_cost):
    session = sit(rules=TABLE)
    skill = take_exam(session, FIRST_PLAYERS[name]).report.skill
    assert skill.passes is passes and skill.decisions < 240
    assert skill.low <= true_cost <= skill.high
    assert ready_step(session) is (ReadyStep.REHEARSAL if passes else ReadyStep.EXAM)


def test_it_asks_split_hands_long_hands_and_offers(cache):
    paper = ExamPaper(DecisionDraw(HOUSE, cache.chart(HOUSE)), 1)
    asked = [paper.question(number).situation for number in range(120)]
    assert any(s.split for s in asked) and any(s.offer for s in asked)
    assert any(len(s.values) > 3 for s in asked)


def test_an_answer_that_is_taken_back_is_no_miss(sit):
    session = sit()
    exam = take_exam(session, stop=5)
    hand, chart = exam.hand, session.solver.known_chart(HOUSE)
    exam.answer(next(move for move in legal_moves(hand) if move is not chart.move(hand)))
    exam.take_back()
    assert exam.hand == hand
    with pytest.raises(UserError):
        exam.take_back()
    assert take_exam(session).report.skill.cost == 0


def test_it_resumes_on_the_same_hand_and_gives_nothing_away_until_then(sit, run):
    fresh = run("stats", "--json").json
    session = sit()
    hand = take_exam(session, FIRST_PLAYERS["never busts"], stop=20).hand
    assert not any("right" in line for line in farewell(session))
    now = run("stats", "--json").json
    assert [now[name] == fresh[name] for name in ("drills", "mastery", "skill", "exams")] == [
        True
    ] * 4
    again = Exam(sit(seed=2).context)
    again.start()
    assert (again.hand, again.number) == (hand, 20)


def test_a_refused_answer_does_not_count(sit):
    session = sit()
    exam = take_exam(session, stop=3)
    session.db.run("PRAGMA query_only = ON")
    with pytest.raises(UserError):
        exam.answer(legal_moves(exam.hand)[-1])
    assert (exam.number, session.context.tally.answers) == (3, 0)


def test_a_fail_names_the_dearest_pattern_and_excuses_what_was_known(sit):
    report = take_exam(sit(), FIRST_PLAYERS["never splits"]).report
    assert report.patterns[0][0].rows[0].section is Section.PAIR
    assert sum(cost for _, cost in report.patterns) == pytest.approx(report.skill.cost)
    topics = {lesson.topic for lesson in report.excused}
    assert Topic.STAND_OR_HIT in topics and not topics & {Topic.SPLIT, Topic.EXAM}


def test_stats_has_the_number_the_exams_and_readiness(sit, run):
    found = run("stats", "--json").json
    assert (found["skill"], found["exams"], found["ready"]) == (None, [], False)
    session = sit()
    hands = take_exam(session).report.skill.decisions
    rehearse(session)
    found = run("stats", "--json").json
    assert found["ready"] and found["skill"]["cost"] == 0 < found["skill"]["high"]
    (exam,) = found["exams"]
    assert exam | {"time": ""} == {
        "time": "",
        "rules": str(HOUSE),
        "hands": hands,
        "cost": 0,
        "passed": True,
    }
    assert found["lessons"] == {"done": 8, "total": 9}
    assert run("stats", "--json", "--rules", "house 8D").json["ready"]
    assert not run("stats", "--json", "--rules", "6D ES 5CC D3").json["ready"]


def test_a_rehearsal_alone_makes_nobody_ready(sit):
    session = sit()
    test = rehearse(session)
    assert (test.played, test.mistakes, test.verdict) == (60, [], "not yet")
    assert ready_step(session) is ReadyStep.EXAM


@pytest.mark.parametrize("player", [FIRST_PLAYERS["never busts"], None], ids=["timid", "absent"])
@pytest.mark.slow
def test_falling_apart_in_the_rehearsal_undoes_a_pass_until_the_next(sit, player):
    session = sit()
    take_exam(session)
    test = rehearse(session, player)
    assert test.verdict == "not yet"
    assert results(session.db)[-1]["time_outs"] == (0 if player else test.decisions)
    assert rehearse(session).verdict == "ready"


def test_quitting_a_rehearsal_keeps_it_once(sit):
    rehearse(sit(), rounds=12)
    (kept,) = results(sit().db)
    assert (kept["rounds"], kept["verdict"]) == (12, "too few hands to say")


def test_the_number_follows_play_at_the_table(sit):
    session = sit(stack=50_000)
    play_rounds(session, 30, slips=0.5)
    assert recent_skill(session.db) is None
    play_rounds(session, 90, slips=0.5)
    careless = recent_skill(session.db)
    assert 0.02 < careless.low < careless.cost < careless.high
    take_exam(session)
    assert recent_skill(session.db)[::4] == (0, Trend.BETTER)


def test_one_freak_mistake_passes_and_two_do_not():
    assert measure([Sample(200, 150, [0.9])]).cost == pytest.approx(0.0014)
    assert measure([Sample(200, 150, [0.9, 0.6])]).cost == pytest.approx(1.2 / 150)


def test_the_decisions_still_wanted_count_down_to_none(sit):
    play_rounds(session := sit(), 10)
    (made,) = session.db.row("SELECT count(*) FROM decisions")
    assert decisions_wanted(session.db) == 100 - made < 100
    take_exam(session)
    assert decisions_wanted(session.db) == 0


def test_two_equally_bad_stretches_show_no_trend(sit):
    session = sit()
    for _ in range(2):
        take_exam(session, FIRST_PLAYERS["never busts"])
    assert recent_skill(session.db).trend == "steady"


def test_doubling_every_10_and_11_fails_where_the_dealer_has_no_hole_card(sit):
    exam = take_exam(sit(rules="european"), FIRST_PLAYERS["doubles 10 and 11 always"])
    assert not exam.report.skill.passes
