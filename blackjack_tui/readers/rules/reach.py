"""How far a no reaches. Where the words leave that open, as in `no DAS and RSA`, we refuse."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from blackjack_tui.errors import UserError

_PERMISSIONS = {"DAS", "D3", "RESPLIT", "RSA", "HSA", "SURRENDER", "LS", "ES", "ES10"}
_AFFIRMED = re.compile(r"(?i)\b(allow|permit|offer|avail|may\b|can\b|yes\b|ok|with\b|but\b)")
_JOINED = re.compile(r"(?i)\b(and|n?or)\b|&")
_OR = re.compile(r"(?i)\bn?or\b")
_HEADING = re.compile(r"(?i)(no|not \w+|\w+ed)\s*:")
_PLUS, _MINUS = (
    re.compile(rf"(?<![^\s,;])(?:{sign}[a-zA-Z]\w*|[a-zA-Z]\w*{sign}(?![^\s,;]))")
    for sign in (r"\+", "[-−]")
)


class Placed(NamedTuple):
    """A phrase, by where it stands in the text."""

    start: int
    end: int
    codes: str
    no_before: bool
    no_after: bool


def check_reach(text: str, phrases: Sequence[Placed]) -> None:
    # Beside `+DAS`, the dash of `-LS` is no mere separator.
    if _PLUS.search(text) and (minus := _MINUS.search(text)):
        raise UserError("rules.maybe_no", word=minus[0])
    ends = [0, *(phrase.end for phrase in phrases)]
    starts = [*(phrase.start for phrase in phrases), len(text)]
    gaps = [text[end:start] for end, start in zip(ends, starts, strict=True)]
    # A slash may join two permissions, unless it is what parts the other rules too.
    if all(p.codes in _PERMISSIONS for gap, p in zip(gaps, phrases, strict=False) if "/" in gap):
        gaps = [gap.replace("/", "&") for gap in gaps]
    no = None
    for at, phrase in enumerate(phrases):
        own = text[ends[at] : phrase.end] + re.split(r"[,;.\n]", gaps[at + 1])[0]
        if phrase.no_before:
            no = at
        elif phrase.codes in _PERMISSIONS and not _AFFIRMED.search(own):
            if no is not None and _may_run_on(text, phrases[no].start, gaps[no + 1 : at + 1]):
                raise UserError("rules.maybe_no", word=text[phrases[no].start : phrase.end])
            following = phrases[at + 1 : at + 2]
            if following and following[0].no_after and _JOINED.search(gaps[at + 1]):
                raise UserError("rules.maybe_no", word=text[phrase.start : following[0].end])


def _may_run_on(text: str, start: int, gaps: Sequence[str]) -> bool:
    """Whether the no at `start` may carry over these gaps between phrases."""
    if _HEADING.match(text, start):
        return not any(_AFFIRMED.search(gap) or "." in gap for gap in gaps)
    return bool(_OR.search(gaps[-1]) or (len(gaps) == 1 and _JOINED.search(gaps[0])))
