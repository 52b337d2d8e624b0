"""One index play as people write it: `16 v 10 stand 0`, `split TT against 5 at +5`, `12,3,+2`."""

import re
from collections.abc import Iterator
from re import Pattern

from blackjack_tui.counting.index_sets import OwnIndex
from blackjack_tui.errors import UserError
from blackjack_tui.readers.hands import CARD, read_move, read_row, read_up
from blackjack_tui.readers.headings import Block
from blackjack_tui.readers.indices.wording import KNOWN, read_wording, tokens_of
from blackjack_tui.solver.chart import INSURANCE, Spot
from blackjack_tui.solver.rows import Section

INSURES = re.compile(r"insurance|even money|\bins\b|인슈어런스|보험|\binsure\b(?!.*insurance)")
_REACH = 60
"""Characters, within which a line names its hand."""
_MARKS = str.maketrans({"\t": "|", "_": " ", **dict.fromkeys('"*`[]')})
_BULLET = re.compile(
    r"^(?:[-•] |\d{1,3}[.)][ |]+|\d{1,3} ?\| ?(?=[^|]*(?:ins|versus|vs?\W*[\dat]))"
    r"|\d\d?[ ,]+(?=ins))"
)
_AGAINST_AN_ACE = re.compile(
    r"insurance|even money|인슈어런스|보험|\b(?:ins|n/a|ace|vs?|versus|against|dealer|shows)\b"
)
_VERSUS = re.compile(r"(?:versus|against|facing|v/s|vs|v)\.?|대|,? 딜러")
_GAP = re.compile(r"->| on\b|[-,;|/:@x ]")
_UP = re.compile(rf" ?(?:(?:the|dealer|dealer's) )*(11|{CARD}|1)(?:/[jqk])*(?![\w'])")
_AN_UP = re.compile(rf" ?an? {_UP.pattern}")
"""`Against a 4` has this reading, and another in which it is an ace and an index."""
_NUMBER = re.compile(r"\d\d?|zero|one|eleven|twelve|\w+teen|twenty")
_CARDS = re.compile(r"\(?(?:(3\+|(?:3|three) or more|multi)|2|two)[ -]?cards?\)?")


def read_play(line: str, block: Block) -> OwnIndex | None:
    """The play in a lower-case line, or None for a title. `block` is what those have said."""
    line = _BULLET.sub("", " ".join(line.translate(_MARKS).strip("| ").split()))
    cards = _CARDS.search(line)
    plays, problems = set(), []
    for spot, words in _readings(" ".join(_CARDS.sub(" ", line).split()), block.section):
        try:
            plays.add(read_wording(spot, words))
        except UserError as problem:
            problems.append(problem)
    if len(plays) == 1:
        play = plays.pop()
        move = play.move or (None if play.spot == INSURANCE else block.extra)
        return play._replace(move=move, longer=bool(cards and cards[1]))
    if problems and not plays:
        raise problems[0]
    if plays or _looks_like_a_play(line):
        raise UserError("index_list.no_hand", text=line)
    return None


def _readings(line: str, section: Section | None) -> list[tuple[Spot, str]]:
    """Each cell that the line may name, with the rest of its words."""
    if INSURES.search(line):
        words = _AGAINST_AN_ACE.sub(" ", line)
        return [(INSURANCE, words)] if re.search(r"\d", words) else []
    against = [*_parted(line, _VERSUS, _AN_UP, section), *_parted(line, _VERSUS, _UP, section)]
    return against or list(_parted(line, _GAP, _UP, section))


def _parted(
    line: str, joint: Pattern[str], card: Pattern[str], section: Section | None
) -> Iterator[tuple[Spot, str]]:
    for found in joint.finditer(line, 0, _REACH):
        named = card.match(line, found.end())
        if named and (up := read_up(named[1])):
            before = line[: found.start()]
            for start in (0, *(gap.end() for gap in re.finditer("[ :|]", before))):
                hand = before[start:].strip(" ,;|()").removeprefix("내 ")
                if _may_lead(before[:start]) and (row := read_row(hand, section)):
                    yield Spot(row, up), f"{before[:start]} {line[named.end() :]}"
                    break


def _may_lead(words: str) -> bool:
    """A move or a signed count may come first. A bare number is more likely the line's rank."""
    told = [token for token in tokens_of(words) if token not in KNOWN]
    if not told:
        return not words
    return told[-1][0] in "+-" or (len(told[-1]) > 2 and bool(read_move(told[-1])))


def _looks_like_a_play(line: str) -> bool:
    """`insurence +3` looks like a play. A title such as `6 decks, stands on 17` does not."""
    first, second, *_ = [*re.findall(r"(?:hard |soft |pair )?\w+", line), "", ""]
    if re.search(r"(?<!\w)[+-]\d|\w(vs?|x)(\d|[atx]\b|ten\b)", line) or (
        read_row(first) and (read_up(second) or read_move(second))
    ):
        return True
    if re.search(r"deck|\dd\b|덱", line):
        return False
    words = re.findall(r"[^\W\d]+|\d+", " ".join(tokens_of(line)))
    values = [word for word in words if _NUMBER.fullmatch(word) or read_up(word) or read_row(word)]
    others = [word for word in words if word not in {*values, *KNOWN} and not read_move(word)]
    moves = any(len(word) > 2 and read_move(word) for word in words)
    if INSURES.search(line):
        return any(value not in KNOWN for value in values)
    if any(map(_VERSUS.fullmatch, words)):
        return moves or len(values) > 1
    if moves:
        return len(values) > 1 and len(others) <= 1
    return len(values) > 2 and not others
