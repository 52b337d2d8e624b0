"""What the table says around the cards, given the run of play."""

from blackjack_tui.counting.systems import count_of
from blackjack_tui.engine.actions import TIMEOUT, Move
from blackjack_tui.engine.money import CHIP, money, signed_money
from blackjack_tui.engine.rules import CSM
from blackjack_tui.engine.state import Phase
from blackjack_tui.i18n import t
from blackjack_tui.phrases.coach import (
    held_words,
    hint_words,
    luck_words,
    move_name,
    verdict_words,
)
from blackjack_tui.phrases.counting import wrong_bet_words
from blackjack_tui.phrases.numbers import cost_in_chips, share, signed
from blackjack_tui.phrases.reasons import teaching
from blackjack_tui.phrases.remarks import Remark, Tone, graded, lesson
from blackjack_tui.phrases.table import insurance_words, offer_words, spot_words
from blackjack_tui.play.flow import Flow
from blackjack_tui.play.grading import Verdict
from blackjack_tui.store.settings import CoachMode


def score_words(flow: Flow) -> str:
    tally, parts = flow.tally, [t("table.hands", count=flow.rounds)] if flow.rounds else []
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
    if not flow.bets.stake:
        return Remark(t("count.come_back"), Tone.ACCENT)
    offer = t("count.stack_offer", chips=flow.bets.new_stack) * flow.bets.stack_on_offer
    bet = t("table.next_bet", bet=f"{flow.bets.stake:,}")
    return Remark(" · ".join(filter(None, (bet, offer))), Tone.ACCENT)


def notices(flow: Flow) -> tuple[Remark, ...]:
    """News of the round, the most urgent first."""
    view, said = flow.view, []
    seat = view.own[0]
    if flow.question and (offer := offer_words(view)):
        said.append(Remark(offer, Tone.ACCENT))
    if seat.insurance_net:
        said.append(
            Remark(insurance_words(seat), Tone.GOOD if seat.insurance_net > 0 else Tone.BAD)
        )
    elif seat.insurance:
        said.append(Remark(t("table.insured", price=money(seat.insurance)), Tone.DIM))
    if flow.shuffled and (view.rules.penetration != CSM or flow.preferences.system):
        said.append(Remark(_shuffle_words(flow), Tone.ACCENT))
    if flow.watching and flow.between_rounds and flow.bets.stake:
        said.append(Remark(t("table.in_next"), Tone.ACCENT))
    if flow.timed_out:
        said.append(Remark(t(f"table.timed_out_{flow.timed_out}"), Tone.WARN))
        if flow.preferences.settings.auto_deal and flow.between_rounds:
            said.append(Remark(t("table.auto_stopped"), Tone.WARN))
    if view.phase is Phase.BETTING and len(seat.hands) + bool(seat.insurance) > 1:
        said.append(Remark(t("table.round_net", net=signed_money(seat.net))))
    if flow.coach.mode is not CoachMode.OFF and (luck := _luck(flow)):
        said.append(Remark(luck))
    return tuple(said)


def coach_remarks(flow: Flow) -> tuple[Remark, ...]:
    """A wrong bet stays through its round, under the verdict and its two lines of reasons."""
    said, wrong = _move_remarks(flow), flow.bets.wrong
    if wrong is None or flow.coach.mode is CoachMode.OFF:
        return said
    bet = Remark(f"✗ {wrong_bet_words(wrong)}", Tone.WARN)
    return (bet, *said) if flow.coach.stale and len(said) < 2 else (*said[:3], bet, *said[3:])


def _move_remarks(flow: Flow) -> tuple[Remark, ...]:
    """A hint or the last verdict, then its pattern and its reason, then any earlier mistake."""
    coach, last = flow.coach, flow.coach.verdict
    earlier = [] if coach.stale or coach.mode is CoachMode.OFF else coach.earlier_mistakes
    if coach.hinted and coach.advice and not coach.holding:
        earlier += (
            [last]
            if last and last.cost and not coach.stale and coach.mode is not CoachMode.OFF
            else []
        )
        hint = Remark(hint_words(coach.advice), Tone.ACCENT)
        return (hint, *lesson(*teaching(coach.advice)), *_slips(earlier))
    if last is None or coach.mode is CoachMode.OFF:
        return _slips(earlier)
    advice, decision, move, cost = last
    if coach.stale:
        words = t("coach.earlier", words=verdict_words(advice, move))
        return (Remark(f"✗ {words}", Tone.DIM),) if cost and decision.action != TIMEOUT else ()
    why = lesson(*teaching(advice))
    if decision.action == TIMEOUT:
        # Running out of time is no wrong choice.
        headline = Remark(t("table.would_be", move=move_name(advice.right_move)))
        first = (
            Remark(t("table.first_time_out", seconds=flow.preferences.settings.timer), Tone.ACCENT),
        )
        return (headline, *why, *(first if flow.time_outs == 1 else _slips(earlier)))
    if decision.held:
        headline = graded(held_words(advice, move), right=False)
    elif advice.misses_index(move) and not cost:
        headline = Remark(f"! {verdict_words(advice, move)}", Tone.WARN)
    else:
        headline = graded(verdict_words(advice, move), right=not cost)
    return (headline, *why, *_slips(earlier))


def joining_words(flow: Flow) -> str:
    """For a newcomer, and for a player who sits down at a round or a shoe that is under way."""
    table, system, timer = flow.table, flow.preferences.system, flow.preferences.settings.timer
    if system and table.view.seen:
        return t("count.so_far", running=signed(count_of(system, table.view).running))
    if table.in_round:
        return t("table.resumed")
    return t("table.countdown", seconds=timer) if timer and table.round == 1 else ""


def _slips(verdicts: list[Verdict]) -> tuple[Remark, ...]:
    chosen = [verdict for verdict in verdicts if verdict.decision.action != TIMEOUT]
    if not chosen:
        return ()
    advice, _, _, cost = max(chosen, key=lambda verdict: verdict.cost)
    words = t(
        "table.earlier",
        move=move_name(advice.right_move),
        spot=spot_words(advice.spot),
        cost=cost_in_chips(cost),
    )
    return (Remark(f"✗ {words}" + f" (+{len(chosen) - 1})" * (len(chosen) > 1), Tone.BAD),)


def _luck(flow: Flow) -> str:
    coach, last = flow.coach, flow.coach.verdict
    if not flow.between_rounds or last is None or coach.stale or flow.timed_out:
        return ""
    played = [verdict for verdict in (*coach.earlier_mistakes, last) if not verdict.decision.held]
    # Giving up half the bet, when that is right, is no bad luck.
    if last.move is Move.SURRENDER:
        return ""
    return luck_words(not any(verdict.wrong for verdict in played), flow.view.net)


def _shuffle_words(flow: Flow) -> str:
    system = flow.preferences.system
    if flow.view.ran_out:
        return t("count.reshuffled" if system else "table.reshuffled")
    if system:
        return t("count.shuffled", start=signed(system.first_count(flow.view.rules.decks)))
    return t("table.shuffled")
