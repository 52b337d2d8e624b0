"""Where the files live."""

from pathlib import Path
from typing import NamedTuple

from blackjack_tui.errors import UserError

_APP = "blackjack-tui"


class Places(NamedTuple):
    database: Path
    settings: Path
    cache: Path


def find_places(home: str | None) -> Places:
    """Everything under `home` or, without one, in the platform's own folders."""
    if home:
        data = config = Path(home).expanduser().absolute()
        cache = data / "cache"
    else:
        from platformdirs import PlatformDirs

        dirs = PlatformDirs(_APP, appauthor=False)
        data, config, cache = dirs.user_data_path, dirs.user_config_path, dirs.user_cache_path
    try:
        if data.exists() and not data.is_dir():
            raise UserError("store.not_folder", path=data)
    except OSError as error:
        raise UserError("store.unreadable", path=data, cause=error.strerror) from None
    return Places(data / "blackjack.sqlite3", config / "settings.toml", cache)
