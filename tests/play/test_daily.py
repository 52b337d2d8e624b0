import re
from collections import Counter
from datetime import date, timedelta

import pytest

from blackjack_tui.cli.farewell import farewell
from blackjack_tui.engine.cards import DECK
from blackjack_tui.play.daily import DailyFlow, shoe_of
from blackjack_tui.store.backups import reset
from blackjack_tui.store.daily_log import attempt_on, finished
from blackjack_tui.store.database import StoreError
from blackjack_tui.ui.routes import DailyShoe, Route
from tests.driver import launch
from tests.play.daily_players import by_chart, never_draws, play_daily
from tests.support import NOON

DAY = date(2026, 3, 1)
TODAY = date.fromtimestamp(NOON)


def played(session, day=DAY, choose=by_chart, again=False, **limits):
    flow = DailyFlow(session.context, day, again)
    play_daily(flow, choose, **limits)
    return flow


def test_a_date_deals_the_same_cards_in_every_release():
    assert " ".join(map(str, shoe_of(DAY, 1)[:6])) == "6h 9c 4d 6h Ah 7c"
    assert " ".join(map(str, shoe_of(DAY, 20)[:6])) == "Qd Td Qs 8d 5h Qd"


def test_every_round_of_every_day_has_a_whole_shoe_of_its_own():
    shoes = [shoe_of(DAY + timedelta(days), number) for days in range(3) for number in (1, 2, 11)]
    assert len(set(shoes)) == len(shoes)
    assert all(Counter(shoe) == Counter(DECK * 6) for shoe in shoes)


def test_neither_a_choice_nor_a_setting_changes_the_deals(sit):
    own = {"rules": "2D H17 6:5", "bots": 3, "hands": 2, "bet": 50, "limits": (25, 500)}
    plain = play_daily(DailyFlow(sit(practice=True).context, DAY))
    other = DailyFlow(sit(seed=9, count="hi-lo", coach="strict", **own).context, DAY)
    assert play_daily(other, never_draws) == plain
    assert list(plain.values()) == [shoe_of(DAY, number)[:3] for number in range(1, 21)]
    assert other.table.view.bets == (1000,)


@pytest.mark.parametrize("day", [DAY + timedelta(days) for days in range(4)], ids=str)
def test_the_chart_makes_par_and_another_player_is_held_to_the_same_par(sit, day):
    right = played(sit(practice=True), day)
    wrong = played(sit(practice=True), day, never_draws)
    assert right.attempt.score == (right.tally.net, right.tally.net, len(right.attempt.moves), 0)
    net, par, decisions, mistakes = wrong.attempt.score
    assert (net, par) == (wrong.tally.net, right.tally.net)
    assert (decisions, mistakes) == (wrong.tally.decisions, wrong.tally.mistakes) and mistakes > 3


@pytest.mark.parametrize("moves", [1, 7, 12])
def test_an_attempt_resumes_at_the_very_decision(sit, moves):
    whole = played(sit(practice=True)).attempt
    left = played(sit(), moves=moves)
    resumed = DailyFlow(sit().context, DAY)
    assert (resumed.view.own, resumed.view.dealer) == (left.view.own, left.view.dealer)
    assert (resumed.tally.net, resumed.rounds) == (left.tally.net, left.rounds)
    play_daily(resumed)
    assert resumed.attempt == whole


def test_only_the_first_attempt_is_kept(sit):
    first = played(session := sit(), choose=never_draws).attempt
    second = played(session, again=True).attempt
    assert second.score.mistakes == 0 and attempt_on(session.db, DAY) == first


def test_stats_lists_the_finished_shoes_by_date_and_nothing_else_changes(sit, run):
    session = sit()
    before = run("stats", "--json").json
    late, early = played(session, date(2026, 3, 9)), played(session, DAY, never_draws)
    played(session, date(2026, 3, 5), rounds=19)
    after = run("stats", "--json").json
    assert after.pop("daily") == [
        {"date": day, "net": net / 100, "par": par / 100, "decisions": made, "mistakes": wrong}
        for day, flow in (("2026-03-01", early), ("2026-03-09", late))
        for net, par, made, wrong in [flow.attempt.score]
    ]
    assert before.pop("daily") == [] and after | {"streak_days": 0} == before
    assert run("history", "--json").json == []


def test_a_move_that_cannot_be_stored_is_not_played(sit):
    flow = played(session := sit(), moves=0)
    flow.resume()
    while not flow.decision_view:
        flow.deal()
    asked = flow.decision_view
    session.db.run("PRAGMA query_only = ON")
    with pytest.raises(StoreError):
        flow.decide(never_draws(None, asked))
    assert flow.decision_view == asked and flow.attempt.moves == ()


