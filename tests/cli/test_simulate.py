import re
from math import exp, log

import pytest

from blackjack_tui.cli import simulate as command
from blackjack_tui.files import find_data_paths

QUICK = ("--rules", "vegas-strip", "--index-set", "none", "--rounds", 40_000, "--seed", 1)


@pytest.fixture
def simulate(run, home, cache_dir):
    home.mkdir(exist_ok=True)
    find_data_paths(str(home)).cache.symlink_to(cache_dir)
    return lambda *flags: run("simulate", *QUICK, *flags)


def chips(answer):
    return [step["bet"] for step in answer["steps"]]


def bets(answer):
    return {row["true_count"]: row["bet"] for row in answer["by_count"]}


def prose(answer):
    return " ".join(answer.out.split())


def test_the_figures_fit_together(simulate):
    answer = simulate("--bankroll", "5,000", "--rounds-an-hour", 150, "--json").json
    win, variance, rows = answer["win_per_100"] / 100, answer["sd"] ** 2, answer["by_count"]
    assert (answer["system"], answer["rounds"], answer["count"]) == ("hi-lo", 40_000, "true")
    assert chips(answer) == [10, 20, 40, 60, 80]
    assert [bets(answer)[count] for count in (-3, 1, 2, 5, 7)] == [10, 10, 20, 80, 80]
    assert sum(row["frequency"] for row in rows) == pytest.approx(1)
    assert sum(r["frequency"] * r["advantage"] * r["bet"] for r in rows) == pytest.approx(win)
    assert answer["win_per_hour"] == pytest.approx(150 * win)
    assert answer["n0"] == pytest.approx(variance / win**2) == 1e6 / answer["score"]
    assert answer["risk_of_ruin"] == pytest.approx(exp(-2 * win * 5000 / variance))
    assert exp(-2 * win * answer["bankroll_needed"] / variance) == pytest.approx(0.05, abs=0.002)


def test_a_losing_game(simulate):
    answer = simulate("--ramp", 10, "--json").json
    assert answer["win_per_100"] < 0 and answer["risk_of_ruin"] == 1
    assert (answer["n0"], answer["score"], answer["bankroll_needed"]) == (None, None, None)
    assert simulate("--ramp", 10).out.startswith("A loss of about ")


def test_people_get_a_sentence_first(simulate):
    answer = simulate("--bankroll", 4000, "--json").json
    lines = simulate("--bankroll", 4000).out.splitlines()
    assert lines[0] == (
        f"About {answer['win_per_hour']:.0f} chips an hour. "
        f"With 4,000 chips, a {answer['risk_of_ruin']:.0%} risk of losing it all."
    )
    assert simulate("--lang", "ko").out.startswith("시간당 약 ")


def test_defaults_come_from_the_settings(simulate, home):
    saved = 'count = "zen"\nramp = [5, 50]\nbots = 2\nsit_out_below = 0\nstack = 7000\n'
    (home / "settings.toml").write_text(saved)
    answer = simulate("--json").json
    assert (answer["system"], chips(answer), answer["bankroll"]) == ("zen", [5, 50], 7000)
    assert (bets(answer)[-1], bets(answer)[0]) == (0, 5) and 105 < answer["rounds_an_hour"] < 140
    assert bets(simulate("--sit-out-below", "off", "--json").json)[-1] == 5


def test_sitting_out_the_bad_counts_wins_more(simulate):
    always, choosy = (simulate(*flags, "--json").json for flags in ((), ("--sit-out-below", 1)))
    assert choosy["win_per_100"] > always["win_per_100"] + 5
    assert choosy["average_bet"] < always["average_bet"]


def test_a_player_who_never_bets(simulate):
    flags = ("--rules", "vegas-strip CSM", "--sit-out-below", 1, "--rounds", 1000)
    answer = simulate(*flags, "--best-ramp", "10-100", "--json").json
    assert (answer["win_per_100"], answer["sd"], chips(answer)) == (0, 0, [10])
    assert answer["risk_of_ruin"] == 0
    assert "never gets high enough" in simulate(*flags).out


@pytest.mark.slow
def test_the_best_ramp_beats_the_usual_one(simulate):
    best = simulate("--best-ramp", "10-120", "--json").json
    ramp = chips(best)
    assert (ramp[0], ramp[-1]) == (10, 120) and not any(bet % 10 for bet in ramp)
    assert best["score"] > simulate("--ramp", "10,30,60,90,120", "--json").json["score"]
    typed = re.search(r'--ramp "(.*?)"', simulate("--best-ramp", "10-120").out, re.DOTALL)[1]
    assert best["score"] == simulate("--ramp", typed, "--json").json["score"]
    assert f"needs {best['bankroll_needed']:,} chips" in prose(simulate("--best-ramp", "10-120"))


