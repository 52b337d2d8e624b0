"""What the coach says under the cards, most important first, and when it keeps quiet."""

from blackjack_tui.engine.actions import TIMEOUT
from blackjack_tui.i18n import t
from blackjack_tui.phrases.coach import (
    choice_name,
    held_back_words,
    hint_words,
    time_out_words,
    unlucky_words,
    verdict_words,
)
from blackjack_tui.phrases.counting import wrong_bet_words
from blackjack_tui.phrases.reasons import teaching
from blackjack_tui.phrases.remarks import Remark, Tone, graded, lesson
from blackjack_tui.play.flow import Flow
from blackjack_tui.play.grading import Graded
from blackjack_tui.store.settings import CoachMode
from blackjack_tui.strategy.verdict import Luck


def coach_remarks(flow: Flow) -> tuple[Remark, ...]:
    """A hint or the last verdict, with any lesson; then an earlier mistake, and a wrong bet."""
    coach = flow.coach
    hint = coach.advice if coach.hinted and not coach.holding else None
    said = [Remark(hint_words(hint), Tone.ACCENT), *lesson(*teaching(hint))] if hint else []
    if coach.mode is CoachMode.OFF:
        return tuple(said)
    bet = []
    if flow.wrong_bet:
        bet.append(Remark(f"× {wrong_bet_words(flow.wrong_bet)}", Tone.WARN))
    if coach.stale:
        return (*said, *bet) if hint else (*bet, *_last_hand(coach.last))
    if coach.last and not hint:
        said = _on_last(flow, coach.last)
    return (*said, *bet, *_earlier(flow, coach.mistakes if hint else coach.earlier_mistakes))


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
    return [graded(words, not last.verdict.wrong), *lesson(*teaching(advice, move))]


def _on_time_out(flow: Flow, last: Graded) -> list[Remark]:
    verdict, advice = last.verdict, last.verdict.advice
    best = advice.right_move if verdict.wrong else verdict.move
    said = [Remark(time_out_words(advice.spot, best, verdict.wrong))]
    seconds = flow.preferences.settings.timer
    if flow.time_outs == 1 and seconds:
        said.append(Remark(t("coach.first_time_out", seconds=seconds), Tone.ACCENT))
    if verdict.wrong:
        said += lesson(*teaching(advice, verdict.move))
    return said


def _last_hand(last: Graded | None) -> list[Remark]:
    """A quick deal must not hide a mistake."""
    if last is None or not last.verdict.wrong or last.decision.action == TIMEOUT:
        return []
    words = verdict_words(last.verdict.advice, last.verdict.move)
    return [Remark(f"× {t('coach.last_hand', words=words)}", Tone.DIM)]


def _earlier(flow: Flow, mistakes: list[Graded]) -> list[Remark]:
    """The costliest, and how many more there were."""
    if not mistakes:
        return []
    worst = max(mistakes, key=lambda mistake: mistake.verdict.cost)
    key = "coach.earlier_lucky" if _luck(flow, worst) is Luck.GOOD else "coach.earlier"
    words = t(key, words=verdict_words(worst.verdict.advice, worst.verdict.move))
    if len(mistakes) > 1:
        words += f" (+{len(mistakes) - 1})"
    return [graded(words, right=False)]


def _luck(flow: Flow, decided: Graded) -> Luck | None:
    return flow.coach.luck(decided, flow.view) if flow.between_rounds else None
