"""A game compiled to look-up tables."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.state import Phase, View
from blackjack_tui.simulator.game import Game
from blackjack_tui.simulator.hand_graph import CARDS, Done, HandGraph, Open, Parted
from blackjack_tui.simulator.showdown import Showdown


class _Answer(NamedTuple):
    """What one question leads to: a node or, for insurance, whether it is taken."""

    phase: Phase
    up: int
    node: int
    by_chart: int
    lowest: int
    changes: list[tuple[int, int]]
    """The move changes from each of these counts upwards."""


class Lookups:
    """Cards are numbered 0 for an ace to 9 for a ten. A level is a place in `counts`.

    The tables of decisions are [level][up card][node], with one more level for the chart alone.
    """

    def __init__(self, game: Game) -> None:
        graph = HandGraph(game.rules)
        answers = list(_answers(game, graph))
        unplayed = {start: graph.unplayed(start) for row in graph.starts for start in row}
        nodes = graph.nodes
        numbers = np.arange(len(nodes))

        indices = [count for answer in answers for count, _ in answer.changes]
        self.counts = range(
            min([game.counts[0], *(count - 1 for count in indices)]),
            max([game.counts[-1], *indices]) + 1,
        )
        self.chart_level = len(self.counts)

        self.size = len(nodes)
        self.starts = np.array(graph.starts)
        self.unplayed = np.array([unplayed.get(n, n) for n in range(self.size)])
        self.after_card = np.array([graph.after_card.get(n, [n] * 10) for n in range(self.size)])
        self.draws = np.array([isinstance(node, Open) for node in nodes])
        self.half = np.array([node.half if isinstance(node, Parted) else -1 for node in nodes])
        done = np.array([isinstance(node, Done) for node in nodes])
        self.end = np.where(done, done.cumsum() - 1, -1)
        """A finished hand's number in `showdown`."""
        self.showdown = Showdown(game.rules, [node for node in nodes if isinstance(node, Done)])

        self.turn = np.tile(numbers, (self.chart_level + 1, len(CARDS), 1))
        self.early = self.turn.copy()
        self.insures = np.zeros_like(self.turn)
        tables = {Phase.TURN: self.turn, Phase.OFFER: self.insures}
        for answer in answers:
            by_level = tables.get(answer.phase, self.early)[:, answer.up, answer.node]
            by_level[:] = answer.lowest
            for count, result in answer.changes:
                by_level[count - self.counts[0] :] = result
            by_level[self.chart_level] = answer.by_chart


def _answers(game: Game, graph: HandGraph) -> Iterator[_Answer]:
    blackjack = graph.starts[0][-1]
    for number, node in enumerate(graph.nodes):  # It grows as moves lead to new hands.
        if isinstance(node, Open) and node.asked:
            hand, hands = node.hand, node.hands
        elif isinstance(node, Done) and number == blackjack:
            hand, hands = node.hand, 1
        else:
            continue
        for up in CARDS:
            for view in graph.questions(hand, hands, up):
                yield _answer(game, graph, number, view)


def _answer(game: Game, graph: HandGraph, node: int, view: View) -> _Answer:
    def result(move: Move) -> int:
        # Even money pays exactly what an insured blackjack does.
        if view.phase is Phase.OFFER:
            return move is not Move.DECLINE
        return node if move is Move.DECLINE else graph.after_move(node, move, view)

    by_chart = lowest = result(game.chart.move(view))
    if indices := sorted(set(game.indices(view))):
        lowest = result(game.move(view, indices[0] - 1))
    changes = [(count, result(game.move(view, count))) for count in indices]
    return _Answer(view.phase, view.dealer[0].value - 1, node, by_chart, lowest, changes)
