"""What is said around the cards as play goes on, and when the coach keeps quiet."""

from blackjack_tui.counting.systems import count_of
from blackjack_tui.engine.actions import TIMEOUT, Move
from blackjack_tui.engine.money import CHIP, money, signed_money
from blackjack_tui.engine.rules import CSM
from blackjack_tui.i18n import t
from blackjack_tui.phrases.coach import (
    choice_name,
    held_back_words,
    hint_words,
    index_reason,
    short_reason,
    time_out_words,
    unlucky_words,
    verdict_words,
)
from blackjack_tui.phrases.counting import ramp_warning, wrong_bet_words
from blackjack_tui.phrases.numbers import signed
from blackjack_tui.phrases.table import Remark, Tone, graded, offer_words
from blackjack_tui.play.coach import Graded
from blackjack_tui.play.flow import Flow
from blackjack_tui.play.stack_story import StackStory
from blackjack_tui.store.settings import CoachMode
from blackjack_tui.strategy.advice import Advice
from blackjack_tui.strategy.verdict import Luck


def score_words(flow: Flow) -> str:
    """Give the rounds played, and the run of right plays beside the player's best."""
    streak, parts = flow.coach.streak, [t("table.rounds", count=flow.rounds)] if flow.rounds else []
    if streak.best and flow.coach.mode is not CoachMode.OFF:
        key = "table.streak" if streak.current else "table.best_streak"
        parts.append(t(key, count=streak.current, best=streak.best))
    return " · ".join(parts)


def idle_remark(flow: Flow) -> Remark:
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


def round_notices(flow: Flow) -> tuple[Remark, ...]:
    """News of the round, the most urgent first."""
    view, said = flow.view, []
    if flow.decision_view and (offer := offer_words(view)):
        said.append(Remark(offer, Tone.ACCENT))
    if flow.shuffled and (view.rules.penetration != CSM or flow.preferences.system):
        said.append(Remark(_shuffle_words(flow), Tone.ACCENT))
    if flow.watching and flow.between_rounds and flow.bets.stake:
        said.append(Remark(t("table.in_next"), Tone.ACCENT))
    if flow.timed_out:
        words = t(f"table.timed_out_{flow.timed_out}")
        if flow.preferences.settings.auto_deal and flow.between_rounds:
            words += f" · {t('table.auto_stopped')}"
        said.append(Remark(words, Tone.WARN))
    if flow.between_rounds and flow.bets.stack_on_offer and not flow.table.broke:
        said.append(Remark(t("count.stack_offer", chips=flow.bets.new_stack), Tone.ACCENT))
    return tuple(said)


def joining_words(flow: Flow) -> str:
    """For a newcomer, and for a player who sits down at a round or a shoe that is under way."""
    table, system, timer = flow.table, flow.preferences.system, flow.preferences.settings.timer
    warning = ramp_warning(flow.preferences.bet_plan()) if system else ""
    if system and table.view.seen:
        so_far = t("count.so_far", running=signed(count_of(system, table.view).running))
        return f"{so_far} {warning}".strip()
    if warning:
        return warning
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


def coach_remarks(flow: Flow) -> tuple[Remark, ...]:
    """A hint or the last verdict, with any lesson; then an earlier mistake, and a wrong bet."""
    coach = flow.coach
    hint = coach.advice if coach.hinted and not coach.holding else None
    said = [Remark(hint_words(hint), Tone.ACCENT), _reason(hint)] if hint else []
    if coach.mode is CoachMode.OFF:
        return tuple(said)
    bet = []
    if flow.wrong_bet:
        bet.append(Remark(f"× {wrong_bet_words(flow.wrong_bet)}", Tone.WARN))
    if coach.stale:
        return (*said, *bet) if hint else (*bet, *_last_hand(coach.last))
    if coach.last and not hint:
        said = _on_last(flow, coach.last)
    earlier = _earlier(flow, coach.mistakes if hint else coach.earlier_mistakes)
    if earlier and flow.between_rounds and coach.verdict:
        # Once the round is over the coach speaks of one play, and a mistake comes first.
        return (*(said if coach.verdict.wrong else earlier), *bet)
    return (*said, *bet, *earlier[:1])


