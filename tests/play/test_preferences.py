import os
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from blackjack_tui.counting.systems import SYSTEMS
from blackjack_tui.errors import UserError
from blackjack_tui.i18n import explain
from blackjack_tui.play.preferences import Preferences
from blackjack_tui.readers.ramps import read_ramp
from blackjack_tui.store.settings import KINDS, Settings, read_value
from blackjack_tui.store.settings_file import load_settings
from tests.engine.random_play import tables


@pytest.fixture
def preferences(tmp_path):
    return Preferences(Settings(), tmp_path / "settings.toml")


def test_a_loan_is_never_saved_and_a_change_outlasts_it(preferences):
    told = []
    stop = preferences.changed.listen(lambda: told.append(preferences.settings.bots))
    preferences.lend(bots=4, timer=5)
    preferences.lend(bots=3, timer=5, seat=1)
    preferences.change(timer=9)
    stop()
    preferences.lend()
    assert preferences.settings == load_settings(preferences.path) == Settings(timer=9)
    assert told == [4, 3, 3] and preferences.set_aside == {}


def test_every_counting_system_can_be_chosen():
    assert KINDS["count"].steps == ("off", *SYSTEMS)


def test_lower_limits_leave_the_bets_alone(preferences):
    preferences.change(limits=(1, 5000), bet=2000)
    preferences.change(limits=(1, 500))
    assert load_settings(preferences.path).bet == 2000


def test_an_index_file_is_checked_when_typed_and_read_when_taken_up(preferences):
    with pytest.raises(UserError):
        preferences.read("index_set", "mine.txt")
    (path := preferences.path.with_name("mine.txt")).write_text("insurance +3")
    preferences.change(index_set=preferences.read("index_set", "mine.txt"))
    path.write_text("insurance +2")
    preferences.change(index_set="mine.txt")
    assert preferences.strategy_options().index_set.lines[0].edge == 2
    path.unlink()
    preferences.change(timer=9)
    assert "mine.txt" in str(preferences.strategy_options().index_set)


def test_another_tables_settings_leave_the_players_alone(preferences):
    preferences.lend(bots=4)
    preferences.changed.listen(lambda: pytest.fail("told of another table's change"))
    other = preferences.apart(Settings(timer=3))
    other.lend()
    assert (other.settings, preferences.settings) == (Settings(timer=3), Settings(bots=4))


def test_the_bet_plan_holds_the_ramp_within_the_limits_and_leaves_it_saved_whole(preferences):
    ramp = read_ramp("10, +1:50, +2:2x750")
    preferences.change(ramp=ramp, limits=(25, 500), leave_below=-2)
    plan = preferences.bet_plan()
    assert (str(plan.kept), plan.leave_below) == ("25, +1:50, +2:2x500", -2)
    assert load_settings(preferences.path).ramp == ramp._replace(system="hi-lo")


def test_a_missing_index_file_is_named_where_it_was_looked_for(preferences, monkeypatch, tmp_path):
    (elsewhere := tmp_path / "elsewhere").mkdir()
    monkeypatch.chdir(elsewhere)
    with pytest.raises(UserError) as refusal:
        preferences.read("index_set", "mine.txt")
    assert explain(refusal.value) == (
        f"there is no file {tmp_path / 'mine.txt'}, nor {elsewhere / 'mine.txt'}"
    )


def test_a_folder_that_may_not_be_read_is_not_taken_for_an_empty_one(preferences, monkeypatch):
    def denied(path, **options):
        raise PermissionError(13, "Permission denied")

    with monkeypatch.context() as patch:
        patch.setattr(Path, "stat", denied)
        patch.setattr(Path, "exists", lambda path: False)
        for attempt in (
            lambda: load_settings(preferences.path),
            lambda: preferences.read("index_set", "mine.txt"),
        ):
            with pytest.raises(UserError, match="Permission denied"):
                attempt()


AMOUNTS = st.integers(1, 600) | st.integers(1, 1_000_001)
TYPED = {
    "rules": tables.map(str),
    "bet": AMOUNTS.map(str),
    "limits": st.lists(AMOUNTS, min_size=2, max_size=2).map(sorted).map("{0[0]}-{0[1]}".format),
    "ramp": st.lists(AMOUNTS, min_size=1, max_size=10).map(lambda bets: " ".join(map(str, bets)))
    | st.tuples(AMOUNTS, st.integers(-9, 9), AMOUNTS).map("{0[0]}, {0[1]}:2x{0[2]}".format),
    "index_set": st.sampled_from(["Top 7", "beside.txt", "내 '목록'.txt", "../beside.txt"]),
}
STEPPED = {
    key: st.sampled_from(kind.steps).map(kind.write).map(str)
    for key, kind in KINDS.items()
    if kind.steps
}
CHANGES = st.one_of(
    st.tuples(st.just(key), texts) for key, texts in (*TYPED.items(), *STEPPED.items())
) | st.sampled_from(list(TYPED)).flatmap(lambda key: st.tuples(st.just(key), TYPED[key]))


@pytest.mark.slow
@settings(max_examples=25, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.tuples(st.lists(CHANGES, max_size=2), st.lists(CHANGES)), max_size=3))
def test_whatever_is_saved_loads_and_no_change_rewrites_another(tmp_path, monkeypatch, launches):
    path, here, there = tmp_path / "settings.toml", tmp_path / "here", tmp_path / "far" / "away"
    for folder in (here, there):
        folder.mkdir(parents=True, exist_ok=True)
    for file in (tmp_path / "beside.txt", here / "내 '목록'.txt"):
        file.write_text("insurance +3")
    path.unlink(missing_ok=True)
    monkeypatch.chdir(there)
    for flags, changes in launches:
        os.chdir(here)
        saved = in_force = load_settings(path)
        for key, text in flags:
            with suppress(UserError):
                in_force = replace(in_force, **{key: read_value(key, text, in_force)})
        preferences = Preferences(in_force, path)
        for key, text in changes:
            try:
                value = preferences.read(key, text)
            except UserError:
                continue
            preferences.change(**{key: value})
            saved = replace(saved, **{key: getattr(preferences.settings, key)})
            assert key in ("index_set", "ramp") or getattr(saved, key) == value
            assert key != "ramp" or saved.ramp[:2] == value[:2]
        os.chdir(there)
        assert Preferences(load_settings(path), path).settings == saved
