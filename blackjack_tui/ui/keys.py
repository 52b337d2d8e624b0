"""The key table: every key, and the screens that it works on.

Bindings, footers, buttons and help are all built from this. A key's id, which `[keys]` in the
settings goes by, is its name in small letters.
"""

# ruff: noqa: PIE796

import re
import unicodedata
from collections.abc import Iterable, Sequence
from enum import Enum
from functools import cache
from typing import Any, TypeVar

from blackjack_tui.engine.actions import MOVE_KEYS, YES_KEY, Move
from blackjack_tui.errors import UserError, unknown
from blackjack_tui.ui.routes import Route


class Key(Enum):
    """Each has what is pressed for it, and the screen that it opens, if that is all it does."""

    BACK = "escape"
    QUIT = "q"
    UP = "up"
    DOWN = "down"
    LEFT = "left"
    RIGHT = "right"
    PAGE_UP = "pageup"
    PAGE_DOWN = "pagedown"
    TOP = "home"
    CHOOSE = "enter,space"
    SWITCH = "tab"
    SWITCH_BACK = "shift+tab"
    PICK_1, PICK_2, PICK_3, PICK_4, PICK_5, PICK_6, PICK_7, PICK_8, PICK_9 = "123456789"

    HIT = MOVE_KEYS[Move.HIT]
    STAND = MOVE_KEYS[Move.STAND]
    DOUBLE = MOVE_KEYS[Move.DOUBLE]
    SPLIT = MOVE_KEYS[Move.SPLIT]
    SURRENDER = MOVE_KEYS[Move.SURRENDER]
    INSURE = MOVE_KEYS[Move.INSURE]
    EVEN_MONEY = MOVE_KEYS[Move.EVEN_MONEY]
    DECLINE = MOVE_KEYS[Move.DECLINE]
    ACCEPT = YES_KEY

    DEAL = "enter,space"
    # `add` and `subtract` are the keypad's, in terminals that tell them apart.
    MORE = "up,+,=,add"
    LESS = "down,-,subtract"
    TYPE_BET = "b"
    DOUBLE_BET = "x,*,multiply"
    HALVE_BET = "/,divide"
    CLEAR_BET = "backspace,delete"
    ADD_SPOT = "]"
    DROP_SPOT = "["
    NEXT_SPOT = "left,tab"
    PREVIOUS_SPOT = "right,shift+tab"
    AUTO_DEAL = "a"
    COACH = "m"
    HINT = "t"
    WHY = "w"
    COUNT = "k"
    SIT_OUT = "z,0"
    NEW_SHOE = "f"

    HELP = "?,f1", Route.HELP
    JOIN = "j", Route.TABLE
    CHART = "c", Route.CHART
    SETTINGS = "o", Route.SETTINGS
    LEARN = "e", Route.LEARN
    DRILLS = "d", Route.DRILLS
    COUNTING = "k", Route.COUNTING
    PROGRESS = "g", Route.PROGRESS
    HISTORY = "l", Route.HISTORY
    RESET = "x", Route.RESET
    DAILY = "s", Route.DAILY
    TRIP = "t", Route.TRIP
    TABLES = "m", Route.TABLES
    LAST_TABLE = "u"
    UNDECIDED = "0"
    RULES = "r"

    DRILL = "d"
    DRILL_HARD = "h"
    DRILL_SOFT = "s"
    DRILL_PAIRS = "p"
    DRILL_SURRENDER = "r"
    EXAM = "x"
    SYSTEM = "s"
    AT_A_TIME = "a"
    PACE = "p"
    ALONE = "0"
    INDICES = "i"
    MISTAKES = "m"
    TEST_OUT = "t"
    SKIP = "x"
    WORTH = "w", Route.WORTH
    BEST_RAMP = "b"
    ADOPT = "u"
    COMPARE = "v"
    RAMP = "t"
    TWO_HANDS = "h"
    CARD = "p", Route.CARD
    NEW_TABLE = "n"
    REHEARSE = "r"
    COPY = "c"
    CALENDAR = "m", Route.CALENDAR
    TAKE_BACK = "backspace,u"
    LEAVE = "l"
    DETAILS = "d"

    def __new__(cls, *declared: object) -> "Key":
        # Two keys may be pressed alike, on different screens, and must not become one member.
        key = object.__new__(cls)
        key._value_ = len(cls.__members__)
        return key

    def __init__(self, presses: str, opens: Route | None = None) -> None:
        self.presses, self.opens = presses.split(","), opens

    @property
    def id(self) -> str:
        return self.name.lower()


