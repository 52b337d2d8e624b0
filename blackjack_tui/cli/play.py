"""Starting the app, and leaving the shell as it was found."""

import gc
import os
import sys
from contextlib import closing, suppress
from dataclasses import replace
from typing import TYPE_CHECKING

from blackjack_tui.cli.options import Setup
from blackjack_tui.engine.notation import read_cards
from blackjack_tui.errors import UserError
from blackjack_tui.game.clock import SystemClock
from blackjack_tui.game.session import Session
from blackjack_tui.game.solving import DECISIONS
from blackjack_tui.game.workers import Threads
from blackjack_tui.store.database import Database
from blackjack_tui.store.settings import read_value
from blackjack_tui.store.settings_file import save_settings

if TYPE_CHECKING:
    from blackjack_tui.game.drill_plan import DrillPlan


def play(
    setup: Setup,
    seed: int | None,
    cards: str | None,
    flags: dict[str, str],
    drill: "DrillPlan | None" = None,
) -> int:
    settings = replace(setup.settings, rules=setup.rules)
    for name, text in flags.items():
        try:
            settings = replace(settings, **{name: read_value(name, text, settings)})
        except UserError as problem:
            raise UserError("error.in", place=f"--{name}", problem=problem) from None
    settings = replace(settings, language=setup.language or settings.language)
    (top,) = read_cards(settings.rules.decks, cards or "")
    _need_terminal()
    practice = drill is None and (seed is not None or cards is not None)
    with closing(Database() if practice else Database.for_playing(setup.places.database)) as db:
        if not practice and not setup.places.settings.exists():
            # Only a convenience, so that there is a commented file to edit.
            with suppress(UserError):
                save_settings(setup.places.settings, {})
        clock, threads = SystemClock(), Threads()
        session = Session(setup.places, settings, db, clock, threads, seed, top)
        status = _run(session, clock, threads, drill)
        threads.finish(DECISIONS)
    from blackjack_tui.phrases.farewell import farewell

    print(*farewell(session), sep="\n")
    return status


def _run(session: Session, clock: SystemClock, threads: Threads, drill: "DrillPlan | None") -> int:
    # Imports make many objects and no garbage. The app turns collection back on once it is up.
    gc.disable()
    from blackjack_tui.ui.app import BlackjackApp
    from blackjack_tui.ui.terminal import run_in_terminal

    # The screen should not wait the usual 5 ms each time it wants the interpreter from the solver.
    sys.setswitchinterval(0.0005)
    app = BlackjackApp(session, drill)
    clock.deliver = threads.deliver = app.deliver
    return run_in_terminal(app)


def _need_terminal() -> None:
    if not all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout, sys.stderr)):
        raise UserError("error.no_terminal")
    if os.environ.get("TERM") in ("dumb", "unknown"):
        raise UserError("error.dumb_terminal", term=os.environ["TERM"])
