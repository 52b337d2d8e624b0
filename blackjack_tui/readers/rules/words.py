"""Text as a row of plain words, so that `Re-splitting_Aces` and `resplit ace` are the same."""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterator
from typing import NamedTuple

BREAK = ","
"""Stands for every separator that ends a phrase."""
ANSWERED_NO = "nope"
"""A no that speaks of what stands before it, as in `DAS: no` and `DAS not allowed`."""

_FORMS = {
    "1": "one single",
    "2": "two",
    "3": "three",
    "4": "four",
    "5": "five",
    "6": "six",
    "7": "seven",
    "8": "eight",
    "9": "nine",
    "10": "ten tens t",
    "11": "eleven",
    "16": "sixteen",
    "17": "seventeen seventeens",
    "$": "dollar dollars usd eur euro euros gbp pounds krw won chips",
    "%": "percent pct",
    "ace": "aces aa",
    "after": "following post",
    "any": "anything whatever",
    "auto": "automatic automatically",
    "bet": "bets betting wager wagers stake stakes",
    "bj": "blackjack blackjacks bjs natural naturals",
    "burn": "burns burned burnt",
    "card": "cards",
    "charlie": "charlies charley",
    "continuous": "continuously constant",
    "cut": "cuts cutoff",
    "deal": "deals dealt",
    "deck": "decks dk dks pack packs decker",
    "double": "doubles doubled doubling dbl doubledown doubledowns",
    "each": "every per apiece",
    "edge": "advantage",
    "european": "europe",
    "get": "gets receive receives take takes taken given",
    "hand": "hands",
    "hit": "hits hitting draw draws drawing drawn",
    "hour": "hours",
    "including": "incl include includes included",
    "limit": "limits limited",
    "lose": "loses lost losing",
    "max": "maximum most",
    "min": "minimum minimums",
    "more": "higher above greater additional extra further",
    "no": "not non n never without except excluding cannot cant doesnt dont wont neither isnt",
    "or": "nor",
    "original": "initial",
    "pair": "pairs",
    "pay": "pays paid paying payout payouts payoff payoffs odds",
    "peek": "peeks peeking peak peaks check checks checking checked looks",
    "pen": "penetration",
    "push": "pushes",
    "resplit": "resplits resplitting",
    "round": "rounds",
    "shoe": "shoes",
    "shuffle": "shuffles shuffled shuffling shuffler shufflers reshuffle reshuffles reshuffled",
    "split": "splits splitting",
    "spot": "spots seat seats boxes position positions",
    "stand": "stands standing stay stays stick sticks",
    "surrender": "surrenders surrendering surr sur surrend sr",
    "table": "tables",
    "time": "times x",
    "to": "through thru",
    "total": "totals totaling totalling",
    "value": "valued values",
    "win": "wins winner",
    "yes": "y true",
    ANSWERED_NO: "false none off disabled disallowed prohibited forbidden unavailable",
    "allowed": "allow allows permitted available offered offers ok okay enabled possible",
    BREAK: "but also plus however while",
}
SPELLINGS = {form: word for word, forms in _FORMS.items() for form in forms.split()}
_PAIRS = {
    ("black", "jack"): "bj",
    ("cut", ANSWERED_NO): "cut",
    ("do", "no"): "no",
    ("double", "down"): "double",
    ("give", "up"): "surrender",
    ("face", "up"): "faceup",
    ("money", "allowed"): "offer",
    ("no", "allowed"): ANSWERED_NO,
    (ANSWERED_NO, "allowed"): ANSWERED_NO,
    (ANSWERED_NO, "to"): "no",
    ("re", "split"): "resplit",
    ("re", "double"): "redouble",
}
_FILLER = """
    a an the is are be been it its of on for at in into from with by as up if when where that
    will shall must may can does has have had you your player players dealer dealers they their
    against vs v versus only just always first allowed rule rules option options game games
    use uses used using played standard regular normal style about approx approximately around
    applies apply was were there these
"""
FILLER = frozenset(_FILLER.split())
"""Words that no rule's meaning hangs on."""
_AFTER_ARTICLE = re.compile(
    r"[\s_-]+(\d|soft|hard|ten|split|pair|hole|dealer|player|bj|black|natural|shoe|csm|contin|"
    r"total|max|hand|single|double|six|eight|five|seven|two|four|face|card|hit|second|push|"
    r"deck|half|table|game|casino|bet|side|min|blackjack)",
    re.IGNORECASE,
)
_PREFIXES = ("no", "late", "early", "single", "double", "hit", "stand", "soft", "hole", "side")
_LEXEME = re.compile(
    r"""(?P<item> ^[ \t]* \d{1,2} [.)] (?=[ \t]) )
      | (?P<none> \b n/a \b (?!\s*\w) ) | (?P<without> \b w/o \b ) | (?P<with> \b w/ )
      | (?P<num> \b no\. (?=\ of\b) | \# (?=\ ?(?:of\b|deck)) )
      | (?P<deck> (?: (?<=\d) | (?<=\d-) ) d (?= [hs]17 | [\W_] | $ ) )
      | (?P<number> (?<![^\W_]) (?: \d{1,3} (?:,\d{3})+ (?!\d) | \d*\.\d+ ) | \d+ ) (?:['’]?s\b)?
      | (?P<short> \b (?:vs?|min|max|dbl|incl|approx) ) \.
      | (?P<letters> [^\W\d_]+ (?:['’][st]\b)? )
      | (?P<mark> [^ \t] )""",
    re.IGNORECASE | re.MULTILINE | re.VERBOSE,
)
# A long line that a list or a sentence runs on from was wrapped, perhaps between `no` and `DAS`.
_WRAPPED = re.compile(r"^(.{40,}?)(\r?\n)(?= *(?!\d+[.)] )(\w))", re.MULTILINE)
_SEPARATORS = "|+<>`^→⇒│┃¦∙⋅●○◦▪■□◆►▶★♠♥♦♣"


