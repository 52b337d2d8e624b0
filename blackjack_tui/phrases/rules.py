"""A table's rules in words."""

from blackjack_tui.engine.rules import CSM, Rules
from blackjack_tui.i18n import t
from blackjack_tui.play.preferences import listed_name
from blackjack_tui.readers.rules import Reading

_LOBBY_CELLS = 76
_PLAINEST = ("decks", "hit_soft_17", "blackjack_pays")
"""The rules that a beginner is told of even when they are the usual ones."""


def table_name(rules: Rules) -> str:
    """A listed table's name or, for any other, a few words: "8 decks, hits soft 17"."""
    name = listed_name(rules)
    return t(f"preset.{name}") if name else few_words(rules)


def few_words(rules: Rules) -> str:
    """The decks, the dealer's rule and any unusual payout."""
    words = [_reading(rules, "decks"), t(f"rule.short_{rules.tokens()['hit_soft_17']}")]
    if rules.blackjack_pays != Rules().blackjack_pays:
        words.append(t("rule.short_pays", odds=rules.blackjack_pays))
    return ", ".join(words)


def notable_rules(rules: Rules) -> dict[str, str]:
    """The words for the plainest rules and for the unusual ones, by their fields."""
    words, usual = rule_words(rules), Rules()
    unusual = [field for field in words if getattr(rules, field) != getattr(usual, field)]
    return {field: words[field] for field in (*_PLAINEST, *unusual)}


def table_words(rules: Rules, width: int = _LOBBY_CELLS) -> str:
    """The rules that matter most, in words, as far as `width` cells allow. It has no codes."""
    from rich.cells import cell_len

    words = notable_rules(rules)
    # A listed table's name stands for its finer points, but another's are missed if left out.
    left_out = False
    while cell_len(line := " · ".join(words.values()) + " …" * left_out) > width and len(words) > 1:
        usual_payout = rules.blackjack_pays == Rules().blackjack_pays and "blackjack_pays" in words
        if usual_payout and not listed_name(rules):
            del words["blackjack_pays"]
        elif list(words)[-1] == "blackjack_pays" and not usual_payout:
            return few_words(rules)
        else:
            words.popitem()
            left_out = not listed_name(rules)
    return line


def table_line(rules: Rules, width: int = _LOBBY_CELLS) -> str:
    """A listed table's name, and as many of any table's rules as fit after it."""
    from rich.cells import cell_len

    name = f"{table_name(rules)} · " if listed_name(rules) else ""
    return name + table_words(rules, width - cell_len(name))


def limits_words(limits: tuple[int, int]) -> str:
    """Such as "bets 25 to 2,000"."""
    return t("rule.limits", least=f"{limits[0]:,}", most=f"{limits[1]:,}")


def short_rules(rules: Rules) -> str:
    """The shorthand, less the tokens that go without saying."""
    silent = {"DOA", "NS", "SP4", "NRSA", "NHSA", "PEEK", "75%"}
    return " ".join(token for token in rules.tokens().values() if token not in silent)


def rule_words(rules: Rules) -> dict[str, str]:
    """The reading of each rule that has a token, by its field."""
    return {field: _reading(rules, field) for field in rules.tokens()}


def rules_sentence(rules: Rules) -> str:
    return ", ".join(rule_words(rules).values())


def rule_name(field: str) -> str:
    return t(f"choice.{field}")


def rule_value(rules: Rules, field: str) -> str:
    """What a list of settings shows beside `rule_name`."""
    value, token = getattr(rules, field), rules.tokens().get(field, "")
    match field:
        case "decks" | "max_hands":
            return str(value)
        case "blackjack_pays" | "penetration":
            return token
        case "charlie" if value:
            return t("choice.cards", count=value)
        case "hit_soft_17" | "double_on" | "surrender" | "hole_card":
            return t(f"choice.{token.replace(' ', '_')}")
    return t("choice.yes" if value else "choice.no")


def rule_about(rules: Rules, field: str) -> str:
    """One rule's token and reading, and what a newcomer needs to know of it."""
    token, words = rules.tokens().get(field, ""), _reading(rules, field)
    lead = "" if token in words else f"{token}: "
    return f"{lead}{words[0].upper()}{words[1:]}. {t(f'choice.about_{field}')}"


def reading_notes(reading: Reading) -> list[str]:
    """What was passed over and what was assumed, a line for each."""
    tokens = reading.rules.tokens()
    notes = []
    if reading.passed_over:
        words = ", ".join(f'"{" ".join(note.split())}"' for note in reading.passed_over)
        notes.append(t("rules.passed_over", words=words))
    if reading.assumed:
        listed = " ".join(tokens[field] for field in reading.assumed)
        note = t("rules.assumed", tokens=listed)
        if reading.preset:
            note += " " + t("rules.assumed_preset", preset=reading.preset)
        elif "double_after_split" in reading.assumed:
            # Surveys list only the exceptions, and a game without `ds` there has no DAS.
            note += " " + t("rules.assumed_das")
        notes.append(note)
    return notes


def _reading(rules: Rules, field: str) -> str:
    value = getattr(rules, field)
    match field:
        case "decks" | "max_hands":
            return t(f"rule.{field}", count=value)
        case "charlie" if value:
            return t("rule.charlie", count=value)
        case "blackjack_pays":
            return t("rule.blackjack_pays", odds=value)
        case "penetration" if value != CSM:
            return t("rule.penetration", percent=f"{value:g}")
    return t(f"rule.{rules.tokens().get(field, f'no_{field}').replace(' ', '_')}")


def edge_words(player_ev: float) -> str:
    return t("edge.house" if player_ev <= 0 else "edge.player", edge=f"{abs(player_ev):.2%}")
