"""What the coach says."""

from blackjack_tui.engine.actions import Move
from blackjack_tui.i18n import t
from blackjack_tui.phrases.counting import index_rule
from blackjack_tui.phrases.numbers import cost_in_chips, signed
from blackjack_tui.phrases.table import capital, spot_words
from blackjack_tui.solver.chart import INSURANCE, Spot
from blackjack_tui.solver.index_plays import IndexPlay
from blackjack_tui.solver.results import Analysis
from blackjack_tui.strategy.advice import Advice


def move_name(move: str) -> str:
    return t(f"move.{move}")


def judged(spot: Spot, move: str, best: str, cost: float) -> str:
    """The plain verdict, as it can also be told from a stored grade."""
    key = f"coach.{'better' if cost else 'right'}{'_offer' * (spot == INSURANCE)}"
    named = _choice(best if cost else move, spot)
    return t(key, move=named, spot=spot_words(spot), cost=cost_in_chips(cost))


def verdict_words(advice: Advice, move: Move) -> str:
    """One line. `teaching` has the two that go under it."""
    cost, spot = advice.cost(move), advice.spot
    if cost or move is advice.right_move:
        return judged(spot, move, advice.right_move, cost)
    if move in advice.allowed:
        return t("coach.close", move=_choice(move, spot))
    key = "coach.index_missed" if advice.misses_index(move) else "coach.exception_found"
    return t(key, move=_choice(move, spot), usual=t(f"doing.{advice.right_move}"))


def held_words(advice: Advice, move: Move) -> str:
    cost = cost_in_chips(advice.cost(move))
    return t("coach.held", move=_choice(advice.right_move, advice.spot), cost=cost)


def hint_words(advice: Advice) -> str:
    return t("coach.hint", move=_choice(advice.right_move, advice.spot))


def luck_words(right: bool, net: int) -> str:
    """For a round whose result belies its play; otherwise nothing."""
    if right and net < 0:
        return t("coach.unlucky")
    return t("coach.lucky") if not right and net > 0 else ""


def index_words(play: IndexPlay, count: int) -> str:
    """Such as "15 against a ten stands from +4, and the count is +5."."""
    if play.spot == INSURANCE:
        return _offer_index(Move.INSURE, play, count)
    # The index for hands of another length is beside the point.
    rule = index_rule(play if play.longer_only else play._replace(longer=None))
    return capital(t("coach.index", rule=rule, true=signed(count)))


def dealer_endings(analysis: Analysis) -> list[tuple[str, str, float]]:
    """Each ending, its name and its chance. A blackjack that has been ruled out is left out."""
    return [
        (ending, ending if ending.isdigit() else t(f"outcome.{ending}"), max(chance, 0.0))
        for ending, chance in analysis.dealer.items()
        if ending != "blackjack" or chance
    ]


def index_reason(advice: Advice) -> str:
    """The index is named where it changes the play, or nearly does."""
    if advice.play is None:
        return ""
    play = advice.play.held(len(advice.view.active.cards))
    near = abs(advice.true_count - play.learnt) <= 1 or len(advice.allowed) > 1
    if advice.right_move is advice.by_chart and not near:
        return ""
    if Move.EVEN_MONEY in advice.analysis.evs:
        return _offer_index(Move.EVEN_MONEY, play, advice.true_count)
    return index_words(play, advice.true_count)


def _offer_index(offer: Move, play: IndexPlay, count: int) -> str:
    index, true = signed(play.learnt), signed(count)
    return t("coach.index_offer", move=move_name(offer), index=index, true=true)


def _choice(move: str, spot: Spot) -> str:
    """To decline an early surrender is to play on."""
    if move == Move.DECLINE and spot != INSURANCE:
        return capital(t("doing.decline"))
    return move_name(move)