@pytest.mark.slow
def test_the_saved_ramp_is_held_within_the_limits_and_a_typed_one_is_not(simulate, home):
    (home / "settings.toml").write_text("limits = [25, 50]\nbet = 25\n")
    saved, typed = simulate("--json").json, simulate("--ramp", "10,20,80", "--json").json
    assert (chips(saved), saved["held"], bets(saved)[0]) == ([25, 40, 50], True, 25)
    assert (chips(typed), typed["held"], bets(typed)[0]) == ([10, 20, 80], False, 10)
    assert "limits" in simulate().out and "limits" not in simulate("--ramp", 10).out
    (home / "settings.toml").write_text("limits = [25, 50]\nbet = 10\n")
    assert "limits, at 25." in simulate("--system", "off").out


def test_a_ramp_names_its_counts_and_hands(simulate):
    answer = simulate("--ramp", "25, +1:50, +2:2x75, +4:2x200", "--json").json
    steps = [(step["from"], step["bet"], step["hands"]) for step in answer["steps"]]
    assert steps == [(None, 25, 1), (1, 50, 1), (2, 75, 2), (4, 200, 2)]
    assert "ramp" not in answer
    rows = answer["by_count"]
    assert [(r["bet"], r["hands"]) for r in rows if r["true_count"] in (1, 3)] == [(50, 1), (75, 2)]
    stakes = [row["frequency"] * row["bet"] * row["hands"] for row in rows]
    assert answer["average_bet"] == pytest.approx(sum(stakes))
    won = sum(stake * row["advantage"] for stake, row in zip(stakes, rows, strict=True))
    assert answer["win_per_100"] == pytest.approx(100 * won)


def test_the_pace_follows_the_hands_dealt(simulate):
    answer = simulate("--ramp", "10, +3:2x50", "--sit-out-below", 1, "--bots", 1, "--json").json
    hours = sum(row["frequency"] / (200, 140, 105)[row["hands"]] for row in answer["by_count"])
    assert answer["rounds_an_hour"] == round(1 / hours)


def test_a_walk_changes_only_the_figures_by_the_hour(simulate, home):
    (home / "settings.toml").write_text("leave_below = -1\n")
    free, usual = (simulate(*flags, "--json").json for flags in (("--walk", 0), ()))
    changed = {name for name in free if free[name] != usual[name]}
    assert changed - {"seconds"} == {"rounds_an_hour", "win_per_hour"}
    assert usual["rounds_an_hour"] < free["rounds_an_hour"] == 200
    assert min(bets(usual)) == -1 > min(bets(simulate("--leave-below", "off", "--json").json))


@pytest.mark.slow
def test_a_risk_sizes_the_best_ramp_to_the_bankroll(simulate):
    spread = "--best-ramp", "25-2000", "--bankroll", 40_000
    assert "Warning: that risk is high. --risk 5 " in prose(simulate(*spread))
    sized = simulate(*spread, "--risk", "2%", "--json").json
    # The search leaves room for the error of the win, which in so short a run is large.
    assert 0.01 < sized["risk_of_ruin"] <= 0.02 == sized["risk"]
    assert sized["kelly_share"] == pytest.approx(-2 / log(sized["risk_of_ruin"]))


@pytest.mark.slow
def test_a_risk_that_cannot_be_met_gives_the_safest_ramp_and_its_bankroll(simulate):
    flags = "--best-ramp", "25-2000", "--bankroll", 2000, "--risk", 5
    needed, said = simulate(*flags, "--json").json["bankroll_needed"], prose(simulate(*flags))
    assert "No ramp inside this spread" in said and f"it needs {needed:,} chips" in said


def test_a_risk_alone_is_what_the_bankroll_needed_is_for(simulate):
    answer = simulate("--risk", 1, "--json").json
    ruin = exp(-answer["win_per_100"] / 50 * answer["bankroll_needed"] / answer["sd"] ** 2)
    assert ruin == pytest.approx(0.01, abs=0.001) and chips(answer) == [10, 20, 40, 60, 80]


@pytest.mark.slow
def test_two_hands_win_more_for_the_same_risk_in_company(simulate):
    flags = "--best-ramp", "25-500", "--bankroll", 30_000, "--risk", 5, "--bots", 2
    one, two = (simulate(*flags, "--rounds", 200_000, "--hands", n, "--json").json for n in (1, 2))
    assert [step["hands"] for step in two["steps"]][:: len(two["steps"]) - 1] == [1, 2]
    assert two["risk_of_ruin"] <= 0.05 and two["win_per_100"] > 1.1 * one["win_per_100"]


