"""A run: batch after batch of shoes, on as many cores as it is worth starting."""

import os
import signal
import sys
from collections.abc import Callable, Generator, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from itertools import count
from threading import Thread
from time import perf_counter

import numpy as np

from blackjack_tui.simulator.game import Game
from blackjack_tui.simulator.rounds import Casino
from blackjack_tui.simulator.tallies import Tallies, tally

SHOES = 20_000
"""In a batch. Fewer leave NumPy's time to its overhead, and more fall out of the cache."""
_SPARE_SHOES = 500
_CARDS_A_HAND = 2.7
"""On average, the dealer's too."""
_MOST_WORKERS = 8
"""Each takes some 80 MB."""
_WORTH_SHARING = 1.5
"""The seconds of work left that repay starting other processes."""


def run(
    game: Game,
    seed: int,
    progress: Callable[[], float],
    rounds: int | None = None,
    cores: int = 1,
) -> Generator[Tallies, None, None]:
    """The tallies so far, after each batch, until `progress` reaches 1, as it must at `rounds`.

    A batch's cards follow from the seed and its number, and batches are added in order, so the
    cores make no difference to the answer. With more than one, call this on the main thread.
    """
    play, started = partial(_batch, Casino(game), seed), perf_counter()
    a_shoe = max(1, game.rules.cut_card / (_CARDS_A_HAND * (game.bots + 2)))
    total = play(0, _shoes_for(rounds, a_shoe) if rounds else SHOES, rounds)
    yield total
    workers, shared = min(cores, _MOST_WORKERS), None
    with ExitStack() as stack:
        for number in count(1):
            if (done := progress()) >= 1:
                return
            to_go = (1 - done) / max(done, 1e-12)
            if not shared and workers > 1 and (perf_counter() - started) * to_go > _WORTH_SHARING:
                shared = stack.enter_context(_sharing(play, workers))
            shoes = _shoes_for(total.rounds * to_go, a_shoe)
            most = rounds - total.rounds if rounds else None
            # The others play only whole batches, and the last is seldom one.
            whole = range(number, number + min(2 * workers, shoes // SHOES))
            batch = shared(whole) if shared and whole else None
            if batch is None or (most and batch.rounds > most):
                batch = play(number, shoes, most)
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
def _sharing(
    play: Callable[[int, int], Tallies], workers: int
) -> Iterator[Callable[[range], Tallies | None]]:
    """Gives a function that has other processes play some batches, and waits for the first.

    It returns nothing once one of them has died, which leaves the rest of the run to this process.
    """
    from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
    from multiprocessing import get_context

    pool = ProcessPoolExecutor(workers, get_context("spawn"), _become_worker)
    ahead: dict[int, Future[Tallies]] = {}

    def first_of(numbers: range) -> Tallies | None:
        try:
            with _ctrl_c_held():
                ahead.update({n: pool.submit(play, n, SHOES) for n in numbers if n not in ahead})
            return ahead.pop(numbers[0]).result()
        except BrokenExecutor:
            return None

    # Killed outright, this process would leave a warning about its semaphores behind.
    before = signal.signal(signal.SIGTERM, lambda number, frame: sys.exit(128 + number))
    try:
        yield first_of
    finally:
        signal.signal(signal.SIGTERM, before)
        pool.shutdown(cancel_futures=True)


def _become_worker() -> None:
    from multiprocessing import parent_process

    def die_with_parent() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # An orphan would wait for its next batch for ever.
    Thread(target=die_with_parent, daemon=True).start()


@contextmanager
def _ctrl_c_held() -> Iterator[None]:
    """Ctrl+C is for this process alone, and waits. One that is started meanwhile never gets it."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
