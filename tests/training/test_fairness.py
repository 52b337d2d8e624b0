from itertools import product
from random import Random

import pytest

from blackjack_tui.engine.actions import STEP, Deal, Decide
from blackjack_tui.engine.cards import DECK
from blackjack_tui.engine.reducer import reduce
from blackjack_tui.engine.rules import HOUSE
from blackjack_tui.engine.state import Phase, new_table
from blackjack_tui.solver.views import analyse_view
from blackjack_tui.training.fairness import _no_run_over, bust_chance, fairness
from tests.support import play_rounds, posed


def endings(chart, rig=lambda shoe: shoe, rounds=600):
    rng, ended = Random(5), []
    for _ in range(rounds):
        shoe = tuple(rig(rng.sample(DECK * 6, 40)))
        state = reduce(new_table(HOUSE, 100_000, shoe + DECK * 5), Deal((1000,)))
        while (view := state.view).phase is not Phase.BETTING:
            state = reduce(state, Decide(chart.move(view), view.decision) if view.asking else STEP)
        ended.append(view)
    return ended


def unusual(found):
    counts = found._asdict().items()
    return {name for name, n in counts if name != "rounds" and not n.low <= n.dealt <= n.high}


def test_a_fair_shoe_is_within_every_range(cache):
    assert unusual(fairness(endings(cache.chart(HOUSE)))) == set()


def test_a_shoe_without_aces_is_caught(cache):
    rounds = endings(cache.chart(HOUSE), lambda shoe: [card for card in shoe if card.value != 1])
    assert {"your_blackjacks", "dealer_blackjacks"} <= unusual(fairness(rounds))


def test_a_dealer_who_draws_small_cards_is_caught(cache):
    rounds = endings(cache.chart(HOUSE), lambda s: s[:4] + [c for c in s[4:] if c.value < 7])
    assert "dealer_busts" in unusual(fairness(rounds))


def test_losses_that_come_together_are_caught(cache):
    rounds = sorted(endings(cache.chart(HOUSE), rounds=100), key=lambda view: view.net)
    assert "losing_run" in unusual(fairness(rounds))


@pytest.mark.parametrize("up", "26TA")
def test_the_chance_of_a_bust_is_the_solvers(up):
    view = posed("T 7", up)
    by_solver = analyse_view(view).dealer["bust"]
    assert bust_chance(HOUSE, view.dealer[0].value) == pytest.approx(by_solver, abs=0.004)


@pytest.mark.parametrize("length", range(5))
def test_the_chance_of_a_run_is_that_of_counting_every_case(length):
    cases = ["".join(case) for case in product("LLW", repeat=7)]
    clear = sum("L" * (length + 1) not in case for case in cases) / len(cases)
    assert _no_run_over(length, 2 / 3, 7) == pytest.approx(clear)


@pytest.mark.parametrize("rounds", [1, 3])
def test_stats_prints_it_from_the_first_round(sit, run, rounds):
    play_rounds(sit(), rounds)
    assert "Dealer's busts" in run("stats").out
