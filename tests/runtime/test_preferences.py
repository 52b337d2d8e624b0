import pytest

from blackjack_tui.errors import UserError
from blackjack_tui.runtime.preferences import Preferences
from blackjack_tui.store.settings import Settings
from blackjack_tui.store.settings_file import load_settings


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


def test_lower_limits_leave_the_bets_alone(preferences):
    preferences.change(limits=(1, 5000), bet=2000)
    preferences.change(limits=(1, 500))
    assert load_settings(preferences.path).bet == 2000


def test_an_index_file_is_checked_when_typed_and_read_when_taken_up(preferences):
    with pytest.raises(UserError):
        preferences.read("index_set", "mine.txt")
    (path := preferences.path.with_name("mine.txt")).write_text("insurance +3")
    preferences.change(index_set=preferences.read("index_set", "mine.txt"))
    path.unlink()
    preferences.change(timer=9)
    assert "mine.txt" in str(preferences.terms().index_set)


def test_another_tables_settings_leave_the_players_alone(preferences):
    preferences.lend(bots=4)
    preferences.changed.listen(lambda: pytest.fail("told of another table's change"))
    other = preferences.apart(Settings(timer=3))
    other.lend()
    assert (other.settings, preferences.settings) == (Settings(timer=3), Settings(bots=4))