class Word(NamedTuple):
    text: str
    start: int
    end: int


def words_of(
    text: str, known: Collection[str], passes: Callable[[Word], bool]
) -> tuple[list[Word], list[Word]]:
    """Give the words that matter, ending with a `BREAK`, and those that `passes` leaves out.

    `known` helps to part words that are run together.
    """
    merged: list[Word] = []
    passed: list[Word] = []
    for word in _lexemes(_WRAPPED.sub(_unwrapped, text), known):
        word = word._replace(text=SPELLINGS.get(word.text, word.text))
        if passes(word):
            passed.append(word)
            continue
        last = merged[-1].text if merged else ""
        if last == "-" and len(merged) > 1 and (merged[-2].text, word.text) in _PAIRS:
            merged.pop()
            last = merged[-1].text
        if (last, word.text) in _PAIRS:
            word = Word(_PAIRS[last, word.text], merged.pop().start, word.end)
        elif last == ":" and word.text == "no":
            word = word._replace(text=ANSWERED_NO)
        merged.append(word)
    words = [word for word in merged if word.text not in FILLER]
    words.append(Word(BREAK, len(text), len(text)))
    return list(_tidied(words)), passed


def is_number(word: str) -> bool:
    return word.replace(".", "").isdecimal()


def _unwrapped(match: re.Match[str]) -> str:
    line, ending, following = match.groups()
    runs_on = "," in line or "·" in line or not following.isupper()
    return line + " " * len(ending) if runs_on else match[0]


def _lexemes(text: str, known: Collection[str]) -> Iterator[Word]:
    for match in _LEXEME.finditer(text):
        kind, (start, end) = match.lastgroup or "", match.span()
        if kind == "letters":
            if match[0] in "aA" and not _AFTER_ARTICLE.match(text, end):
                yield Word("ace", start, end)
                continue
            for part in _parted(match[0], known):
                yield Word(re.sub("['’]", "", part.lower()), start, start := start + len(part))
        elif kind in ("number", "short"):
            yield Word(match[kind].lower().replace(",", ""), start, end)
        elif kind == "mark":
            if mark := _mark(match[0], text[end : end + 1]):
                yield Word(mark, start, end)
        else:
            # The other kinds are named for the word that they stand for.
            yield Word(BREAK if kind == "item" else kind, start, end)


def _parted(letters: str, known: Collection[str]) -> list[str]:
    """`noSurr` and `latesurrender` are two words each. What we cannot part is left whole."""
    ways = [[letters], re.split("(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", letters)]
    ways += [
        [letters[: len(prefix)], letters[len(prefix) :]]
        for prefix in _PREFIXES
        if letters.lower().startswith(prefix) and len(letters) > len(prefix) + 1
    ]
    return next((way for way in ways if all(part.lower() in known for part in way)), [letters])


def _mark(mark: str, following: str) -> str:
    """What a sign stands for. One that might mean yes or no, such as a tick, stays unknown."""
    kind = unicodedata.category(mark)
    if kind == "Sc":
        return "$"
    if kind == "Pd" or mark in "_−":
        return "-"
    if kind in ("Pi", "Pf", "Cf") or mark in "\"'*":
        return ""
    if mark in "%/:" or (mark == "!" and following.isalpha()):
        return mark
    if kind[0] == "P" or mark.isspace() or mark in _SEPARATORS:
        return "and" if mark == "&" else BREAK
    return {"=": ":", "⁄": "/", "~": "-"}.get(mark, mark)


def _tidied(words: list[Word]) -> Iterator[Word]:
    """A dash, colon or slash means something only between numbers, and `to` only before one."""
    last = BREAK
    for word, following in zip(words, [*words[1:], words[-1]], strict=True):
        leads_on = is_number(following.text) or following.text == "$"
        between = leads_on and (is_number(last) or last in ("$", "k"))
        if word.text == "/" and not between:
            word = word._replace(text=BREAK)
        idle = {"to": not leads_on, "-": not between, ":": not between, BREAK: last == BREAK}
        if not idle.get(word.text):
            last = word.text
            yield word
