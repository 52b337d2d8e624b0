"""From what a flag or the setting names to an index set, reading the player's file if it is one."""

from contextlib import suppress
from pathlib import Path

from blackjack_tui.errors import UserError
from blackjack_tui.store.places import user_path
from blackjack_tui.training.index_sets import IndexSet, OwnSet, named_set


def load_index_set(text: str, folder: Path | None = None) -> IndexSet:
    """A file is looked for in `folder`, and then in the working one."""
    text = text.strip()
    if name := named_set(text):
        return name
    from blackjack_tui.store.user_files import read_text
    from blackjack_tui.training.index_file import read_indices

    places = [folder / text] if folder else []
    path = next(filter(_is_there, places), user_path(text))
    if not text or not (_is_there(path) or set(text) & set("./\\")):
        raise UserError("indices.no_set", word=text)
    return OwnSet(str(path), read_indices(read_text(path), path))


def _is_there(path: Path) -> bool:
    with suppress(OSError):
        return path.exists()
    return False