@pytest.mark.slow
def test_the_best_ramp_of_a_short_run_or_a_wide_spread_comes_to_an_end(simulate, run):
    assert simulate("--rounds", 1000, "--best-ramp", "10-120", "--json").json["rounds"] == 1000
    wide = run("simulate", *QUICK[:4], "--seed", 1, "--best-ramp", "1-1000", "--json").json
    assert wide["win_error"] <= 0.005 * wide["sd"] and wide["rounds"] <= 3_000_000


def test_a_player_who_does_not_count_bets_the_saved_bet_every_round(simulate, home):
    saved = 'count = "ko"\nbet = 15\nsit_out_below = 0\nleave_below = -1\n'
    (home / "settings.toml").write_text(saved)
    answer = simulate("--system", "off", "--json").json
    assert (answer["system"], answer["average_bet"], chips(answer)) == ("off", 15, [15])
    assert (answer["rounds_an_hour"], answer["trip"]) == (200, None)
    assert simulate("--system", "off", "--ramp", "2x40", "--json").json["average_bet"] == 80


def test_hours_add_a_trip(simulate):
    flags = "--system", "off", "--hours", 2.5, "--bankroll", 300
    answer = simulate(*flags, "--json").json
    trip = answer["trip"]
    assert list(trip) == ["hours", "rounds", "expected", "low", "high", "ahead", "ruin", "bring"]
    assert (trip["rounds"], trip["expected"]) == (500, pytest.approx(5 * answer["win_per_100"]))
    assert trip["high"] - trip["low"] == pytest.approx(3.29 * answer["sd"] * 500**0.5, rel=0.02)
    assert trip["ruin"] > 0.05 and trip["bring"] > 300
    assert f"{trip['bring']:,}" in simulate(*flags).out


def test_ko_bets_by_the_running_count_and_does_about_as_well(simulate):
    ko, hi_lo = (simulate("--system", name, "--json").json for name in ("ko", "hi-lo"))
    assert ko["count"] == "running"
    assert max(ko["by_count"], key=lambda row: row["frequency"])["true_count"] == -20
    assert (bets(ko)[-6], bets(ko)[4]) == (10, 60)
    assert ko["score"] == pytest.approx(hi_lo["score"], rel=0.3)


def test_ctrl_c_prints_what_there_is(simulate, monkeypatch):
    def interrupted(*args):
        yield next(simulate_until(*args))
        raise KeyboardInterrupt

    simulate_until = command.simulate_until
    monkeypatch.setattr(command, "simulate_until", interrupted)
    status, out, err = simulate("--rounds", 10**9)
    assert (status, err) == (130, "") and out.startswith("About ") and "Stopped early" in out


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (("--ramp", "10,x"), "--ramp"),
        (("--ramp", ""), "--ramp"),
        (("--best-ramp", "120-10"), "--best-ramp"),
        (("--best-ramp", "10-120", "--ramp", "10"), "cannot go with"),
        (("--error", "0.1"), "cannot go with"),
        (("--error", "nan"), "--error"),
        (("--error", "0"), "--error"),
        (("--rounds", "0"), "--rounds"),
        (("--bots", "5"), "--bots"),
        (("--bankroll", "-1"), "--bankroll"),
        (("--rounds-an-hour", "0"), "--rounds-an-hour"),
        (("--decks-to", "third"), "--decks-to"),
        (("--sit-out-below", "low"), "--sit-out-below"),
        (("--system", "hi-low"), "hi-lo"),
        (("--ramp", "25, +2:50, +1:75"), "--ramp"),
        (("--leave-below", "low"), "--leave-below"),
        (("--walk", "-1"), "--walk"),
        (("--risk", "0"), "--risk"),
        (("--risk", "100"), "--risk"),
        (("--hands", "2"), "2x75"),
        (("--best-ramp", "10-120", "--hands", "4"), "--hands"),
        (("--hours", "0"), "--hours"),
        (("--hours", "inf"), "--hours"),
        (("--system", "off", "--ramp", "10,20"), "only one"),
        (("--system", "off", "--best-ramp", "10-120"), "cannot go with"),
        (("--system", "off", "--leave-below", "-1"), "cannot go with"),
        (("--system", "off", "--index-set", "all"), "cannot go with"),
    ],
)
def test_bad_flags_are_refused_by_name(simulate, flags, cause):
    assert cause in simulate(*flags).refusal
