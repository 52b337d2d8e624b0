"""Rules, cards and hands in words."""

from collections.abc import Iterable

from blackjack_tui.engine.cards import ACE, SUIT_SYMBOLS, TEN, Card, Total, total
from blackjack_tui.engine.money import signed_money
from blackjack_tui.engine.rules import CSM, Rules, preset_name
from blackjack_tui.engine.state import Hand, Outcome, Seat
from blackjack_tui.i18n import t
from blackjack_tui.solver.chart import INSURANCE, Spot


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


def card_label(card: Card) -> str:
    return card.face + SUIT_SYMBOLS[card.suit]


def cards_label(cards: Iterable[Card]) -> str:
    return " ".join(map(card_label, cards))


def total_words(held: Total) -> str:
    return t("hand.soft", points=held.points) if held.soft else str(held.points)


def hand_words(hand: Hand) -> str:
    return t("outcome.blackjack") if hand.blackjack else total_words(total(hand.cards))


def totals_label(seat: Seat) -> str:
    """Such as 18/21, after a split."""
    return "/".join(str(total(hand.cards).points) for hand in seat.hands)


def insurance_words(seat: Seat) -> str:
    return f"{t('move.insure')} {signed_money(seat.insurance_net)}"


def result_words(hand: Hand) -> str:
    word = t(f"outcome.{hand.outcome}" + "_win" * (hand.outcome is Outcome.BLACKJACK))
    return word if hand.outcome is Outcome.PUSH else f"{word} {signed_money(hand.net)}"


def row_label(row: str) -> str:
    """A row as the chart's margin has it: 16, A,7 or 8,8."""
    kind, name = row.split()
    if kind == "soft":
        return f"A,{int(name) - 11}"
    return f"{name},{name}" if kind == "pair" else name


def spot_words(spot: Spot) -> str:
    """Such as "soft 18 against a ten"."""
    if spot == INSURANCE:
        return t("hand.insurance")
    kind, name = spot.row.split()
    hand = t("hand.soft", points=name) if kind == "soft" else row_label(spot.row)
    up = {ACE: t("hand.ace"), TEN: t("hand.ten")}.get(spot.up, str(spot.up))
    return t("hand.against", hand=hand, up=up)


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]
