"""Finding the grammar's phrases in a text, from left to right. Every word must find a place."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from itertools import accumulate
from typing import NamedTuple

from blackjack_tui.engine.rules import PRESETS
from blackjack_tui.errors import UserError
from blackjack_tui.readers.rules.codes import NOTE, USUAL, Said, facts_of
from blackjack_tui.readers.rules.grammar import PARTS, PHRASES
from blackjack_tui.readers.rules.reach import Part, in_doubt, runs_on
from blackjack_tui.readers.rules.words import (
    ANSWERED_NO,
    BREAK,
    FILLER,
    SPELLINGS,
    Word,
    is_number,
    words_of,
)

_NO = f"(?:no|{ANSWERED_NO}) "
_SYNTAX = {
    "[": "(?:",
    "]": ")?",
    "(": "(?:",
    "(!": "(?!",
    ")": ")",
    "|": "|",
    "N": r"([\d.]+) ",
    "#": r"[\d.]+ ",
    "BIG": r"\d{3,} ",
    "no": _NO,
}
_BEFORE = re.compile(_NO)
# A plain no is an answer only where nothing follows it: `DAS no RSA` has DAS.
_AFTER = re.compile(
    f"{ANSWERED_NO} |(?:, )?(?:yes |{_NO}(?=, ))"
    "|(?:: )?[01] (?!(?:[-:/%]|to|d|deck|card|more|split|resplit|table|spot) )"
)
_LINKS = (BREAK, "and", "or", "-", "/", ":")
_KNOWN = {*re.findall("[a-z]+", " ".join([*PHRASES, *PARTS.values()])), *SPELLINGS, *FILLER}
_KNOWN |= {*SPELLINGS.values(), "re", "black"}
_OPENINGS = {
    # This heads a casino's own rules, and is not our preset.
    r"(?i)\W*(house\s+rules)\W+(?=\w)": NOTE,
    # The preset's name just as we print it. Written any other way, it is two rules.
    r"\s*(Single deck 6:5)\s*(·|$)": "single-deck-6-5",
    r"(?i)\W*(single-deck-6-5)\b": "single-deck-6-5",
    r"(?i)\W*(strip[- ]6[-:]5)\b": "strip-6-5",
}


def _regex(phrase: str) -> str:
    def part(word: str) -> str:
        if word in PARTS:
            return f"(?:{_regex(PARTS[word])})"
        return _SYNTAX.get(word) or re.escape(word) + " "

    return "".join(map(part, re.findall(r"\(!|[][()|]|[^][()|\s]+", phrase)))


def _alternatives(phrase: str) -> Iterator[str]:
    """The phrase's outermost alternatives, which must each have their turn to be the longest."""
    depth = start = 0
    for at, mark in enumerate(phrase + "|"):
        if mark in "([":
            depth += 1
        elif mark in ")]":
            depth -= 1
        elif mark == "|" and not depth:
            yield phrase[start:at]
            start = at + 1


_PATTERNS = [
    (re.compile(_regex(alternative)), meaning)
    for phrase, meaning in PHRASES.items()
    for alternative in _alternatives(phrase)
]


class _Found(NamedTuple):
    end: int
    codes: str
    denied: bool


def scan(text: str) -> Iterator[Said]:
    """Each phrase of the text, with the codes that it means or the reason that it has none."""
    for opening, meaning in _OPENINGS.items():
        if match := re.match(opening, text):
            yield Said(match[1], meaning)
            text = text[match.end() :]
    parts = _parts(text, words_of(text, _KNOWN))
    for group in in_doubt(text, parts):
        words = text[group[0].start : group[-1].end]
        yield Said(words, group[0].codes, _problem(text, group))


def _parts(text: str, words: list[Word]) -> list[Part]:
    """The phrases, and between them the runs of words that begin none."""
    line = "".join(word.text + " " for word in words)
    starts = list(accumulate((len(word.text) + 1 for word in words), initial=0))
    index_at = {start: index for index, start in enumerate(starts)}
    parts: list[Part] = []
    index, denied = 0, False
    while index < len(words):
        word = words[index]
        if word.text in _LINKS:
            # In `no DAS or RSA` the no holds for both.
            denied = denied and word.text == "or"
            index += 1
        elif found := _longest(line, starts[index], denied and words[index - 1].text == "or"):
            index, denied = index_at[found.end], found.denied
            parts.append(_phrase(text, word, words[index - 1], found))
        else:
            strays: tuple[Word, ...] = (word,)
            if parts and parts[-1].strays and runs_on(text[parts[-1].end : word.start]):
                strays = (*parts.pop().strays, word)
            no = any(stray.text == "no" for stray in strays)
            parts.append(Part(strays[0].start, word.end, no_before=no, strays=strays))
            index, denied = index + 1, False
    return parts


