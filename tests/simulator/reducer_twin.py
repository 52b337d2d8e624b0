"""The simulator's shoes, played again one action at a time through the reducer."""

from collections import defaultdict
from math import floor

import numpy as np

from blackjack_tui.counting.systems import count_of
from blackjack_tui.engine.actions import STEP, Deal, Decide, Shuffle, Sit
from blackjack_tui.engine.cards import DECK
from blackjack_tui.engine.money import CHIP
from blackjack_tui.engine.reducer import reduce
from blackjack_tui.engine.shoe import out_of_cards, to_shuffle
from blackjack_tui.engine.state import Phase, new_table
from blackjack_tui.simulator.rounds import Casino

GRAIN = {"exact": 1, "half": 26, "whole": 52}


def count_read(plan, view):
    count = count_of(plan.system, view)
    if not plan.system.balanced:
        return count.whole
    grain, unseen = GRAIN[plan.decks_to], view.shoe_size - len(view.seen)
    return floor(count.running * 52 / (grain * max(1, floor(unseen / grain + 0.5))))


def reduced(plan, cards):
    """The count before each round of one shoe, its result, and the table as it ended.

    `cards` goes on past the shoe with the order of any discards that were shuffled in.
    """
    rules, strategy = plan.strategy.terms.rules, plan.strategy
    place, used = min(plan.seat - 1, plan.bots), rules.decks * len(DECK)
    state = new_table(rules, (), tuple(DECK[card] for card in cards[:used]))
    while not state.view.shuffle_due:
        count = count_read(plan, state.view)
        watching = plan.plays_from is not None and count < plan.plays_from
        bets = [0 if watching and plan.bots and n == place else CHIP for n in range(plan.bots + 1)]
        state = reduce(reduce(state, Sit((100 * CHIP,) * len(bets))), Deal(tuple(bets)))
        while (view := state.view).phase is not Phase.BETTING:
            if view.asking and view.seat == place and not watching:
                action = Decide(strategy.ruling(view, count_read(plan, view))[0], view.decision)
            elif view.asking:
                action = Decide(strategy.chart.move(view), view.decision)
            elif out_of_cards(view):
                start, used = used, used + len(to_shuffle(state))
                action = Shuffle(tuple(DECK[card] for card in cards[start:used]))
            else:
                action = STEP
            state = reduce(state, action)
        playing = [seat for seat in view.seats if seat.hands]
        yield count, playing[min(place, len(playing) - 1)].net, view


def compare(plan, count, seed=1):
    """Asserts that both ways agree on `count` shoes, and returns each round's last view."""
    casino = Casino(plan.game)
    shoes, counts = casino.shuffle(count, np.random.default_rng(seed)), casino.lookups.counts
    fast = defaultdict(list)
    for results in casino.play(shoes):
        for shoe, level, net, _ in zip(*results, strict=True):
            fast[shoe].append((counts[level], round(net * CHIP)))
    views = []
    for shoe in range(count):
        slow = list(reduced(plan, shoes.cards[:, shoe].tolist()))
        assert fast[shoe] == [(max(counts[0], min(at, counts[-1])), net) for at, net, _ in slow]
        views += [view for *_, view in slow]
    return views
