import pytest

from blackjack_tui.counting.systems import SYSTEMS
from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.legal import legal_moves
from blackjack_tui.phrases.farewell import farewell
from blackjack_tui.play.casino.scoring import Readiness, Skill
from tests.play.counters import ChartOnly, DropsCards, FlatBettor, NeverDivides, Perfect, Plunger


@pytest.fixture
def casino(sit):
    return lambda **settings: sit(**{"rules": "6D S17 DAS LS", "seed": 3} | settings)


def failed(report):
    return [skill for skill, mark in report.marks.items() if not mark.passed]


def test_a_perfect_player_is_ready_and_keeps_it_all(casino, run):
    session = casino()
    report = Perfect(session).sit()
    assert (report.verdict, report.kept, report.weakest) == (Readiness.READY, 1, None)
    assert all(mark.asked >= 5 for mark in report.marks.values()) and 4 < report.win < 12
    assert "Casino test: Ready." in farewell(session)[1]
    stats = run("stats", "--json").json
    assert (stats["chips"], stats["rounds"], stats["decisions"]) == (1000, 0, 0)
    assert (stats["checks"]["bet"]["asked"], stats["streak_days"] in (0, 1)) == (0, True)
    (result,) = stats["drills"]["casino"]["results"]
    assert (result["verdict"], result["kept"], result["shoes"]) == ("ready", 1, 5)


def test_a_flat_bettor_is_not_ready_and_betting_is_named(casino):
    report = FlatBettor(casino()).sit()
    assert (report.verdict, report.weakest) == (Readiness.NOT_YET, Skill.BETS)
    assert failed(report) == [Skill.BETS] and report.kept < 0.1


def test_dropped_cards_are_laid_to_the_count_alone(casino):
    report = DropsCards(casino()).sit()
    assert (report.verdict, report.weakest) == (Readiness.NOT_YET, Skill.RUNNING)
    assert failed(report) == [Skill.RUNNING] and 0 < report.kept < 1


def test_not_dividing_is_laid_to_the_true_count(casino):
    report = NeverDivides(casino()).sit()
    assert report.weakest is Skill.TRUE and report.marks[Skill.RUNNING].passed


def test_playing_by_the_chart_alone_fails_the_index_plays(casino):
    assert failed(ChartOnly(casino()).sit()) == [Skill.INDEX]


def test_a_basic_error_is_basic_strategys(casino):
    class NeverDoubles(Perfect):
        def move(self, view):
            move = super().move(view)
            timid = move is Move.DOUBLE and Move.HIT in legal_moves(view)
            return Move.HIT if timid else move

    report = NeverDoubles(casino()).sit()
    assert report.weakest is Skill.BASIC and report.kept < 0.5


def test_overbetting_is_never_a_gain(casino):
    report = Plunger(casino()).sit()
    assert report.too_large >= 3 and report.kept <= 1 and report.weakest is Skill.BETS
    assert report.verdict is Readiness.NOT_YET


def test_one_shoe_is_too_few_hands_to_say(casino):
    assert Perfect(casino(), shoes=1).sit().verdict is Readiness.TOO_FEW


def test_an_unbalanced_counter_who_sits_out_is_never_asked_to_divide(casino):
    player = Perfect(casino(rules="6D S17 DAS", sit_out_below=0), system=SYSTEMS["ko"])
    report = player.sit()
    assert (report.kept, report.marks[Skill.TRUE].asked) == (1, 0)
    assert 0 in {bet for _, bet in player.test.paper.bets}


def test_the_dealer_waits_for_the_first_bet_and_no_other(casino):
    session = casino(speed="instant")
    test = Perfect(session).test
    test.join()
    test.resume()
    session.clock.advance(60)
    assert not test.paper.bets
    test.deal()
    assert test.moving
    for _ in range(30):
        session.clock.advance(1)
        if test.question:
            test.decide(legal_moves(test.question)[1])
    assert len(test.paper.bets) > 1


def test_a_cold_test_goes_on_until_the_bets_can_be_judged(casino):
    player = FlatBettor(casino(seed=4))
    assert player.sit().weakest is Skill.BETS and player.test.shoes > 5
