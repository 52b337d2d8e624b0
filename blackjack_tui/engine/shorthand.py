"""The shorthand that players write for a table: `6D H17 DAS LS`, or `house H17`."""

import re
import unicodedata
from typing import Any

from blackjack_tui.engine.rules import CSM, PAYOUTS, PRESETS, Rules
from blackjack_tui.errors import UserError, unknown

Choice = tuple[str, Any]
"""A field of `Rules` and its value."""

_SPELLINGS: dict[Choice, str] = {
    ("decks", 1): "SD",
    ("decks", 2): "DD",
    ("hit_soft_17", False): "S17",
    ("hit_soft_17", True): "H17",
    ("double_on", "DOA"): "DOA DA2 D2",
    ("double_on", "D9"): "D9 D9-11 D9/11",
    ("double_on", "D10"): "D10 D10-11 D10/11",
    ("double_after_split", True): "DAS",
    ("double_after_split", False): "NDAS NODAS",
    ("surrender", True): "LS LSR LATESURRENDER",
    ("surrender", False): "NS NOSURRENDER NOLS",
    ("max_hands", 2): "SP2 SPL1",
    ("max_hands", 3): "SP3 SPL2",
    ("max_hands", 4): "SP4 SPL3",
    ("resplit_aces", True): "RSA",
    ("resplit_aces", False): "NRSA NORSA",
    ("hit_split_aces", True): "HSA",
    ("hit_split_aces", False): "NHSA NOHSA",
    ("peek", True): "PEEK",
    ("peek", False): "ENHC",
    ("penetration", CSM): "CSM",
}
_TOKENS = {token: choice for choice, tokens in _SPELLINGS.items() for token in tokens.split()}
_USUAL = ["6D", *(tokens.split()[0] for tokens in _SPELLINGS.values()), *PAYOUTS, "75%"]
_LACKING = {
    "ES": "rules.early_surrender",
    "ESR": "rules.early_surrender",
    "ES10": "rules.early_surrender",
    "EARLYSURRENDER": "rules.early_surrender",
    "OBO": "rules.original_bets",
    "BB+1": "rules.original_bets",
    "D3": "rules.double_later",
    "D8": "rules.other_doubles",
    "D11": "rules.other_doubles",
    "5CC": "rules.charlie",
    "6CC": "rules.charlie",
    "7CC": "rules.charlie",
}
# A token is one word, or one of the phrases that players write with spaces inside.
_WORD = r"""(?ix)
    (?: \d+[\s-]+decks? | (?:no|late|early)[\s-]+[a-z]+ | \d+\s+to\s+\d+ | \d+\s*:\s*\d+
      | (?:[\d.]+\s*% | [\d.]+/\d+) (?:\s*pen(?:etration)?)? ) (?![^\s,;])
    | [^\s,;]+"""
_NUMBER = r"(\d{1,3}(?:\.\d+)?|\.\d+)"


def parse_rules(text: str) -> Rules:
    """Read a preset, shorthand, or a preset followed by changes to it."""
    words: list[str] = re.findall(_WORD, unicodedata.normalize("NFKC", text))
    if not words:
        raise UserError("rules.empty")
    preset = words.pop(0) if words[0].lower() in PRESETS else ""
    values: dict[str, Any] = {}
    said: dict[str, str] = {}
    for word in words:
        for field, value in _read(word):
            if values.setdefault(field, value) != value:
                raise UserError("rules.contradict", first=said[field], second=word)
            said.setdefault(field, word)
    rules = PRESETS.get(preset.lower(), Rules())._replace(**values)
    if rules.surrender and not rules.peek:
        raise UserError("rules.enhc_surrender")
    return rules


def _read(word: str) -> list[Choice]:
    token = re.sub(r"\s+|(?<=[A-Z])-(?=[A-Z])", "", word.upper())
    if token in _TOKENS:
        return [_TOKENS[token]]
    if token in _LACKING:
        raise UserError("rules.lacking", word=word, name=UserError(_LACKING[token]))
    if word.lower() in PRESETS:
        raise UserError("rules.preset_first", word=word)
    if match := re.fullmatch(r"(\d{1,3})-?(?:D|DECKS?)", token):
        return [_decks(word, int(match[1]))]
    if re.fullmatch(r"SPL?\d+", token):
        raise UserError("rules.hands", word=word)
    if (odds := re.sub(r"[/-]|TO", ":", token)) in PAYOUTS:
        return [("blackjack_pays", odds)]
    if re.fullmatch(r"\d+:\d+", odds) and "/" not in token:
        raise UserError("rules.payout", word=word)
    token = re.sub(r"PEN(ETRATION)?$", "", token)
    if match := re.fullmatch(_NUMBER + "%", token):
        return [_penetration(word, float(match[1]))]
    if match := re.fullmatch(_NUMBER + r"/(\d{1,3})", token):
        decks = _decks(word, int(match[2]))
        percent = round(100 * float(match[1]) / decks[1], 2)
        if 10 <= percent < 50:
            raise UserError("rules.cut_off", word=word, percent=f"{round(100 - percent, 2):g}%")
        return [decks, _penetration(word, percent)]
    raise unknown("rules.unknown", word, [*PRESETS, *_USUAL])


def _decks(word: str, decks: int) -> Choice:
    if not 1 <= decks <= 8:
        raise UserError("rules.decks", word=word)
    return "decks", decks


def _penetration(word: str, percent: float) -> Choice:
    if not 50 <= percent <= 90:
        raise UserError("rules.penetration", word=word)
    return "penetration", round(percent, 2)
