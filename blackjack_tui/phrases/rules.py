"""A table's rules in words."""

from blackjack_tui.engine.rules import CSM, Rules, preset_name
from blackjack_tui.i18n import t


def table_name(rules: Rules) -> str:
    return t(f"preset.{preset_name(rules) or 'custom'}")


def short_rules(rules: Rules) -> str:
    """The shorthand, less the tokens that go without saying."""
    silent = {"DOA", "NS", "SP4", "NRSA", "NHSA", "PEEK", "75%"}
    return " ".join(token for token in rules.tokens().values() if token not in silent)


def rule_words(rules: Rules) -> dict[str, str]:
    """The reading of each rule, by its field."""
    readings = {
        "decks": t("rule.decks", count=rules.decks),
        "max_hands": t("rule.max_hands", count=rules.max_hands),
        "blackjack_pays": t("rule.blackjack_pays", odds=rules.blackjack_pays),
    }
    if rules.penetration != CSM:
        readings["penetration"] = t("rule.penetration", percent=f"{rules.penetration:g}")
    tokens = rules.tokens()
    return {field: readings.get(field) or t(f"rule.{token}") for field, token in tokens.items()}


def rules_sentence(rules: Rules) -> str:
    return ", ".join(rule_words(rules).values())


def edge_words(player_ev: float) -> str:
    return t("edge.house" if player_ev <= 0 else "edge.player", edge=f"{abs(player_ev):.2%}")
