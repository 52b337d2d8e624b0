"""What `blackjack simulate` prints, for people and for programs."""

from math import floor, log10
from typing import NamedTuple

from blackjack_tui.cli.output import print_rules, print_table, say
from blackjack_tui.counting.best_ramp import RampBounds
from blackjack_tui.counting.bets import BetPlan
from blackjack_tui.counting.trip import Trip
from blackjack_tui.counting.worth import HIGH_RISK, SimulationResult
from blackjack_tui.engine.rules import CSM
from blackjack_tui.i18n import t
from blackjack_tui.phrases import worth as words
from blackjack_tui.phrases.counting import (
    bet_words,
    converted_words,
    count_name,
    exit_words,
    held_words,
)
from blackjack_tui.phrases.numbers import signed
from blackjack_tui.phrases.table import capital
from blackjack_tui.phrases.trip import trip_note, trip_rows, trip_title
from blackjack_tui.store.setting_kinds import OFF

_SHOWN = -4, 8
"""The true counts beyond which the rows of one bet are shown as one."""


class PlayerCircumstances(NamedTuple):
    """What a run's figures are applied to. None of it changes the run."""

    bankroll: int
    pace: int
    risk: float
    trip: Trip | None


def fields(simulation: SimulationResult, outing: PlayerCircumstances) -> dict[str, object]:
    price, bets = simulation.price, simulation.plan.bets
    return {
        "rules": str(bets.rules),
        "system": bets.system.name if simulation.plan.counting else OFF,
        "win_per_100": 100 * price.win,
        "win_error": 100 * simulation.error,
        "sd": price.sd,
        "average_bet": price.average_bet,
        "win_per_hour": outing.pace * price.win,
        "rounds_an_hour": outing.pace,
        "n0": price.n0,
        "score": price.score,
        "bankroll": outing.bankroll,
        "risk_of_ruin": price.ruin(outing.bankroll),
        "risk": outing.risk,
        "bankroll_needed": words.safe_bankroll(price, outing.risk),
        "kelly_share": price.kelly_share(outing.bankroll),
        "steps": [{"from": at, "bet": bet.chips, "hands": bet.hands} for at, bet in bets.steps],
        "held": bets.held,
        "count": "true" if bets.system.balanced else "running",
        "by_count": [
            {
                "true_count": row.at,
                "frequency": row.frequency,
                "advantage": row.advantage,
                "bet": simulation.bet_in(row).chips,
                "hands": row.hands,
            }
            for row in simulation.by_count
        ],
        "trip": outing.trip._asdict() if outing.trip else None,
        "rounds": simulation.tallies.rounds,
    }


def print_report(
    simulation: SimulationResult, outing: PlayerCircumstances, bounds: RampBounds | None
) -> None:
    plan = simulation.plan
    say(" ".join(words.verdict(simulation.price, outing.bankroll, outing.pace)), "bold")
    for line in filter(None, _advice(simulation, outing, bounds)):
        say(line)
    if bounds and simulation.price.average_bet:
        # Left for the terminal to wrap, so that it can be copied whole.
        print(t("worth.as_typed", ramp=plan.bets.ramp))
    say()
    say(" ".join([words.plan_words(plan) + ".", *exit_words(plan.bets)]))
    print_rules(plan.bets.rules)
    if plan.counting:
        _print_counts(simulation)
    _print_figures(simulation, outing)
    if outing.trip:
        say(trip_title(outing.trip), "bold")
        print_table(None, trip_rows(outing.trip, outing.bankroll), "ll")
        say(trip_note(outing.trip))
        say()


def win_per_100(simulation: SimulationResult) -> str:
    """To as many places as its error has meaning."""
    error = 100 * simulation.error
    places = min(6, max(0, 1 - floor(log10(error)))) if error else 0
    return f"{signed(100 * worth.price.win, f',.{places}f')} ± {error:,.{places}f}"


def _advice(
    simulation: SimulationResult, outing: PlayerCircumstances, bounds: RampBounds | None
) -> list[str]:
    price, bets = simulation.price, simulation.plan.bets
    if not simulation.plan.counting:
        return [t("worth.bet_held", bet=bets.stake(0))] if bets.held else []
    lines = [converted_words(bets), held_words(bets)]
    if bounds and price.average_bet:
        lines.append(words.best_ramp_words(simulation, bounds, outing.risk))
    lines.append(words.kelly_words(price, outing.bankroll))
    sized = bounds is not None and bounds.risk is not None
    if not sized and price.win > 0 and price.ruin(outing.bankroll) > HIGH_RISK:
        lines.append(t("worth.too_risky", flags=_sizing_flags(bets, bounds)))
    if bets.rules.penetration == CSM:
        lines.append(t("worth.csm"))
    return lines


def _sizing_flags(bets: BetPlan, bounds: RampBounds | None) -> str:
    if bounds:
        return "--risk 5"
    chips = [bet.chips for _, bet in bets.steps]
    low, high = bets.limits or (min(chips), max(chips))
    return f"--best-ramp {low}-{high} --risk 5"


def _print_counts(simulation: SimulationResult) -> None:
    bands = simulation.bands(*_SHOWN)
    heading = [t(f"worth.{name}") for name in ("frequency", "advantage", "bet", "part")]
    rows = [
        (
            name,
            f"{band.frequency:.1%}",
            words.advantage_words(band),
            bet_words(band.bet) if band.bet.hands else t("worth.sit_out"),
            signed(100 * band.win, ",.2f"),
        )
        for name, band in zip(words.band_names(bands), bands, strict=True)
    ]
    print_table([capital(count_name(simulation.plan.system)), *heading], rows, "rrrrr")
    say()


def _print_figures(simulation: SimulationResult, outing: PlayerCircumstances) -> None:
    price, pace = simulation.price, outing.pace
    sits_out = simulation.plan.bets.sit_out_below is not None
    rows = [
        (t("worth.per_100"), win_per_100(simulation)),
        (t("worth.average_bet"), f"{price.average_bet:,.2f}"),
        (t("worth.sd"), f"{price.sd:,.2f}"),
        (t("worth.pace"), f"{pace:,}"),
    ]
    if sits_out:
        rows.append((t("worth.rounds_played"), words.chance(simulation.played)))
    if price.n0 and price.score:
        needed = words.safe_bankroll(price, outing.risk)
        rows += [
            (t("worth.n0"), t("worth.n0_value", rounds=price.n0, hours=price.n0 / pace)),
            ("SCORE", f"{price.score:,.1f}"),
            (t("worth.needed", risk=words.percent(outing.risk)), f"{needed:,}"),
        ]
    print_table(None, rows, "ll")
    say()
    if sits_out and price.score:
        say(t("worth.per_round") + "\n", "dim")
