"""What the coach says."""

from blackjack_tui.engine.actions import Move
from blackjack_tui.i18n import t
from blackjack_tui.phrases.numbers import cost_in_chips, signed
from blackjack_tui.phrases.table import spot_words
from blackjack_tui.solver.chart import INSURANCE, Cell, Spot
from blackjack_tui.solver.index_plays import IndexPlay
from blackjack_tui.solver.results import Analysis
from blackjack_tui.training.coach import Advice
from blackjack_tui.training.counting import BetCheck


def move_name(move: str) -> str:
    return t(f"move.{move}")


def judged(spot: Spot, move: str, best: str, cost: float) -> str:
    """The plain verdict, as it can also be told from a stored grade."""
    offer = "_offer" if spot == INSURANCE else ""
    if not cost:
        return t(f"coach.right{offer}", move=move_name(move), spot=spot_words(spot))
    better = t(f"coach.better{offer}", move=move_name(best), spot=spot_words(spot))
    return f"{better} {price(move, cost)}"


def price(move: str, cost: float) -> str:
    return t("coach.cost", that=t(f"that.{move}"), cost=cost_in_chips(cost))


def verdict_words(advice: Advice, move: Move) -> str:
    cost, standard = advice.cost(move), advice.standard
    index = _index_reason(advice)
    if cost:
        return (
            f"{index} {price(move, cost)}" if index else judged(advice.spot, move, standard, cost)
        )
    if move not in advice.allowed:
        names = {"move": move_name(move), "usual": move_name(standard)}
        return t("coach.exception_found", spot=spot_words(advice.spot), **names)
    if move is not standard:
        return f"{t('coach.close', move=move_name(move))} {index}"
    words = index or judged(advice.spot, move, standard, cost)
    if advice.exception:
        words += " " + t("coach.exception", move=move_name(advice.exception))
    return words


def held_words(advice: Advice, move: Move) -> str:
    better = t("coach.is_better", move=move_name(advice.standard), spot=spot_words(advice.spot))
    held = t("coach.held", that=t(f"that.{move}"), cost=cost_in_chips(advice.cost(move)))
    return f"{_index_reason(advice) or better} {held}"


def index_words(play: IndexPlay, move: Move, count: int) -> str:
    """Such as "Stand: 15 against a ten stands from +4, and the count is +5."."""
    return t("coach.index", move=move_name(move), rule=index_rule(play), true=signed(count))


def index_rule(*plays: IndexPlay) -> str:
    """The index plays of one cell."""
    turns = (t(f"from.{play.at_or_above}", index=signed(play.learnt)) for play in plays)
    return t("coach.index_rule", spot=spot_words(plays[0].spot), turns=", ".join(turns))


def deviation(play: IndexPlay, cell: Cell) -> tuple[Move, str]:
    """The move that leaves the chart, and when: "≥+4" or "<−1"."""
    if cell.evs[play.at_or_above] > cell.evs[play.below]:
        return play.below, f"<{signed(play.learnt)}"
    return play.at_or_above, f"≥{signed(play.learnt)}"


def dealer_endings(analysis: Analysis) -> list[tuple[str, str, float]]:
    """Each ending, its name and its chance. A blackjack that has been ruled out is left out."""
    return [
        (ending, ending if ending.isdigit() else t(f"outcome.{ending}"), max(chance, 0.0))
        for ending, chance in analysis.dealer.items()
        if ending != "blackjack" or chance
    ]


def bet_words(check: BetCheck) -> str:
    return t("count.bet", bet=check.bet, true=signed(check.true_count), wanted=check.wanted)


def _index_reason(advice: Advice) -> str:
    """The index is named where it changes the play, or nearly does."""
    play = advice.play
    if play is None:
        return ""
    near = abs(advice.true_count - play.learnt) <= 1 or len(advice.allowed) > 1
    if advice.standard is advice.by_chart and not near:
        return ""
    return index_words(play, advice.standard, advice.true_count)
