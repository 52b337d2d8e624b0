"""The command line: one module a command, each imported only when it is run."""

import io
import os
import sys

import click

from blackjack_tui.errors import UserError
from blackjack_tui.i18n import explain, use_language


def main(args: list[str] | None = None) -> None:
    # The solver's matrices are small: more threads only cost start-up time and memory.
    for name in ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
        os.environ.setdefault(name, "1")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    use_language("auto")
    from blackjack_tui.cli.root import blackjack

    try:
        status = blackjack.main(args, "blackjack", standalone_mode=False)
        sys.stdout.flush()
    except UserError as error:
        status = _refuse(explain(error))
    except click.ClickException as error:
        status = _refuse(error.format_message())
    except (click.Abort, KeyboardInterrupt):
        status = 130
    except OSError as error:
        # Whatever is still buffered would fail again as Python exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        status = 1 if isinstance(error, BrokenPipeError) else _refuse(str(error))
    sys.exit(status or 0)


def _refuse(message: str) -> int:
    print(f"blackjack: {message}", file=sys.stderr)
    return 2
