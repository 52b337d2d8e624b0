"""A table from what a player writes: `6D H17 DAS LS`, `house H17`, or the same in words.

Text becomes `words`, the `scanner` finds the `grammar`'s phrases in them, and their `codes` make a
table. A text with a rule that cannot be placed is refused whole, so no other game is ever offered.
"""

import re
import unicodedata
from collections.abc import Callable, Iterable
from functools import reduce
from typing import NamedTuple

from blackjack_tui.counting.plan import MOST_BET
from blackjack_tui.engine.rules import PRESETS, Rules
from blackjack_tui.errors import UserError, unknown
from blackjack_tui.readers.numbers import limits_named
from blackjack_tui.readers.rules.codes import (
    NOTE,
    PLACE,
    PRINTED,
    STAKES,
    Facts,
    Said,
    facts_of,
    penetration,
)

LONGEST = 2000
"""Characters in a table's rules."""

_MOST_NAMED = 4
_USUAL_SPREAD = 100
"""How many times its minimum a table's maximum is taken to be, when nothing says."""
_FOLLOWS: dict[str, Callable[[Rules], object]] = {
    "ace_hands": lambda rules: rules.max_hands if rules.resplit_aces else 2,
    "double_aces": lambda rules: rules.hit_split_aces and rules.double_after_split,
    "not_ace": lambda rules: rules.surrender == "ES10",
    "double_soft": lambda rules: rules.double_on == "DOA",
}
"""What some casinos choose freely, but at our tables follows from other rules."""


class Reading(NamedTuple):
    rules: Rules
    passed_over: tuple[str, ...] = ()
    """The notes that have no bearing on play, as they were written."""
    assumed: tuple[str, ...] = ()
    """The fields of the rules that the text did not name."""
    preset: str = ""
    """Where those came from, if not from the defaults."""
    minimum: int | None = None
    """The smallest bet, if the text names it."""
    maximum: int | None = None
    """The largest bet, if the text names it."""
    stakes: tuple[str, ...] = ()
    """Those of the notes that gave these limits."""
    named: tuple[str, ...] = ()
    """The fields of the rules that the text, or the preset that it names, gives."""

    def limits(self, usual: tuple[int, int]) -> tuple[int, int]:
        """The limits that the text names, with the `usual` ones filling in for any it does not."""
        least = self.minimum or min(usual[0], self.maximum or usual[0])
        most = self.maximum or (usual[1] if usual[1] > least else least * _USUAL_SPREAD)
        return min(least, MOST_BET), min(max(least, most), MOST_BET)


def parse_rules(text: str) -> Rules:
    return read_rules(text).rules


def read_rules(text: str) -> Reading:
    """Read a preset, rules, or a preset followed by changes to it."""
    if len(text) > LONGEST:
        raise UserError("rules.too_long", most=LONGEST)
    phrases = list(_phrases(unicodedata.normalize("NFKC", text)))
    _refuse_unsound(phrases)
    facts, source = _gather(phrases)
    notes = tuple(said.words for said in phrases if said.codes in (NOTE, STAKES, PLACE))
    if not facts and any(said.codes == PLACE for said in phrases):
        raise UserError(
            "rules.unclear", word=text.strip(), choices="vegas-strip, strip-6-5, downtown"
        )
    if not facts:
        raise (
            unknown("rules.none_named", text.strip(), list(PRESETS))
            if notes
            else UserError("rules.empty")
        )
    rules, preset = _table(facts, source), facts.get("preset", "")
    assumed = () if text.strip().lower() in PRESETS else _unnamed(rules, facts)
    named = Rules._fields if preset else tuple(f for f in rules.tokens() if f not in assumed)
    limits = limits_named(said.words for said in phrases if said.codes == STAKES)
    return Reading(rules, notes, assumed, preset, *limits, named)


