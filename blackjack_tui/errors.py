"""The one kind of error that a player is meant to read."""

from collections.abc import Iterator
from contextlib import contextmanager

_LONGEST = 300
_SPACES = "\u00a0\u3000"


class UserError(Exception):
    """A refusal, as a message key and its values, so that any layer can raise it untranslated."""

    def __init__(self, key: str, /, **values: object) -> None:
        super().__init__(key, values)
        self.key = key
        self.values = {
            name: value if isinstance(value, UserError | int | float) else printable(value)
            for name, value in values.items()
        }


def printable(value: object) -> str:
    """A user's text as one line of bounded length, with nothing in it that a terminal obeys.

    >>> print(printable("red\\x1b[31m\\n"))
    red\\x1b[31m\\n
    """
    text = str(value)
    if len(text) > _LONGEST:
        text = f"{text[: _LONGEST // 2]}…{text[-_LONGEST // 2 :]}"
    return "".join(c if c.isprintable() or c in _SPACES else ascii(c)[1:-1] for c in text)


@contextmanager
def naming(place: object) -> Iterator[None]:
    """Put the flag, file or setting that was being read before any refusal."""
    try:
        yield
    except UserError as problem:
        raise UserError("error.in", place=place, problem=problem) from None


def unknown(key: str, word: str, known: list[str]) -> UserError:
    """Refuse a word that is not one of `known`, naming the near miss if there is one."""
    from difflib import get_close_matches

    # Sorting the letters first finds swapped ones, the commonest slip in a short token.
    folded = {name.casefold(): name for name in known}
    near = [name for name in folded if sorted(name) == sorted(word.casefold())]
    near += get_close_matches(word.casefold(), folded, n=1)
    problem = UserError(key, word=word)
    if near:
        return UserError("error.near", problem=problem, near=folded[near[0]])
    return UserError("error.choices", problem=problem, choices=", ".join(known))
