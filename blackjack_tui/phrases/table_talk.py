"""What the table says around the cards, given the run of play."""

from blackjack_tui.counting.systems import count_of
from blackjack_tui.engine.money import CHIP
from blackjack_tui.engine.rules import CSM
from blackjack_tui.i18n import t
from blackjack_tui.phrases.numbers import share, signed
from blackjack_tui.phrases.remarks import Remark, Tone
from blackjack_tui.phrases.table import offer_words
from blackjack_tui.play.flow import Flow
from blackjack_tui.store.settings import CoachMode


def score_words(flow: Flow) -> str:
    tally, parts = flow.tally, [t("table.rounds", count=flow.rounds)] if flow.rounds else []
    if tally.decisions and flow.coach.mode is not CoachMode.OFF:
        parts.append(
            t("table.right", share=share(tally.decisions - tally.mistakes, tally.decisions))
        )
    if tally.bets and flow.coach.mode is not CoachMode.OFF:
        parts.append(t("count.bets_right", share=share(tally.bets - tally.wrong_bets, tally.bets)))
    return " · ".join(parts)


def status(flow: Flow) -> Remark:
    """The countdown's row, while it has nothing to time."""
    if not flow.seated:
        return Remark(t("table.seating"), Tone.DIM)
    if not flow.between_rounds:
        words = "" if flow.view.bets else t("count.sitting_out")
        return Remark(t("table.watching") if flow.watching else words, Tone.ACCENT)
    if flow.table.broke:
        return Remark(t("count.short" if flow.table.chips >= CHIP else "table.broke"), Tone.WARN)
    if flow.bets.shut_out:
        return Remark(t("table.shut_out"), Tone.ACCENT)
    return Remark("" if flow.bets.stake else t("count.come_back"), Tone.ACCENT)


def notices(flow: Flow) -> tuple[Remark, ...]:
    """News of the round, the most urgent first."""
    view, said = flow.view, []
    if flow.decision_view and (offer := offer_words(view)):
        said.append(Remark(offer, Tone.ACCENT))
    if flow.shuffled and (view.rules.penetration != CSM or flow.preferences.system):
        said.append(Remark(_shuffle_words(flow), Tone.ACCENT))
    if flow.watching and flow.between_rounds and flow.bets.stake:
        said.append(Remark(t("table.in_next"), Tone.ACCENT))
    if flow.timed_out:
        said.append(Remark(t(f"table.timed_out_{flow.timed_out}"), Tone.WARN))
        if flow.preferences.settings.auto_deal and flow.between_rounds:
            said.append(Remark(t("table.auto_stopped"), Tone.WARN))
    if flow.between_rounds and flow.bets.stack_on_offer and not flow.table.broke:
        said.append(Remark(t("count.stack_offer", chips=flow.bets.new_stack), Tone.ACCENT))
    return tuple(said)


def joining_words(flow: Flow) -> str:
    """For a newcomer, and for a player who sits down at a round or a shoe that is under way."""
    table, system, timer = flow.table, flow.preferences.system, flow.preferences.settings.timer
    if system and table.view.seen:
        return t("count.so_far", running=signed(count_of(system, table.view).running))
    if table.in_round:
        return t("table.resumed")
    return t("table.countdown", seconds=timer) if timer and table.round == 1 else ""


def _shuffle_words(flow: Flow) -> str:
    system = flow.preferences.system
    if flow.view.ran_out:
        return t("count.reshuffled" if system else "table.reshuffled")
    if system:
        return t("count.shuffled", start=signed(system.first_count(flow.view.rules.decks)))
    return t("table.shuffled")