@pytest.mark.parametrize("text", ["tomorrow", "2026-02-30", "03/01/2026", ""])
def test_a_wrong_date_is_refused(run, text):
    assert "--date" in (line := run("daily", "--date", text).refusal) and "YYYY-MM-DD" in line


def test_another_table_is_refused(run):
    assert "house table" in run("daily", "--rules", "vegas-strip").refusal


async def test_it_is_one_key_from_the_lobby_and_gives_no_help(sit):
    async with launch(session := sit(coach="show", timer=5)) as game:
        await game.press("s")
        assert game.shows(f"Daily shoe · {TODAY} · 1 of 20")
        while not game.app.screen.flow.decision_view:
            await game.press("enter")
        asked = game.app.screen.flow.decision_view
        await game.press("t", "w", "c", "k", "o", "ctrl+p")
        await game.wait(60)
        assert game.app.screen.flow.decision_view == asked and not game.shows("✓")
        await game.press("escape")
        assert game.shows("of 20") and session.table.chips == 100_000


@pytest.mark.parametrize("language", ["en", "ko"])
async def test_the_end_shows_par_every_mistake_and_a_line_with_no_cards(sit, language):
    session = sit(language=language)
    flow = played(session, TODAY, never_draws, rounds=19)
    async with launch(session, DailyShoe(TODAY), size=(80, 200)) as game:
        while game.app.screen.ROUTE == "daily":
            question = game.app.screen.flow.decision_view
            await game.press(
                never_draws(None, question)[0].replace("d", "n") if question else "enter"
            )
        (score,) = finished(session.db).values()
        assert len(re.findall(r"(?m)^ +× [A-Z가-힣0-9]", game.text)) == score.mistakes > 0
        assert "…" not in game.text
        await game.press("c")
        line = game.app.clipboard
        assert game.shows(line) and str(flow.day) in line and not set(line) & set("♠♥♦♣")
        await game.press("f")
        assert game.app.screen.flow.again and game.app.screen.flow.attempt.dealt == 1


async def test_a_score_that_was_cut_off_is_kept_when_the_shoe_is_next_opened(sit):
    flow = played(session := sit(), TODAY, rounds=19)
    session.workers.held = True
    play_daily(flow)
    assert finished(session.db) == {}
    async with launch(session := sit(), DailyShoe(TODAY)) as game:
        assert game.shows("A perfect day") and list(finished(session.db)) == [str(TODAY)]


def test_a_later_day_cannot_be_seen(run):
    tomorrow = date.today() + timedelta(1)
    assert "before that day" in run("daily", "--date", tomorrow).refusal


async def test_a_practice_game_does_not_deal_it(sit):
    async with launch(sit(practice=True)) as game:
        await game.press("s")
        assert game.app.screen.ROUTE == "lobby" and game.shows("not dealt in a practice game")


@pytest.mark.parametrize("rounds", [3, 20])
def test_clearing_the_record_gives_no_second_first_attempt(sit, rounds):
    first = played(session := sit(), choose=never_draws, rounds=rounds).attempt
    reset(session.db, NOON)
    assert DailyFlow(session.context, DAY).attempt == first and finished(session.db) == {}


def test_the_farewell_gives_a_mark_for_each_round_and_no_empty_tally(sit):
    flow = played(session := sit(coach="off"), choose=never_draws)
    (line,) = farewell(session)
    marks = [mark for mark in line if mark in "●×"]
    assert marks == ["×" if each.mistakes else "●" for each in flow.marked] and len(marks) == 20
    assert set(marks) == {"●", "×"}


async def test_each_round_can_be_stepped_through_and_copying_leaves_no_notice(sit):
    played(session := sit(), TODAY)
    async with launch(session, DailyShoe(TODAY)) as game:
        await game.press("right", "right", "enter")
        assert game.app.screen.ROUTE == "review" and game.shows("Round 3")
        await game.press("escape", "c")
        assert game.shows("Copied")
        await game.press("escape", "enter")
        assert game.app.screen.ROUTE == "table" and not game.shows("Copied")


async def test_the_calendar_counts_the_days_and_opens_one_that_was_missed(sit):
    session = sit()
    for back, choose in ((1, by_chart), (2, never_draws), (4, by_chart)):
        played(session, TODAY - timedelta(back), choose)
    async with launch(session, Route.CALENDAR) as game:
        assert game.shows("2 days in a row", "3 played", "2 perfect")
        await game.press("right", "down", "pagedown")
        assert game.shows(f"{TODAY} ·")
        missed = TODAY - timedelta(3)
        await game.click(f" {missed.day} ")
        assert game.shows(f"Daily shoe · {missed} · 1 of 20")
