"""Counts, index plays and bets in words."""

from blackjack_tui.counting.bets import BetCheck
from blackjack_tui.counting.strategy import Strategy
from blackjack_tui.counting.systems import System
from blackjack_tui.engine.actions import Move
from blackjack_tui.i18n import t
from blackjack_tui.phrases.numbers import cost_in_chips, signed
from blackjack_tui.phrases.table import capital, spot_words
from blackjack_tui.solver.chart import INSURANCE, LETTERS, SPOTS, Spot
from blackjack_tui.solver.count_spread import Ramp
from blackjack_tui.solver.index_plays import IndexPlay


def count_name(system: System) -> str:
    """The count that a system's plays and bets go by."""
    return t("count.true" if system.balanced else "count.running")


def ramp_words(ramp: Ramp) -> str:
    """Such as "10, 20 from +2, 40 from +3". A bet that no count leads to is left out."""
    bets = dict(zip(ramp.steps, ramp.bets[1:], strict=False))
    rises = (t("from.bet", bet=bet, index=signed(count)) for count, bet in bets.items())
    return ", ".join([f"{ramp.bets[0]:,}", *rises])


def wrong_bet_words(check: BetCheck) -> str:
    """What was bet, what the ramp says, and the price: chips, or risk, or both."""
    bet, wanted = check.bet, check.wanted
    kind = "sat_out" if not bet else "bet" if wanted else "played"
    said = [t(f"count.{kind}", bet=bet, true=signed(check.at), wanted=wanted)]
    price = ["cost"] * bool(check.cost) + ["risk"] * (bet > wanted > 0)
    if price:
        times = f"{bet / max(wanted, 1):,.1f}".removesuffix(".0")
        said.append(t(f"count.{'_'.join(price)}", cost=cost_in_chips(check.cost), times=times))
    return " ".join(said)


def index_rule(*plays: IndexPlay) -> str:
    """The index plays of one cell, such as "16 against a ten stands from +1"."""
    turns = []
    for play in sorted(plays, key=lambda play: play.crossing):
        turn = t(f"from.{play.at_or_above}", index=signed(play.learnt))
        if play.longer_only:
            turn = t("from.longer_only", turn=turn)
        elif play.longer is not None:
            turn = t("from.longer_too", turn=turn, index=signed(play.index_for(3)))
        turns.append(turn)
    return t("from.rule", spot=spot_words(plays[0].spot), turns=", ".join(turns))


def cell_plays(strategy: Strategy, spot: Spot) -> list[IndexPlay]:
    """The plays to show in a cell. Where it may surrender, those are only the surrender's.

    A second number beside it would be read as the count at which to stop surrendering.
    """
    plays = sorted(strategy.plays_at(spot), key=lambda play: play.crossing)
    giving_up = [play for play in plays if play.surrenders]
    surrenders = next(iter(strategy.chart.cells[spot].evs)) is Move.SURRENDER
    return giving_up if giving_up or surrenders else plays


def cell_marks(strategy: Strategy, spot: Spot) -> list[str]:
    """Each move that leaves the chart, and when: "S≥+4" or "H<−1"."""
    evs = strategy.chart.cells[spot].evs
    return [
        f"{LETTERS.get(play.below, '')}<{signed(play.learnt)}"
        if evs[play.at_or_above] > evs[play.below]
        else f"{LETTERS.get(play.at_or_above, '')}≥{signed(play.learnt)}"
        for play in cell_plays(strategy, spot)
    ]


def cell_lines(strategy: Strategy, spot: Spot) -> list[str]:
    """A cell's indices in up to two sentences: those shown in it, and those for playing on."""
    shown = cell_plays(strategy, spot)
    return ([capital(index_rule(*shown))] if shown else []) + _playing_on(strategy, spot)


def index_notes(strategy: Strategy) -> list[str]:
    """What a chart's cells leave out: insurance, longer hands, and hands that cannot surrender."""
    notes = [capital(index_rule(play)) for play in strategy.plays_at(INSURANCE)]
    for spot in SPOTS:
        shown = [play for play in cell_plays(strategy, spot) if play.spot == spot]
        notes += [capital(index_rule(play)) for play in shown if play.longer is not None]
        notes += _playing_on(strategy, spot)
    return notes


def _playing_on(strategy: Strategy, spot: Spot) -> list[str]:
    shown = cell_plays(strategy, spot)
    rest = [play for play in strategy.plays_at(spot) if play not in shown]
    return [t("from.playing_on", rule=index_rule(*rest))] if rest else []
