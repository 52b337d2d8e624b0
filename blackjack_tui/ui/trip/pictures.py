"""What "Before you go" draws: the signs on the tables, a hand with its bet, and a trip's range."""

from rich.text import Text

from blackjack_tui.counting.trip import Trip
from blackjack_tui.engine.money import CHIP
from blackjack_tui.learning.trip_lesson import Scene, Sign
from blackjack_tui.phrases.trip_lesson import sign_words
from blackjack_tui.phrases.worth import rough_signed
from blackjack_tui.readers.cards import read_cards
from blackjack_tui.ui.art.card_faces import SMALL, fan
from blackjack_tui.ui.art.chips import stack
from blackjack_tui.ui.art.text import Lines, beside, fit, padded
from blackjack_tui.ui.palette import Palette

SIGN_WIDTH = 25
_SIGN_LINES = 7
_BET = 20 * CHIP
_RANGE_WIDTH = 44


def sign_board(sign: Sign, label: str, lit: bool, p: Palette) -> Lines:
    """The stakes are in large print and the payout in small, as they are in a casino."""
    stakes, *rules = sign_words(sign)
    edge, inner = (p.accent if lit else p.faint), SIGN_WIDTH - 2
    top, side, foot = ("┏━┓", "┃", "┗━┛") if lit else ("╭─╮", "│", "╰─╯")
    lines = padded([Text(stakes, f"bold {p.accent}"), Text(), *map(Text, rules)], _SIGN_LINES)
    half = top[1] * ((inner - 3) // 2)
    return [
        Text.assemble((top[0] + half, edge), (f" {label} ", "bold"), (half + top[2], edge)),
        *(Text.assemble((side, edge), fit(line, inner, "center"), (side, edge)) for line in lines),
        Text(foot[0] + foot[1] * inner + foot[2], edge),
    ]


def scene_picture(scene: Scene, answered: bool, p: Palette) -> Lines:
    """Once the question is answered, a second bet stands where it belongs."""
    (cards,) = read_cards(1, scene.cards)
    chips = stack(_BET, 7, SMALL.height, p)
    bet = [*[Text()] * (SMALL.height - 1 - len(chips)), *chips, Text()]
    if not cards:
        return bet
    second = bet if answered and scene.adds_a_bet else [Text(" " * 7)]
    return beside(fan(cards, 16, SMALL.height, p), bet, second)


def range_bar(trip: Trip, p: Palette) -> Text:
    """From the low end of nine trips in ten to the high one, parted where a trip breaks even."""
    losing = round(_RANGE_WIDTH * min(1, max(0, trip.low / (trip.low - trip.high))))
    return Text.assemble(
        (f"{rough_signed(trip.low)} ", p.gain(trip.low)),
        ("━" * losing, p.bad),
        " 0 " if trip.low < 0 < trip.high else "",
        ("━" * (_RANGE_WIDTH - losing), p.good),
        (f" {rough_signed(trip.high)}", p.gain(trip.high)),
    )
