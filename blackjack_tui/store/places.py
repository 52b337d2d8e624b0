"""Where the files live."""

import os
from pathlib import Path
from typing import NamedTuple

from blackjack_tui.errors import UserError
from blackjack_tui.files import is_there

_APP = "blackjack-tui"


class DataPaths(NamedTuple):
    database: Path
    settings: Path
    cache: Path


def user_path(text: str) -> Path:
    """A path as it was typed, with ~ for the home folder."""
    # Path.expanduser raises for a name such as ~$chart.csv, which a shell would leave alone.
    return Path(os.path.expanduser(text)).absolute()  # noqa: PTH111


def find_data_paths(home: str | None) -> DataPaths:
    """Everything under `home` or, without one, in the platform's own folders."""
    if home:
        data = config = user_path(home)
        cache = data / "cache"
    else:
        from platformdirs import PlatformDirs

        dirs = PlatformDirs(_APP, appauthor=False)
        # A relative XDG folder is ignored, as its standard says. HOME may still be relative.
        folders = dirs.user_data_path, dirs.user_config_path, dirs.user_cache_path
        data, config, cache = (folder.absolute() for folder in folders)
    if is_there(data) and not data.is_dir():
        raise UserError("store.not_folder", path=data)
    return DataPaths(data / "blackjack.sqlite3", config / "settings.toml", cache)
