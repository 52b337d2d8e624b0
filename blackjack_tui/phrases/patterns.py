"""A pattern as the sentence that a player would say."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby

from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.cards import ACE
from blackjack_tui.i18n import t
from blackjack_tui.phrases.table import capital
from blackjack_tui.solver.chart import SECTIONS, UP_CARDS
from blackjack_tui.solver.rows import Row, Section
from blackjack_tui.strategy.patterns import CHARLIE, NO_INSURANCE, Pattern


def pattern_words(pattern: Pattern, surrender_later: bool = False) -> str:
    """Such as "Hard 15: stand against 2 to 6, otherwise hit (but surrender 15 against a 10)".

    A lesson that comes before surrender only promises it.
    """
    if not pattern.given_up:
        return _sentence(pattern)
    if surrender_later:
        return t("pattern.surrender_later", pattern=_sentence(pattern))
    return t("pattern.but_surrender", pattern=_sentence(pattern), cells=_given_up(pattern))


def short_pattern_words(pattern: Pattern) -> str:
    """For one line, beside a hand or a cell that is not surrendered."""
    words = _sentence(pattern)
    return t("pattern.unless_surrender", pattern=words) if pattern.given_up else words


def subject_words(pattern: Pattern) -> str:
    """Name a pattern in a word or two, such as "hard 12" or "surrender"."""
    if pattern == NO_INSURANCE or pattern.surrenders:
        return t("doing.surrender" if pattern.surrenders else "doing.insure")
    return hands_words(pattern.rows)


def _sentence(pattern: Pattern) -> str:
    if pattern == NO_INSURANCE:
        return t("pattern.insurance")
    if pattern == CHARLIE:
        return t("pattern.charlie_made")
    if pattern.otherwise is None:
        return _surrender(pattern)
    words = _play(pattern, pattern.otherwise)
    if pattern.split:
        return f"{t('pattern.split_hand')} {words}"
    if pattern.cards:
        return f"{t('pattern.cards', cards=pattern.cards)} {words}"
    return capital(words)


def _surrender(pattern: Pattern) -> str:
    ((_, ups),), rows = pattern.turns, pattern.rows
    # After a list of hands, the up cards could be taken to go with only the last of them.
    key = "pattern.give_up" if len(rows) == 1 else "pattern.give_up_several"
    words = t(key, hands=hands_words(rows), ups=ups_words(ups))
    # A pair of 8s is a hard 16 too.
    totals = {row.number for row in rows if row.section is Section.HARD}
    apart = [p for p in SECTIONS[Section.PAIR] if p not in rows and 2 * p.number in totals]
    return t("pattern.not_pairs", pattern=words, pairs=hands_words(apart)) if apart else words


def _given_up(pattern: Pattern) -> str:
    """Such as "15 against a 10, and 16 against 9 to ace"."""
    alike: dict[tuple[int, ...], list[Row]] = defaultdict(list)
    for row, spots in groupby(pattern.given_up, lambda spot: spot.row):
        alike[tuple(spot.up for spot in spots)].append(row)
    parts = []
    for ups, rows in alike.items():
        hands = _pairs(rows, "and") if rows[0].section is Section.PAIR else _numbers(rows, "and")
        parts.append(t("pattern.cells", hands=hands, ups=ups_words(ups)))
    return t("pattern.also").join(parts)


def hands_words(rows: Sequence[Row]) -> str:
    """Such as "hard 13 to 16", "soft 19 or more" or "hard 14 to 16, or a pair of 8s"."""
    parts = [
        t("pattern.pairs", cards=_pairs(list(alike)))
        if section is Section.PAIR
        else t(f"pattern.{section}", totals=_totals(list(alike)))
        for section, alike in groupby(rows, lambda row: row.section)
    ]
    return listed(parts, "either")


def _totals(rows: Sequence[Row]) -> str:
    every, count = SECTIONS[rows[0].section], len(rows)
    if count > 1 and rows == every[-count:]:
        return t("pattern.or_more", first=rows[0].number)
    if count > 2 and rows == every[:count] and rows[0].section is Section.HARD:
        return t("pattern.or_less", last=rows[-1].number)
    return _numbers(rows, "or")


def _numbers(rows: Sequence[Row], joint: str) -> str:
    return listed(_runs([row.number for row in rows], range(22)), joint)


def _play(pattern: Pattern, otherwise: Move) -> str:
    hands, rest = hands_words(pattern.rows), t(f"pattern.{otherwise}")
    moves = {otherwise, *(move for move, _ in pattern.turns)}
    if moves == {Move.SPLIT}:
        return t("pattern.always_split", cards=_pairs(pattern.rows, "and"))
    if not pattern.turns:
        play = t("pattern.always", move=rest)
    elif len(pattern.turns[0][1]) == len(UP_CARDS):
        play = t("pattern.if_allowed", move=t(f"pattern.{pattern.turns[0][0]}"), rest=rest)
    else:
        turns = (
            t("pattern.turn", move=t(f"pattern.{move}"), ups=ups_words(ups))
            for move, ups in pattern.turns
        )
        play = t("pattern.otherwise", turns=", ".join(turns), rest=rest)
    if pattern.rows[0] in SECTIONS[Section.PAIR] and Move.SPLIT not in moves:
        return t("pattern.never_split", cards=_pairs(pattern.rows), play=play)
    return f"{hands}: {play}"


def _pairs(rows: Sequence[Row], joint: str = "or") -> str:
    values = sorted(row.number for row in rows)
    cards = [t("pattern.aces") if v == ACE else t("pattern.several", card=v) for v in values]
    return listed(cards, joint)


def ups_words(ups: Sequence[int]) -> str:
    if len(ups) == 1:
        return t("pattern.an_up" if ups[0] in (ACE, 8) else "pattern.a_up", card=card_word(ups[0]))
    return listed(_runs(ups, UP_CARDS), "or")


def card_word(value: int) -> str:
    return t("pattern.ace") if value == ACE else str(value)


def _runs(values: Sequence[int], order: Sequence[int]) -> list[str]:
    """Three or more in a row are said as "2 to 6"."""
    words: list[str] = []
    for _, run in groupby(enumerate(values), lambda pair: order.index(pair[1]) - pair[0]):
        names = [card_word(value) for _, value in run]
        words += names if len(names) < 3 else [t("pattern.span", first=names[0], last=names[-1])]
    return words


def listed(words: Sequence[str], joint: str) -> str:
    *most, last = words
    return t(f"pattern.{joint}", most=", ".join(most), last=last) if most else last
