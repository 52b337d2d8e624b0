"""The buttons for a decision."""

from blackjack_tui.engine.actions import PLAYS, Move
from blackjack_tui.engine.legal import legal_moves
from blackjack_tui.engine.money import money
from blackjack_tui.engine.state import Phase, View
from blackjack_tui.i18n import t
from blackjack_tui.phrases.coach import move_name
from blackjack_tui.ui.keys import Key
from blackjack_tui.ui.widgets.buttons import Pill


def move_pills(view: View | None) -> tuple[Pill, ...]:
    """For the decision in `view`; with none, the five plays unlit."""
    legal = legal_moves(view) if view else ()
    if view is None or view.phase is Phase.TURN:
        return tuple(Pill(Key[move.name], move_name(move), move in legal) for move in PLAYS)
    bet = view.seats[view.seat].bet
    labels = {
        Move.INSURE: t("table.insure_for", price=money(bet // 2)),
        Move.EVEN_MONEY: t("table.even_money_for", prize=money(bet)),
        Move.SURRENDER: move_name(Move.SURRENDER),
        Move.DECLINE: t("table.no_thanks" if view.phase is Phase.OFFER else "rule.play_on"),
    }
    return tuple(Pill(Key[move.name], labels[move]) for move in legal)
