from functools import cache
from itertools import product
from math import isfinite
from random import Random

import pytest

from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.cards import VALUES, card_of
from blackjack_tui.engine.legal import legal_moves, plays_open
from blackjack_tui.engine.state import Hand, Phase, pose
from blackjack_tui.errors import UserError
from blackjack_tui.readers.rules import parse_rules
from blackjack_tui.solver.decision import analyse
from blackjack_tui.solver.results import early_answers
from blackjack_tui.solver.whole_game import WholeGame
from tests.solver.brute_force import ev, first_decision

TABLES = ["S17 LS", "H17 D9", "S17 ENHC", "H17 ENHC"]
RARER = ["OBO", "ES10 ENHC", "ES10 OBO", "D3", "D3 D8 ENHC", "5CC", "5CC D3 ENHC", "5CC OBO H17"]


def counts(values):
    return tuple(values.count(value) for value in VALUES)


@pytest.mark.parametrize("table", TABLES + RARER)
@pytest.mark.parametrize(
    ("hand", "up", "unseen"),
    [
        ((10, 6), 10, [1, 1, 2, 5, 6, 9, 10, 10]),
        ((1, 6), 1, [1, 4, 5, 6, 9, 10, 10, 10]),
        ((5, 6), 10, [1, 3, 6, 7, 10, 10, 10]),
        ((7, 2), 6, [1, 1, 5, 8, 9, 10, 10]),
        ((9, 4), 1, [2, 3, 5, 6, 6, 7, 9]),
        ((4, 6), 10, [3, 5, 7, 8, 10, 10]),
        ((2, 3), 10, [1, 2, 4, 5, 10, 10, 10]),
    ],
    ids=str,
)
def test_brute_force_gives_the_solvers_evs(table, hand, up, unseen):
    rules = parse_rules(table)
    tables = first_decision(rules, hand, up, unseen)
    moves = legal_moves(tables[0][1].view)
    wanted = {move: float(ev(tables, move)) for move in moves}
    assert analyse(rules, hand, up, counts(unseen), moves).evs == pytest.approx(wanted, abs=1e-12)


@pytest.mark.parametrize(
    ("table", "pair", "up", "unseen"),
    [
        ("SP2", 8, 10, [1, 3, 3, 8, 9, 9] + [10] * 6),
        ("SP3 ENHC", 8, 10, [1, 3, 8, 8] + [10] * 9),
        ("SP3 H17 NDAS", 9, 1, [6, 6, 9, 9] + [10] * 9),
        ("SP4", 8, 6, [3, 8, 8, 8] + [10] * 12),
        ("SP4 RSA", 1, 10, [1, 1, 1, 7, 7] + [10] * 12),
        ("SP3 RSA HSA", 1, 6, [1, 1, 5, 5] + [10] * 12),
        ("SP4 NRSA ENHC", 1, 1, [1, 8, 8] + [10] * 6),
        ("SP3 OBO", 8, 10, [1, 3, 6, 8] + [10] * 9),
        ("SP3 D3", 4, 6, [3, 4, 4] + [10] * 11),
        ("SP2 D3 NDAS", 4, 6, [3, 3, 4] + [10] * 9),
        ("SP2 5CC", 2, 10, [2, 3, 4, 5] + [10] * 8),
    ],
)
def test_brute_force_gives_the_solvers_split(table, pair, up, unseen):
    rules = parse_rules(table)

    @cache
    def by_own_cards(drawn, legal):
        # The fixed strategy: the best play for a hand that knows only that its pair was split.
        left = counts(unseen)
        left = tuple(n - drawn.count(value) for value, n in zip(VALUES, left, strict=True))
        return analyse(rules, (pair, *drawn), up, left, legal, hands=2).best

    def policy(resplit):
        def moves(view):
            legal = legal_moves(view)
            if resplit and Move.SPLIT in legal:
                return [Move.SPLIT]
            drawn = tuple(card.value for card in view.active.cards[1:])
            return [by_own_cards(drawn, tuple(m for m in legal if m is not Move.SPLIT))]

        return moves

    tables = first_decision(rules, (pair, pair), up, unseen)
    wanted = max(ev(tables, Move.SPLIT, policy(resplit)) for resplit in (False, True))
    found = analyse(rules, (pair, pair), up, counts(unseen), legal_moves(tables[0][1].view))
    assert found.evs[Move.SPLIT] == pytest.approx(float(wanted), abs=1e-12)


