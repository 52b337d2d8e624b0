"""The dealer's hand and the player's, each one widget bound to the view being shown."""

from rich.text import Text
from textual.reactive import reactive

from blackjack_tui.engine.cards import Card, is_natural, total
from blackjack_tui.engine.money import CHIP, money, signed_money
from blackjack_tui.engine.state import Hand, Outcome, Phase, View
from blackjack_tui.i18n import t
from blackjack_tui.phrases.table import is_big_win, result_words, total_words
from blackjack_tui.ui.art.card_faces import LARGE, SMALL, fan
from blackjack_tui.ui.art.own_hand import ChipStack, ShownHand
from blackjack_tui.ui.art.spots import SpotHands, draw_spots
from blackjack_tui.ui.art.text import Lines, fit
from blackjack_tui.ui.host import host_of
from blackjack_tui.ui.palette import Palette
from blackjack_tui.ui.widgets.painted import Painted
from blackjack_tui.ui.widgets.seats import is_active
from blackjack_tui.ui.widgets.stakes import SlidingChips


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
        cards = fan(self.cards, width, height - 1, p)
        # The first two cards lie in the middle and later ones to their right, while there is room.
        pair = 2 * (LARGE if height > LARGE.height else SMALL).width + 1
        room = max(cards[0].cell_len, (width + pair + 1) // 2) if cards else 0
        return [label, *(fit(fit(line, room), width, "right") for line in cards)]


class PlayerHands(Painted):
    """Every hand on the player's spots. It is one widget, so that a split needs no new layout."""

    spots: reactive[tuple[SpotHands, ...]] = reactive(())

    def __init__(self, show_bets: bool) -> None:
        super().__init__(id="hands")
        self.pace = 0.0
        """The seconds that a card takes, which the chips keep to."""
        self._show_bets, self._totals = show_bets, True
        self._view: View | None = None
        self._next: tuple[int, ...] | None = None
        self._chosen: int | None = None
        self._stakes = SlidingChips(host_of(self).clock, self._lay)

    def follow(self, view: View, totals: bool) -> None:
        self._view, self._totals = view, totals
        self._stakes.follow(view, self.pace)
        self._lay()

    def place(self, bets: tuple[int, ...] | None, chosen: int | None) -> None:
        """Put the next round's bets, in whole chips, where the last one's lay. The cards stay."""
        if (bets, chosen) != (self._next, self._chosen):
            self._next, self._chosen = bets, chosen
            self._lay()

    def land(self) -> None:
        """Put chips that are sliding where they are going."""
        self._stakes.land()

    def on_unmount(self) -> None:
        self._view = None
        self.land()

    def draw(self, width: int, height: int, p: Palette) -> Lines:
        return draw_spots(self.spots, width, height, p) if self.spots else []

    def hovering(self, line: Text, target: str) -> Text:
        return line

    def _lay(self) -> None:
        if (view := self._view) is None:
            return
        spots = [
            tuple(self._held(view, spot, number) for number in range(len(seat.hands)))
            for spot, seat in enumerate(view.own)
            if seat.hands
        ]
        self.spots = tuple(spots if self._next is None else self._with_bets(spots, self._next))

    def _held(self, view: View, spot: int, number: int) -> ShownHand:
        seat = view.own[spot]
        hand = seat.hands[number]
        held = ShownHand(hand, is_active(view, view.spots[spot], number), self._totals)
        if held.active and sum(len(other.hands) for other in view.own) > 1:
            held = held._replace(singled_out=True)
        if hand.outcome:
            held = held._replace(result=result_words(hand, view.rules))
        if not self._show_bets:
            return held
        if hand.outcome is Outcome.BLACKJACK or (hand.net == view.net and is_big_win(view)):
            held = held._replace(prize=signed_money(hand.net))
        return held._replace(stacks=self._stakes.beside(spot, seat, number))

    def _with_bets(self, played: list[SpotHands], bets: tuple[int, ...]) -> list[SpotHands]:
        bare = (ChipStack(0),)
        spots = [tuple(held._replace(stacks=bare, prize="") for held in spot) for spot in played]
        for number, bet in enumerate(chips * CHIP for chips in bets):
            if number == len(spots):
                spots.append((ShownHand(Hand((), bet), waiting=True),))
            first, *rest = spots[number]
            stack = ChipStack(
                bet, money(bet), "accent" if self._chosen in (None, number) else "dim"
            )
            spots[number] = (first._replace(stacks=(stack,)), *rest)
        return spots
