"""uv run python -m tests.benchmarks [NAME…]. docs/internals/benchmarks.md has the figures."""

import os
import sys
import tempfile
from importlib import import_module
from pathlib import Path

NAMES = [
    path.stem
    for path in sorted(Path(__file__).parent.glob("[a-z]*.py"))
    if "\ndef main(" in path.read_text("utf-8")
]

if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - set(NAMES):
        sys.exit(f"no benchmark {', '.join(unknown)}: choose from {', '.join(NAMES)}")
    os.environ.update(LC_ALL="C.UTF-8", LANGUAGE="", OPENBLAS_NUM_THREADS="1", NO_COLOR="")
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["BLACKJACK_HOME"] = scratch
        for name in sys.argv[1:] or NAMES:
            print(f"\n{name}", flush=True)
            import_module(f"tests.benchmarks.{name}").main(Path(scratch))
