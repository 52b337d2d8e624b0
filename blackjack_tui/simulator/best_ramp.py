"""The best ramp inside a spread: the one with the highest SCORE, or that wins most for a risk."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from blackjack_tui.counting.plan import Bet, Ramp
from blackjack_tui.simulator.pricing import AtCount, WinRate

_CHIPS = (5000, 1000, 500, 100, 50, 25, 10, 5)
_ENOUGH_SIZES = 6
_CORRELATION = 0.37
"""Of two hands against one dealer, at any usual table. It only chooses where to add a hand."""
_Merit = tuple[int, float]


class RampBounds(NamedTuple):
    """What the best ramp must keep within."""

    low: int
    """This and the next are chips on each hand."""
    high: int
    hands: int = 1
    risk: float | None = None
    """Of ever losing the bankroll. With none, the best ramp has the highest SCORE."""
    bankroll: int = 0

    def met_by(self, price: WinRate) -> bool:
        return self.risk is None or price.ruin(self.bankroll) <= self.risk

    def merit(self, price: WinRate) -> _Merit:
        """Higher is better. Failing the risk the safest is best, and failing a win the cheapest."""
        if price.score is None:
            return 0, price.win
        if self.risk is None:
            # The rounding keeps 20-40 from being preferred to 10-20.
            return 1, round(price.score, 9)
        if not self.met_by(price):
            return 1, price.win / price.variance
        return 2, price.win


class _Pool(NamedTuple):
    """Neighbouring counts that take the same bet, and their part in a round for a chip a hand."""

    start: int
    hands: int
    win: float
    mean_square: float

    @property
    def kelly(self) -> float:
        return self.win / self.mean_square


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


def best_ramp(by_count: Sequence[AtCount], bounds: RampBounds) -> Ramp:
    """With the hands that were played at each count. Its bets never fall as the count rises."""
    return _search(by_count, bounds)[1]


def best_hands(by_count: Sequence[AtCount], bounds: RampBounds, others: int) -> Ramp:
    """From a run with one hand, the ramp that looks best if it may take more from some count on.

    More hands use other cards, so it needs a run of its own to be priced.
    """
    starts = sorted({row.at for row in by_count if row.hands and row.advantage > 0})
    games = [by_count]
    for hands in range(2, bounds.hands + 1):
        games += [_with_hands(by_count, start, hands, others) for start in starts]
    return max((_search(game, bounds) for game in games), key=lambda found: found[0])[1]


def _with_hands(by_count: Sequence[AtCount], start: int, hands: int, others: int) -> list[AtCount]:
    """An estimate: a stake that is spread swings less, and uses up the good cards sooner."""
    rows = [
        row._replace(
            frequency=row.frequency * (others + 2) / (others + 1 + hands),
            mean_square=row.mean_square * (1 + (hands - 1) * _CORRELATION) / hands,
            hands=hands,
        )
        if row.hands and row.at >= start
        else row
        for row in by_count
    ]
    whole = sum(row.frequency for row in rows)
    return [row._replace(frequency=row.frequency / whole) for row in rows]


def _search(by_count: Sequence[AtCount], bounds: RampBounds) -> tuple[_Merit, Ramp]:
    """The best bets are in proportion to advantage over mean square, as nearly as the chips allow,
    so only the scale is unknown. Every scale at which some bet changes is tried.
    """
    pools, sizes = _rising(by_count), makeable_bets(bounds.low, bounds.high)
    raises = sorted(
        ((smaller + larger) / pool.kelly, number, larger)
        for number, pool in enumerate(pools)
        if pool.win > 0
        for smaller, larger in pairwise(sizes)
    )

    def merit(bets: list[int]) -> _Merit:
        win = sum(pool.win * bet for pool, bet in zip(pools, bets, strict=True))
        mean_square = sum(pool.mean_square * bet**2 for pool, bet in zip(pools, bets, strict=True))
        return bounds.merit(WinRate(win, mean_square - win**2, 0))

    tried = [[bounds.low] * len(pools)]
    for _, number, bet in raises:
        tried.append(_raised(tried[-1], number, bet))
    best = max(tried, key=merit)
    # Where the next raise would pass the risk, a later one at a rarer count may still fit.
    for _, number, bet in raises:
        above = zip(pools[number + 1 :], best[number + 1 :], strict=True)
        rises = all(bet <= theirs for pool, theirs in above if pool.hands == pools[number].hands)
        if bet > best[number] and rises:
            best = max(best, _raised(best, number, bet), key=merit)
    return merit(best), _ramp(pools, best, bounds.low)


def _raised(bets: list[int], number: int, bet: int) -> list[int]:
    return [*bets[:number], bet, *bets[number + 1 :]]


def _ramp(pools: list[_Pool], chips: list[int], low: int) -> Ramp:
    """It starts from the smallest bet, which holds at the counts that are never played."""
    bets, counts = [Bet(low)], []
    for pool, each in zip(pools, chips, strict=True):
        if (bet := Bet(each, pool.hands)) != bets[-1]:
            bets.append(bet)
            counts.append(pool.start)
    return Ramp(tuple(bets), tuple(counts) or None)


def _rising(by_count: Sequence[AtCount]) -> list[_Pool]:
    """Pool each count that is no better than the one before it."""
    pools: list[_Pool] = []
    for at, frequency, advantage, mean_square, hands, _ in by_count:
        if not hands:
            continue
        pool = _Pool(at, hands, frequency * advantage * hands, frequency * mean_square * hands**2)
        while pools and pools[-1].hands == hands and pool.kelly <= pools[-1].kelly:
            last = pools.pop()
            pool = _Pool(
                last.start, hands, last.win + pool.win, last.mean_square + pool.mean_square
            )
        pools.append(pool)
    return pools
