from random import Random

import pytest

from blackjack_tui.i18n import t, use_language
from blackjack_tui.store.training_log import LessonLog
from blackjack_tui.training.course import Topic
from blackjack_tui.training.trip import MultipleChoice, pair_bet_ev
from tests.driver import launch

slow = pytest.mark.slow


def test_a_missed_question_comes_round_again():
    quiz, asked = MultipleChoice("ab", Random(1)), []
    for option in (1, 0, 2, 0):
        asked.append(quiz.question)
        quiz.pick(quiz.order.index(option), right=0)
        more = quiz.go_on()
    assert (asked, more, quiz.done) == (list("abaa"), False, 2)


def test_the_pair_bet_is_priced_by_the_cards():
    # 23 of the other 311 cards pay 11, and the rest lose 1.
    assert pair_bet_ev(6) == pytest.approx((23 * 11 - 288) / 311)


@slow
@pytest.mark.parametrize("language", ["en", "ko"])
async def test_the_lesson_is_done_only_when_all_of_it_has_been_played(sit, language):
    session = sit(language=language)
    use_language(language)
    async with launch(session) as game:
        await game.press("t")
        lesson, cheapest = game.app.screen.lesson, []
        for _ in range(3):
            cheapest.append(str(lesson.floors.question.signs[lesson.cheapest].rules))
            await game.press(str(lesson.floors.order.index(lesson.cheapest) + 1))
            assert "✓" in game.text and "×" not in game.text
            await game.press("enter")
        assert not any("6:5" in rules for rules in cheapest)
        await game.press("enter")
        while not lesson.over:
            assert Topic.TRIP not in LessonLog(session.db).passed()
            scene = lesson.scenes.question.name
            await game.click(t(f"trip.{scene}_0"))
            assert game.shows(t(f"trip.{scene}"), "✓")
            await game.press("enter")
        assert game.shows(f"{lesson.trip().bring:,}", t("page.card"))
        assert Topic.TRIP in LessonLog(session.db).passed()


@slow
async def test_the_signs_are_priced_once_one_is_chosen(sit):
    async with launch(sit()) as game:
        await game.press("t")
        assert not game.shows("chips an hour")
        await game.click("pays 6 to 5")
        assert game.shows("× 14 chips an hour", "1.98%", "house table, at 0.08%", "0/3")


@slow
async def test_what_to_bring_is_what_simulate_says(sit, run):
    async with launch(sit(bet=20, rules="strip-6-5")) as game:
        await game.press("t", "tab", "down", "right", "down", "left")
        shown = game.app.screen.lesson.trip()
        assert game.shows("Bet ◀ 25", "Hours ◀ 3", f"{shown.bring:,}")
    flags = "--rules strip-6-5 --system off --ramp 25 --hours 3 --bots 4 --rounds 200000 --seed 1"
    trip = run("simulate", *flags.split(), "--json").json["trip"]
    assert shown.expected == pytest.approx(-0.0198 * 25 * 210, rel=0.02)
    for name in ("rounds", "low", "high", "ahead", "bring"):
        assert getattr(shown, name) == pytest.approx(trip[name], rel=0.05)
