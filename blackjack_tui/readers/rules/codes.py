"""What each code says of a table.

The codes are the tokens that we print, and a few more for what people say that is less than a
whole rule: `NHC` leaves open what a blackjack takes, and `SURRENDER` when it is allowed.
"""

import re
from typing import Any, NamedTuple

from blackjack_tui.engine.cards import DECK
from blackjack_tui.engine.rules import CHOICES, CSM, DOUBLE_TOTALS, PAYOUTS, PRESETS
from blackjack_tui.errors import UserError

NOTE = "NOTE"
"""Has no bearing on play."""

STAKES = "STAKES"
"""Names the smallest bet, the largest or both."""

PLACE = "PLACE"
"""Names a town that has more than one preset."""
LACKING = "LACKING"
"""A rule that this game does not have."""
UNCLEAR = "UNCLEAR"
"""Could mean any of the codes that follow."""

Facts = dict[str, Any]
"""By field of `Rules`, or by the name of something that a field is worked out from."""


class Said(NamedTuple):
    words: str
    """The words are as the player wrote them."""
    codes: str
    problem: UserError | None = None
    """Why the words have no place, and so no codes."""


def _switch(fact: str, yes: str, no: str) -> dict[str, Facts]:
    return {yes: {fact: True}, no: {fact: False}}


PRINTED: dict[str, Facts] = {
    **{f"{decks}D": {"decks": decks} for decks in CHOICES["decks"]},
    **_switch("hit_soft_17", "H17", "S17"),
    **{code: {"double_on": code} for code in DOUBLE_TOTALS},
    "D3": {"double_after_hit": True},
    **_switch("double_after_split", "DAS", "NDAS"),
    "NS": {"surrenders": False},
    "LS": {"surrenders": True, "late": True},
    **{code: {"surrenders": True, "early": code} for code in ("ES", "ES10")},
    **{f"SP{hands}": {"max_hands": hands, "resplits": hands > 2} for hands in CHOICES["max_hands"]},
    **_switch("resplit_aces", "RSA", "NRSA"),
    **_switch("hit_split_aces", "HSA", "NHSA"),
    **_switch("peek", "PEEK", "ENHC"),
    "OBO": {"peek": False, "original_bet": True},
    **{odds: {"blackjack_pays": odds} for odds in PAYOUTS},
    **{f"{cards}CC": {"charlie": cards} for cards in CHOICES["charlie"] if cards},
    "CSM": {"penetration": CSM},
    "NMSE": {"mid_shoe_entry": False},
}
USUAL = [*PRINTED, "PEN"]
_CODES: dict[str, Facts] = {
    **PRINTED,
    **_switch("double_aces", "DSA", "NDSA"),
    **_switch("double_soft", "SOFT", "NSOFT"),
    "D2": {"double_after_hit": False},
    "SURRENDER": {"surrenders": True},
    "NOT_ACE": {"surrenders": True, "not_ace": True},
    "NLS": {"late": False},
    "NES": {"early": ""},
    "RESPLIT": {"resplits": True},
    "NHC": PRINTED["ENHC"],
    "ORIGINAL": {"original_bet": True},
    "ALL": {"peek": False, "original_bet": False},
    # Two decks of three, unless the decks are named: then two thirds of them.
    "THIRDS": {"penetration": 66.67, "decks_implied": 3},
    "QUARTERS": {"penetration": 75.0, "decks_implied": 4},
    "NCC": {"charlie": 0},
    "MSE": {"mid_shoe_entry": True},
}


def facts_of(said: Said) -> Facts:
    """What a phrase says, or else why no table of ours is like that."""
    if said.problem:
        raise said.problem
    if said.codes in PRESETS:
        return {"preset": said.codes}
    if said.codes in (NOTE, STAKES, PLACE):
        return {}
    codes = said.codes.split()
    if codes[0] == LACKING:
        raise UserError("rules.lacking", word=said.words)
    if codes[0] == UNCLEAR:
        raise UserError("rules.unclear", word=said.words, choices=", ".join(codes[1:]))
    facts: Facts = {}
    for code in codes:
        facts |= _CODES.get(code) or _with_numbers(code, said.words)
    return facts


def penetration(percent: float, word: str) -> float:
    if not 50 <= percent <= 90:
        raise UserError("rules.penetration", word=word)
    return round(percent, 2)


def _with_numbers(code: str, word: str) -> Facts:
    numbers = [float(number) for number in re.findall(r"[\d.]+", code)]
    first = numbers[0]
    match re.sub(r"[\d.]+", "#", code):
        case "#D":
            return {"decks": _one_of("decks", first, word)}
        case "SP#" | "SPL#" as form:
            hands = _one_of("max_hands", first + 1 if form == "SPL#" else first, word)
            return PRINTED[f"SP{hands}"]
        case "ACES#" | "SPA#" as form:
            hands = _one_of("max_hands", first + 1 if form == "SPA#" else first, word)
            return {"resplit_aces": hands > 2, "ace_hands": hands}
        case "#CC":
            return {"charlie": _one_of("charlie", first or -1, word)}
        case "#%":
            return {"penetration": penetration(first, word)}
        case "PEN#" if first < 1 or first > 8:
            return {"penetration": penetration(first * (100 if first < 1 else 1), word)}
        case "PEN#":
            raise UserError("rules.pen_decks", word=word)
        case "CUT#":
            return {"decks_cut": first}
        case "DEALT#":
            return {"decks_dealt": first}
        case "#/#" if numbers[1] > 8 and numbers[1] % len(DECK) == 0:
            return _decks_dealt(
                first / len(DECK), _one_of("decks", numbers[1] / len(DECK), word), word
            )
        case "#/#" if code.replace("/", ":") not in PAYOUTS:
            return _decks_dealt(first, _one_of("decks", numbers[1], word), word)
    odds = f"{first:g}:{numbers[1]:g}"
    if odds not in PAYOUTS:
        raise UserError("rules.blackjack_pays", word=word)
    return PRINTED[odds]


def _one_of(field: str, number: float, word: str) -> int:
    if number not in CHOICES[field]:
        raise UserError(f"rules.{field}", word=word)
    return int(number)


def _decks_dealt(dealt: float, decks: int, word: str) -> Facts:
    percent = round(100 * dealt / decks, 2)
    if 10 <= percent < 50:
        raise UserError("rules.cut_off", word=word, percent=f"{round(100 - percent, 2):g}%")
    return {"decks": decks, "penetration": penetration(percent, word)}
