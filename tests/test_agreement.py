"""The table, `history`, `stats` and `simulate` agree wherever they state the same thing.

A seeded player does anything that the table allows, under drawn settings, and keeps their own
notes of what it showed.
"""

from collections import Counter
from contextlib import suppress
from math import floor
from random import Random

import pytest

from blackjack_tui.counting.systems import count_of
from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.legal import legal_moves
from blackjack_tui.errors import UserError
from blackjack_tui.store.ledger import Aid

CHOICES = {
    "rules": ["house", "2D H17 DAS 65%", "6D H17 DAS 6:5", "6D S17 DAS OBO ES10"],
    "count": ["off", "hi-lo", "hi-lo", "ko"],
    "limits": [(1, 500), (25, 2000), (15, 60)],
    "stack": [150, 15_000, 15_000],
    "ramp": ["10,20,40,60,80", "25, +1:50, +2:2x75, +4:2x200"],
    "bots": [0, 1, 4],
    "seat": [1, 3, 5],
    "hands": [1, 2, 3],
    "coach": ["review", "strict", "strict", "show", "off"],
    "speed": ["instant", "normal"],
    "sit_out_below": [None, -1],
    "leave_below": [None, -2],
    "count_check": [0],
    "index_set": ["none"],
}
WITH_INDICES = ("2D H17 DAS 65%", "hi-lo")
"""Solving them for every table would take too long."""
ROUNDS = 40


class Player:
    def __init__(self, sit, seed):
        self.rng, self._sit = Random(seed), sit
        self.settings = {name: self.rng.choice(values) for name, values in CHOICES.items()}
        if (self.settings["rules"], self.settings["count"]) == WITH_INDICES:
            self.settings["index_set"] = "top-20"
        self.rounds, self.decisions, self.bets, self.tallies = [], [], [], []
        self.new_stacks, self.given, self.expected = 0, self.settings["stack"], 0.0
        self.sit_down()
        saved = self.session.preferences.settings
        self.session.preferences.change(**{name: getattr(saved, name) for name in CHOICES})

    def sit_down(self):
        """After the first time, this is a kill and a new launch."""
        self.session = self._sit(seed=self.rng.random(), **self.settings)
        self.flow = self.session.flow
        self.tallies.append(self.flow.tally)
        self.flow.resume()

    def play_round(self):
        if self.flow.table.broke:
            self.new_stacks += 1
            self.given += self.flow.bets.new_stack
            self.flow.deal()
        if self.rng.random() < 0.05:
            self.leave()
        self.change_bets()
        notes = self.deal()
        while self.flow.decision_view:
            if self.rng.random() < 0.05:
                before = self.flow.decision_view
                self.sit_down()
                assert self.flow.decision_view == before
            self.decide()
        if notes["bets"]:
            self.rounds.append(notes | {"end": self.flow.view})

    def leave(self):
        judged = self.flow.preferences.system and self.settings["leave_below"] is not None
        judged = judged and self.flow.view.seen
        self.flow.take_fresh_shoe()
        if judged:
            self.bets.append(self.flow.wrong_bet)

    def change_bets(self):
        bets, rng = self.flow.bets, self.rng
        for _ in range(rng.randrange(3)):
            with suppress(UserError):
                rng.choice([bets.add_spot, bets.drop_spot, bets.double, bets.halve, bets.clear])()
            bets.choose(rng.choice([None, 0, 1]))
            bets.step(up=rng.random() < 0.5)
        if not bets.stakes or (bets.may_sit_out and rng.random() < 0.1):
            bets.toggle_sitting_out()

    def deal(self):
        flow, system = self.flow, self.flow.preferences.system
        notes = {"bets": list(flow.bets.stakes), "purse": flow.view.chips / 100}
        if system:
            notes["count"] = count = count_of(system, flow.view)
            strategy = self.session.solver.strategy_now(flow.preferences.strategy_options())
            self.expected += flow.bets.total * strategy.advantage(count)
        else:
            chart = self.session.solver.cache.chart(flow.view.rules)
            self.expected += flow.bets.total * chart.player_ev
        flow.deal()
        flow.finish()
        if system:
            self.bets.append(flow.wrong_bet)
        return notes | {"wrong_bet": flow.wrong_bet}

    def decide(self):
        flow, rng, view = self.flow, self.rng, self.flow.decision_view
        if rng.random() < 0.05:
            flow.consult(Aid.HINT)
        aided, legal = flow.coach.aid is not None, legal_moves(view)
        eager = [move for move in legal if move in (Move.SPLIT, Move.EVEN_MONEY)]
        move = rng.choice([None, *legal, *eager * 4, *[flow.coach.advice.right_move] * 6])
        if move:
            flow.decide(move)
        else:
            flow.time_out(view.decision)
        flow.finish()
        verdict, held = flow.coach.verdict, flow.decision_view == view
        cost = verdict.cost / 100
        notes = {"wrong": verdict.wrong, "cost": cost, "held": held, "aided": aided or not move}
        self.decisions.append(notes | {"spot": view.spots.index(view.seat) + 1})
        if not held:
            self.expected -= cost

    @property
    def unaided(self):
        return [decision for decision in self.decisions if not decision["aided"]]


