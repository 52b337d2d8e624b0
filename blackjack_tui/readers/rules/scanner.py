"""Finding the grammar's phrases in a text, from left to right.

Blackjack's vocabulary is small. A word outside it is passed over, unless it is a number, denies
something, or looks like a code or a slip. A word of a rule that finds no place is refused.
"""

import re
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from functools import partial
from itertools import accumulate
from typing import NamedTuple

from blackjack_tui.engine.rules import PRESETS
from blackjack_tui.errors import UserError
from blackjack_tui.readers.rules.codes import NOTE, USUAL, Said
from blackjack_tui.readers.rules.grammar import PARTS, PHRASES
from blackjack_tui.readers.rules.words import (
    ANSWERED_NO,
    BREAK,
    FILLER,
    SPELLINGS,
    Word,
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
    "F": r"(\d\.\d+) ",
    "BIG": r"\d{3,} ",
    "no": _NO,
}
_BEFORE = re.compile(_NO)
# A plain no is an answer only where nothing follows it: `DAS no RSA` has DAS.
_AFTER = re.compile(
    f"{ANSWERED_NO} |(?:, )?(?:yes |{_NO}(?=, ))"
    "|(?:: )?[01] (?!(?:[-:/%]|to|d|deck|card|more|split|resplit|table|spot) )"
)
_TRIES = 30
_SHADES = ("more", "any", "max", "hard", "after", "before", "time", "all")
"""These weak words change the meaning of a phrase that they stand in."""
_LINKS = (BREAK, "and", "or", "-", "/", ":")
_KNOWN = {*re.findall("[a-z]+", " ".join([*PHRASES, *PARTS.values()])), *SPELLINGS, *FILLER}
_KNOWN |= {*SPELLINGS.values(), "re", "black", "give"}
_OPENINGS = {
    # This heads a casino's own rules, and is not our preset.
    r"(?i)\W*(house\s+rules)\W+(?=\w)": NOTE,
    # The preset's name just as we print it. Written any other way, it is two rules.
    r"\s*(Single deck 6:5)\s*(·|$)": "single-deck-6-5",
    r"(?i)\W*(single-deck-6-5)\b": "single-deck-6-5",
    r"(?i)\W*(strip[- ]6[-:]5)\b": "strip-6-5",
    # The chooser's name for this table. Among other words it is only an adjective.
    r"(?i)\W*(typical(?:[- ]casino)?)\W*$": "6D H17 DAS",
}

_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
_REMARKS = re.compile(
    rf"""\b \d{{4}} [-/.] \d\d? (?: [-/.] \d\d? )? \b | \b \d\d? [-/.] \d\d? [-/.] (?:19|20) \d\d \b
      | \b (?: {_MONTH} \.? (?: \s \d\d? ,? )? | in | since | as\ of ) \s (?:19|20) \d\d \b
      | (?<! [\w.] ) (?: [≈~] \s? )? [-+−]? \d? \. \d+ \s? %
      | \b the \s house \b (?! \s (?: table | edge | rules ) )
      | \b (?: in | at | on ) \s (?: the\s | an?\s )?
        (?: (?:las\s)? vegas\sstrip | downtown | atlantic\scity | reno ) \b""",
    re.IGNORECASE | re.VERBOSE,
)
"""Dates, house edges and places, which look like payouts, penetrations and presets."""
_RULE_WORDS = re.compile(
    r"(re)?(double|split)|surrender|hit|stand|soft|peek|hole|charlie|pay|aces?|deck|pen|cut|late"
    r"|early|yes|insurance|win|lose|push|ties|bust|once|twice|even|shuffle|no|nope|[^a-z$:/-].*"
)
"""Without a phrase around it, each of these is half of a rule."""
_DOUBTS = re.compile(
    r"lacks?|lacking|missing|minus|sans|gone|removed|banned|barred|dropped|stopped|ended|scrapped"
    r"|cancell?ed|eliminated|suspended|withdrawn|illegal|absent|nix|nein|kein|nicht|unless|soon"
    r"|them|otherwise|sometimes|maybe|unsure|rarely|bonus|formerly|previously|(mon|tues|wednes|thurs"
    r"|fri|satur|sun|week|holi)days?|weekends|nights|(dis|un)\w+ed|un(re)?split|\w+less|no\w{4}"
)
"""Each of these takes a rule away, makes it hold only at times, or points to another."""
_CODES = [code.lower() for code in USUAL if code.isalpha() and len(code) > 2]


