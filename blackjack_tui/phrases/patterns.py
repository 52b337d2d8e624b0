"""A pattern as the sentence that a player would say."""

from collections.abc import Sequence
from itertools import groupby

from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.cards import ACE
from blackjack_tui.i18n import t
from blackjack_tui.phrases.table import capital
from blackjack_tui.solver.chart import SECTIONS, UP_CARDS
from blackjack_tui.solver.rows import Row, Section
from blackjack_tui.strategy.patterns import CHARLIE, NO_INSURANCE, Pattern


def pattern_words(pattern: Pattern) -> str:
    """Such as "Hard 13 to 16: stand against 2 to 6, otherwise hit"."""
    if pattern == NO_INSURANCE:
        return t("pattern.insurance")
    if pattern == CHARLIE:
        return t("pattern.charlie_made")
    if pattern.otherwise is None:
        ((_, ups),) = pattern.turns
        return t("pattern.give_up", hands=_hands(pattern.rows), ups=_ups(ups))
    words = _play(pattern, pattern.otherwise)
    if pattern.cards or pattern.split:
        when = t("pattern.split_hand") if pattern.split else t("pattern.cards", cards=pattern.cards)
        return f"{when} {words}"
    words = capital(words)
    return t("pattern.yields", pattern=words) if pattern.yields else words


def _hands(rows: Sequence[Row]) -> str:
    """Such as "hard 13 to 16", "soft 19 or more" or "hard 14 to 16, or a pair of 8s"."""
    parts = [
        t("pattern.pairs", cards=_pairs(list(alike)))
        if section is Section.PAIR
        else t(f"pattern.{section}", totals=_totals(list(alike)))
        for section, alike in groupby(rows, lambda row: row.section)
    ]
    return _listed(parts, "either")


def subject_words(pattern: Pattern) -> str:
    """In a word or two, for a lesson's title: "hard 12", "aces and 8s" or "surrender"."""
    if pattern == NO_INSURANCE or pattern.surrenders:
        return t("doing.surrender" if pattern.surrenders else "doing.insure")
    if pattern.rows[0].section is Section.PAIR:
        return t("pattern.pairs_short", count=len(pattern.rows), cards=_pairs(pattern.rows, "and"))
    return _hands(pattern.rows)


def _totals(rows: Sequence[Row]) -> str:
    every, count = SECTIONS[rows[0].section], len(rows)
    if count > 1 and rows == every[-count:]:
        return t("pattern.or_more", first=rows[0].number)
    if count > 2 and rows == every[:count] and rows[0].section is Section.HARD:
        return t("pattern.or_less", last=rows[-1].number)
    return _listed(_runs([row.number for row in rows], range(22)), "or")


def _play(pattern: Pattern, otherwise: Move) -> str:
    hands, rest = _hands(pattern.rows), t(f"pattern.{otherwise}")
    moves = {otherwise, *(move for move, _ in pattern.turns)}
    if moves == {Move.SPLIT}:
        return t("pattern.always_split", cards=_pairs(pattern.rows, "and"))
    if not pattern.turns:
        play = t("pattern.always", move=rest)
    elif len(pattern.turns[0][1]) == len(UP_CARDS):
        play = t("pattern.if_allowed", move=t(f"pattern.{pattern.turns[0][0]}"), rest=rest)
    else:
        turns = (
            t(
                "pattern.next_turn" if n else "pattern.turn",
                move=t(f"pattern.{move}"),
                ups=_ups(ups),
            )
            for n, (move, ups) in enumerate(pattern.turns)
        )
        play = t("pattern.otherwise", turns=", ".join(turns), rest=rest)
    if pattern.rows[0] in SECTIONS[Section.PAIR] and Move.SPLIT not in moves:
        return t("pattern.never_split", cards=_pairs(pattern.rows), play=play)
    if pattern.rows[0].section is Section.PAIR and pattern.yields and len(pattern.turns) > 1:
        # Said in full, a single deck's sevens would run past the line.
        hands = t("pattern.pairs_short", cards=_pairs(pattern.rows))
    return f"{hands}: {play}"


def _pairs(rows: Sequence[Row], joint: str = "or") -> str:
    values = sorted(row.number for row in rows)
    cards = [t("pattern.aces") if v == ACE else t("pattern.several", card=v) for v in values]
    return _listed(cards, joint)


def _ups(ups: Sequence[int]) -> str:
    if len(ups) == 1:
        return t("pattern.an_up" if ups[0] in (ACE, 8) else "pattern.a_up", card=card_word(ups[0]))
    return _listed(_runs(ups, UP_CARDS), "or")


def card_word(value: int) -> str:
    return t("pattern.ace") if value == ACE else str(value)


def _runs(values: Sequence[int], order: Sequence[int]) -> list[str]:
    """Three or more in a row are said as "2 to 6"."""
    words: list[str] = []
    for _, run in groupby(enumerate(values), lambda pair: order.index(pair[1]) - pair[0]):
        names = [card_word(value) for _, value in run]
        words += names if len(names) < 3 else [t("pattern.span", first=names[0], last=names[-1])]
    return words


def _listed(words: Sequence[str], joint: str) -> str:
    *most, last = words
    return t(f"pattern.{joint}", most=", ".join(most), last=last) if most else last
