"""EVs found by playing out every order of a tiny shoe through the game's own reducer.

Tables that look the same from the player's seat are played alike, so the hole card is not used.
"""

from collections import Counter, defaultdict
from fractions import Fraction

from blackjack_tui.engine.actions import STEP, Deal, Decide, Move
from blackjack_tui.engine.cards import card_of
from blackjack_tui.engine.legal import legal_moves
from blackjack_tui.engine.money import CHIP
from blackjack_tui.engine.reducer import reduce
from blackjack_tui.engine.state import Phase, new_table

BET = 10 * CHIP


def first_decision(rules, hand, up, unseen, phase=Phase.TURN):
    """The tables, as (chance, state, cards left), that look like this hand's first decision."""
    top = tuple(map(card_of, (hand[0], up, hand[1])))
    state = new_table(rules, 100 * BET, top)
    state = reduce(state._replace(view=state.view._replace(shoe_size=999)), Deal((BET,)))
    tables = [(Fraction(1), state, Counter(unseen))]
    while (view := tables[0][1].view).phase is not phase:
        if view.asking:
            tables = _moved(tables, Move.DECLINE)
        else:
            (tables,) = [
                t for seen, t in _stepped(tables).items() if seen.phase is not Phase.REVEAL
            ]
    return tables


def ev(tables, move, policy=legal_moves):
    """After `move`, each decision takes the best of the moves that `policy` gives for a view."""
    return _value(_moved(tables, move), policy) / sum(chance for chance, _, _ in tables) / BET


def _value(tables, policy):
    view = tables[0][1].view
    if view.phase is Phase.BETTING:
        return view.seats[0].net * sum(chance for chance, _, _ in tables)
    if view.asking:
        return max(_value(_moved(tables, move), policy) for move in policy(view))
    return sum(_value(alike, policy) for alike in _stepped(tables).values())


def _moved(tables, move):
    return [
        (p, reduce(state, Decide(move, state.view.decision)), left) for p, state, left in tables
    ]


def _stepped(tables):
    by_view = defaultdict(list)
    for chance, state, left in tables:
        try:
            following = [(chance, reduce(state, STEP), left)]
        except IndexError:  # The step wants a card that has not been chosen yet.
            assert left, "the shoe ran out"
            following = [
                (
                    chance * count / left.total(),
                    reduce(state._replace(shoe=(*state.shoe, card_of(value))), STEP),
                    left - Counter([value]),
                )
                for value, count in left.items()
            ]
        for table in following:
            by_view[table[1].view].append(table)
    return by_view