class _Part(NamedTuple):
    """A phrase, or a word that begins none, by where it stands in the text."""

    start: int
    end: int
    codes: str = ""
    no_before: bool = False
    no_after: bool = False
    stray: str = ""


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
    """Give each phrase of the text, with the codes that it means or the reason that it has none."""
    for opening, meaning in _OPENINGS.items():
        if match := re.match(opening, text):
            yield Said(match[1], meaning)
            text = text[match.end() :]
    yield from (Said(remark, NOTE) for remark in _REMARKS.findall(text))
    text = _REMARKS.sub(lambda remark: ",".ljust(len(remark[0])), text)
    words, passed = words_of(text, _KNOWN, partial(_is_passed_over, text))
    parts = _best_parts(words)
    for at, part in enumerate(parts):
        if part.codes:
            yield Said(text[part.start : part.end], part.codes)
        elif part.stray == "no" and _denies_only_strangers(text, part, passed, parts[at + 1 :]):
            passed.append(Word("no", part.start, part.end))
        elif _is_weak(part.stray):
            passed.append(Word(part.stray, part.start, part.end))
        else:
            yield Said(text[part.start : part.end], "", _unknown(text, part))
    for words_denied in _open_noes(text, [p for p in parts if p.codes or p.no_before]):
        yield Said(words_denied, "", UserError("rules.maybe_no", word=words_denied))
    if passed:
        in_order = sorted(passed, key=lambda word: word.start)
        yield Said(" ".join(text[word.start : word.end] for word in in_order), NOTE)


def _is_passed_over(text: str, word: Word) -> bool:
    """Whether a word is plain English that has nothing to do with blackjack."""
    written = text[word.start : word.end]
    if word.text in _KNOWN or not (written.isascii() and written.replace("'", "").isalpha()):
        return False
    beside_digit = re.search(r"\d", text[max(word.start - 1, 0) : word.end + 1])
    return not (beside_digit or _is_code(written) or _DOUBTS.fullmatch(word.text) or _slip(written))


def _is_code(word: str) -> bool:
    if not 1 < len(word) <= 4:
        return False
    near = word.islower() and get_close_matches(word, _CODES, cutoff=0.8)
    return word.isupper() or bool(near) or not re.search("(?i)[aeiouy]", word)


def _is_weak(word: str) -> bool:
    """Whether a word of the vocabulary says nothing by itself, as "hand" and "table" do."""
    return (word in _KNOWN or word in "$:/-") and not _RULE_WORDS.fullmatch(word)


def _denies_only_strangers(text: str, no: _Part, passed: list[Word], rest: list[_Part]) -> bool:
    """Whether the no is spent on words that were passed over, as in "no tipping"."""
    end = rest[0].start if rest else len(text)
    return any(no.end <= word.start < end for word in passed)


def _best_parts(words: list[Word]) -> list[_Part]:
    """Leave out any weak word that keeps a phrase from being read, as in "pays out 6 to 5"."""

    def unplaced(parts: list[_Part]) -> list[_Part]:
        return [part for part in parts if part.stray and not _is_weak(part.stray)]

    parts = _parts(words)
    for word in [word for word in words if _is_weak(word.text) and word.text not in _LINKS][
        :_TRIES
    ]:
        if unplaced(parts) and word.text not in _SHADES:
            fewer = [other for other in words if other is not word]
            if len(unplaced(without := _parts(fewer))) < len(unplaced(parts)):
                words, parts = fewer, without
    return parts


def _parts(words: list[Word]) -> list[_Part]:
    """Find the phrases, and between them the words that begin none."""
    line = "".join(word.text + " " for word in words)
    starts = list(accumulate((len(word.text) + 1 for word in words), initial=0))
    index_at = {start: index for index, start in enumerate(starts)}
    parts: list[_Part] = []
    index, denied = 0, False
    while index < len(words):
        word = words[index]
        if word.text in _LINKS:
            # In `no DAS or RSA` the no holds for both.
            denied = denied and word.text == "or"
            index += 1
        elif found := _longest(line, starts[index], denied and words[index - 1].text == "or"):
            index, denied = index_at[found.end], found.denied
            last = words[index - 1]
            parts.append(_Part(word.start, last.end, found.codes, denied, last.text == ANSWERED_NO))
        else:
            parts.append(_Part(word.start, word.end, no_before=word.text == "no", stray=word.text))
            index, denied = index + 1, False
    return parts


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