def _on_last(flow: Flow, last: Graded) -> list[Remark]:
    advice, move = last.verdict.advice, last.verdict.move
    if last.decision.action == TIMEOUT:
        return _on_time_out(flow, last)
    if last.decision.held:
        words = held_back_words(advice, move)
    elif last.verdict.wrong:
        words = verdict_words(advice, move)
        if _luck(flow, last) is Luck.GOOD:
            words = t("coach.lucky", words=words)
    elif move is not advice.right_move:
        return [graded(verdict_words(advice, move), right=True)]
    elif last.familiar:
        return [graded(choice_name(move, advice.spot), right=True)]
    elif _luck(flow, last) is Luck.BAD:
        words = unlucky_words(advice.spot, move)
    else:
        words = verdict_words(advice, move)
    if not last.verdict.wrong:
        return [graded(words, right=True)]
    return [graded(words, right=False), _reason(advice, move)]


def _on_time_out(flow: Flow, last: Graded) -> list[Remark]:
    verdict, advice = last.verdict, last.verdict.advice
    best = advice.right_move if verdict.wrong else verdict.move
    said = [Remark(time_out_words(advice.spot, best, verdict.wrong))]
    seconds = flow.preferences.settings.timer
    if flow.time_outs == 1 and seconds:
        said.append(Remark(t("coach.first_time_out", seconds=seconds), Tone.ACCENT))
    elif verdict.wrong:
        said.append(_reason(advice, verdict.move))
    return said


def _last_hand(last: Graded | None) -> list[Remark]:
    """A quick deal must not hide a mistake."""
    if last is None or not last.verdict.wrong or last.decision.action == TIMEOUT:
        return []
    words = verdict_words(last.verdict.advice, last.verdict.move)
    return [Remark(f"× {t('coach.last_hand', words=words)}", Tone.DIM)]


def _earlier(flow: Flow, mistakes: list[Graded]) -> list[Remark]:
    """The costliest, and how many more there were. One that was put right needs no reminder."""
    mistakes = [mistake for mistake in mistakes if not mistake.decision.held]
    if not mistakes:
        return []
    worst = max(mistakes, key=lambda mistake: mistake.verdict.cost)
    key = "coach.lucky" if _luck(flow, worst) is Luck.GOOD else "coach.earlier"
    words = t(key, words=verdict_words(worst.verdict.advice, worst.verdict.move))
    if len(mistakes) > 1:
        words += f" (+{len(mistakes) - 1})"
    return [graded(words, right=False), _reason(worst.verdict.advice, worst.verdict.move)]


def _reason(advice: Advice, played: Move | None = None) -> Remark:
    """Give the index that decides the play or else one short reason. The rest is under Why."""
    return Remark(index_reason(advice) or short_reason(advice, played), Tone.DIM)


def _luck(flow: Flow, decided: Graded) -> Luck | None:
    return flow.coach.luck(decided, flow.view) if flow.between_rounds else None


def story_lines(story: StackStory) -> tuple[str, str]:
    """How it went, and how much of that was luck."""
    went = t(
        "story.went" if story.best_win else "story.no_win",
        count=story.rounds,
        peak=money(story.peak),
        win=signed_money(story.best_win),
    )
    # Luck is what is left once the rest is rounded, so that the three figures add up.
    expected = round(story.expected / CHIP) * CHIP
    parts = {"expected": signed_money(expected), "luck": signed_money(story.net - expected)}
    return went, t("story.luck", net=signed_money(story.net), **parts)


def story_remarks(story: StackStory) -> tuple[Remark, ...]:
    went, luck = story_lines(story)
    return Remark(went), Remark(luck, Tone.DIM)
