"""The three lines that the shell shows after the game."""

from blackjack_tui.engine.money import money, signed_money
from blackjack_tui.i18n import t
from blackjack_tui.phrases.coach import move_name
from blackjack_tui.phrases.numbers import cost_in_chips, share
from blackjack_tui.phrases.table import spot_words
from blackjack_tui.session import Session


def farewell(session: Session) -> list[str]:
    tally = session.desk.tally
    chips = money(session.flow.table.chips)
    played = t("bye.played", count=tally.rounds, net=signed_money(tally.net), chips=chips)
    if session.flow.table.practice:
        played += " " + t("bye.practice")
    elif session.flow.table.in_round:
        played += " " + t("bye.resume")
    scores = []
    if tally.decisions:
        right = share(tally.decisions - tally.mistakes, tally.decisions)
        lost = cost_in_chips(tally.lost)
        scores.append(t("bye.decisions", count=tally.decisions, right=right, lost=lost))
    if tally.answers:
        right = share(tally.right_answers, tally.answers)
        scores.append(t("bye.answers", count=tally.answers, right=right))
    advice = t("bye.drill")
    if tally.worst:
        worst = tally.worst
        advice = t("bye.worst", spot=spot_words(worst.spot), move=move_name(worst.standard))
    return [played, " ".join(scores) or t("bye.nothing"), advice]
