"""The dealer's hand and the player's, each one widget bound to the view being shown."""

from rich.text import Text
from textual.reactive import reactive

from blackjack_tui.engine.cards import Card, is_natural, total
from blackjack_tui.engine.money import money
from blackjack_tui.engine.rules import HOUSE
from blackjack_tui.engine.state import Hand, Outcome, Phase, View
from blackjack_tui.i18n import t
from blackjack_tui.phrases.table import hand_words, result_words, total_words
from blackjack_tui.ui.art.card_faces import fan
from blackjack_tui.ui.art.text import Lines, first_fitting
from blackjack_tui.ui.palette import Palette
from blackjack_tui.ui.widgets.painted import Painted


def is_active(view: View, seat: int, hand: int) -> bool:
    playing = view.asking or view.phase is Phase.DRAW
    return playing and (view.seat, view.hand) == (seat, hand)


class DealerHand(Painted):
    cards: reactive[tuple[Card | None, ...]] = reactive(())
    checking = reactive(False)
    totals = reactive(True)

    def follow(self, view: View, totals: bool) -> None:
        self.totals = totals
        self.cards = (*view.dealer, None) if view.hole_down else view.dealer
        self.checking = view.phase is Phase.PEEK

    def draw(self, width: int, height: int, p: Palette) -> Lines:
        shown = tuple(card for card in self.cards if card)
        label = Text(t("table.dealer"), p.dim)
        if self.checking:
            label = Text(t("table.checking"), p.dim)
        elif is_natural(shown):
            label.append(f"  {t('outcome.blackjack')}", f"bold {p.text}")
        elif self.totals and len(shown) == 1:
            label.append(f"  {'A' if total(shown).soft else shown[0].value}", f"bold {p.text}")
        elif self.totals and shown:
            label.append(f"  {total_words(total(shown))}", f"bold {p.text}")
        if total(shown).points > 21:
            label.append(f" · {t('outcome.bust')}", f"bold {p.good}")
        return [label, *fan(self.cards, width, height - 1, p)]


class PlayerHand(Painted):
    """One of the four hands that the player may come to hold."""

    hand: reactive[Hand | None] = reactive(None)
    active = reactive(False)
    totals = reactive(True)

    def __init__(self, index: int, show_bet: bool) -> None:
        super().__init__(id=f"hand-{index + 1}")
        self.index, self.show_bet = index, show_bet
        self._rules, self.display = HOUSE, not index

    def follow(self, view: View, totals: bool) -> None:
        self.totals = totals
        hands = view.own[0].hands
        self.hand = hands[self.index] if self.index < len(hands) else None
        self._rules = view.rules
        self.active = is_active(view, view.spots.start, self.index)
        if self.display != (wanted := not self.index or self.hand is not None):
            self.display = wanted

    def draw(self, width: int, height: int, p: Palette) -> Lines:
        if self.hand is None:
            return []
        cards = fan(self.hand.cards, width - 1, height - 1, p)
        padding = [Text()] * (height - 1 - len(cards))
        return [*cards, *padding, self._label(self.hand, width - 1, p)]

    def _label(self, hand: Hand, width: int, p: Palette) -> Text:
        points = total(hand.cards)
        if hand.outcome:
            result = Text(result_words(hand, self._rules), f"bold {p.gain(hand.net)}")
            if hand.outcome in (Outcome.BLACKJACK, Outcome.EVEN_MONEY) or not self.totals:
                return result
            return first_fitting(width, Text.assemble(f"{points.points} · ", result), result)
        name = hand_words(hand) if self.totals else t("table.you")
        stake = t("table.doubled" if hand.doubled else "table.bet", bet=money(hand.bet))
        if not hand.cards:
            return Text(stake, p.dim)
        lead = Text(f"▶ {name}", f"bold {p.accent}") if self.active else Text(name, "bold")
        if not self.show_bet:
            return Text.assemble(lead, (f" · {t('drill.after_split')}" * hand.split, p.dim))
        labels = (Text.assemble(lead, (f" · {text}", p.dim)) for text in (stake, money(hand.bet)))
        return first_fitting(width, *labels, lead)
