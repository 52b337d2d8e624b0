import json
from itertools import pairwise
from math import isfinite

import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

from blackjack_tui.cli.farewell import farewell
from blackjack_tui.counting.systems import HI_LO, SYSTEMS, count_of
from blackjack_tui.engine.legal import IllegalActionError, legal_moves
from blackjack_tui.phrases.casino_test import skill_rows
from blackjack_tui.store.training_log import results
from blackjack_tui.training.skill import Readiness, Skill
from tests.benchmarks.casino import GAMES
from tests.training.counters import Perfect

slow = pytest.mark.slow
KO = SYSTEMS["ko"]
TWO_HANDS_AND_LEAVING = {"ramp": "25, +1:50, +2:2x75, +4:2x200", "leave_below": -1}
SITTING_OUT = {"ramp": "100,100,150,200,250", "sit_out_below": 1}


@pytest.fixture
def casino(sit):
    return lambda **settings: sit(**{"rules": A, "seed": 3, "limits": (5, 2000)} | settings)


def failed(report):
    return [skill for skill, mark in report.marks.items() if not mark.passed]


@pytest.mark.parametrize(
    ("lost", "verdict"), [(1.9, "ready"), (2.1, "not yet"), (8, "not yet"), (30, "not yet")]
)
def test_ready_takes_four_fifths_of_the_win_even_if_no_skill_fails(lost, verdict):
    marks = dict.fromkeys(Skill, Mark(10, 9, lost / len(Skill), limit=1, passed=True))
    report = Report(80, win=10, marks=marks, mistakes=[], yardstick=10)
    assert (report.kept, report.verdict) == (pytest.approx(1 - lost / 10), verdict)


@slow
@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("player", PLAYERS)
def test_each_player_gets_their_due(cache_dir, game, player):
    """The benchmark does this over many seeds."""
    seed = list(PLAYERS).index(player)
    due = PLAYERS[player] or Readiness.READY
    assert outcomes(player, [seed], cache_dir, **GAMES[game]) == {due: 1}


@slow
def test_a_perfect_player_keeps_it_all_and_only_the_report_is_stored(casino, run):
    session = casino()
    report = Perfect(session).sit()
    assert (report.verdict, report.kept, report.weakest) == (Readiness.READY, 1, None)
    assert all(mark.asked >= 5 for mark in report.marks.values()) and 4 < report.win < 12
    assert "Casino test: Ready." in farewell(session)[1] and not rehearsed(session.db)
    stats = run("stats", "--json").json
    assert (stats["chips"], stats["rounds"], stats["decisions"]) == (1000, 0, 0)
    assert stats["checks"]["bet"]["asked"] == 0
    (result,) = stats["drills"]["casino"]["results"]
    assert (result["verdict"], result["kept"], result["rounds"]) == ("ready", 1, report.rounds)


@slow
@pytest.mark.parametrize(
    ("player", "skill", "plan"),
    [
        (counters.DropsCards, Skill.RUNNING, {}),
        (counters.NeverAnswers, Skill.RUNNING, {}),
        (counters.NeverDivides, Skill.TRUE, {}),
        (counters.ChartOnly, Skill.INDEX, {}),
        (counters.DoublesRaises, Skill.BETS, {}),
        (counters.HalvesRaises, Skill.BETS, {}),
        (counters.OneHand, Skill.BETS, TWO_HANDS_AND_LEAVING),
        (counters.PlaysOn, Skill.BETS, TWO_HANDS_AND_LEAVING),
        (counters.PlaysOn, Skill.BETS, SITTING_OUT),
    ],
)
def test_a_fault_fails_its_own_skill_alone(casino, player, skill, plan):
    report = player(casino(**plan)).sit()
    assert (report.verdict, report.weakest, failed(report)) == (Readiness.NOT_YET, skill, [skill])


@slow
def test_overbetting_is_charged_for_its_risk(casino):
    report = counters.Plunger(casino()).sit()
    assert report.too_large >= 3 and report.kept < 0


@slow
def test_one_slip_is_one_error_however_often_it_is_carried(casino):
    class OneOutForAShoe(Perfect):
        def counted(self, view):
            return super().counted(view).shifted(1 if view.shuffles == 0 else 0)

    player = OneOutForAShoe(casino())
    report = player.sit()
    assert sum(1 for said in player.test.paper.counts if said.view.shuffles == 0) > 1
    assert sum(mark.asked - mark.right for mark in report.marks.values()) == 1
    assert report.verdict is Readiness.READY


@slow
def test_two_hands_and_leaving_are_right_when_they_are_the_plan(casino):
    player = Perfect(casino(**TWO_HANDS_AND_LEAVING))
    report, paper = player.sit(), player.test.paper
    assert (report.verdict, report.kept) == (Readiness.READY, 1)
    assert paper.walks and (200, 200) in {stakes for _, stakes in paper.bets}


@slow
def test_an_unbalanced_counter_who_sits_out_is_never_asked_to_divide(casino):
    player = Perfect(casino(sit_out_below=0), system=KO)
    report = player.sit()
    assert (report.verdict, report.kept, report.marks[Skill.TRUE].asked) == (Readiness.READY, 1, 0)
    assert player.test.paper.played < report.rounds


