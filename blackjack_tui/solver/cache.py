"""Solved charts and indices kept on disk. Any file here may be deleted or damaged at any time."""

import json
import os
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from threading import get_ident
from typing import Any

from blackjack_tui.engine.cards import Counts
from blackjack_tui.engine.rules import CSM, Rules
from blackjack_tui.solver.chart import Chart
from blackjack_tui.solver.count_spread import CountSpread
from blackjack_tui.solver.index_plays import IndexPlay, Indices

_METHOD = 9
"""Raise this whenever the solver's answers, or their form here, change."""


class Cache:
    def __init__(self, folder: Path | None) -> None:
        """With no folder, nothing outlives the run."""
        self._folder = folder
        # A table's indices and its trend both start from its chart.
        self._chart = lru_cache(2)(self._fetch_chart)

    def chart(self, rules: Rules) -> Chart:
        return self._chart(rules.for_chart)

    def _fetch_chart(self, rules: Rules) -> Chart:
        def solve() -> Any:
            from blackjack_tui.solver.charting import solve_chart

            return solve_chart(rules).plain()

        return Chart.from_plain(self._fetch(f"chart {rules}", solve))

    def indices(
        self,
        rules: Rules,
        tags: Counts,
        progress: Callable[[float], None] = lambda done: None,
        start: int = 0,
    ) -> Indices:
        """`start` is the running count after a shuffle. A shuffling machine leaves no plays."""
        if rules.penetration == CSM:
            return ()
        rules = rules.for_counting

        def solve() -> Any:
            from blackjack_tui.solver.indexing import solve_indices

            spread = CountSpread(rules, tags, start)
            return solve_indices(rules, spread, self.chart(rules), progress)

        return tuple(
            map(IndexPlay.from_plain, self._fetch(f"indices {rules} {tags} {start}", solve))
        )

    def trend(self, rules: Rules, tags: Counts) -> tuple[float, float]:
        """What the true count, and its square, add to the EV of a round."""
        rules = rules.for_counting

        def solve() -> Any:
            from blackjack_tui.solver.indexing import solve_trend

            return solve_trend(rules, CountSpread(rules, tags), self.chart(rules))

        slope, bend = self._fetch(f"trend {rules} {tags}", solve)
        return slope, bend

    def _fetch(self, question: str, solve: Callable[[], Any]) -> Any:
        if self._folder is None:
            return solve()
        label = f"{_METHOD} {question}".encode()
        path = self._folder / f"{question.split()[0]}-{zlib.crc32(label):08x}.cache"
        with suppress(OSError):
            header, _, body = path.read_bytes().partition(b"\n")
            if header == _header(label, body):
                return json.loads(body)
        answer = solve()
        body = json.dumps(answer, separators=(",", ":")).encode()
        draft = path.with_suffix(f".{os.getpid()}-{get_ident()}")
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
            try:
                draft.write_bytes(_header(label, body) + b"\n" + body)
                draft.replace(path)
            finally:
                draft.unlink(missing_ok=True)
        return answer


def _header(label: bytes, body: bytes) -> bytes:
    return b"%s %08x" % (label, zlib.crc32(body))
