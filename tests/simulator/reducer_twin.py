"""The simulator's shoes, played again one action at a time through the reducer."""

from collections import defaultdict
from math import floor

import numpy as np

from blackjack_tui.counting.systems import Count, count_of
from blackjack_tui.engine.actions import STEP, Deal, Decide, Shuffle, Sit
from blackjack_tui.engine.cards import DECK
from blackjack_tui.engine.money import CHIP
from blackjack_tui.engine.reducer import reduce
from blackjack_tui.engine.shoe import out_of_cards, to_shuffle
from blackjack_tui.engine.state import Phase, new_table
from blackjack_tui.simulator.rounds import SimulatedCasino

GRAIN = {"exact": 1, "quarter": 13, "half": 26, "whole": 52}


def count_read(plan, view):
    running, unseen = count_of(plan.system, view).running, view.shoe_size - len(view.seen)
    grain = GRAIN[plan.decks_to or ("quarter" if plan.bets.rules.decks <= 2 else "half")]
    judged = grain * max(1, floor(unseen / grain + 0.5))
    return Count(running, judged / 52, running * 52 / judged if plan.system.balanced else None)


def reduced(plan, cards):
    """For each round of one shoe: the count before it, the hands, the result and the last view.

    `cards` goes on past the shoe with the order of any discards that were shuffled in.
    """
    rules, strategy = plan.bets.rules, plan.strategy
    place, used = min(plan.seat - 1, plan.bots), rules.decks * len(DECK)
    state = new_table(rules, 0, tuple(DECK[card] for card in cards[:used]))
    # A tray that still looks empty is left all the same, once a card has been dealt.
    leaves = plan.bets._replace(sit_out_below=plan.bets.leave_below).sits_out
    shut_out = False
    while not state.view.shuffle_due:
        count = count_read(plan, state.view)
        if state.view.seen and leaves(count):
            return
        hands = 0 if shut_out or plan.bets.sits_out(count) else plan.bets.bet_at(count.whole).hands
        shut_out = not hands and not rules.mid_shoe_entry
        spots = range(place, place + max(1, hands))
        bets = [CHIP] * (plan.bots + len(spots))
        if plan.bots and not hands:
            bets[place] = 0
        state = reduce(reduce(state, Sit(100 * CHIP, len(bets), spots)), Deal(tuple(bets)))
        while (view := state.view).phase is not Phase.BETTING:
            if view.asking and hands and view.seat in spots:
                action = Decide(
                    strategy.ruling(view, count_read(plan, view).whole)[0], view.decision
                )
            elif view.asking:
                action = Decide(strategy.chart.move(view), view.decision)
            elif out_of_cards(view):
                start, used = used, used + len(to_shuffle(state))
                action = Shuffle(tuple(DECK[card] for card in cards[start:used]))
            else:
                action = STEP
            state = reduce(state, action)
        playing = [seat for seat in view.seats if seat.hands]
        net = view.net if hands else playing[min(place, len(playing) - 1)].net
        yield count.whole, hands, net, view


def compare(plan, count, seed=1):
    """Asserts that both ways agree on `count` shoes, and returns each round's last view."""
    casino = SimulatedCasino(plan.game)
    shoes, readings = casino.shuffle(count, np.random.default_rng(seed)), casino.readings
    lowest, highest = plan.counts[0], plan.counts[-1]
    fast = defaultdict(list)
    for results in casino.play(shoes):
        for shoe, column, net, _ in zip(*results, strict=True):
            fast[shoe].append((*readings.columns[column], round(net * CHIP)))
    views = []
    for shoe in range(count):
        slow = list(reduced(plan, shoes.cards[:, shoe].tolist()))
        assert fast[shoe] == [(max(lowest, min(at, highest)), *rest) for at, *rest, _ in slow]
        assert shoes.walked[shoe] == (not slow[-1][-1].shuffle_due)
        views += [view for *_, view in slow]
    return views
