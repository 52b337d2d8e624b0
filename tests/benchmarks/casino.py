"""Scripted players sit the casino test and the rehearsal. docs/internals/casino.md has figures."""

from collections import Counter

from blackjack_tui.counting.systems import HI_LO, SYSTEMS
from blackjack_tui.training.skill import Readiness, Skill
from tests.benchmarks.measure import report
from tests.play import counters
from tests.support import make_session

A, B = "6D H17 DAS LS RSA", "2D H17 DAS 60%"
GAMES = {
    "A": {"rules": A, "system": HI_LO},
    "B": {"rules": B, "system": HI_LO},
    "A, ko": {"rules": A, "system": SYSTEMS["ko"]},
}
PLAYERS = {
    counters.Perfect: None,
    counters.OneSlip: None,
    counters.Plunger: Skill.BETS,
    counters.FlatBettor: Skill.BETS,
    counters.LosesCount: Skill.RUNNING,
    counters.NeverDoubles: Skill.BASIC,
}
"""Each with the skill that should fail them, if any should."""
REHEARSERS = {
    counters.Perfect: None,
    counters.Slips: None,
    counters.Guesses: Skill.BASIC,
    counters.FearsTheBust: Skill.BASIC,
    counters.NeverDoubles: Skill.BASIC,
}
SEEDS = range(40)


def reports(player, seeds, cache_dir, system=HI_LO, limits=(5, 2000), **settings):
    for seed in seeds:
        session = make_session(
            cache_dir, cache_dir, seed=seed, practice=True, limits=limits, **settings
        )
        made = player(session, system=system, seed=seed).sit()
        session.db.close()
        yield made


def outcomes(player, seeds, cache_dir, **game):
    """How often each verdict was given. "Not yet" is tallied under the skill that it names."""
    return Counter(
        made.weakest if made.verdict is Readiness.NOT_YET else made.verdict
        for made in reports(player, seeds, cache_dir, **game)
    )


def main(scratch):
    trials = [(name, game, PLAYERS) for name, game in GAMES.items()]
    trials.append(("Rehearsal at A", {"rules": A, "system": None}, REHEARSERS))
    for name, game, players in trials:
        for player, skill in players.items():
            due = skill or Readiness.READY
            share = outcomes(player, SEEDS, scratch / "cache", **game)[due] / len(SEEDS)
            least = 90 if player is counters.Slips else 95
            report(f"{name}: {player.__name__}, {due}", 100 * share, "%", least=least)
