import re
from math import exp

import pytest

from blackjack_tui.cli import simulate as command
from blackjack_tui.store.places import find_places

QUICK = ("--rules", "vegas-strip", "--index-set", "none", "--rounds", 40_000, "--seed", 1)


@pytest.fixture
def simulate(run, home, cache_dir):
    home.mkdir(exist_ok=True)
    find_places(str(home)).cache.symlink_to(cache_dir)
    return lambda *flags: run("simulate", *QUICK, *flags)


def bets(answer):
    return {row["true_count"]: row["bet"] for row in answer["by_count"]}


def prose(answer):
    return " ".join(answer.out.split())


def test_the_figures_fit_together(simulate):
    answer = simulate("--bankroll", "5,000", "--rounds-an-hour", 150, "--json").json
    win, variance, rows = answer["win_per_100"] / 100, answer["sd"] ** 2, answer["by_count"]
    assert (answer["system"], answer["rounds"], answer["count"]) == ("hi-lo", 40_000, "true")
    assert answer["ramp"] == [10, 20, 40, 60, 80]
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
    assert (answer["system"], answer["ramp"], answer["bankroll"]) == ("zen", [5, 50], 7000)
    assert (answer["rounds_an_hour"], bets(answer)[-1], bets(answer)[0]) == (121, 0, 5)
    assert bets(simulate("--sit-out-below", "off", "--json").json)[-1] == 5


def test_sitting_out_the_bad_counts_wins_more(simulate):
    always, choosy = (simulate(*flags, "--json").json for flags in ((), ("--sit-out-below", 1)))
    assert choosy["win_per_100"] > always["win_per_100"] + 5
    assert choosy["average_bet"] < always["average_bet"]


def test_a_player_who_never_bets(simulate):
    flags = ("--rules", "vegas-strip CSM", "--sit-out-below", 1, "--rounds", 1000)
    answer = simulate(*flags, "--best-ramp", "10-100", "--json").json
    assert (answer["win_per_100"], answer["sd"], answer["ramp"]) == (0, 0, [10])
    assert "never gets high enough" in simulate(*flags).out


def test_the_best_ramp_beats_the_usual_one(simulate):
    best = simulate("--best-ramp", "10-120", "--json").json
    ramp = best["ramp"]
    assert (ramp[0], ramp[-1]) == (10, 120) and not any(bet % 10 for bet in ramp)
    assert best["score"] > simulate("--ramp", "10,30,60,90,120", "--json").json["score"]
    typed = re.search(r'--ramp "(.*?)"', simulate("--best-ramp", "10-120").out, re.DOTALL)[1]
    assert best["score"] == simulate("--ramp", typed, "--json").json["score"]
    assert f"needs {best['bankroll_needed']:,} chips" in prose(simulate("--best-ramp", "10-120"))


def test_ko_bets_by_the_running_count_and_does_about_as_well(simulate):
    ko, hi_lo = (simulate("--system", name, "--json").json for name in ("ko", "hi-lo"))
    assert ko["count"] == "running"
    assert max(ko["by_count"], key=lambda row: row["frequency"])["true_count"] == -20
    assert (bets(ko)[-6], bets(ko)[4]) == (10, 60)
    assert ko["score"] == pytest.approx(hi_lo["score"], rel=0.3)


def test_ctrl_c_prints_what_there_is(simulate, monkeypatch):
    def interrupted(*args):
        yield next(appraise(*args))
        raise KeyboardInterrupt

    appraise = command.appraise
    monkeypatch.setattr(command, "appraise", interrupted)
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
    ],
)
def test_bad_flags_are_refused_by_name(simulate, flags, cause):
    assert cause in simulate(*flags).refusal
