import gc
import inspect
import json
import os
import time
from typing import NamedTuple

import pytest
from hypothesis import settings

from blackjack_tui.cli import main
from blackjack_tui.i18n import use_language
from blackjack_tui.solver.cache import Cache
from tests.support import make_session

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
os.environ["TZ"] = "UTC"
if hasattr(time, "tzset"):
    time.tzset()
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_collection_modifyitems(items):
    """The quick tests drive the screens only to play some rounds."""
    for item in items:
        if inspect.iscoroutinefunction(item.function) and item.originalname != "test_every_action":
            item.add_marker("slow")
    # The modules and the tests live for good, so the collector need not look at them again.
    gc.collect()
    gc.freeze()
    gc.set_threshold(10_000)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test gets a data folder, and a home folder, of its own."""
    for name in (
        "NO_COLOR",
        "FORCE_COLOR",
        "LC_ALL",
        "LC_MESSAGES",
        "LANGUAGE",
        "COLUMNS",
        "LINES",
    ):
        monkeypatch.delenv(name, raising=False)
    for name in ("XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("HOME", str(tmp_path / "user"))
    monkeypatch.setenv("PYTHON_COLORS", "0")
    monkeypatch.setenv("COLORTERM", "truecolor")
    monkeypatch.setenv("LANG", "C.UTF-8")
    monkeypatch.setenv("BLACKJACK_HOME", str(tmp_path / "home"))
    use_language("en")
    return tmp_path / "home"


@pytest.fixture(scope="session")
def cache_dir(tmp_path_factory, worker_id):
    """One for the whole run, so that its workers do not each solve every table."""
    own = tmp_path_factory.getbasetemp()
    return (own if worker_id == "master" else own.parent) / "cache"


@pytest.fixture(scope="session")
def cache(cache_dir):
    return Cache(cache_dir)


@pytest.fixture
def sit(home, cache_dir):
    """Makes sessions on this test's data, and closes them afterwards."""
    made = []

    def sit(cards="", **options):
        for earlier in made:
            earlier.db.close()
        made.append(make_session(home, cache_dir, cards, **options))
        return made[-1]

    yield sit
    for session in made:
        session.db.close()


class Result(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        assert (self.status, self.err) == (0, "")
        return json.loads(self.out)

    @property
    def refusal(self):
        assert (self.status, self.out, self.err.count("\n")) == (2, "", 1), self
        return self.err


@pytest.fixture
def run(capsys):
    def run(*args):
        with pytest.raises(SystemExit) as ended:
            main([str(arg) for arg in args])
        return Result(ended.value.code, *capsys.readouterr())

    return run
