"""The command line: each command is imported only when it is run."""

import errno
import gc
import os
import sys
from contextlib import suppress

from blackjack_tui.cli.setup import discard_output, prepare_streams, speak
from blackjack_tui.errors import UserError, printable
from blackjack_tui.i18n import explain

_READER_LEFT = (errno.EPIPE, errno.EINVAL) if sys.platform == "win32" else (errno.EPIPE,)


def main(args: list[str] | None = None) -> None:
    # The solver's matrices are small: more threads only cost start-up time and memory.
    for name in ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
        os.environ.setdefault(name, "1")
    # An import or a frame makes a few thousand objects, and should not be stopped to look at them.
    gc.set_threshold(10_000)
    prepare_streams()
    speak("auto")
    try:
        status = _run(sys.argv[1:] if args is None else args)
        sys.stdout.flush()
    except UserError as error:
        status = _refuse(explain(error))
    except KeyboardInterrupt:
        status = 130
    except OSError as error:
        discard_output()
        status = 1 if error.errno in _READER_LEFT else _refuse(printable(error))
    sys.exit(status or 0)


def _run(args: list[str]) -> int | None:
    if not args:
        # The usual launch has nothing to parse, and so need not wait for the parser to load.
        from blackjack_tui.cli.play import play
        from blackjack_tui.cli.setup import Setup

        return play(Setup(None, None, None), None, None, {})
    import click

    from blackjack_tui.cli.root import blackjack

    try:
        # Given the arguments, click does not expand the * and ? in a table's rules on Windows.
        status: int | None = blackjack.main(args, "blackjack", standalone_mode=False)
    except click.ClickException as error:
        return _refuse(printable(error.format_message()))
    except click.Abort:
        raise KeyboardInterrupt from None
    return status


def _refuse(message: str) -> int:
    with suppress(OSError):
        print(f"blackjack: {message}", file=sys.stderr)
    return 2
