"""Random rules, and random legal play at them."""

from random import Random

from hypothesis import strategies as st

from blackjack_tui.engine.actions import STEP, Deal, Decide, Move, Shuffle, Sit, TimeOut
from blackjack_tui.engine.cards import DECK
from blackjack_tui.engine.legal import legal_moves
from blackjack_tui.engine.money import CHIP, MAX_SPOTS
from blackjack_tui.engine.reducer import reduce
from blackjack_tui.engine.rules import CHOICES, CSM, Rules, with_rule
from blackjack_tui.engine.shoe import out_of_cards, to_shuffle
from blackjack_tui.engine.state import Phase, new_table

LONGEST_ROUND = 600

_VALUES = {
    **CHOICES,
    "decks": [1, 1, 1, 2, 6, 8],
    "penetration": [90.0, CSM, 50.0, 66.67, 75.0],
}
tables = st.builds(
    Rules, **{field: st.sampled_from(values) for field, values in _VALUES.items()}
).map(lambda rules: with_rule(rules, "surrender", rules.surrender))


@st.composite
def seatings(draw):
    bots, spots = draw(st.integers(0, 4)), draw(st.integers(1, MAX_SPOTS))
    place, chips = draw(st.integers(0, bots)), draw(st.sampled_from([1000, 31, 12]))
    return Sit(chips * CHIP, bots + spots, range(place, place + spots))


games = st.tuples(tables, seatings(), st.integers(0, 2**32))


def steps(rules, seating, seed, rounds=10):
    """Yields each state with the action taken and the state that follows."""
    rng = Random(seed)

    def shuffled(cards):
        order = rng.sample(cards, len(cards))
        # Half the shoes come in runs of like cards, for splits and long hands.
        return tuple(sorted(order, key=lambda c: c.value + rng.random() * 3) if seed % 2 else order)

    state = reduce(new_table(rules, 0, shuffled(DECK * rules.decks)), seating)
    for _ in range(rounds * LONGEST_ROUND):
        view = state.view
        betting = view.phase is Phase.BETTING
        if view.shuffle_due if betting else out_of_cards(view):
            action = Shuffle(shuffled(to_shuffle(state)))
        elif betting:
            bets = [rng.choice([0, 1, 5, 9]) * CHIP for _ in view.seats]
            if not rounds or view.chips < CHIP:
                return
            if not any(bets) or sum(bets[spot] for spot in view.spots) > view.chips:
                continue
            action, rounds = Deal(tuple(bets)), rounds - 1
        elif view.asking:
            legal = legal_moves(view)
            move = rng.choice([None, *legal, *[Move.SPLIT] * 6 * (Move.SPLIT in legal)])
            action = Decide(move, view.decision) if move else TimeOut(view.decision)
        else:
            action = STEP
        before, state = state, reduce(state, action)
        yield before, action, state
    raise AssertionError("a round did not end")
