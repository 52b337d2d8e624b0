"""Starting the app, and leaving the shell as it was found."""

import gc
import os
import sys
from contextlib import closing, suppress
from dataclasses import replace
from random import Random, SystemRandom

from blackjack_tui.cli.setup import Setup, flag_for
from blackjack_tui.errors import UserError, naming
from blackjack_tui.files import discard_drafts, is_there
from blackjack_tui.play.clock import SystemClock
from blackjack_tui.play.preferences import load_index_set
from blackjack_tui.play.solving import DECISIONS, Threads
from blackjack_tui.readers.cards import read_cards
from blackjack_tui.store.database import Database
from blackjack_tui.store.settings import read_value
from blackjack_tui.store.settings_file import save_settings
from blackjack_tui.ui.routes import Destination
from blackjack_tui.ui.session import Session


def play(
    setup: Setup,
    seed: int | None,
    cards: str | None,
    flags: dict[str, str],
    first: Destination | None = None,
) -> int:
    """`flags` are settings for this run. `first` is opened over the lobby."""
    settings = replace(setup.settings, rules=setup.rules)
    for name, text in flags.items():
        with naming(flag_for(name)):
            settings = replace(settings, **{name: read_value(name, text, settings)})
    settings = replace(settings, language=setup.language or settings.language)
    (top,) = read_cards(settings.rules.decks, cards or "")
    if settings.keys:
        from blackjack_tui.ui.keys import Keymap

        with naming(f"{setup.places.settings}: keys"):
            Keymap(settings.keys)
    with naming("--index-set" if "index_set" in flags else f"{setup.places.settings}: index_set"):
        load_index_set(settings.index_set, setup.places.settings.parent)
    _need_terminal()
    practice = first is None and (seed is not None or cards is not None)
    with closing(Database() if practice else Database.for_playing(setup.places.database)) as db:
        if not practice:
            discard_drafts(setup.places.settings)
        if not practice and not is_there(setup.places.settings):
            # Only a convenience, so that there is a commented file to edit.
            with suppress(UserError):
                save_settings(setup.places.settings, {})
        clock, threads = SystemClock(), Threads()
        shuffler = Random(seed) if practice and seed is not None else SystemRandom()
        with db.decoding():
            session = Session(setup.places, settings, db, clock, threads, shuffler, seed, top)
        status = _run(session, clock, threads, first)
        if session.ledger.ungraded():
            threads.finish(DECISIONS)
        from blackjack_tui.cli.farewell import farewell

        with db.decoding():
            for line in farewell(session):
                print(line)
    return status


def _run(session: Session, clock: SystemClock, threads: Threads, first: Destination | None) -> int:
    # Imports make many objects and no garbage. The app turns collection back on once it is up.
    gc.disable()
    # Frames are drawn only on a change. At 60, a key just after a tick would wait for the next.
    os.environ.setdefault("TEXTUAL_FPS", "240")
    # With Kitty's keyboard protocol on, iTerm2 drops an input method's text, and so Hangul keys.
    os.environ["TEXTUAL_DISABLE_KITTY_KEY"] = "1"
    # The game opens no connection, and asyncio starts 8 ms sooner without its secure sockets.
    sys.modules.setdefault("ssl", None)  # type: ignore[arg-type]
    from blackjack_tui.ui.app import BlackjackApp
    from blackjack_tui.ui.terminal import run_in_terminal

    # The screen should not wait the usual 5 ms each time it wants the interpreter from the solver.
    sys.setswitchinterval(0.0005)
    app = BlackjackApp(session, first)
    clock.deliver = threads.deliver = app.deliver
    return run_in_terminal(app)


def _need_terminal() -> None:
    if not all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout, sys.stderr)):
        raise UserError("error.no_terminal")
    if os.environ.get("TERM") in ("dumb", "unknown"):
        raise UserError("error.dumb_terminal", term=os.environ["TERM"])
