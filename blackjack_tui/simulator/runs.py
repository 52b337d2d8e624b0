"""A run: batch after batch of shoes, on as many cores as it is worth starting."""

import pickle
import sys
from collections.abc import Callable, Generator
from contextlib import ExitStack, closing, suppress
from functools import partial
from itertools import count, cycle
from subprocess import DEVNULL, PIPE, Popen
from time import perf_counter
from typing import Any

import numpy as np

from blackjack_tui.simulator.game import Game
from blackjack_tui.simulator.rounds import SimulatedCasino
from blackjack_tui.simulator.tallies import Tallies, tally

SHOES = 20_000
"""The shoes in a batch. Fewer waste NumPy's time on overhead, and more fall out of the cache."""
_SPARE_SHOES = 500
_MOST_WORKERS = 8
"""Each takes some 80 MB."""
_WORTH_SHARING = 1.5
"""The seconds of work left that repay starting other processes."""
_WORKER = sys.executable, "-P", "-c", f"import {__name__} as runs; runs._work()"


def run(
    game: Game,
    seed: int,
    progress: Callable[[], float],
    rounds: int | None = None,
    cores: int = 1,
) -> Generator[Tallies, None, None]:
    """The tallies so far, after each batch, until `progress` reaches 1, as it must at `rounds`.

    A batch's cards follow from the seed and its number, and batches are added in order, so the
    cores make no difference to the answer.
    """
    play, started = partial(_batch, SimulatedCasino(game), seed), perf_counter()
    total = play(0, _shoes_for(game, rounds) if rounds else SHOES, rounds)
    yield total
    workers, shared = min(cores, _MOST_WORKERS), None
    with ExitStack() as stack:
        for number in count(1):
            if (done := progress()) >= 1:
                return
            to_go = (1 - done) / max(done, 1e-12)
            if not shared and workers > 1 and (perf_counter() - started) * to_go > _WORTH_SHARING:
                shared = stack.enter_context(closing(_shared(play, number, workers)))
            shoes = _shoes_for(game, total.rounds * to_go)
            most = rounds - total.rounds if rounds else None
            # The others play only whole batches, and the last is seldom one.
            theirs = shared if shared and shoes >= SHOES else ()
            batch = next((tallies for n, tallies in theirs if n == number), None)
            if batch is None or (most and batch.rounds > most):
                batch = play(number, shoes, most)
            total = total.plus(batch)
            yield total


def _shoes_for(game: Game, rounds: float) -> int:
    """Rather too many than too few."""
    return int(1.1 * rounds / game.rounds_a_shoe) + _SPARE_SHOES


def _batch(
    casino: SimulatedCasino, seed: int, number: int, shoes: int, most: int | None = None
) -> Tallies:
    # A seed sequence takes no negative numbers.
    rng = np.random.Generator(np.random.SFC64([number, seed < 0, abs(seed)]))
    return tally(casino, min(shoes, SHOES), rng, most)


def _shared(
    play: Callable[[int, int], Tallies], first: int, workers: int
) -> Generator[tuple[int, Tallies], None, None]:
    """Whole batches and their numbers, from other processes, for as long as they all live.

    Each has a pipe of its own, which closes when either end dies. A pool's workers share one, so
    that one who dies in mid-answer leaves the pool waiting for the rest of it.
    """
    with suppress(EOFError, OSError, pickle.UnpicklingError), ExitStack() as stack:
        others = []
        for _ in range(workers):
            # Ctrl+C reaches them too, and their tracebacks are not to be seen.
            other: Any = Popen(_WORKER, stdin=PIPE, stdout=PIPE, stderr=DEVNULL)
            others.append(stack.enter_context(other))
            stack.callback(other.kill)
        for number, other in enumerate(others, first):
            pickle.dump((play, number, workers, SHOES), other.stdin)
            other.stdin.close()
        for other in cycle(others):
            yield pickle.load(other.stdout)


def _work() -> None:
    play, first, step, shoes = pickle.load(sys.stdin.buffer)
    for number in count(first, step):
        pickle.dump((number, play(number, shoes)), sys.stdout.buffer)
        sys.stdout.buffer.flush()