def check_history(player, history):
    least, most = player.settings["limits"]
    for played, notes in zip(history, player.rounds, strict=True):
        end, wrong = notes["end"], notes["wrong_bet"]
        assert (played["bet"], played["bets"]) == (notes["bets"][0], notes["bets"])
        assert all(least <= bet <= most for bet in played["bets"])
        assert (played["net"], played["chips"]) == (end.net / 100, end.chips / 100)
        assert played["chips"] == pytest.approx(notes["purse"] + played["net"])
        assert [(hand["spot"], hand["outcome"]) for hand in played["hands"]] == [
            (spot, hand.outcome) for spot, seat in enumerate(end.own, 1) for hand in seat.hands
        ]
        assert len(played["others"]) == player.settings["bots"]
        assert played["running_count"] == (notes["count"].running if "count" in notes else None)
        assert played["bet_cost"] == (wrong and pytest.approx(wrong.cost / 100, abs=1e-4))
    graded = [decision for played in history for decision in played["decisions"]]
    for stored, seen in zip(graded, player.decisions, strict=True):
        assert stored["cost"] == pytest.approx(seen["cost"], abs=1e-4)
        assert (stored["held"], stored["aid"] is not None) == (seen["held"], seen["aided"])
        assert stored["spot"] == seen["spot"]
        assert stored["mistake"] == (seen["wrong"] and not seen["aided"])


def check_stats(player, stats):
    ends = [notes["end"] for notes in player.rounds]
    nets = [hand.net for end in ends for seat in end.own for hand in seat.hands]
    results = Counter("wins" if net > 0 else "losses" if net else "pushes" for net in nets)
    wrong_bets = [check for check in player.bets if check]
    wanted = {
        "rounds": len(ends),
        "net": sum(end.net for end in ends) / 100,
        "chips": player.flow.view.chips / 100,
        "new_stacks": player.new_stacks,
        "decisions": len(player.unaided),
        "mistakes": sum(decision["wrong"] for decision in player.unaided),
        "ev_lost": sum(decision["cost"] for decision in player.unaided),
        "expected_net": player.expected,
        **results,
    }
    assert {name: stats[name] for name in wanted} == pytest.approx(wanted, abs=1e-3)
    assert stats["chips"] == pytest.approx(player.given + stats["net"])
    assert stats["luck"] == pytest.approx(stats["net"] - player.expected, abs=1e-3)
    assert stats["records"]["best_win"] == max(0, *(end.net for end in ends)) / 100
    bets = stats["checks"]["bet"]
    assert (bets["asked"], bets["asked"] - bets["right"]) == (len(player.bets), len(wrong_bets))
    assert bets["ev_lost"] == pytest.approx(sum(check.cost for check in wrong_bets) / 100)

    def tallied(name):
        return sum(getattr(tally, name) for tally in player.tallies)

    for name in ("rounds", "decisions", "mistakes"):
        assert tallied(name) == stats[name]
    assert (tallied("net") / 100, tallied("wrong_bets")) == (stats["net"], len(wrong_bets))


def check_simulate(player, history, simulation):
    least, most = player.settings["limits"]
    assert {played["rules"] for played in history} == {simulation["rules"]}
    assert all(least <= step["bet"] <= most for step in simulation["steps"])
    for played, notes in zip(history, player.rounds, strict=True):
        whole = floor(played["true_count" if simulation["count"] == "true" else "running_count"])
        *_, step = (s for s in simulation["steps"] if s["from"] is None or s["from"] <= whole)
        if played["ramp_bet"] and notes["purse"] >= step["bet"] * step["hands"]:
            assert (played["ramp_bet"], played["ramp_hands"]) == (step["bet"], step["hands"])
        if simulation["count"] == "true" and not played["leave"]:
            rows = [row for row in simulation["by_count"] if row["true_count"] == whole]
            assert all(bool(row["bet"]) == bool(played["ramp_bet"]) for row in rows)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(16))
def test_every_account_of_a_game_agrees(sit, run, home, cache_dir, seed):
    player = Player(sit, seed)
    cache_dir.mkdir(exist_ok=True)
    (home / "cache").symlink_to(cache_dir)
    for _ in range(ROUNDS):
        player.play_round()
    history = run("history", "--json").json
    check_history(player, history)
    check_stats(player, run("stats", "--json").json)
    if player.settings["count"] != "off":
        check_simulate(player, history, run("simulate", "--rounds=1000", "--seed=1", "--json").json)