def _unknown(text: str, part: _Part) -> UserError:
    """Name a word that has no place: by itself if it is a code, and otherwise with its clause."""
    # The letters and digits of a code such as H71 are one word to the player.
    start = part.start - len(re.split(r"[\W_]", text[: part.start])[-1])
    word = text[start : part.end] + re.split(r"[\W_]", text[part.end :])[0]
    if near := _slip(word):
        return UserError("error.near", problem=UserError("rules.unknown", word=word), near=near)
    if part.stray in _KNOWN or not (_is_code(word) or re.search(r"[a-zA-Z]\d|\d[a-zA-Z]", word)):
        ends = r"[,;|·\n]|\.(?!\d)"
        word = re.split(ends, text[:start])[-1] + re.split(ends, text[start:])[0]
    return UserError("rules.unknown", word=" ".join(word.split()))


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
            for name in sorted(
                {*filter(_RULE_WORDS.match, _KNOWN), "blackjack", "dealer", *PRESETS}
            )
            if name[0] == word[0] and len(name) > 4 and abs(len(name) - len(word)) < 2
        ]
        near += get_close_matches(word, alike, n=1, cutoff=0.8)
    return near[0] if len(near) == 1 else None


_PERMISSIONS = {"DAS", "D3", "RESPLIT", "RSA", "HSA", "SURRENDER", "LS", "ES", "ES10"}


_AFFIRMED = re.compile(r"(?i)\b(allow|permit|offer|avail|may\b|can\b|yes\b|ok|with\b|but\b)")


_JOINED = re.compile(r"(?i)\b(and|n?or)\b|&")


_OR = re.compile(r"(?i)\bn?or\b")


_HEADING = re.compile(r"(?i)(no|not \w+|\w+ed)\s*:")


_PLUS, _MINUS = (
    re.compile(rf"(?<![^\s,;])(?:{sign}[a-zA-Z]\w*|[a-zA-Z]\w*{sign}(?![^\s,;]))")
    for sign in (r"\+", "[-−]")
)


def _open_noes(text: str, parts: Sequence[_Part]) -> Iterator[str]:
    """Give each stretch that a no may or may not cover, such as `no DAS and RSA`."""
    ends, starts = [0, *(part.end for part in parts)], [*(part.start for part in parts), len(text)]
    gaps = [text[end:start] for end, start in zip(ends, starts, strict=True)]
    # Beside `+DAS`, the dash of `-LS` is no mere separator.
    yield from _MINUS.findall(text) if _PLUS.search(text) else ()
    # A slash may join two permissions, unless it is what parts the other rules too.
    if all(p.codes in _PERMISSIONS for gap, p in zip(gaps, parts, strict=False) if "/" in gap):
        gaps = [gap.replace("/", "&") for gap in gaps]
    no = None
    for at, part in enumerate(parts):
        own = gaps[at] + text[part.start : part.end] + re.split(r"[,;.\n]", gaps[at + 1])[0]
        if part.no_before:
            no = at
        elif part.codes in _PERMISSIONS and not _AFFIRMED.search(own):
            if no is not None and _may_run_on(text, parts[no].start, gaps[no + 1 : at + 1]):
                yield text[parts[no].start : part.end]
            following = parts[at + 1 : at + 2]
            if following and following[0].no_after and _JOINED.search(gaps[at + 1]):
                yield text[part.start : following[0].end]


def _may_run_on(text: str, start: int, gaps: Sequence[str]) -> bool:
    """Whether the no at `start` may carry over these gaps between phrases."""
    if _HEADING.match(text, start):
        return not any(_AFFIRMED.search(gap) or "." in gap for gap in gaps)
    return bool(_OR.search(gaps[-1]) or (len(gaps) == 1 and _JOINED.search(gaps[0])))
