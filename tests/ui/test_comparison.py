import pytest

from blackjack_tui.counting import worth
from blackjack_tui.counting.systems import HI_LO
from blackjack_tui.counting.worth import Goal, even_ramp
from blackjack_tui.ui.worth.comparison import Candidate, Comparison


@pytest.fixture
def comparing(sit, monkeypatch):
    monkeypatch.setattr(worth, "_QUICK_ROUNDS", 30_000)

    def comparing(**settings):
        session = sit(index_set="none", **settings)
        comparison = Comparison(session.preferences, session.solver, None, lambda done: done)
        assert comparison.worth(comparison.games[0]) is None
        comparison.catch_up()
        return session, comparison, comparison.games[0]

    return comparing


def test_the_bands_add_up_to_the_whole_game(comparing):
    _, comparison, game = comparing(sit_out_below=-1, bots=1)
    found = comparison.worth(game)
    bands = found.bands(-2, 3)
    assert [band.true for band in bands] == list(range(-2, 4))
    assert [band.bet for band in bands[:5]] == pytest.approx([0, 10, 10, 10, 20])
    assert [band.counts for band in bands[1:5]] == [range(n, n + 1) for n in range(-1, 3)]
    assert 40 < bands[-1].bet < 80 and sum(band.frequency for band in bands) == pytest.approx(1)
    assert sum(band.frequency * band.advantage for band in bands) == pytest.approx(
        sum(row.frequency * row.advantage for row in found.by_count)
    )
    error = 100 * found.error
    assert Goal(error=error).share_done(found) == 1
    assert Goal(error=error / 2).share_done(found) == pytest.approx(1 / 4)
    assert Goal(rounds=2 * found.tallies.rounds).share_done(found) == 1 / 2


def test_an_adopted_ramp_loses_only_the_bets_that_repeat_its_last(comparing):
    session, comparison, game = comparing()
    game.bets = (5, 5, 25, 50, 50, 50)
    comparison.adopt(game)
    assert session.preferences.settings.ramp == (5, 5, 25, 50)
    game.bets = (10,)
    assert comparison.find_best(game, comparison.worth(game)) == (10, 80)
    assert (game.bets[0], game.bets[-1]) == (10, 80)


def test_a_bet_past_the_ramps_end_extends_it():
    game = Candidate(None, HI_LO, (10, 20))
    game.change_bet(3, 50)
    game.change_bet(0, 5)
    assert (game.bets, game.bet(9)) == ((5, 20, 20, 50), 50)
    assert even_ramp((10, 90)) == (10, 30, 50, 70, 90)


def test_a_game_is_run_with_its_own_count(comparing):
    _, comparison, game = comparing(count="ko")
    assert comparison.worth(game).plan.system.name == "ko"