def _refuse_unsound(phrases: list[Said]) -> None:
    """Name the first few phrases that make no sense, if there are any."""
    problems, any_rule = {}, False
    for said in phrases:
        try:
            facts = facts_of(said)
            if "preset" in facts and any_rule:
                raise UserError("rules.preset_first", word=said.words)
            any_rule = any_rule or bool(facts)
        except UserError as problem:
            problems[repr(problem)] = problem
    if problems:
        named = list(problems.values())[:_MOST_NAMED]
        raise reduce(lambda a, b: UserError("rules.both", first=a, second=b), named)


def _phrases(text: str) -> Iterable[Said]:
    """What we store is read without the grammar, which takes too long to compile at a launch."""
    tokens = text.split()
    if all(
        word in PRINTED or word in PRESETS or re.fullmatch(r"\d\d(\.\d+)?%", word)
        for word in tokens
    ):
        return [Said(word, word) for word in tokens]
    from blackjack_tui.readers.rules.scanner import scan

    return scan(text)


def _gather(phrases: Iterable[Said]) -> tuple[Facts, dict[str, str]]:
    """All that the phrases say, and the words that first said each thing."""
    facts = Facts()
    source: dict[str, str] = {}
    for said in phrases:
        for fact, value in facts_of(said).items():
            source.setdefault(fact, said.words)
            if facts.setdefault(fact, value) != value:
                raise UserError("rules.contradict", first=source[fact], second=said.words)
    return facts, source


def _table(facts: Facts, source: dict[str, str]) -> Rules:
    base = PRESETS.get(facts.get("preset", ""), Rules())
    base = base._replace(decks=facts.get("decks_implied", base.decks))
    rules = base._replace(**{field: facts[field] for field in Rules._fields if field in facts})
    if facts.get("resplits") and rules.max_hands == 2:
        rules = rules._replace(max_hands=Rules().max_hands)
    rules = rules._replace(hole_card=_hole_card(base, facts))
    rules = rules._replace(surrender=_surrender(rules, facts))
    if rules.clash:
        raise UserError("rules.enhc_surrender", token=rules.hole_card)
    for fact in ("decks_dealt", "decks_cut"):
        if fact in facts:
            rules = rules._replace(penetration=_dealt(rules.decks, fact, facts, source))
    for fact, ours in _FOLLOWS.items():
        if fact in facts and facts[fact] != ours(rules):
            raise UserError(f"rules.{fact}", word=source[fact])
    return rules


def _dealt(decks: int, fact: str, facts: Facts, source: dict[str, str]) -> float:
    """The penetration, from a number of decks that are dealt or cut off."""
    share = 100 * facts[fact] / decks
    percent = penetration(100 - share if fact == "decks_cut" else share, source[fact])
    if facts.get("penetration", percent) != percent:
        raise UserError("rules.contradict", first=source["penetration"], second=source[fact])
    return percent


def _hole_card(base: Rules, facts: Facts) -> str:
    if "original_bet" not in facts:
        if facts.get("peek", base.peek):
            return "PEEK"
        return "ENHC" if base.peek else base.hole_card
    if not facts["original_bet"]:
        return "ENHC"
    # A dealer who checks takes only the original bet too, and late surrender implies a check.
    return "PEEK" if facts.get("peek", facts.get("late")) else "OBO"


def _surrender(rules: Rules, facts: Facts) -> str:
    """`rules` still has the preset's surrender, which is late or none."""
    if facts.get("surrenders") is False:
        return ""
    early: str = facts.get("early", "ES10" if "not_ace" in facts and not rules.peek else "")
    if early:
        late = facts.get("late", rules.surrender and rules.peek)
        return "ES10 LS" if early == "ES10" and late else early
    return "LS" if facts.get("late", rules.surrender or facts.get("surrenders")) else ""


def _unnamed(rules: Rules, facts: Facts) -> tuple[str, ...]:
    named = {
        "surrender": "late" in facts or facts.get("early") or facts.get("surrenders") is False,
        "hole_card": "peek" in facts,
        "penetration": "decks_cut" in facts or "decks_dealt" in facts,
    }
    return tuple(field for field in rules.tokens() if field not in facts and not named.get(field))
