"""The ramp with the highest SCORE inside a spread."""

from collections.abc import Callable, Iterable
from itertools import pairwise, repeat
from typing import NamedTuple

from blackjack_tui.simulator.pricing import AtCount

_CHIPS = (5000, 1000, 500, 100, 50, 25, 10, 5)
_ENOUGH_SIZES = 6


class _Steps(NamedTuple):
    """Neighbouring steps of the ramp that take the same bet, and their part in a round."""

    steps: int
    win: float
    mean_square: float

    @property
    def kelly(self) -> float:
        return self.win / self.mean_square

    def joined(self, other: "_Steps") -> "_Steps":
        return _Steps(
            self.steps + other.steps, self.win + other.win, self.mean_square + other.mean_square
        )


def makeable_bets(low: int, high: int) -> list[int]:
    """Both ends, and between them whole stacks of the largest chip that leaves room to choose."""
    chips = [chip for chip in _CHIPS if low % chip == 0] or [1]
    chip = next((chip for chip in chips if (high - low) // chip >= _ENOUGH_SIZES), chips[-1])
    bets = [low]
    while bets[-1] < high:
        # Nobody counts out 437 in single chips: the larger the bet, the larger the chip.
        size = max([chip, *(c for c in _CHIPS if c * 10 <= bets[-1] and c % chip == 0)])
        bets.append(min(high, (bets[-1] // size + 1) * size))
    return bets


def best_bets(
    by_count: Iterable[AtCount], step_at: Callable[[int], int], steps: int, low: int, high: int
) -> tuple[int, ...]:
    """The bets for a ramp's steps. They never fall as the count rises.

    The best bets are in proportion to advantage over mean square, as nearly as the chips allow, so
    only the scale is unknown. Every scale at which some bet changes is tried. Where no ramp wins,
    this is the one that loses least.
    """
    pools, sizes = _rising(by_count, step_at, steps), makeable_bets(low, high)
    raises = sorted(
        ((smaller + larger) / pool.kelly, number, larger)
        for number, pool in enumerate(pools)
        if pool.win > 0
        for smaller, larger in pairwise(sizes)
    )
    bets = [low] * len(pools)
    best = _merit(pools, bets), tuple(bets)
    for _, number, bet in raises:
        bets[number] = bet
        if (merit := _merit(pools, bets)) > best[0]:
            best = merit, tuple(bets)
    ramp = [bet for pool, bet in zip(pools, best[1], strict=True) for _ in range(pool.steps)]
    return tuple(ramp[: ramp.index(ramp[-1]) + 1])


def _merit(pools: list[_Steps], bets: list[int]) -> float:
    win = sum(pool.win * bet for pool, bet in zip(pools, bets, strict=True))
    mean_square = sum(pool.mean_square * bet**2 for pool, bet in zip(pools, bets, strict=True))
    # The margin keeps rounding from preferring 20-40 to 10-20.
    return round(win**2 / mean_square, 15) if win > 0 else win


def _rising(by_count: Iterable[AtCount], step_at: Callable[[int], int], steps: int) -> list[_Steps]:
    """Pool each step that is no better than the one before it, or that never comes up."""
    wins, squares = [0.0] * steps, [0.0] * steps
    for row in by_count:
        wins[step_at(row.at)] += row.frequency * row.advantage
        squares[step_at(row.at)] += row.frequency * row.mean_square
    # The steps that are sat out keep the smallest bet.
    unplayed = next((step for step, square in enumerate(squares) if square), steps)
    pools: list[_Steps] = []
    for pool in map(_Steps, repeat(1), wins[unplayed:], squares[unplayed:]):
        while pools and pool.win * pools[-1].mean_square <= pools[-1].win * pool.mean_square:
            pool = pool.joined(pools.pop())
        pools.append(pool)
    return [_Steps(unplayed, 0, 0), *pools]
