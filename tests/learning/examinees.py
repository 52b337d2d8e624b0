"""Scripted players for the exam. Each habit is written from the hand, not from the exam's list."""

from random import Random
from statistics import fmean

from blackjack_tui.engine.actions import Move
from blackjack_tui.learning.chart_items import ChartQuestions, spots_for
from blackjack_tui.learning.exam_paper import Paper
from blackjack_tui.learning.hands import HandForm, moves_in
from blackjack_tui.readers.rules import parse_rules
from blackjack_tui.solver.chart import UP_CARDS
from blackjack_tui.solver.chart_price import price

HIT, STAND, DOUBLE, SPLIT = Move.HIT, Move.STAND, Move.DOUBLE, Move.SPLIT
LOW, HIGH, STIFF = UP_CARDS[:5], UP_CARDS[5:], range(12, 17)


def always(move, section, numbers, ups=UP_CARDS, forms=(HandForm.FIRST, HandForm.LATER)):
    def habit(case, right, evs):
        row, up = case.spot
        holds = row.section == section and row.number in numbers and up in ups
        return move if holds and case.form in forms else right

    return habit


def never(move, section=None, numbers=range(22), ups=UP_CARDS):
    def habit(case, right, evs):
        row, up = case.spot
        holds = section in (None, row.section) and row.number in numbers and up in ups
        plain = next((other for other in evs if other in (HIT, STAND)), right)
        return plain if holds and right is move else right

    return habit


HABITS = {
    **{f"stands on stiffs v {up}": always(STAND, "hard", STIFF, [up]) for up in HIGH},
    **{f"stands on 14-16 v {up}": always(STAND, "hard", [14, 15, 16], [up]) for up in HIGH},
    **{f"stands on 15-16 v {up}": always(STAND, "hard", [15, 16], [up]) for up in HIGH},
    **{f"stands on 12-13 v {up}": always(STAND, "hard", [12, 13], [up]) for up in HIGH},
    **{
        f"stands on {form.name.lower()} stiffs v {up}": always(STAND, "hard", STIFF, [up], [form])
        for up in HIGH
        for form in (HandForm.FIRST, HandForm.LATER)
    },
    **{f"hits stiffs v {up}": always(HIT, "hard", STIFF, [up]) for up in LOW},
    **{f"hits 12-14 v {up}": always(HIT, "hard", [12, 13, 14], [up]) for up in LOW},
    **{f"stands on {n}": always(STAND, "hard", [n]) for n in (11, *STIFF)},
    **{f"stands on {n} v 10": always(STAND, "hard", [n], [10]) for n in STIFF},
    **{f"hits {n}": always(HIT, "hard", [n]) for n in range(9, 19)},
    **{f"doubles {n}": always(DOUBLE, "hard", [n]) for n in range(7, 14)},
    **{f"surrenders {n}": always(Move.SURRENDER, "hard", [n], HIGH) for n in range(12, 18)},
    **{f"surrenders stiffs v {up}": always(Move.SURRENDER, "hard", STIFF, [up]) for up in HIGH},
    **{f"stands on soft {n}": always(STAND, "soft", [n]) for n in range(13, 19)},
    **{f"hits soft {n}": always(HIT, "soft", [n]) for n in (18, 19, 20)},
    **{f"splits {n}s": always(SPLIT, "pair", [n]) for n in (4, 5, 6, 7, 9, 10)},
    **{f"never splits {n}s": never(SPLIT, "pair", [n]) for n in (1, 8)},
    **{f"splits tens v {up}": always(SPLIT, "pair", [10], [up]) for up in (5, 6)},
    "splits tens v 5 or 6": always(SPLIT, "pair", [10], [5, 6]),
    "splits tens v low": always(SPLIT, "pair", [10], LOW),
    "never splits v high": never(SPLIT, ups=HIGH),
    "never splits": never(SPLIT),
    "never doubles": never(DOUBLE),
    "never doubles v high": never(DOUBLE, ups=HIGH),
    "never doubles 11 v high": never(DOUBLE, "hard", [11], HIGH),
    "never doubles 10 v low": never(DOUBLE, "hard", [10], LOW),
    "doubles 10 v 10 or ace": always(DOUBLE, "hard", [10], [10, 1]),
    "doubles 9 v high": always(DOUBLE, "hard", [9], HIGH),
    "doubles 12 v low": always(DOUBLE, "hard", [12], LOW),
    "doubles every soft hand": always(DOUBLE, "soft", range(13, 19)),
    "always insures": always(Move.INSURE, "insurance", [0]),
    "hits 17 v 10": always(HIT, "hard", [17], [10]),
    "hits 17 v high": always(HIT, "hard", [17], HIGH),
    "hits stiffs v 2 or 3": always(HIT, "hard", STIFF, [2, 3]),
    "stands on long stiffs": always(STAND, "hard", STIFF, forms=[HandForm.LATER]),
    "stands on long 15-16": always(STAND, "hard", [15, 16], forms=[HandForm.LATER]),
    "hits long stiffs": always(HIT, "hard", STIFF, forms=[HandForm.LATER]),
    "stands on long soft hands": always(STAND, "soft", range(13, 19), forms=[HandForm.LATER]),
    "stands on soft 13-17 v low": always(STAND, "soft", range(13, 18), LOW),
    "stands on soft 17-18": always(STAND, "soft", [17, 18]),
    "never busts": always(STAND, "hard", STIFF),
    "copies the dealer": always(HIT, "hard", range(17)),
}


