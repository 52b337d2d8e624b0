import pytest

from tests.driver import seated

SPLIT = "8 6 8 T 9 9 T"


async def test_nothing_shows_a_result_before_its_cards(sit):
    async with seated(sit("T 6 9 T K", speed="normal")) as game:
        dealt = []
        for _ in range(5):
            dealt.append(game.app.session.flow.view.dealt)
            await game.wait(0.3)
        assert dealt == [0, 1, 2, 3, 4]
        await game.press("s")
        assert game.session.flow.table.chips == 101_000
        for _ in range(11):
            assert game.shows("Chips 990") and not game.shows("Win") and not game.shows("1 round")
            await game.wait(0.1)
        await game.wait(1)
        assert game.shows("Dealer  26", "Win +10", "Chips 1,010", "1 round")


async def test_the_dealers_check_looks_the_same_whatever_it_finds(sit):
    seen = []
    for hole in "A9":
        async with seated(sit(f"Ts Kd 9h {hole}c", speed="normal", practice=True)) as game:
            await game.wait(1.75)
            seen.append(game.text)
    assert seen[0] == seen[1] and "Dealer checks" in seen[0]


async def test_a_key_during_the_deal_only_finishes_it(sit):
    async with seated(sit("T 9 6 9", speed="slow")) as game:
        await game.press("h")
        await game.press("s", gap=0.05)
        assert game.shows("▶ 16") and game.actions == []


@pytest.mark.parametrize("speed", ["instant", "normal"])
@pytest.mark.parametrize("gaps", [[0.08], [0.5] + [0.035] * 40], ids=["double tap", "held"])
async def test_a_repeated_key_does_not_play_the_next_hand(sit, speed, gaps):
    async with seated(sit(SPLIT, speed=speed)) as game:
        await game.press("p", "s", gap=3)
        for gap in gaps:
            await game.press("s", gap=gap)
        await game.wait(2)
        assert game.actions == ["split", "stand"]


async def test_keys_that_arrive_together_do_not_answer_an_unseen_offer(sit):
    async with seated(sit("T 9 T 9 T A 9 9")) as game:
        await game.press("s")
        await game.wait(1)
        for key in ("enter", "1", "n", "s"):
            game.post(key)
        await game.wait(0)
        assert game.shows("Insurance?") and game.actions == ["stand"]


@pytest.mark.parametrize("speed", ["instant", "normal"])
@pytest.mark.parametrize("hits", [1, 2])
async def test_a_quick_hit_then_stand_works(sit, speed, hits):
    async with seated(sit("T 9 2 9 3 4", speed=speed)) as game:
        await game.wait(2)
        await game.press(*"h" * hits, gap=0.4)
        await game.press("s", gap=0.03)
        assert game.actions == ["hit"] * hits + ["stand"]


async def test_the_countdown_starts_when_the_cards_land_and_again_for_each_decision(sit):
    async with seated(sit("T 9 2 9 3", speed="normal")) as game:
        await game.wait(1.2)
        assert game.shows("15 s")
        await game.wait(13)
        assert game.shows("2 s !")
        await game.press("h")
        await game.wait(14.5)
        assert game.actions == ["hit"]
        await game.wait(1)
        assert game.actions == ["hit", "timeout"] and game.shows("Time ran out: you stood")


async def test_the_countdown_turns_amber_then_red(sit):
    async with seated(sit("T 9 2 9")) as game:
        colours, p = [], game.app.palette
        for seconds in (1, 8, 4):
            await game.wait(seconds)
            colours.append(game.app.screen.countdown.draw(80, 1, p)[0].spans[0].style)
        assert colours == [p.good, p.warn, p.bad]


async def test_a_time_out_declines_an_offer_and_touches_nothing_else(sit):
    async with seated(sit("T A 9 7")) as game:
        countdown = game.app.screen.countdown
        late = countdown.Expired(countdown.deadline.decision)
        await game.wait(15)
        countdown.post_message(late)
        await game.wait(1)
        assert game.shows("offer declined", "▶ 19") and game.actions == ["timeout"]


@pytest.mark.parametrize("key", ["?", "o", "c", "w", "ctrl+p"])
async def test_the_countdown_waits_under_another_screen(sit, key):
    async with seated(sit("T 9 2 9")) as game:
        await game.press(key, gap=5)
        await game.wait(100)
        await game.press("escape")
        assert game.shows("10 s") and game.actions == []
        await game.wait(10)
        assert game.actions == ["timeout"]


async def test_a_window_that_is_too_small_holds_the_game(sit):
    async with seated(sit("T 9 2 9")) as game:
        await game.pilot.resize_terminal(60, 20)
        await game.press("h", "enter", gap=60)
        assert game.shows("too small", "60×20") and game.actions == []
        await game.pilot.resize_terminal(80, 24)
        await game.settle()
        assert game.shows("▶ 12", "15 s")


async def test_a_timer_of_zero_never_runs_out(sit):
    async with seated(sit("T 9 2 9", timer=0)) as game:
        await game.wait(9999)
        assert game.actions == [] and not game.session.clock.calls


async def test_auto_deal_stops_after_a_time_out(sit):
    async with seated(sit("T 9 T 9 T 9 9 9")) as game:
        await game.press("a", "s")
        for _ in range(20):
            await game.wait(5)
        assert game.actions == ["stand", "timeout"] and game.shows("2 rounds", "waits for Enter")
