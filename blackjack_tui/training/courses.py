"""What the strategy drill teaches: the chart."""

from collections.abc import Collection
from random import Random
from typing import NamedTuple, Protocol

from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.state import View
from blackjack_tui.solver.chart import INSURANCE, SPOTS, Cell, Chart, Spot
from blackjack_tui.solver.index_plays import IndexPlay
from blackjack_tui.solver.rows import Section
from blackjack_tui.training.patterns import likely_cost
from blackjack_tui.training.questions import Form, deal_hand, forms_of, moves_in
from blackjack_tui.training.schedule import Item


class Question(NamedTuple):
    item: Item
    view: View
    answer: Move
    play: IndexPlay | None = None
    true_count: int = 0


class Course(Protocol):
    worth: dict[Item, float]

    def ask(self, item: Item, rng: Random) -> Question: ...


def spots_for(chart: Chart, topics: Collection[str] = ()) -> list[Spot]:
    """The cells that belong to any of `topics`; with none, every cell."""

    def belongs(spot: Spot) -> bool:
        surrenders = next(iter(chart.cells[spot].evs)) is Move.SURRENDER
        topic = spot.section.replace("pair", "pairs")
        return not topics or topic in topics or (surrenders and "surrender" in topics)

    return list(filter(belongs, [*SPOTS, INSURANCE]))


class StrategyCourse:
    """One item for each answer that a cell has: `Dh` is a double, and a hit when it cannot be."""

    def __init__(self, rules: Rules, chart: Chart, spots: Collection[Spot]) -> None:
        self.rules, self.chart = rules, chart
        self.worth: dict[Item, float] = {}
        self._forms: dict[Item, list[Form]] = {}
        for spot in spots:
            cell = chart.cells[spot]
            for form in forms_of(spot):
                if form is Form.SPLIT and (cell.code[0] != "R" or rules.max_hands == 2):
                    continue
                legal = moves_in(rules, spot.row, form)
                if spot.section is Section.PAIR and Move.SPLIT not in legal:
                    continue
                item = Item(spot, cell.move(legal))
                self._forms.setdefault(item, []).append(form)
                often = {Form.FIRST: cell.first, Form.LATER: cell.later}.get(form, 0.0)
                self.worth[item] = self.worth.get(item, 0.0) + often * likely_cost(
                    spot, cell, legal
                )

    def ask(self, item: Item, rng: Random) -> Question:
        forms = self._forms[item]
        form = rng.choices(forms, [2 if form is Form.FIRST else 1 for form in forms])[0]
        view = deal_hand(self.rules, self.chart, item.spot, form, rng)
        return Question(item, view, self.chart.move(view))

    def exam(self, rng: Random) -> list[Question]:
        """Every cell once, as a first decision wherever it can be one."""
        questions: dict[Spot, Question] = {}
        for item, forms in self._forms.items():
            if item.spot not in questions:
                view = deal_hand(self.rules, self.chart, item.spot, forms[0], rng)
                questions[item.spot] = Question(item, view, self.chart.move(view))
        return rng.sample(list(questions.values()), len(questions))


def added_edge(cell: Cell, given: Move) -> float:
    """What always answering `given` in this cell takes from the EV of a round."""
    loss = cell.first * (max(cell.evs.values()) - cell.evs[given])
    if given in (Move.HIT, Move.STAND):
        loss += cell.later * (max(cell.evs[Move.HIT], cell.evs[Move.STAND]) - cell.evs[given])
    return loss
