"""Counts, index plays and bets in words."""

from blackjack_tui.counting.index_sets import IndexDoubt, OwnIndexSet, far_lines, place
from blackjack_tui.counting.plan import Bet, BetCheck, BetPlan
from blackjack_tui.counting.systems import System
from blackjack_tui.engine.cards import DECK
from blackjack_tui.errors import UserError
from blackjack_tui.i18n import t
from blackjack_tui.phrases.numbers import cost_in_chips, signed
from blackjack_tui.phrases.table import capital, spot_words
from blackjack_tui.solver.cache import Cache
from blackjack_tui.solver.chart import INSURANCE, LETTERS, SPOTS, Spot
from blackjack_tui.solver.index_plays import IndexPlay
from blackjack_tui.strategy.advice import Strategy, StrategyOptions, every_play


def count_name(system: System) -> str:
    """The count that a system's plays and bets go by."""
    return t("count.true" if system.balanced else "count.running")


def side_count_words(system: System) -> str:
    """Says so if the system is meant to be used with a side count of aces."""
    return t("count.side_count", system=system.name) if system.skips_aces else ""


def bet_words(bet: Bet) -> str:
    """Such as "1,000" or "2×75"."""
    return f"{bet.hands}×{bet.chips:,}" if bet.hands > 1 else f"{bet.chips:,}"


def ramp_words(plan: BetPlan) -> str:
    """Such as "25, 50 from +1, 2×75 from +2"."""
    return ", ".join(
        bet_words(bet) if count is None else t("ramp.rise", bet=bet_words(bet), count=signed(count))
        for count, bet in plan.steps
    )


def held_words(plan: BetPlan) -> str:
    """Says so if the table's limits have changed a bet of the ramp."""
    if plan.limits is None or not plan.held:
        return ""
    least, most = plan.limits
    return t("ramp.held", least=least, most=most, ramp=ramp_words(plan))


def converted_words(plan: BetPlan) -> str:
    """Says so if the ramp was written for another system or shoe."""
    if not plan.converted:
        return ""
    if plan.ramp.system == plan.system.name:
        return t("count.converted_decks", count=plan.ramp.decks, ramp=ramp_words(plan))
    return t("count.converted", old=plan.ramp.system, new=plan.system.name, ramp=ramp_words(plan))


def ramp_warning(plan: BetPlan) -> str:
    """One line for the lobby and the table, if the bets to make are not the saved ones."""
    if plan.limits and plan.held:
        chips = [bet.chips for _, bet in plan.steps]
        spread = spread_words(min(chips), max(chips))
        return t("count.cut_down", spread=spread)
    return t("count.moved", system=plan.system.name) if plan.converted else ""


def spread_words(least: int, most: int) -> str:
    """Such as "25–400"."""
    return f"{least:,}" if least == most else f"{least:,}–{most:,}"


def exit_words(plan: BetPlan) -> list[str]:
    """When to sit out and when to leave, in the count that the player keeps."""
    said = []
    for what, true in (("sit_out", plan.sit_out_below), ("leave", plan.leave_below)):
        if true is None:
            continue
        if plan.system.balanced:
            said.append(t(f"ramp.{what}", count=signed(true)))
        else:
            said.append(t(f"ramp.{what}_by_depth", points=_by_depth(plan, true)))
    return said


def _by_depth(plan: BetPlan, true: int) -> str:
    """The running counts that are worth this true count, at a few depths before the cut card."""
    decks, deepest = plan.rules.decks, plan.rules.cut_card / len(DECK)
    stride = 1 if decks > 2 else decks / 4
    points: list[str] = []
    for step in range(1, max(1, int(deepest / stride)) + 1):
        running = plan.least_running(true, decks - step * stride)
        key = "ramp.next_point" if points else "ramp.point"
        points.append(t(key, running=signed(running), count=step * stride))
    return ", ".join(points)


def wrong_bet_words(check: BetCheck) -> str:
    """What was bet, what the plan says, and the price: chips, or risk, or both."""
    # The player's hands need not have had equal bets, so theirs is given as a sum.
    bet = f"{check.bet:,}"
    if check.hands > 1:
        bet = t("ramp.on_hands", bet=check.bet, count=check.hands)
    hands = max(1, check.wanted_hands)
    wanted = bet_words(Bet(check.wanted // hands, hands))
    said = t(f"ramp.wrong_{_fault(check)}", bet=bet, count=signed(check.at), wanted=wanted)
    cost = cost_in_chips(check.cost)
    if check.bet > check.wanted > 0:
        times = f"{check.bet / check.wanted:,.1f}".removesuffix(".0")
        price = t("ramp.cost_risk" if check.cost else "ramp.risk", cost=cost, times=times)
        return f"{said} {price}"
    return f"{said} {t('ramp.cost', cost=cost)}" if check.cost else said


def _fault(check: BetCheck) -> str:
    if not check.bet:
        return "to_leave" if check.left else "to_sit_out"
    if not check.wanted:
        return "to_stay" if check.leave else "to_play"
    return "bet"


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
    return giving_up if giving_up or strategy.chart.cells[spot].surrenders else plays


def play_mark(strategy: Strategy, play: IndexPlay) -> str:
    """The move that leaves the chart, and when: "S≥+4" or "H<−1"."""
    evs = strategy.chart.cells[play.spot].evs
    if evs[play.at_or_above] > evs[play.below]:
        return f"{LETTERS.get(play.below, '')}<{signed(play.learnt)}"
    return f"{LETTERS.get(play.at_or_above, '')}≥{signed(play.learnt)}"


def cell_marks(strategy: Strategy, spot: Spot) -> list[str]:
    return [play_mark(strategy, play) for play in cell_plays(strategy, spot)]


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


def check_own_set(options: StrategyOptions, cache: Cache) -> list[str]:
    """Refuse a line that cannot be played at this table, and point out those far from ours."""
    own, rules, system = options.index_set, options.rules, options.system
    if not isinstance(own, OwnIndexSet) or system is None:
        return []
    solved = every_play(rules, system, cache)
    if not solved:
        return []
    placed = place(own, solved, cache.chart(rules))
    if placed.refused:
        number, problem = placed.refused[0].line.number, _problem(placed.refused[0])
        raise UserError("index_list.line", path=own.path, line=number, problem=problem)
    return [
        t("index_list.note", line=doubt.line.number, problem=_problem(doubt))
        for doubt in far_lines(placed, solved, rules, system)
    ]


def own_set_refusal(options: StrategyOptions, cache: Cache) -> str:
    """Say which line is refused, if any. The game goes on without it."""
    try:
        check_own_set(options, cache)
    except UserError as refusal:
        return t("index_list.left_out", problem=refusal)
    return ""


def _problem(doubt: IndexDoubt) -> UserError:
    ours = doubt.plays[0]
    return UserError(
        f"index_list.{doubt.kind}",
        hand=spot_words(doubt.line.spot),
        yours=signed(doubt.line.index_over(ours.below)),
        index=signed(ours.learnt),
        plays="; ".join(map(_play_words, doubt.plays)),
        earlier=doubt.earlier,
        later=doubt.line.number,
        **_moves(ours),
    )


def _play_words(play: IndexPlay) -> str:
    return t("index_list.play", index=signed(play.learnt), **_moves(play))


def _moves(play: IndexPlay) -> dict[str, str]:
    return {
        "below": t(f"doing.{play.below}"),
        "above": t(f"doing.{play.at_or_above}"),
    }
