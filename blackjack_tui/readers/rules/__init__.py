"""A table from what a player writes: `6D H17 DAS LS`, `house H17`, or the same in words.

Text becomes `words`, the `grammar` makes `codes` of those, and the codes make a table. `reach`
refuses a no that may or may not cover a rule.
"""

import re
import unicodedata
from collections.abc import Callable, Iterable
from typing import NamedTuple

from blackjack_tui.engine.rules import PRESETS, Rules
from blackjack_tui.errors import UserError
from blackjack_tui.readers.rules.codes import NOTE, PRINTED, Facts, Said, facts_of, penetration

LONGEST = 2000
"""Characters in a table's rules."""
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
    """The fields of the rules that neither the text nor a preset named."""


def parse_rules(text: str) -> Rules:
    return read_rules(text).rules


def read_rules(text: str) -> Reading:
    """Read a preset, rules, or a preset followed by changes to it."""
    if len(text) > LONGEST:
        raise UserError("rules.too_long", most=LONGEST)
    preset, facts, notes = None, Facts(), []
    source: dict[str, str] = {}
    for said in _phrases(unicodedata.normalize("NFKC", text)):
        if said.codes == NOTE:
            notes.append(said.words)
        elif said.codes in PRESETS:
            if preset or facts:
                raise UserError("rules.preset_first", word=said.words)
            preset = PRESETS[said.codes]
        else:
            for fact, value in facts_of(said).items():
                if facts.setdefault(fact, value) != value:
                    raise UserError("rules.contradict", first=source[fact], second=said.words)
                source.setdefault(fact, said.words)
    if not preset and not facts:
        raise UserError("rules.empty")
    rules = _table(preset or Rules(), facts, source)
    return Reading(rules, tuple(notes), () if preset else _unnamed(rules, facts))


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


def _table(base: Rules, facts: Facts, source: dict[str, str]) -> Rules:
    base = base._replace(decks=facts.get("decks_implied", base.decks))
    rules = base._replace(**{field: facts[field] for field in Rules._fields if field in facts})
    if facts.get("resplits") and rules.max_hands == 2:
        rules = rules._replace(max_hands=Rules().max_hands)
    rules = rules._replace(hole_card=_hole_card(base, facts))
    rules = rules._replace(surrender=_surrender(rules, facts))
    if rules.clash:
        raise UserError("rules.enhc_surrender", token=rules.hole_card)
    for fact, cut_off in (("decks_dealt", False), ("decks_cut", True)):
        if fact in facts:
            share = 100 * facts[fact] / rules.decks
            percent = penetration(100 - share if cut_off else share, source[fact])
            if facts.get("penetration", percent) != percent:
                raise UserError(
                    "rules.contradict", first=source["penetration"], second=source[fact]
                )
            rules = rules._replace(penetration=percent)
    for fact, ours in _FOLLOWS.items():
        if fact in facts and facts[fact] != ours(rules):
            raise UserError(f"rules.{fact}", word=source[fact])
    return rules


def _hole_card(base: Rules, facts: Facts) -> str:
    if "original_bet" not in facts:
        return "PEEK" if facts.get("peek", base.peek) else "ENHC" if base.peek else base.hole_card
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