@pytest.mark.parametrize(
    ("table", "up"), [("ES", 1), ("ES", 10), ("ES10 LS", 10), ("ES ENHC", 1), ("ES OBO 5CC", 1)]
)
@pytest.mark.parametrize("hand", [(10, 4), (6, 5)], ids=str)
def test_brute_force_gives_the_worth_of_early_surrender(table, up, hand):
    rules, unseen = parse_rules(table), [1, 2, 5, 7, 9, 10, 10]
    tables = first_decision(rules, hand, up, unseen, Phase.EARLY)

    def uninsured(view):
        return [move for move in legal_moves(view) if move is not Move.INSURE]

    wanted = {move: float(ev(tables, move, uninsured)) for move in (Move.SURRENDER, Move.DECLINE)}
    view = tables[0][1].view
    assert early_answers(
        analyse(rules, hand, up, counts(unseen), plays_open(view)).evs
    ) == pytest.approx(wanted, abs=1e-12)


@pytest.mark.parametrize("table", ["ES", "ES10 LS 7:5", "ES10 OBO", "ES ENHC 2:1", "5CC D3 D11"])
def test_the_whole_game_is_the_sum_of_its_first_decisions(table):
    """The two ways into the solver agree, and brute force has checked the other one."""
    rules, shoe = parse_rules(table), (5, 0, 0, 4, 0, 5, 0, 0, 0, 16)
    values, wanted = [value for value in VALUES if shoe[value - 1]], 0.0
    for first, second, up in product(values, repeat=3):
        left, chance = list(shoe), 1.0
        for value in (first, second, up):
            chance *= left[value - 1] / sum(left)
            left[value - 1] -= 1
        view = pose(rules, Hand((card_of(first), card_of(second)), 100), card_of(up))
        found = analyse(rules, (first, second), up, tuple(left), legal_moves(view))
        best = max(found.evs.values())
        blackjack = left[{1: 10, 10: 1}[up] - 1] / sum(left) if up in (1, 10) else 0
        if not found.dealer["blackjack"]:
            best = (1 - blackjack) * best - blackjack * (not view.active.blackjack)
        wanted += chance * best
    assert WholeGame(rules, shoe).player_ev() == pytest.approx(wanted, abs=1e-12)


def test_any_few_cards_get_the_right_answer_or_a_refusal():
    rng, answered, refused = Random(1), 0, 0
    for _ in range(150):
        rules = parse_rules(rng.choice(TABLES))
        hand, up = (10, rng.randint(2, 9)), rng.choice(VALUES)
        unseen = rng.choices([*VALUES, 10, 10], k=rng.randint(0, 5))
        try:
            found = analyse(rules, hand, up, counts(unseen), (Move.HIT, Move.STAND))
        except UserError:
            refused += 1
            continue
        answered += 1
        tables = first_decision(rules, hand, up, unseen)
        assert found.evs == pytest.approx({m: float(ev(tables, m)) for m in found.evs}, abs=1e-12)
    assert min(answered, refused) > 30


@pytest.mark.parametrize("shoe", [(24,) * 9 + (0,), (0,) + (24,) * 8 + (96,), (0,) * 8 + (24, 96)])
def test_a_shoe_that_lacks_some_values_has_an_edge(shoe):
    assert isfinite(WholeGame(parse_rules("house"), shoe).player_ev())


def test_a_shoe_of_tens_always_pushes():
    assert WholeGame(parse_rules("house"), (0,) * 9 + (96,)).player_ev() == pytest.approx(0)


def test_a_certain_blackjack_is_refused():
    with pytest.raises(UserError, match="certain_blackjack"):
        analyse(parse_rules("house"), (9, 7), 1, counts([10] * 9), (Move.HIT, Move.STAND))
