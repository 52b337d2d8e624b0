"""What a counter's plan wins and risks, in words."""

from math import ceil, floor, log10

from blackjack_tui.engine.rules import CSM
from blackjack_tui.i18n import t
from blackjack_tui.phrases.counting import ramp_words
from blackjack_tui.phrases.numbers import chance, percent, rough, signed
from blackjack_tui.simulator.best_ramp import RampBounds
from blackjack_tui.simulator.game import usual_decks_to
from blackjack_tui.simulator.pricing import WinRate
from blackjack_tui.simulator.simulation import CountBand, SimulationResult, SimulationSetup


def win_and_risk(price: WinRate, bankroll: int, rounds_an_hour: int) -> tuple[str, str]:
    """Two sentences: the win, and the risk."""
    if not price.average_bet:
        return t("worth.never_bets"), t("worth.no_risk")
    hourly, chips = rough(price.win * rounds_an_hour), f"{bankroll:,}"
    if price.win <= 0:
        return t("worth.loses", chips=hourly), t("worth.sure_ruin", bankroll=chips)
    risk = price.ruin(bankroll)
    if risk < 0.001:
        return t("worth.wins", chips=hourly), t("worth.tiny_risk", bankroll=chips)
    words = chance(min(risk, 0.99))
    # Eight, eleven, eighteen and the eighties begin with a vowel.
    vowel = words.startswith(("8", "11%", "18%"))
    risk_key = "worth.risk_an" if vowel else "worth.risk"
    return t("worth.wins", chips=hourly), t(risk_key, bankroll=chips, risk=words)


def safe_bankroll(price: WinRate, risk: float) -> int | None:
    """Enough for that risk, rounded up to three figures."""
    needed = price.bankroll_for(risk)
    if needed is None:
        return None
    unit: int = 10 ** max(0, floor(log10(needed)) - 2)
    return ceil(needed / unit) * unit


def best_ramp_words(simulation: SimulationResult, bounds: RampBounds, risk: float) -> str:
    """What the search found, or how near it came."""
    price = simulation.price
    if price.win <= 0:
        key = "worth.no_best"
    elif bounds.risk is None:
        key = "worth.best"
    else:
        key = "worth.best_within" if bounds.met_by(price) else "worth.safest"
    ramp, needed = ramp_words(simulation.plan.bets), safe_bankroll(price, risk) or 0
    return t(key, ramp=ramp, needed=needed, bankroll=round(bounds.bankroll), risk=percent(risk))


def kelly_words(price: WinRate, bankroll: int) -> str:
    """Nothing in a losing game, where the Kelly bet is no bet."""
    share = price.kelly_share(bankroll)
    if share is None:
        return ""
    if share < 0.995:
        return t("worth.kelly_share", share=chance(share))
    return t("worth.kelly_times", times=rough(share))


def plan_words(plan: SimulationSetup) -> str:
    """How the game is played, apart from its rules and the bets."""
    strategy = plan.strategy
    system, words = strategy.options.system, [t("worth.no_count")]
    if system:
        words = [system.name, t("worth.plays", count=len(strategy.indices))]
        if system.balanced and strategy.options.rules.penetration != CSM:
            words.append(t(f"worth.decks_{plan.decks_to or usual_decks_to(plan.bets.rules.decks)}"))
    words.append(t("worth.others", count=plan.bots) if plan.bots else t("worth.alone"))
    return ", ".join(words)


def band_names(bands: list[CountBand]) -> list[str]:
    """The counts of each, open at the two ends."""
    names = [
        signed(low) if low == high else t("worth.between", low=signed(low), high=signed(high))
        for low, high in ((band.counts[0], band.counts[-1]) for band in bands)
    ]
    if len(bands) > 1:
        names[0], names[-1] = "≤" + signed(bands[0].counts[-1]), "≥" + signed(bands[-1].counts[0])
    return names


def advantage_words(band: CountBand) -> str:
    """Write an advantage to no more places than its error bears out."""
    if band.error < 0.0002:
        return signed(band.advantage, ".2%")
    return signed(band.advantage, ".1%" if band.error < 0.002 else ".0%")
