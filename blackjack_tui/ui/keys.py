"""Key bindings that also work with Caps Lock on, and with a Korean keyboard in Hangul mode."""

from textual.binding import Binding

from blackjack_tui.engine.actions import MOVE_KEYS, YES_KEY

# The standard two-set layout, plain and shifted.
_HANGUL = dict(
    zip(
        "qwertyuiopasdfghjklzxcvbnm",
        "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡ",
        strict=True,
    )
)
_SHIFTED = dict(zip("qwertop", "ㅃㅉㄸㄲㅆㅒㅖ", strict=True))


def bind(keys: str, action: str) -> Binding:
    """`keys` is separated by commas; each letter brings its other spellings."""
    names = keys.split(",")
    for key in [key for key in names if key in _HANGUL]:
        names += [key.upper(), f"shift+{key}", _HANGUL[key], *_SHIFTED.get(key, "")]
    return Binding(",".join(names), action, show=False)


def is_syllable(character: str | None) -> bool:
    """Whether the input method has joined several keys into one. They come too late to trust."""
    return character is not None and "가" <= character <= "힣"


MOVE_BINDINGS = [
    *(bind(key, f"move('{move}')") for move, key in MOVE_KEYS.items()),
    bind(YES_KEY, "accept"),
    *(bind(str(number), f"button({number})") for number in range(1, 6)),
]
