"""How far a no reaches, and a word that has no place. What either may bear on is not understood.

In `no DAS and RSA` the no may cover both. In `DAS on Tuesdays` we know DAS, but not the phrase.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from blackjack_tui.errors import UserError
from blackjack_tui.readers.rules.words import Word

_PERMISSIONS = {"DAS", "D3", "RESPLIT", "RSA", "HSA", "SURRENDER", "LS", "ES", "ES10"}
_AFFIRMED = re.compile(r"(?i)\b(allow|permit|offer|avail|may\b|can\b|yes\b|ok|with\b|but\b)")
_JOINED = re.compile(r"(?i)\b(and|n?or)\b|&")
_AND = re.compile(r"(?i)\b(and|with)\b|&")
_OR = re.compile(r"(?i)\bn?or\b")
_HEADING = re.compile(r"(?i)(no|not \w+|\w+ed)\s*:")
_PLUS, _MINUS = (
    re.compile(rf"(?<![^\s,;])(?:{sign}[a-zA-Z]\w*|[a-zA-Z]\w*{sign}(?![^\s,;]))")
    for sign in (r"\+", "[-−]")
)
_CODE = re.compile(r"(?i)(no )?([a-z]{2,4}|\S*\d\S*|house)")
_BREAK = re.compile(r"[^\w \t:=&'’\"*-]| - |\b(but|also|plus|however|while)\b", re.IGNORECASE)
_DASH = re.compile(r" - |[–—]")
_FULL_STOP = re.compile(r"[.;\n]")
_PROVISO = re.compile(r"(?i)\b(except|excluding|but|however|only|if|when|unless|otherwise)\b")
_PREDICATE = re.compile(r"(?i)\b(is|are|was|were|has|have|which)\b")
_MERE_WORDS = re.compile(r"(?i)(?!.*(ed|no|not|out|less|lacks?|minus|sans)\b)[a-z][a-z\d .]+")
"""Unlike `removed`, a cross or Korean, these are unlikely to deny the code beside them."""


class Part(NamedTuple):
    """A phrase, or a run of stray words, by where it stands in the text."""

    start: int
    end: int
    codes: str = ""
    no_before: bool = False
    no_after: bool = False
    strays: tuple[Word, ...] = ()
    problem: UserError | None = None


def runs_on(gap: str) -> bool:
    """Whether words with this between them are in one clause. The stop in `i.e.` ends none."""
    return gap == "." or not _BREAK.search(gap)


def in_doubt(text: str, parts: Sequence[Part]) -> list[list[Part]]:
    """The parts in groups: a sound phrase alone, or a fault with all that it may bear on."""
    parts = list(parts)
    ends = [0, *(part.end for part in parts)]
    starts = [*(part.start for part in parts), len(text)]
    gaps = [text[end:start] for end, start in zip(ends, starts, strict=True)]
    tied = set()
    """The parts that go with the one before them."""
    for at, part in enumerate(parts):
        if part.strays or part.problem:
            first, last = (_reach(text, parts, gaps, at, step) for step in (-1, 1))
            tied |= set(range(first + 1, last + 1))
    for first, last, words in list(_open_noes(text, parts, gaps)):
        tied |= set(range(first + 1, last + 1))
        if not any(part.strays or part.problem for part in parts[first : last + 1]):
            parts[last] = parts[last]._replace(problem=UserError("rules.maybe_no", word=words))
    groups: list[list[Part]] = []
    for at, part in enumerate(parts):
        if at not in tied:
            groups.append([])
        groups[-1].append(part)
    return groups


def _reach(text: str, parts: Sequence[Part], gaps: Sequence[str], fault: int, step: int) -> int:
    """The furthest part, backwards or forwards, whose meaning the fault may change."""
    at = fault
    while 0 <= at + step < len(parts):
        gap, near, far = gaps[max(at, at + step)], parts[at], parts[at + step]
        if at == fault:
            bound = _bears_on(text, parts, gaps, fault, step)
        elif step < 0 and near.strays and _speaks_back(text, parts, gaps, fault):
            bound = not _FULL_STOP.search(gap)
        elif {near.codes, far.codes} <= _PERMISSIONS:
            # One verb may serve a whole list: `lacks DAS, RSA` or `DAS, LS and RSA have gone`.
            listed = step > 0 or any(map(_JOINED.search, gaps[at : fault + 1]))
            listed = listed and not _FULL_STOP.search(gap) and not _AFFIRMED.search(gap)
            bound = listed or bool(_JOINED.search(gap))
        else:
            apart = _is_code(text, near) or _is_code(text, far) or _AND.search(gap)
            bound = runs_on(gap) and not apart
        if not bound:
            break
        at += step
    return at


def _bears_on(text: str, parts: Sequence[Part], gaps: Sequence[str], at: int, step: int) -> bool:
    """Whether the fault at this place may change the meaning of its neighbour."""
    fault, other, gap = parts[at], parts[at + step], gaps[max(at, at + step)]
    words = text[fault.start : fault.end]
    if step < 0 and fault.strays and not _FULL_STOP.search(gap):
        clause = gap + words + _BREAK.split(gaps[at + 1])[0]
        # One dash sets off a remark, as in `RSA - coming soon`. Several part a list.
        remark = other.codes in _PERMISSIONS and len(_DASH.findall(text)) == 1 and _DASH.search(gap)
        if remark or _PROVISO.search(clause) or _speaks_back(text, parts, gaps, at):
            return True
    if not runs_on(gap):
        return False
    if step > 0 and (fault.no_before or _PROVISO.search(words)):
        return True
    if step > 0 and fault.strays and (":" in gap or _AND.search(gap)):
        return other.codes in _PERMISSIONS
    if not (_is_code(text, other) and gap.isspace()):
        return True
    if fault.problem or (_is_code(text, fault) and re.search(r"\d", words)):
        return False
    # In a row of codes, a space parts the rules as a comma does in prose.
    outer = [(at + 2 * step, at + step), (at - step, at)]
    in_a_row = any(0 <= far < len(parts) and gaps[max(far, near)].isspace() for far, near in outer)
    deniable = other.codes in {*_PERMISSIONS, "H17", "S17", "PEEK"}
    return deniable and not (in_a_row and _MERE_WORDS.fullmatch(words))


def _speaks_back(text: str, parts: Sequence[Part], gaps: Sequence[str], at: int) -> bool:
    """Whether its clause begins with a verb, as in `DAS, sadly, is banned`."""
    return bool(_PREDICATE.match(_BREAK.split(gaps[at])[-1].lstrip() + text[parts[at].start :]))


def _is_code(text: str, part: Part) -> bool:
    return bool(_CODE.fullmatch(text, part.start, part.end))


def _open_noes(
    text: str, parts: Sequence[Part], gaps: Sequence[str]
) -> Iterator[tuple[int, int, str]]:
    """The first and last of each run of parts that a no may or may not cover, and its words."""
    # Beside `+DAS`, the dash of `-LS` is no mere separator.
    for minus in _MINUS.finditer(text) if _PLUS.search(text) else ():
        for at, part in enumerate(parts):
            if part.start < minus.end() and minus.start() < part.end:
                yield at, at, minus[0]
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
                yield no, at, text[parts[no].start : part.end]
            following = parts[at + 1 : at + 2]
            if following and following[0].no_after and _JOINED.search(gaps[at + 1]):
                yield at, at + 1, text[part.start : following[0].end]


def _may_run_on(text: str, start: int, gaps: Sequence[str]) -> bool:
    """Whether the no at `start` may carry over these gaps between phrases."""
    if _HEADING.match(text, start):
        return not any(_AFFIRMED.search(gap) or "." in gap for gap in gaps)
    return bool(_OR.search(gaps[-1]) or (len(gaps) == 1 and _JOINED.search(gaps[0])))
