"""The best ramp inside a spread: the one with the highest SCORE, or that wins most for a risk."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby, pairwise, product
from typing import NamedTuple

from blackjack_tui.counting.plan import Bet, Ramp
from blackjack_tui.simulator.pricing import AtCount, WinRate

_CHIPS = (5000, 1000, 500, 100, 50, 25, 10, 5)
_ENOUGH_SIZES, _ROUGH_SCALES = 6, 60

MOST_STEPS = 5
"""A ramp with more bets than this is hard to remember, and wins hardly more."""
_Merit = tuple[int, float]


class RampBounds(NamedTuple):
    """What the best ramp must keep within."""

    low: int
    """This and the next are chips on each hand."""
    high: int
    hands: int = 1
    risk: float | None = None
    """The chance of ever losing the bankroll. With none, the best ramp has the highest SCORE."""
    bankroll: float = 0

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
        size = max([chip, *(c for c in _CHIPS if c * 5 <= bets[-1] and c % chip == 0)])
        bets.append(min(high, (bets[-1] // size + 1) * size))
    return bets


def best_ramp(by_count: Sequence[AtCount], bounds: RampBounds) -> Ramp:
    """Find the best ramp for the hands that were played at each count. Its bets never fall."""
    return _search(by_count, bounds)[1]


def best_hands(
    by_count: Sequence[AtCount], bounds: RampBounds, others: int, correlation: float
) -> Ramp:
    """From a run with one hand, the ramp that looks best if it may take more from some count on.

    More hands use other cards, so it needs a run of its own to be priced.
    """
    starts = sorted({row.at for row in by_count if row.hands and row.advantage > 0})
    games = [by_count]
    for hands in range(2, bounds.hands + 1):
        games += [_with_hands(by_count, start, hands, others, correlation) for start in starts]
    return max((_search(game, bounds) for game in games), key=lambda found: found[0])[1]


def _with_hands(
    by_count: Sequence[AtCount], start: int, hands: int, others: int, correlation: float
) -> list[AtCount]:
    """An estimate: a stake that is spread swings less, and uses up the good cards sooner."""
    rows = [
        row._replace(
            frequency=row.frequency * (others + 2) / (others + 1 + hands),
            mean_square=row.mean_square * (1 + (hands - 1) * correlation) / hands,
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
    so only the scale is unknown. The scales at which some bet changes are tried, roughly and then
    closely, with the steps merged down to a few. Then single changes are made while one helps.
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
        tried.append([*tried[-1][:number], bet, *tried[-1][number + 1 :]])

    @cache
    def merged(scale: int) -> list[int]:
        return _with_few_steps(pools, tried[scale], sizes)

    stride = max(1, len(tried) // _ROUGH_SCALES)
    rough = max(range(0, len(tried), stride), key=lambda scale: merit(merged(scale)))
    near = range(max(0, rough - stride), min(len(tried), rough + 2 * stride))
    best = max(map(merged, near), key=merit)
    while merit(better := max([best, *_nearby(pools, best, sizes)], key=merit)) > merit(best):
        best = better
    return merit(best), _ramp(pools, best, bounds.low)


def _levels(pools: list[_Pool], bets: list[int]) -> list[list[int]]:
    """Group the pools, by their numbers, into runs that take the same bet."""
    runs = groupby(range(len(bets)), lambda number: (bets[number], pools[number].hands))
    return [list(numbers) for _, numbers in runs]


def _steps(pools: list[_Pool], bets: list[int], low: int) -> int:
    return len(_ramp(pools, bets, low).bets)


def _with_few_steps(pools: list[_Pool], bets: list[int], sizes: list[int]) -> list[int]:
    """Merge the two neighbouring bets that differ least where it matters, until few are left."""

    def merged(lower: list[int], upper: list[int]) -> tuple[float, list[int], int]:
        light, heavy = (sum(pools[n].mean_square for n in run) for run in (lower, upper))
        small, large = bets[lower[0]], bets[upper[0]]
        mean = (light * small + heavy * large) / (light + heavy)
        bet = min(sizes, key=lambda size: abs(size - mean))
        return light * (bet - small) ** 2 + heavy * (bet - large) ** 2, lower + upper, bet

    while _steps(pools, bets, sizes[0]) > MOST_STEPS:
        pairs = pairwise(_levels(pools, bets))
        _, numbers, bet = min(
            merged(a, b) for a, b in pairs if pools[a[0]].hands == pools[b[0]].hands
        )
        bets = [bet if number in numbers else old for number, old in enumerate(bets)]
    return bets


def _nearby(pools: list[_Pool], bets: list[int], sizes: list[int]) -> Iterator[list[int]]:
    """Give the ramps that are one change away: a step's bet, or the count at which it starts."""
    for run in _levels(pools, bets):
        size = sizes.index(bets[run[0]])
        others = {*sizes[max(size - 1, 0) : size + 2], *bets}
        for numbers, bet in product((run, run[:1], run[-1:], run[1:]), others):
            changed = [bet if number in numbers else old for number, old in enumerate(bets)]
            neighbours = pairwise(zip(pools, changed, strict=True))
            rises = all(
                a <= b or below.hands != above.hands for (below, a), (above, b) in neighbours
            )
            if rises and _steps(pools, changed, sizes[0]) <= MOST_STEPS:
                yield changed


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
