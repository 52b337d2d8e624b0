"""The three lines that the shell shows after the game."""

from blackjack_tui.counting.systems import HI_LO
from blackjack_tui.engine.money import money, signed_money
from blackjack_tui.i18n import t
from blackjack_tui.phrases.coach import move_name
from blackjack_tui.phrases.numbers import cost_in_chips, share
from blackjack_tui.phrases.table import spot_words
from blackjack_tui.session import Session


def farewell(session: Session) -> list[str]:
    tally = session.context.tally
    chips = money(session.table.chips)
    played = t("bye.played", count=tally.rounds, net=signed_money(tally.net), chips=chips)
    if session.table.practice:
        played += " " + t("bye.practice")
    elif session.table.in_round:
        played += " " + t("bye.resume")
    scores = []
    if tally.decisions:
        right = share(tally.decisions - tally.mistakes, tally.decisions)
        lost = cost_in_chips(tally.lost)
        scores.append(t("bye.decisions", count=tally.decisions, right=right, lost=lost))
    if tally.bets:
        right = share(tally.bets - tally.wrong_bets, tally.bets)
        lost = cost_in_chips(tally.bets_lost)
        scores.append(t("bye.bets", count=tally.bets, right=right, lost=lost))
    if tally.answers:
        right = share(tally.right_answers, tally.answers)
        scores.append(t("bye.answers", count=tally.answers, right=right))
    if tally.test:
        from blackjack_tui.phrases.casino import readiness_name

        scores.append(t("bye.test", verdict=readiness_name(tally.test["verdict"])))
    return [played, " ".join(scores) or t("bye.nothing"), _advice(session)]


def _advice(session: Session) -> str:
    """What cost the most, and the drill that teaches it."""
    tally = session.context.tally
    if tally.bets_lost > tally.worst_cost:
        return t("bye.worst_bets")
    if worst := tally.worst:
        system = session.preferences.system
        command = "blackjack drill" + " deviations" * tally.worst_on_index
        if tally.worst_on_index and system and system is not HI_LO:
            command += f" --system {system.name}"
        spot, move = spot_words(worst.spot), move_name(worst.right_move)
        return t("bye.worst", spot=spot, move=move, command=command)
    if tally.test and tally.test["drill_next"]:
        return t(f"casino.next_{tally.test['drill_next']}")
    return t("bye.learn" if tally.in_course else "bye.drill")
