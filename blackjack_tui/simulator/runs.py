"""A run: batch after batch of shoes, on as many cores as it is worth starting."""

import signal
import sys
from collections.abc import Callable, Generator, Iterator
from contextlib import ExitStack, contextmanager
from itertools import count
from time import perf_counter
from typing import TYPE_CHECKING, Any

import numpy as np

from blackjack_tui.simulator.game import Game
from blackjack_tui.simulator.rounds import Casino
from blackjack_tui.simulator.tallies import Tallies, tally

if TYPE_CHECKING:
    from multiprocessing.pool import AsyncResult, Pool

SHOES = 20_000
"""In a batch. Fewer leave NumPy's time to its overhead, and more fall out of the cache."""
_SPARE_SHOES = 500
_CARDS_A_HAND = 2.7
"""On average, the dealer's too."""
_WORTH_SHARING = 1.5
"""The seconds of work left that repay starting other processes."""


def run(
    game: Game,
    seed: int,
    progress: Callable[[Tallies], float],
    rounds: int | None = None,
    cores: int = 1,
) -> Generator[Tallies, None, None]:
    """The tallies so far, after each batch, until `progress` reaches 1 or `rounds` are played.

    A batch's cards follow from the seed and its number, and batches are added in order, so the
    cores make no difference to the answer. With more than one, call this on the main thread.
    """
    casino, started = Casino(game), perf_counter()
    a_shoe = max(1, game.rules.cut_card / (_CARDS_A_HAND * (game.bots + 2)))
    total = _batch(casino, seed, 0, _shoes_for(rounds, a_shoe) if rounds else SHOES, rounds)
    yield total
    ahead: dict[int, AsyncResult[Tallies]] = {}
    pool = None
    with ExitStack() as stack:
        for number in count(1):
            if (done := progress(total)) >= 1:
                return
            to_go = (1 - done) / max(done, 1e-12)
            if not pool and cores > 1 and (perf_counter() - started) * to_go > _WORTH_SHARING:
                pool = stack.enter_context(_pool(cores))
            shoes = _shoes_for(total.rounds * to_go, a_shoe)
            for later in range(number, number + min(2 * cores, shoes // SHOES)):
                if pool and later not in ahead:
                    ahead[later] = pool.apply_async(_batch, (casino, seed, later, SHOES))
            most = rounds and rounds - total.rounds
            # The others play only whole batches, and the last is seldom one.
            batch = ahead.pop(number).get() if pool and shoes >= SHOES else None
            if batch is None or (most and batch.rounds > most):
                batch = _batch(casino, seed, number, shoes, most)
            total = total.plus(batch)
            yield total


def _shoes_for(rounds: float, a_shoe: float) -> int:
    """Rather too many than too few."""
    return int(1.1 * rounds / a_shoe) + _SPARE_SHOES


def _batch(casino: Casino, seed: int, number: int, shoes: int, most: int | None = None) -> Tallies:
    # A seed sequence takes no negative numbers.
    rng = np.random.Generator(np.random.SFC64([number, seed < 0, abs(seed)]))
    return tally(casino, min(shoes, SHOES), rng, most)


@contextmanager
def _pool(cores: int) -> Iterator["Pool"]:
    from multiprocessing import get_context

    # Ctrl+C is for this process alone. The others inherit its deafness while they start.
    deaf = (signal.SIGINT, signal.SIG_IGN)
    with _handling(*deaf):
        pool = get_context("spawn").Pool(cores, signal.signal, deaf)
    # Killed outright, this process would leave the others to die with a traceback each.
    with _handling(signal.SIGTERM, lambda number, frame: sys.exit(128 + number)), pool:
        yield pool


@contextmanager
def _handling(number: int, handler: Any) -> Iterator[None]:
    before = signal.signal(number, handler)
    try:
        yield
    finally:
        signal.signal(number, before)
