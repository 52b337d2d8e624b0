"""A stack's story in words."""

from blackjack_tui.engine.money import CHIP, money, signed_money
from blackjack_tui.i18n import t
from blackjack_tui.phrases.remarks import Remark, Tone
from blackjack_tui.progress.story import StackStory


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