def _phrase(text: str, first: Word, last: Word, found: _Found) -> Part:
    part = Part(first.start, last.end, found.codes, found.denied, last.text == ANSWERED_NO)
    try:
        facts_of(Said(text[part.start : part.end], part.codes))
    except UserError as problem:
        return part._replace(problem=problem)
    return part


def _longest(line: str, start: int, denied: bool) -> _Found | None:
    starts = [start, before.end()] if (before := _BEFORE.match(line, start)) else [start]
    found = [
        _with_answer(match, meaning, denied or at > start)
        for at in starts
        for pattern, meaning in _PATTERNS
        if (match := pattern.match(line, at))
    ]
    return max(filter(None, found), key=lambda phrase: phrase.end, default=None)


def _with_answer(match: re.Match[str], meaning: str, denied: bool) -> _Found | None:
    """A phrase with any yes or no that belongs to it. None if they do not add up."""
    if_yes, _, if_no = meaning.format(*filter(None, match.groups())).partition("|")
    answer = _AFTER.match(match.string, match.end())
    agreed = answer is not None and answer[0].endswith(("yes ", "1 "))
    if not if_no:
        end = answer.end() if answer and agreed else match.end()
        return None if denied else _Found(end, if_yes, False)
    inside = {"no", ANSWERED_NO} & set(match[0].split())
    yeses_and_noes = [each for each in (denied, *inside, answer) if each]
    if len(yeses_and_noes) > 1:
        return None
    refused = denied or inside or (answer and not agreed)
    return _Found((answer or match).end(), if_no if refused else if_yes, denied)


def _problem(text: str, group: list[Part]) -> UserError | None:
    """What is wrong with these parts, if anything, and how much is left out for its sake."""
    start, end = group[0].start, group[-1].end
    strays = [word for part in group for word in part.strays]
    problem = next((part.problem for part in group if part.problem), None)
    if problem is None and strays:
        problem = _unknown(text, strays, end)
    if text.count("(", start, end) > text.count(")", start, end):
        end = max(end, text.find(")", end) + 1)
    whole = " ".join(text[start:end].split())
    if problem is None or len(group) == 1 or whole == problem.values.get("word"):
        return problem
    return UserError("rules.within", problem=problem, whole=whole)


def _unknown(text: str, strays: list[Word], end: int) -> UserError:
    """Name the words that we do not know or, if we know them all, the phrase up to `end`."""
    start = strays[0].start
    strange = [text[word.start : word.end] for word in strays if _is_strange(word.text)]
    if strange:
        end = strays[-1].end
    # The letters and digits of a code such as H71 are one word to the player.
    while text[start - 1 : start].isalnum():
        start -= 1
    while text[end : end + 1].isalnum():
        end += 1
    named = " ".join(text[start:end].split())
    if re.fullmatch(r"(\w\.)+\w", named) and text.startswith(".", end):
        named += "."
    problem = UserError("rules.unknown", word=named)
    if near := _slip(strange[0] if strange and named.count(" ") == 1 else named.split()[0]):
        return UserError("error.near", problem=problem, near=near)
    return problem


def _is_strange(word: str) -> bool:
    return word not in _KNOWN and word not in "$%:/-" and not is_number(word)


def _slip(word: str) -> str | None:
    """What was meant, if this is a slip of the fingers.

    One letter more or less makes another rule of a code, so there we put right only two swapped.
    """
    word = word.lower()
    swaps = {word[:i] + word[i + 1] + word[i] + word[i + 2 :] for i in range(len(word) - 1)}
    near = [code for code in USUAL if code.lower() in swaps - {word}]
    if len(word) > 3 and word.isalpha() and _KNOWN.isdisjoint((word, word.removesuffix("s"))):
        alike = [
            name
            for name in sorted({*_KNOWN, *PRESETS})
            if name[0] == word[0] and len(name) > 4 and abs(len(name) - len(word)) < 2
        ]
        near += get_close_matches(word, alike, n=1, cutoff=0.8)
    return near[0] if len(near) == 1 else None