def move_in(items, case, habit=None, slips=0.0, rng=None):
    right, legal = Move(items.cases[case].answer), moves_in(items.rules, *case)
    if slips and rng.random() < slips:
        return rng.choice([move for move in legal if move is not right])
    move = habit(case, right, items.chart.cells[case.spot].evs) if habit else right
    return move if move in legal else right


def wrong_in(items, habit):
    moves = {case: move_in(items, case, habit) for case in items.cases}
    return {case: move for case, move in moves.items() if move != items.cases[case].answer}


def exact_cost(items, habit):
    """By the solver's own price for the chart that the habit makes."""
    chart, wrong = items.chart, wrong_in(items, habit)

    def cell(spot, form):
        was = chart.cells[spot]
        return was._replace(evs={wrong.get((spot, form), was.move(was.evs)): 0.0} | was.evs)

    if Move.INSURE in wrong.values():
        ((case, _),) = wrong.items()
        offer = chart.cells[case.spot]
        return offer.first * (offer.evs[Move.DECLINE] - offer.evs[Move.INSURE])
    spots = {spot for spot, _ in wrong}
    cells = chart.cells | {spot: cell(spot, HandForm.FIRST) for spot in spots}
    longer = {spot: dict.fromkeys(range(3, 22), cell(spot, HandForm.LATER)) for spot in spots}
    played = chart._replace(cells=cells, by_cards=longer)
    return chart.player_ev - price(items.rules, played, played).player_ev


def sit_paper(paper, seed, habit=None, slips=0.0):
    """The paper's hands are drawn already."""
    rng = Random(seed)
    while not paper.finished:
        case = paper.next_case(rng)
        paper = paper.with_answer(case, move_in(paper.items, case, habit, slips, rng))
    return paper


def items_at(table, cache):
    rules = parse_rules(table)
    return ChartQuestions(rules, cache.chart(rules), spots_for(cache.chart(rules)))


def papers(items, size, count, rng):
    blank = Paper.blank(items, size)
    return [blank.draw(rng) for _ in range(count)]


def costly_habits(items):
    """Those that cost 0.15% of the bet or more at this table."""
    faulty = {name: habit for name, habit in HABITS.items() if wrong_in(items, habit)}
    return {name: habit for name, habit in faulty.items() if exact_cost(items, habit) >= 0.0015}


def passed(drawn, slips):
    """The share of sittings, five to a paper, that a player who slips at random passes."""
    sat = [sit_paper(paper, seed, slips=slips) for seed, paper in enumerate(drawn * 5)]
    return fmean(paper.passes for paper in sat)


def caught(drawn, habit):
    """The share of papers that fail a habit, and name a pattern in which it goes wrong."""
    items = drawn[0].items
    broken = set(map(items.pattern_of, wrong_in(items, habit)))
    sat = [sit_paper(paper, seed, habit) for seed, paper in enumerate(drawn)]
    return fmean(not paper.passes and paper.to_mend()[0] in broken for paper in sat)