PICKS = tuple(key for key in Key if key.id.startswith("pick_"))
MOVES = {Key[move.name]: move for move in Move}
_SCROLL = (Key.UP, Key.DOWN, Key.PAGE_UP, Key.PAGE_DOWN, Key.TOP)
_MENU = (Key.UP, Key.DOWN, Key.CHOOSE, Key.SWITCH, Key.SWITCH_BACK)
_TABS = (Key.LEFT, Key.RIGHT, Key.SWITCH, Key.SWITCH_BACK, *PICKS)
_HAND = (*MOVES, Key.ACCEPT, *PICKS)
_RECORDS = (Key.CHART, Key.PROGRESS, Key.HISTORY, Key.SETTINGS)
_CHIPS = (
    *(Key.DOUBLE_BET, Key.HALVE_BET, Key.CLEAR_BET),
    *(Key.ADD_SPOT, Key.DROP_SPOT, Key.NEXT_SPOT, Key.PREVIOUS_SPOT),
)
_OWN: dict[Route, tuple[Key, ...]] = {
    Route.TABLE: (
        *(*_HAND, Key.DEAL, Key.MORE, Key.LESS, Key.TYPE_BET, Key.AUTO_DEAL),
        *(Key.HINT, Key.WHY, Key.COACH, Key.COUNT, Key.SIT_OUT, Key.NEW_SHOE, *_RECORDS),
        *_CHIPS,
    ),
    Route.WHY: (Key.WHY, Key.CHOOSE, Key.SWITCH, Key.LEFT, Key.RIGHT, Key.SWITCH_BACK),
    Route.RECOUNT: (*_SCROLL, Key.CHOOSE),
    Route.DRILLS: (
        *(*_MENU, Key.DRILL, Key.DRILL_HARD, Key.DRILL_SOFT, Key.DRILL_PAIRS),
        *(Key.DRILL_SURRENDER, Key.EXAM),
    ),
    Route.COUNTING: (*_MENU, *PICKS, Key.WORTH, Key.ALONE, Key.SYSTEM, Key.AT_A_TIME, Key.PACE),
    Route.DRILL: (*_HAND, Key.CHOOSE, Key.WHY),
    Route.EXAM: (*_HAND, Key.TAKE_BACK),
    Route.NUMBER_DRILL: (Key.CHOOSE, Key.RIGHT, Key.UP, Key.DOWN),
    Route.SUMMARY: (*_SCROLL, Key.CHOOSE),
    Route.LEARN: (
        *(*_MENU, *PICKS, Key.TEST_OUT, Key.SKIP, Key.NEW_TABLE, Key.REHEARSE),
        *(Key.TABLES, Key.CARD),
    ),
    Route.LESSON: (*_HAND, Key.CHOOSE, Key.WHY, Key.SKIP),
    Route.WORTH: (
        *(*_MENU, Key.LEFT, Key.RIGHT),
        *(Key.BEST_RAMP, Key.ADOPT, Key.COMPARE, Key.SYSTEM, Key.RULES),
        *(Key.RAMP, Key.TWO_HANDS, Key.CARD, Key.DETAILS),
    ),
    Route.TRIP: (*_MENU, Key.LEFT, Key.RIGHT, *PICKS, Key.SKIP, Key.RULES, Key.TABLES, Key.CARD),
    Route.DAILY: (*_HAND, Key.DEAL, Key.CALENDAR),
    Route.DAILY_SCORE: (
        *_SCROLL,
        Key.COPY,
        Key.NEW_SHOE,
        Key.LEFT,
        Key.RIGHT,
        Key.CHOOSE,
        Key.CALENDAR,
    ),
    Route.CALENDAR: (*_SCROLL, Key.LEFT, Key.RIGHT, Key.CHOOSE),
    Route.CASINO: (
        *(*_HAND, Key.DEAL, Key.MORE, Key.LESS, Key.TYPE_BET, Key.SIT_OUT),
        *(*_CHIPS, Key.NEW_SHOE, Key.LEAVE),
    ),
    Route.REPORT: (*_SCROLL, Key.CHOOSE, Key.DRILL, Key.TRIP, Key.CARD, Key.NEW_SHOE),
    Route.PROGRESS: (*_TABS, *_SCROLL, Key.PROGRESS, Key.DRILL, Key.INDICES, Key.RESET, Key.CHART),
    Route.HISTORY: (*_SCROLL, Key.CHOOSE, Key.HISTORY, Key.MISTAKES),
    Route.REVIEW: (Key.UP, Key.DOWN, Key.LEFT, Key.RIGHT, Key.CHOOSE, Key.WHY),
    Route.RESET: (Key.ACCEPT, Key.DECLINE, Key.CHOOSE),
    Route.CHART: (
        *(Key.UP, Key.DOWN, Key.LEFT, Key.RIGHT, Key.CHOOSE),
        *(Key.CHART, Key.INDICES, Key.CARD),
    ),
    Route.CARD: (Key.CHOOSE, Key.CARD),
    Route.TABLES: (*_MENU, *PICKS, Key.UNDECIDED, Key.RULES, Key.TABLES),
    Route.SETTINGS: (*_MENU, Key.LEFT, Key.RIGHT, Key.SETTINGS, *PICKS[:4]),
    Route.RULE_LIST: (*_MENU, Key.LEFT, Key.RIGHT),
    Route.HELP: (*_TABS, *_SCROLL, Key.CHOOSE),
    Route.GO_TO: (Key.CHOOSE, Key.UP, Key.DOWN),
    Route.ASK: (Key.CHOOSE, Key.UP, Key.DOWN),
    Route.LOBBY: (
        *(*_MENU, *_RECORDS, Key.JOIN, Key.LEARN, Key.DRILLS, Key.COUNTING, Key.RULES),
        *(Key.LEFT, Key.RIGHT, Key.TYPE_BET, Key.DAILY, Key.TRIP),
        *(Key.TABLES, Key.LAST_TABLE, Key.CARD),
    ),
}
"""Each screen's keys. A key that joins a screen goes last in its list.

The table comes first and the lobby last, so that `home_of` names the screen that a key is for.
"""


def keys_on(route: Route) -> tuple[Key, ...]:
    """A key that opens a screen also closes it."""
    if route is Route.TOO_SMALL:
        return (Key.QUIT,)
    return (Key.BACK, Key.HELP, Key.QUIT, *_OWN[route])


@cache
def home_of(key: Key) -> Route:
    """The first screen that a key works on."""
    return next(route for route in _OWN if key in keys_on(route))


T = TypeVar("T")


def step_through(steps: Sequence[T], value: Any, by: int = 1) -> T:
    if value in steps:
        return steps[(steps.index(value) + by) % len(steps)]
    # A number that was typed in lies between two steps. Anything else lies before the first.
    passed = 0
    if isinstance(value, int | float):
        passed = sum(1 for step in steps if not isinstance(step, int | float) or step < value)
    return steps[(passed if by > 0 else passed - 1) % len(steps)]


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
    "pageup": "PgUp",
    "pagedown": "PgDn",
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
        """Spell a key for Textual. A letter also works with Caps Lock on, and in Hangul mode."""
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
