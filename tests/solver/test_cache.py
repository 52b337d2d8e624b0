import pytest

from blackjack_tui.engine.rules import PRESETS
from blackjack_tui.solver import charting
from blackjack_tui.solver.cache import Cache

RULES = PRESETS["european"]


def test_a_cached_chart_is_not_solved_again(tmp_path, monkeypatch):
    solved = Cache(tmp_path).chart(RULES)
    monkeypatch.delattr(charting, "solve_chart")
    assert Cache(tmp_path).chart(RULES._replace(penetration=50.0, mid_shoe_entry=False)) == solved


@pytest.mark.parametrize(
    "damage", [lambda data: b"", lambda data: data[:-9], lambda data: data.replace(b"0.1", b"0.9")]
)
def test_a_damaged_cache_is_solved_again(tmp_path, damage):
    solved = Cache(tmp_path).chart(RULES)
    (path,) = tmp_path.iterdir()
    path.write_bytes(damage(path.read_bytes()))
    assert Cache(tmp_path).chart(RULES) == solved


def test_a_cache_that_cannot_be_written_is_done_without(tmp_path, cache):
    (tmp_path / "file").touch()
    assert Cache(tmp_path / "file").chart(RULES) == cache.chart(RULES)
