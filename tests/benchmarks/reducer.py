"""The speed of reading rules and of the reducer, and a long run against the solver's edge."""

import time
from functools import cache
from math import sqrt
from multiprocessing import Pool
from random import Random
from statistics import fmean, median

from blackjack_tui.engine.actions import STEP, Deal, Decide, Move, Shuffle
from blackjack_tui.engine.cards import DECK, card_of, remaining, total
from blackjack_tui.engine.legal import legal_moves
from blackjack_tui.engine.money import CHIP
from blackjack_tui.engine.reducer import reduce
from blackjack_tui.engine.rules import HOUSE
from blackjack_tui.engine.state import Phase, new_table
from blackjack_tui.readers.rules import LONGEST, parse_rules
from blackjack_tui.solver.decision import analyse
from blackjack_tui.solver.whole_game import WholeGame
from tests.benchmarks.measure import report

SHOE = DECK * HOUSE.decks
BATCHES, BATCH = 40, 100_000


def play_round(state, choose):
    state = reduce(state, Deal((CHIP,)))
    while (view := state.view).phase is not Phase.BETTING:
        state = reduce(state, Decide(choose(view), view.decision) if view.asking else STEP)
    return state


def like_the_dealer(view):
    if view.phase is Phase.OFFER:
        return Move.DECLINE
    return Move.HIT if total(view.active.cards).points < 17 else Move.STAND


def rounds_a_second(rng, rounds=10_000):
    state, start = (
        new_table(HOUSE, 10**9, tuple(rng.sample(SHOE, len(SHOE)))),
        time.perf_counter(),
    )
    for _ in range(rounds):
        if state.view.shuffle_due:
            state = reduce(state, Shuffle(tuple(rng.sample(SHOE, len(SHOE)))))
        state = play_round(state, like_the_dealer)
    return rounds / (time.perf_counter() - start)


@cache
def best(hand, up, split_from, moves):
    unseen = remaining(HOUSE.decks, map(card_of, (*hand, up, *split_from)))
    return analyse(HOUSE, hand, up, unseen, moves, 1 + len(split_from)).best


def perfectly(view):
    if view.phase is Phase.OFFER:
        return Move.DECLINE
    hand = view.active
    values = tuple(sorted(card.value for card in hand.cards))
    split_from = (hand.cards[0].value,) * hand.split
    return best(values, view.dealer[0].value, split_from, legal_moves(view))


def batch(seed):
    """The mean result and mean square of rounds off the top of a fresh shoe."""
    rng = Random(seed)
    tables = (new_table(HOUSE, 99 * CHIP, tuple(rng.sample(SHOE, 50))) for _ in range(BATCH))
    nets = [play_round(table, perfectly).view.seats[0].net / CHIP for table in tables]
    return fmean(nets), fmean(net * net for net in nets)


def reading_time(length):
    """Milliseconds to read so many characters of rules, each a phrase of its own."""
    start = time.process_time()
    parse_rules("h17," * (length // 4))
    return 1000 * (time.process_time() - start)


def main(scratch):
    quarter, whole = (min(map(reading_time, [n] * 5)) for n in (LONGEST // 4, LONGEST))
    report(f"reading {LONGEST:,} characters of rules", whole, "ms")
    report("the same, against a quarter of the text", whole / quarter, "x", 5)
    speed = median(rounds_a_second(Random(seed)) for seed in range(7))
    report("rounds a second, shuffles included", speed, least=10_000)
    with Pool() as pool:
        mean, square = map(fmean, zip(*pool.map(batch, range(BATCHES)), strict=True))
    error = sqrt((square - mean**2) / (BATCHES * BATCH))
    exact = WholeGame(HOUSE, remaining(HOUSE.decks)).player_ev()
    report("the solver's EV", 100 * exact, "%")
    report(f"{BATCHES * BATCH:,} rounds (± {error:.3%})", 100 * mean, "%")
    report("standard errors apart", abs(mean - exact) / error, most=3)
