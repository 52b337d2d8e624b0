"""The few lines that the shell shows after the game."""

from blackjack_tui.counting.systems import HI_LO
from blackjack_tui.engine.money import money, signed_money
from blackjack_tui.i18n import t
from blackjack_tui.phrases.coach import choice_name
from blackjack_tui.phrases.daily import line_to_share
from blackjack_tui.phrases.numbers import cost_in_chips, share
from blackjack_tui.phrases.play import story_lines
from blackjack_tui.phrases.table import spot_words
from blackjack_tui.play.context import SessionTotals
from blackjack_tui.play.stack_story import story_of
from blackjack_tui.store.settings import CoachMode
from blackjack_tui.store.totals import current_stack
from blackjack_tui.ui.session import Session


def farewell(session: Session) -> list[str]:
    """With the coach off, it neither marks the play at the table nor advises."""
    tally = session.context.tally
    coached = session.preferences.settings.coach is not CoachMode.OFF
    lines = [*_played(session), *_story(session)]
    if coached:
        lines += _table_scores(tally)
    lines += _study_scores(tally)
    if coached:
        lines.append(_advice(session))
    if tally.daily:
        lines.append(line_to_share(tally.daily))
    return lines


def _played(session: Session) -> list[str]:
    """Tests and daily shoes have chips of their own, so they are not counted here."""
    tally, table = session.context.tally, session.table
    if not tally.rounds:
        return [t("bye.resume")] if table.in_round and not table.practice else []
    chips = money(table.chips)
    words = t("bye.played", count=tally.rounds, net=signed_money(tally.net), chips=chips)
    if table.practice:
        return [f"{words} {t('bye.practice')}"]
    return [f"{words} {t('bye.resume')}" if table.in_round else words]


def _story(session: Session) -> tuple[str, ...]:
    context = session.context
    stack = current_stack(context.db) if context.tally.rounds else None
    return story_lines(story_of(stack, context.solver.cache.chart)) if stack else ()


def _table_scores(tally: SessionTotals) -> list[str]:
    scores = []
    if tally.decisions:
        right = share(tally.decisions - tally.mistakes, tally.decisions)
        key = "bye.decisions" if tally.mistakes else "bye.all_right"
        scores.append(t(key, count=tally.decisions, right=right, lost=cost_in_chips(tally.lost)))
    if tally.bets:
        right = share(tally.bets - tally.wrong_bets, tally.bets)
        lost = cost_in_chips(tally.bets_lost)
        scores.append(t("bye.bets", count=tally.bets, right=right, lost=lost))
    return scores


def _study_scores(tally: SessionTotals) -> list[str]:
    """Drills and tests were asked for, so they are scored whatever the coach's mode."""
    scores = []
    if tally.answers:
        right = share(tally.right_answers, tally.answers)
        scores.append(t("bye.answers", count=tally.answers, right=right))
    if tally.test:
        from blackjack_tui.phrases.casino_test import last_test_words

        scores.append(last_test_words(tally.test))
    return scores


def _advice(session: Session) -> str:
    """What cost the most, and the drill that teaches it."""
    tally = session.context.tally
    worst, system = tally.worst, session.preferences.system
    if tally.bets_lost > (worst.cost if worst else 0):
        return t("bye.worst_bets")
    if worst:
        command = "blackjack drill deviations" if worst.on_index else "blackjack drill"
        if worst.on_index and system and system is not HI_LO:
            command += f" --system {system.name}"
        spot = worst.advice.spot
        move = choice_name(worst.advice.right_move, spot)
        return t("bye.worst", spot=spot_words(spot), move=move, command=command)
    if tally.test and tally.test["drill_next"]:
        return t(f"casino.next_{tally.test['drill_next']}")
    return t("bye.learn" if tally.in_course else "bye.drill")
