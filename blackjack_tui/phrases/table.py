"""Cards, hands and results in words, and the tone that something is said in."""

from collections.abc import Iterable
from enum import StrEnum, auto
from typing import NamedTuple

from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.cards import (
    ACE,
    SUIT_SYMBOLS,
    TEN,
    Card,
    Total,
    card_of,
    is_natural,
    total,
)
from blackjack_tui.engine.legal import offered
from blackjack_tui.engine.money import money, signed_money
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.state import Hand, Outcome, Phase, Seat, View
from blackjack_tui.i18n import t
from blackjack_tui.solver.chart import INSURANCE, Spot
from blackjack_tui.solver.rows import Row, Section


class Tone(StrEnum):
    """Each is the name of a colour in the palette."""

    TEXT = auto()
    DIM = auto()
    ACCENT = auto()
    GOOD = auto()
    WARN = auto()
    BAD = auto()


class Remark(NamedTuple):
    words: str
    tone: Tone = Tone.TEXT


def graded(words: str, right: bool) -> Remark:
    return Remark(f"✓ {words}", Tone.GOOD) if right else Remark(f"× {words}", Tone.BAD)


def lesson(pattern: str, reason: str) -> tuple[Remark, Remark]:
    """The two lines under a verdict."""
    return Remark(pattern), Remark(reason, Tone.DIM)


def move_name(move: str) -> str:
    return t(f"move.{move}")


def card_label(card: Card) -> str:
    return card.face + SUIT_SYMBOLS[card.suit]


def cards_label(cards: Iterable[Card]) -> str:
    return " ".join(map(card_label, cards))


def total_words(held: Total) -> str:
    return t("hand.soft", points=held.points) if held.soft else str(held.points)


def hand_words(hand: Hand) -> str:
    return t("outcome.blackjack") if hand.blackjack else total_words(total(hand.cards))


def totals_label(*seats: Seat) -> str:
    """List the hands as they lie on screen, from the left: "18/21", or "18/BJ"."""
    hands = [hand for seat in seats for hand in seat.hands]
    return "/".join(_short_total(hand.cards, hand.blackjack) for hand in reversed(hands))


def dealer_label(view: View) -> str:
    """Give the dealer's total, or "BJ" for a blackjack."""
    return _short_total(view.dealer, is_natural(view.dealer))


def _short_total(cards: tuple[Card, ...], blackjack: bool) -> str:
    return t("table.blackjack_short") if blackjack else str(total(cards).points)


def offer_words(view: View) -> str:
    """The question, if the decision on the table is an offer."""
    if view.phase is Phase.TURN:
        return ""
    asked = {Move.INSURE: "table.insurance", Move.EVEN_MONEY: "table.even_money"}
    return t(asked.get(offered(view) or Move.INSURE, "rule.early_offer"))


def result_words(hand: Hand, rules: Rules) -> str:
    name = "blackjack_win" if hand.outcome is Outcome.BLACKJACK else hand.outcome
    charlie = hand.outcome is Outcome.WIN and hand.is_charlie(rules)
    word = t("outcome.charlie" if charlie else f"outcome.{name}")
    return word if hand.outcome is Outcome.PUSH else f"{word} {signed_money(hand.net)}"


class RoundResult(NamedTuple):
    words: str
    net: int
    big: bool


def round_result(view: View) -> RoundResult | None:
    """The headline of a finished round that the player had a part in."""
    hands = [hand for seat in view.own for hand in seat.hands]
    if view.phase is not Phase.BETTING or not hands:
        return None
    words = t("table.round_net", net=signed_money(view.net)) if view.net else t("table.round_even")
    if len(hands) == 1 and hands[0].net == view.net:
        words = result_words(hands[0], view.rules)
    elif view.net > 0 and any(hand.outcome is Outcome.BLACKJACK for hand in hands):
        words = f"{t('outcome.blackjack')} · {words}"
    return RoundResult(words, view.net, is_big_win(view))


def is_big_win(view: View) -> bool:
    """A blackjack, twice what was bet, or a quarter of all the player's chips."""
    if view.phase is not Phase.BETTING or view.net <= 0:
        return False
    if any(hand.outcome is Outcome.BLACKJACK for seat in view.own for hand in seat.hands):
        return True
    return view.net >= min(2 * sum(view.bets), view.purse / 4)


def insurance_remarks(view: View) -> tuple[Remark, ...]:
    """Say how the insurance went for all the player's spots together."""
    if net := sum(seat.insurance_net for seat in view.own):
        return (
            Remark(f"{t('move.insure')} {signed_money(net)}", Tone.GOOD if net > 0 else Tone.BAD),
        )
    price = sum(seat.insurance for seat in view.own)
    return (Remark(t("table.insured", price=money(price)), Tone.DIM),) if price else ()


def stakes_words(stakes: tuple[int, ...]) -> list[str]:
    """The next bets, in whole chips: spot by spot, and then in fewer words."""
    if not stakes:
        return [t("count.sit_out")]
    each, whole = " + ".join(f"{bet:,}" for bet in reversed(stakes)), f"{sum(stakes):,}"
    return [t("table.next_bet", bet=each), t("table.next_bet", bet=whole), whole]


def row_label(row: Row) -> str:
    """A row as the chart's margin has it: 16, A,7 or 8,8."""
    if row.section is Section.PAIR:
        return "{0},{0}".format(card_of(row.number).face)
    return f"A,{row.number - 11}" if row.section is Section.SOFT else str(row.number)


def spot_words(spot: Spot) -> str:
    """Such as "soft 18 against a ten"."""
    if spot == INSURANCE:
        return t("hand.insurance")
    hand = (
        t("hand.soft", points=spot.row.number)
        if spot.section is Section.SOFT
        else row_label(spot.row)
    )
    up = {ACE: t("hand.ace"), TEN: t("hand.ten")}.get(spot.up, str(spot.up))
    return t("hand.against", hand=hand, up=up)


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]