@slow
def test_a_ramp_under_the_tables_minimum_still_gets_a_verdict(cache_dir):
    made = outcomes(Perfect, range(3), cache_dir, rules=A, limits=(25, 2000), stack=15_000)
    assert made == {Readiness.READY: 3}


@slow
def test_a_short_test_is_too_few_hands_to_say(casino):
    assert Perfect(casino(), shoes=1).sit().verdict is Readiness.TOO_FEW
    watcher = Perfect(casino(**SITTING_OUT | {"sit_out_below": 3}))
    report = watcher.sit(rounds=45)
    assert report.verdict is Readiness.TOO_FEW and "too seldom" in next_words(report)[0]


@slow
def test_the_count_is_asked_for_seldom_and_at_no_fixed_gap(casino):
    paper = Perfect(casino(rules=B)).play().paper
    dealt = [view.decision for view, _ in paper.bets]
    asked = [sum(1 for at in dealt if at < said.view.decision) for said in paper.counts]
    gaps = [later - earlier for earlier, later in pairwise(asked)]
    assert 5 < len(asked) < len(dealt) / 5 and min(gaps) >= 3 and len(set(gaps)) > 3


@slow
def test_a_test_reaches_high_counts_and_yet_some_of_its_shoes_stay_cold(casino):
    highest = {}
    for view, _ in Perfect(casino(), shoes=12).play().paper.bets:
        count = count_of(HI_LO, view).whole
        highest[view.shuffles] = max(count, highest.get(view.shuffles, 0))
    assert 4 <= sum(1 for count in highest.values() if count >= 4) <= 10


@slow
def test_the_dealer_waits_for_the_first_bet_and_no_other(casino):
    session = casino()
    test = Perfect(session).test
    test.join()
    test.resume()
    session.clock.advance(60)
    assert not test.paper.bets
    test.deal()
    assert test.moving
    for _ in range(30):
        session.clock.advance(1)
        if test.decision_view:
            test.decide(legal_moves(test.decision_view)[1])
    assert len(test.paper.bets) > 1
    with pytest.raises(IllegalActionError):
        test.take_fresh_shoe()


class Wild(Perfect):
    """Gives the answers that they are handed, and does all else at random."""

    answers = ()

    def answer(self, view):
        return self.answers[len(self.test.paper.counts) % len(self.answers)]

    def bet(self, view):
        return self.rng.choice((5, 15, 80, 2000)), self.rng.choice((0, 1, 1, 2, 3))

    def leaves(self, view):
        return self.test.may_leave and self.rng.random() < 0.1

    def move(self, view):
        return self.rng.choice(legal_moves(view))


_ANSWERS = st.none() | st.integers(-9, 9) | st.floats(-999.9, 999.9)
_GAMES = [
    ({}, KO),
    (TWO_HANDS_AND_LEAVING, HI_LO),
    ({"rules": B}, HI_LO),
    ({"rules": "1D H17 6:5 90%", "ramp": "10", "index_set": "none"}, SYSTEMS["halves"]),
]


@slow
@settings(max_examples=20, suppress_health_check=[HealthCheck.function_scoped_fixture])
@example(_GAMES[0], [(111, None)], 12, 1)
@example(_GAMES[1], [(None, None)], 0, 1)
@given(
    st.sampled_from(_GAMES),
    st.lists(st.tuples(_ANSWERS, _ANSWERS), min_size=1),
    st.integers(0, 25),
    st.integers(0, 999),
)
def test_any_paper_is_scored_worded_and_kept(casino, game, answers, rounds, seed):
    session = casino(seed=seed, practice=True, **game[0])
    player = Wild(session, system=game[1], seed=seed)
    player.answers = answers
    report = player.sit(rounds)
    for mark in report.marks.values():
        assert 0 <= mark.right <= mark.asked and isfinite(mark.cost) and mark.cost >= 0
    assert kept_words(report) and skill_rows(report) and next_words(report)
    assert json.dumps(results(session.db)[-1], allow_nan=False)


@slow
@pytest.mark.parametrize("player", REHEARSERS)
def test_the_rehearsal_forgives_slips_and_no_habit(cache_dir, player):
    due = REHEARSERS[player] or Readiness.READY
    assert outcomes(player, range(2), cache_dir, rules=A, system=None) == {due: 2}


@slow
def test_the_rehearsal_asks_for_plays_alone_at_any_table(cache_dir):
    (report,) = reports(Perfect, [0], cache_dir, rules="6D H17 CSM", system=None, count="hi-lo")
    assert (report.verdict, list(report.marks), report.kept) == ("ready", [Skill.BASIC], None)


@slow
def test_the_latest_whole_rehearsal_is_the_one_that_stands(casino):
    session = casino()
    Perfect(session, system=None).sit()
    counters.Guesses(session, system=None).sit(rounds=5)
    assert rehearsed(session.db)
    counters.Guesses(session, system=None).sit()
    assert not rehearsed(session.db)
