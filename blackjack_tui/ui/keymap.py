"""What is pressed for each key, once the player's `[keys]` are taken into account."""

import re
import unicodedata
from collections.abc import Iterable

from blackjack_tui.errors import UserError, unknown
from blackjack_tui.ui.keys import Key, home_of, keys_on
from blackjack_tui.ui.routes import Route

# The standard two-set Korean layout, plain and shifted.
_HANGUL = dict(
    zip(
        "qwertyuiopasdfghjklzxcvbnm",
        "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡ",
        strict=True,
    )
)
_SHIFTED = dict(zip("qwertop", "ㅃㅉㄸㄲㅆㅒㅖ", strict=True))
_SAME = {
    "esc": "escape",
    "return": "enter",
    "question_mark": "?",
    "plus": "+",
    "minus": "-",
    **{unicodedata.normalize("NFKC", jamo): letter for letter, jamo in _HANGUL.items()},
}
_SHOWN = {
    "up": "↑",
    "down": "↓",
    "left": "←",
    "right": "→",
    "escape": "Esc",
    "backspace": "Bksp",
    "comma": ",",
}
_NO_PRESS = "no_press"
"""Given nothing, Textual would keep the default."""
# Ctrl with c, p or z is the app's own, and with h, i, j or m a terminal sends another key.
_PRESS = (
    r"[!-+\--~]|f[1-9]|f1[0-2]|ctrl\+[abd-gklnoq-y]|(shift\+)?(tab|up|down|left|right)"
    r"|enter|space|escape|backspace|delete|insert|home|end|pageup|pagedown|comma"
)


class Keymap:
    def __init__(self, remaps: Iterable[tuple[str, str]] = ()) -> None:
        """Refuses an unknown id, an unknown key, and one press chosen for two keys of a screen."""
        ids = {key.id: key for key in Key}
        self.changed: dict[Key, list[str]] = {}
        for name, text in remaps:
            if name not in ids:
                raise unknown("keys.unknown", name, list(ids))
            presses = [_SAME.get(word.strip(), word.strip()) for word in text.split(",")]
            if not all(re.fullmatch(_PRESS, press) for press in presses):
                raise UserError("keys.not_a_key", name=name, text=text)
            self.changed[ids[name]] = presses
        if self.changed:
            self._refuse_clashes()

    def spellings(self, key: Key, route: Route) -> str:
        """For Textual. A letter also works with Caps Lock on, and in Hangul mode."""
        names = list(self._presses_on(key, route))
        for letter in [name for name in names if name in _HANGUL]:
            names += [letter.upper(), f"shift+{letter}", _HANGUL[letter], *_SHIFTED.get(letter, "")]
        return ",".join(names) or _NO_PRESS

    def shown(self, key: Key, route: Route | None = None) -> str:
        """A key that has given all its presses away is only to be clicked."""
        presses = self._presses_on(key, route or home_of(key)) if self.changed else key.presses
        if not presses:
            return "·"
        press = presses[0]
        return _SHOWN.get(press) or (press.title() if len(press) > 1 else press)

    def _presses_on(self, key: Key, route: Route) -> list[str]:
        """A key that the player chose wins, and a default that clashes gives way.

        Where two chosen keys meet away from their home screen, the screen's earlier key wins.
        """
        if not self.changed:
            return key.presses
        taken: set[str] = set()
        for other in keys_on(route):
            if other is key and key in self.changed:
                break
            taken.update(self.changed.get(other, ()))
        return [press for press in self.changed.get(key, key.presses) if press not in taken]

    def _refuse_clashes(self) -> None:
        taken: dict[tuple[Route, str], Key] = {}
        for key, presses in self.changed.items():
            for press in presses:
                if (other := taken.setdefault((home_of(key), press), key)) is not key:
                    raise UserError("keys.clash", first=other.id, second=key.id, press=press)


def is_syllable(character: str | None) -> bool:
    """Whether the input method has joined several keys into one. They come too late to trust."""
    return character is not None and "가" <= character <= "힣"
