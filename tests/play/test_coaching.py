"""What the coach says at the table and on leaving it, and when it keeps quiet."""

import pytest

from blackjack_tui.cli.farewell import farewell
from blackjack_tui.counting.systems import HI_LO
from blackjack_tui.phrases.play import coach_remarks
from blackjack_tui.store.review_schedule import deviations_course
from blackjack_tui.store.training_log import ReviewSchedule
from tests.driver import seated
from tests.support import deal, decide

TWENTY = "T 9 T 9 "
LUCKY_THIRTEEN = "T 6 3 T 8 2"


def said(session):
    return [remark.words for remark in coach_remarks(session.flow)]


def play(session, *moves):
    deal(session)
    decide(session, *moves)
    return said(session)


def test_a_right_play_is_spelt_out_only_while_its_pattern_is_new_or_lately_missed(sit):
    session = sit(TWENTY * 3 + "2 " + TWENTY * 2)
    assert play(session, "stand") == ["✓ Stand was right: 10,10 against 9."]
    assert play(session, "stand") == ["✓ Stand"]
    assert play(session, "hit")[0].startswith("× Stand was better")
    assert play(session, "stand") == ["✓ Stand was right: 10,10 against 9."]


@pytest.mark.parametrize(
    ("cards", "moves", "luck"),
    [
        pytest.param(LUCKY_THIRTEEN, "hit", "good", id="a wrong hit wins"),
        pytest.param("T 6 3 T 5", "stand", "bad", id="a right stand loses"),
        pytest.param("A A K 9", "even-money", None, id="even money wins less than blackjack"),
        pytest.param("A A K K", "even-money", "good", id="even money wins in place of a push"),
        pytest.param("T A 9 K", "insure", "good", id="insurance pays"),
        pytest.param("T A T 8", "insure stand", None, id="insurance is lost and the hand wins"),
        pytest.param("6 6 5 T 9 T", "hit stand", None, id="one bet wins in place of two"),
        pytest.param("T 6 3 T 5 5", "hit stand", None, id="a right stand after a slip loses"),
        pytest.param("T 6 3 T", "surrender", None, id="a surrender has no luck"),
        pytest.param("8 6 8 T 3 T T 5 3", "split double hit", None, id="only the other hand wins"),
    ],
)
def test_luck_goes_by_the_decisions_own_outcome(sit, cards, moves, luck):
    session = sit(cards)
    words = " ".join(play(session, *moves.split()))
    assert session.flow.between_rounds
    assert ("Lucky" in words, "bad luck" in words) == (luck == "good", luck == "bad")


def test_each_spot_has_its_own_luck(sit):
    """The second spot hits wrongly and busts, in a round that the first spot's blackjack wins."""
    session = sit("A T 6 K 3 T T", hands=2)
    words = play(session, "hit")
    assert session.flow.view.net > 0 and words[0].startswith("× Stand was better")


@pytest.mark.slow
def test_an_index_missed_at_no_cost_is_wrong_everywhere(sit, run):
    """The tens that have gone call for a hit, and the 8s and 9s that went with them forgive it."""
    session = sit("T 9 9 8 " * 10 + "T 4 2 T 5", count="hi-lo", index_set="all")
    for _ in range(11):
        words = play(session, "stand")
    assert session.flow.view.net < 0 and words[0].startswith("× Hit was right by your index")
    ((item, memory),) = ReviewSchedule(session.db).of(deviations_course(HI_LO)).items()
    assert item.spot == ("hard 12", 4) and memory.missed
    (stored,) = run("history", "--json").json[-1]["decisions"]
    assert (stored["mistake"], stored["cost"]) == (True, 0)
    assert run("stats", "--json").json["mistakes"] == session.context.tally.mistakes == 1


async def test_a_time_out_on_insurance_is_told_as_one_and_then_forgotten(sit):
    async with seated(sit("T A 9 8")) as game:
        await game.wait(15)
        assert game.shows("Time ran out, so the offer was declined, which was right.")
        await game.press("s")
        assert game.shows("Push") and not game.shows("Time")


def test_the_farewell_tells_the_story_and_the_costliest_mistake(sit):
    play(session := sit(LUCKY_THIRTEEN), "hit")
    assert farewell(session)[1:] == [
        "This stack: 1 round, a peak of 1,010 chips, and a win of +10.",
        "Net +10: −1 was to be expected from your play, and +11 was luck.",
        "1 decision, 0% right; mistakes cost 0.80 chips.",
        "Costliest mistake: 13 against 6 (Stand is right). Try: blackjack drill",
    ]


def test_off_means_off_in_the_farewell_too(sit):
    session = sit(LUCKY_THIRTEEN, coach="off")
    assert play(session, "hit") == []
    words = " ".join(farewell(session))
    assert "This stack" in words
    assert not any(word in words for word in ("mistake", "decision", "drill"))
