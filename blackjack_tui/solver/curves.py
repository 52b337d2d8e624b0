"""How the EVs of a cell's moves run with the true count, and where they cross.

Three whole games, at a low, a level and a high count, sketch every cell's curves at once. Only
where the sketch shows a change of move is the hand itself solved, and the curves bent to agree.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import compress
from typing import NamedTuple

import numpy as np

from blackjack_tui.engine.actions import Move
from blackjack_tui.solver.draws import Floats

_STEP, _WELL_PAST = 0.125, (0.55, 0.9)
_NEAR = 0.25
"""A crossing this near to a solved count is left to the sketch's slope, which is close enough."""
_CLOSE, _HOPELESS = 0.005, 0.05
"""How far a move's EV is sketched to lie behind the best."""

Evs = dict[Move, float]


class Turn(NamedTuple):
    below: Move
    above: Move
    crossing: float


class Curves:
    def __init__(self, sketch: Sequence[tuple[float, Evs]], reach: float) -> None:
        """A parabola for each move through its EVs at three true counts, out to `reach`."""
        moves = list(sketch[0][1])
        self.counts = np.arange(-reach, reach + _STEP, _STEP)
        known = np.vander([count for count, _ in sketch])
        evs = [[found[move] for move in moves] for _, found in sketch]
        curves = (np.vander(self.counts, 3) @ np.linalg.solve(known, evs)).T
        # Solving a split is slow, and most pairs never come near one.
        matters = (curves > _playing_on(moves, curves).max(axis=0) - _HOPELESS).any(axis=1)
        self._moves = tuple(compress(moves, matters))
        self._sketch: Floats = curves[matters]
        self._evs = self._sketch
        """[move, count]"""

    def refined(self, solve: Callable[[tuple[Move, ...], float], Evs]) -> list[Turn]:
        """Each change of best move, once the hand has been solved at or near every one."""
        if len(self._moves) == 1:
            return []
        misses: dict[float, list[float]] = {}
        while True:
            turns = list(self._turns())
            wanted = [*(turn.crossing for turn in turns), *self._close_ends()]
            far = (count for count in wanted if all(abs(count - n) > _NEAR for n in misses))
            if (count := next(far, None)) is None:
                return turns
            solved = solve(self._moves, count)
            misses[count] = [
                solved[move] - np.interp(count, self.counts, sketched)
                for move, sketched in zip(self._moves, self._sketch, strict=True)
            ]
            tried = sorted(misses)
            by_move = np.transpose([misses[count] for count in tried])
            self._evs = self._sketch + [np.interp(self.counts, tried, miss) for miss in by_move]

    def lead(self, below: Move, above: Move) -> Floats:
        """By how much the second move is the better, at each of `counts`."""
        lead: Floats = self._evs[self._moves.index(above)] - self._evs[self._moves.index(below)]
        return lead

    def surrenders(self) -> Floats:
        """1 at the counts where that is best, and 0 at the rest."""
        best = (self._moves[place] for place in self._evs.argmax(axis=0))
        return np.array([move is Move.SURRENDER for move in best], dtype=np.float64)

    def _close_ends(self) -> Iterator[float]:
        """The sketch is roughest at its ends, and for splits, so a close one there is solved.

        So are two counts past where splitting comes to be best. Splitting again then pays
        too, and its EV climbs faster than any parabola through the sketch.
        """
        if Move.SPLIT in self._moves:
            splits = self._evs.argmax(axis=0) == self._moves.index(Move.SPLIT)
            for end in (0, -1):
                *_, second, best = np.sort(self._evs[:, end])
                if best - second < _CLOSE:
                    yield float(self.counts[end])
                elif splits[end] and not splits[len(splits) // 2]:
                    yield from (float(share * self.counts[end]) for share in _WELL_PAST)

    def _turns(self) -> Iterator[Turn]:
        """Whether to surrender, and what to do otherwise, are separate questions."""
        best = _playing_on(self._moves, self._evs).argmax(axis=0)
        for place in np.flatnonzero(np.diff(best)):
            yield self._turn(place, self._moves[best[place]], self._moves[best[place + 1]])
        surrenders = self.surrenders()
        for place in np.flatnonzero(np.diff(surrenders)):
            if surrenders[place]:
                yield self._turn(place, Move.SURRENDER, self._moves[best[place + 1]])
            else:
                yield self._turn(place, self._moves[best[place]], Move.SURRENDER)

    def _turn(self, place: np.intp, below: Move, above: Move) -> Turn:
        start, end = self.lead(below, above)[place : place + 2]
        return Turn(below, above, float(self.counts[place] + _STEP * start / (start - end)))


def _playing_on(moves: Sequence[Move], evs: Floats) -> Floats:
    """The curves with surrender out of the running."""
    return np.where([[move is Move.SURRENDER] for move in moves], -np.inf, evs)
