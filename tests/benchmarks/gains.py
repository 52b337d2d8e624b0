"""What `indices` lists for the first five plays, against what they earn in dealt shoes."""

from blackjack_tui.counting.systems import SYSTEMS
from blackjack_tui.readers.rules import parse_rules
from blackjack_tui.solver.cache import Cache
from blackjack_tui.store.settings import Settings
from blackjack_tui.strategy.advice import StrategyOptions, strategy_for
from tests.benchmarks.measure import report
from tests.solver.dealt_gains import dealt_gains

ROUNDS = 1_000_000
GAMES = (
    ("1D H17 60%", "hi-lo"),
    ("2D H17 DAS 60%", "hi-lo"),
    ("6D H17 DAS LS RSA", "hi-lo"),
    ("2D H17 DAS 60%", "ko"),
    ("1D S17 50%", "zen"),
)


def main(scratch):
    for rules, system in GAMES:
        options = StrategyOptions(parse_rules(rules), SYSTEMS[system], "top-5", Settings().ramp)
        strategy = strategy_for(options, Cache(None))
        earned = dealt_gains(strategy, strategy.indices, ROUNDS)
        for play, dealt in zip(strategy.indices, earned, strict=True):
            listed = play.ramp_gain(options.bets.stake)
            name = f"{rules}, {system}: {play.spot.row} v {play.spot.up}"
            figures = f"{1000 * listed:.1f} for {1000 * dealt:.1f}"
            report(f"{name}, {figures}", 100 * abs(listed / dealt - 1), "%", 15)
