from blackjack_tui.store.totals import checks
from tests.driver import launch, seated
from tests.play.test_stakes import rich
from tests.support import deal, decide

PLUS_THREE = "Ts 4d 3h 9c 2d 5s"


async def test_a_round_under_way_is_watched_then_the_player_is_dealt_in(sit):
    async with seated(sit(bots=4, seed=12)) as game:
        assert game.shows("You are in from the next", "Seat 1", "Seat 5", "Chips 1,000")
        assert not game.shows("under way")
        far, near = (line for line in game.lines if "Seat" in line)
        assert far.index("Seat 5") < far.index("Seat 1") and near.index("Seat 4") < near.index(
            "Seat 2"
        )
        await game.wait(10)
        assert game.shows("bet 10", "Chips 990") and game.session.flow.table.round == 1


async def test_a_full_table_times_out_resumes_and_is_reviewed(sit):
    cards = "8 T T 7 8 2 9 T 9 T 3"
    async with seated(sit(cards, bots=2, seat=2)) as game:
        await game.press("h")
        before = game.lines[1:15]
    async with seated(sit(bots=0)) as game:
        assert game.lines[1:15] == before
        await game.wait(15)
        assert game.shows("Time ran out")
        await game.press("l", "enter")
        assert game.shows("Seat 1", "Seat 3", "Hit was right: 12 against 7")


async def test_the_count_is_hidden_until_asked_for_and_leaves_out_the_hole_card(sit):
    async with seated(sit("2 4 3 5 T T", count="hi-lo")) as game:
        assert game.shows("Discards") and not game.shows("True count")
        await game.press("k")
        assert game.shows("Running count +3")
        await game.press("s")
        await game.wait(0.1)
        assert game.shows("Running count +3", "Next round +0.")


async def test_the_count_shown_is_of_the_cards_that_have_landed(sit):
    async with seated(sit("2 4 3 5 6 T", count="hi-lo", speed="slow")) as game:
        await game.press("k", gap=0.1)
        for running in ("0", "+1", "+2", "+3"):
            assert game.shows(f"Running count {running}")
            await game.wait(0.65)


async def test_a_wrong_count_shows_the_cards_since_the_last_right_one(sit):
    async with seated(sit(PLUS_THREE + " Kh 9d Qh Jc", count="hi-lo", count_check=1)) as game:
        await game.press("s", "enter")
        await game.type("3")
        assert game.shows("Right: the running count is +3")
        await game.press("enter", "s", "enter")
        await game.type("-2")
        assert game.shows("You said −2. The running count is 0.", "K♥ 9♦ Q♥ J♣", "at +3")
        assert not game.shows("10♠") and checks(game.session.db)["count"][:2] == (2, 1)


async def test_a_shuffle_is_announced_and_resets_the_count(sit):
    async with seated(sit(PLUS_THREE, count="ko", rules="CSM")) as game:
        await game.press("k", "s")
        assert game.shows("the count starts again at −20", "Running count −20")


async def test_a_bet_off_the_ramp_is_flagged(sit):
    async with seated(sit(PLUS_THREE, count="hi-lo", count_check=0)) as game:
        await game.press("s", "up", "enter")
        assert game.shows("You bet 20; at 0 your ramp says 10. That is 2× the risk")


async def test_the_game_is_playable_while_the_indices_are_worked_out(sit):
    async with seated(sit(PLUS_THREE, count="hi-lo", held=True)) as game:
        await game.press("s")
        assert game.shows("Indices", "Lose −10")
        game.session.workers.release()
        await game.settle()
        assert not game.shows("Indices")


async def test_the_lobby_leads_to_a_full_table_that_stays_until_it_is_left(sit):
    async with launch(sit()) as game:
        await game.press("k", "5")
        assert game.shows("Seat 5", "hi-lo")
        await game.press("escape")
        assert game.shows("4 computer players", "counting hi-lo")
        await game.press("enter")
        assert game.shows("Seat 5", "hi-lo")
        await game.press("escape", "k", "0")
        assert (
            game.session.preferences.settings.bots,
            game.session.preferences.settings.count,
        ) == (0, "off")


async def test_sitting_out_and_leaving_for_a_fresh_shoe_by_mouse(sit):
    async with seated(sit(bots=4, seed=12, count="hi-lo", count_check=0)) as game:
        await game.click("Sit out")
        await game.wait(30)
        assert game.shows("Sitting out", "Chips 1,000") and game.session.table.deals > 1
        await game.click("Play on")
        await game.click("Fresh shoe")
        assert game.shows("Bet 10", "starts again at 0") and not game.session.table.view.seen


async def test_a_bet_of_zero_needs_company(sit):
    async with seated(sit(PLUS_THREE)) as game:
        await game.press("s", "0")
        assert game.shows("seat some computer players", "Bet 10")


async def test_a_missed_index_is_drilled_as_one(sit):
    session = rich(sit, "9 A 9 8")
    deal(session, 10)
    decide(session, "decline", "stand")
    async with launch(session) as game:
        await game.press("l", "enter")
        assert game.shows("You bet 10; at +6 your ramp says 80")
        await game.press("escape", "escape", "g", "3")
        assert game.shows("Insurance (index)")
        await game.press("d")
        assert game.shows("Index plays", "True count")


async def test_the_first_bet_after_watching_is_judged_if_it_was_chosen(sit):
    async with seated(sit(bots=4, seed=12, count="hi-lo", language="ko")) as game:
        await game.press("up", "up", "enter")
        await game.press("s")
        assert game.shows("40칩", "램프는 10입니다")
