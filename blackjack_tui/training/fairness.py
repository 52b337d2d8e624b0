"""What was dealt in recent rounds, beside what a fair shoe deals."""

from collections.abc import Sequence
from functools import cache
from itertools import count, groupby
from math import perm, prod
from typing import NamedTuple

from blackjack_tui.engine.cards import ACE, TEN, is_natural, remaining, total
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.state import Outcome, View

RECENT_ROUNDS = 1000
_TAIL = 0.025
"""A fair shoe falls outside the usual range this often on each side, at most."""
_ENDED_EARLY = (Outcome.BUST, Outcome.SURRENDER, Outcome.EVEN_MONEY)


class DealtCount(NamedTuple):
    dealt: int
    low: int
    high: int
    """A fair shoe deals from `low` to `high` at least 19 times in 20."""


class Fairness(NamedTuple):
    rounds: int
    your_blackjacks: DealtCount
    dealer_blackjacks: DealtCount
    dealer_busts: DealtCount
    losing_run: DealtCount


def fairness(rounds: Sequence[View]) -> Fairness:
    """Compare finished rounds, in the order played, with the chances from a full shoe."""
    yours = [
        (seat.hands[0].blackjack, _blackjack_chance(view.rules.decks))
        for view in rounds
        for seat in view.own
        if seat.hands
    ]
    # The dealer's second card is shown in every round, and more are drawn only for a waiting hand.
    dealers = [(is_natural(view.dealer), _blackjack_chance(view.rules.decks)) for view in rounds]
    busts = [
        (total(view.dealer).points > 21, bust_chance(view.rules, view.dealer[0].value))
        for view in rounds
        if _dealer_played_out(view)
    ]
    losses = [view.net < 0 for view in rounds]
    return Fairness(
        len(rounds), _count(yours), _count(dealers), _count(busts), _longest_run(losses)
    )


def _blackjack_chance(decks: int) -> float:
    shoe = [int(cards) for cards in remaining(decks)]
    return 2 * shoe[ACE - 1] * shoe[TEN - 1] / perm(sum(shoe), 2)


@cache
def bust_chance(rules: Rules, up: int) -> float:
    """How often the dealer busts from a full shoe, with this up card and no blackjack."""
    from blackjack_tui.solver.dealer import BUST, NATURAL, UP_CARD, dealer_hands

    shoe = [int(cards) for cards in remaining(rules.decks)]
    hands = dealer_hands(rules.hit_soft_17, up, sum(shoe))

    def chance(ending: int) -> float:
        block = hands.blocks[ending]
        drawn = zip(hands.counts[block].tolist(), hands.orders[block, 0].tolist(), strict=True)
        size = sum(shoe)
        ways = (n * prod(map(perm, shoe, cards)) / perm(size, sum(cards)) for cards, n in drawn)
        return float(sum(ways))

    return 1 - sum(map(chance, range(BUST))) / (chance(UP_CARD) - chance(NATURAL))


def _dealer_played_out(view: View) -> bool:
    return not is_natural(view.dealer) and any(
        not (hand.outcome in _ENDED_EARLY or hand.blackjack or hand.is_charlie(view.rules))
        for seat in view.seats
        for hand in seat.hands
    )


def _count(trials: Sequence[tuple[bool, float]]) -> DealtCount:
    """Each trial is whether the thing happened, and the chance that it would."""
    import numpy as np

    exactly = np.ones(1)
    for _, chance in trials:
        exactly = np.convolve(exactly, (1 - chance, chance))
    return _beside(sum(happened for happened, _ in trials), exactly.cumsum().tolist())


def _longest_run(losses: Sequence[bool]) -> DealtCount:
    """The longest run of losses, beside the longest if they came as often and at random."""
    longest = max((len(list(run)) for lost, run in groupby(losses) if lost), default=0)
    chance, at_most = sum(losses) / len(losses), []
    for length in count():
        at_most.append(_no_run_over(length, chance, len(losses)))
        if at_most[-1] >= 1 - _TAIL:
            break
    return _beside(longest, at_most)


def _no_run_over(length: int, chance: float, rounds: int) -> float:
    """The chance that no run of losses in so many rounds is longer than `length`."""
    too_long = chance ** (length + 1)
    clear = [1.0] * (length + 1) + [1 - too_long]
    while len(clear) <= rounds:
        # The first such run ends here, having begun just after a round that was not lost.
        clear.append(clear[-1] - clear[-length - 2] * (1 - chance) * too_long)
    return clear[rounds]


def _beside(dealt: int, at_most: Sequence[float]) -> DealtCount:
    """`at_most` has the chance of at most 0, at most 1, and so on."""
    low = sum(chance <= _TAIL for chance in at_most)
    high = sum(chance < 1 - _TAIL for chance in at_most)
    return DealtCount(dealt, low, high)
