"""What the first lesson says."""

from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.money import money
from blackjack_tui.engine.rules import PAYOUTS
from blackjack_tui.i18n import t
from blackjack_tui.learning.first_lesson import Beat
from blackjack_tui.phrases.remarks import Remark, Tone
from blackjack_tui.store.settings import Settings


def beat_remarks(beat: Beat, settings: Settings, bet: int) -> tuple[Remark, ...]:
    """The round's subject, what there is to see, and the key to press."""
    rules, timer = settings.rules, settings.timer
    pays, per = PAYOUTS[rules.blackjack_pays]
    words = t(
        f"first.{beat.scene}_{beat.number if beat.move else 'end'}",
        rule=t("first.dealer_h17" if rules.hit_soft_17 else "first.dealer_s17"),
        timer=t("first.timer", seconds=timer) + " " if timer else "",
        pays=pays,
        per=per,
        bet=money(bet),
        prize=money(bet * pays // per),
    )
    said = Remark(t(f"first.{beat.scene}"), Tone.ACCENT), Remark(words)
    return (*said, Remark(press_words(beat.move), Tone.ACCENT)) if beat.move else said


def press_words(move: Move | None) -> str:
    """Such as "Press H to hit.". With no move, it is the key that goes on."""
    return t(f"first.press_{move or 'on'}")
