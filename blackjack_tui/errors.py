"""The one kind of error that a player is meant to read."""


class UserError(Exception):
    """A refusal, as a message key and its values, so that any layer can raise it untranslated."""

    def __init__(self, key: str, /, **values: object) -> None:
        super().__init__(key, values)
        self.key = key
        self.values = values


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
