"""Stand-ins for time and threads, and short ways to set up a game."""

import csv
import shutil
from dataclasses import replace
from itertools import count
from pathlib import Path
from random import Random

from blackjack_tui.counting.plan import Ramp
from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.legal import legal_moves
from blackjack_tui.engine.rules import HOUSE
from blackjack_tui.engine.state import Hand, Phase, pose
from blackjack_tui.files import find_data_paths
from blackjack_tui.readers.cards import read_cards
from blackjack_tui.readers.ramps import read_ramp
from blackjack_tui.readers.rules import parse_rules
from blackjack_tui.store.database import Database
from blackjack_tui.store.settings import CoachMode, Settings, Speed
from blackjack_tui.ui.session import Session

REFERENCE = Path(__file__).with_name("reference")
NOON = 1_798_200_000.0
DAY = 86_400.0


def reference_rows(name):
    with (REFERENCE / name).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


class FakeClock:
    def __init__(self):
        self.time = 0.0
        self.calls = {}
        self._numbers = count()

    def now(self):
        return self.time

    def wall(self):
        return NOON + self.time

    def call_later(self, delay, callback):
        key = (self.time + delay, next(self._numbers))
        self.calls[key] = callback
        return lambda: self.calls.pop(key, None)

    def advance(self, seconds):
        end = self.time + seconds
        while self.calls and (key := min(self.calls))[0] <= end + 1e-9:
            self.time = max(self.time, key[0])
            self.calls.pop(key)()
        self.time = end


class Workers:
    """Runs jobs at once or, while `held`, keeps them for `release`."""

    def __init__(self, held=False):
        self.held, self.jobs = held, []

    def submit(self, lane, job, done):
        self.jobs.append((job, done))
        if not self.held:
            self.release()

    def post(self, callback):
        callback()

    def release(self):
        self.held = False
        while self.jobs:
            job, done = self.jobs.pop(0)
            done(job())


def make_session(home, cache_dir, cards="", seed=1, practice=False, held=False, **settings):
    """A session whose shuffles are seeded even though it is stored."""
    rules = parse_rules(settings.pop("rules", "house"))
    places = find_data_paths(str(home))._replace(cache=cache_dir)
    db = Database() if practice else Database.for_playing(places.database)
    if not isinstance(settings.get("ramp"), Ramp | None):
        settings["ramp"] = read_ramp(settings["ramp"])
    chosen = Settings(**{"rules": rules, "speed": "instant", **settings})
    chosen = replace(chosen, speed=Speed(chosen.speed), coach=CoachMode(chosen.coach))
    (top,) = read_cards(rules.decks, cards)
    return Session(places, chosen, db, FakeClock(), Workers(held), Random(seed), seed, top)


def deal(session, bet=10):
    """Deal through the flow, with no screen and no question about the count."""
    flow = session.flow
    flow.resume()
    if flow.table.broke:
        flow.deal()
    flow.bets.set(bet)
    while flow.quiz.due:
        flow.quiz.told()
    flow.deal()
    flow.finish()
    flow.pause()


def decide(session, *moves):
    for move in moves:
        session.flow.resume()
        session.flow.decide(Move(move))
        session.flow.finish()
        session.flow.pause()


def play_rounds(session, rounds, slips=0.0, seed=1):
    """Play by the chart, with a share of random moves. `slips` may be a function of the round."""
    rng, table = Random(seed), session.flow.table
    for number in range(rounds):
        if not table.in_round:
            deal(session)
        chart = session.solver.known_chart(table.view.rules)
        chart = chart or session.solver.cache.chart(table.view.rules)
        while table.in_round:
            move = chart.move(table.view)
            if rng.random() < (slips(number) if callable(slips) else slips):
                mild = [m for m in legal_moves(table.view) if m not in (Move.DOUBLE, Move.SPLIT)]
                move = rng.choice(mild)
            decide(session, move)
        session.clock.advance(20)


def posed(cards, up, rules=HOUSE, seen="", offer=False, split=False):
    hand, (dealer,), gone = read_cards(rules.decks, cards, up, seen)
    view = pose(rules, Hand(hand, 1000, split), dealer, Phase.OFFER if offer else Phase.TURN)
    return view._replace(seen=(*gone, *view.seen))


def fill_disk(db):
    """SQLite then fails as it does on a full disk, as soon as the file has to grow."""
    db.run("PRAGMA max_page_count = 1")


def copy_folder(source, target, **options):
    """Wine lacks the call that `copytree` makes on Windows by default."""
    return shutil.copytree(source, target, copy_function=shutil.copyfile, **options)
