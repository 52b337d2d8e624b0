"""A table's rules, as plain data."""

from typing import NamedTuple

from blackjack_tui.engine.cards import Total

DOUBLE_TOTALS = {"DOA": None, "D9": range(9, 12), "D10": range(10, 12)}
PAYOUTS = {"3:2": (3, 2), "6:5": (6, 5), "1:1": (1, 1)}
CSM = 0.0
"""The penetration of a continuous shuffling machine."""


class Rules(NamedTuple):
    """The defaults are the usual casino's, which the shorthand assumes for a rule left out."""

    decks: int = 6
    hit_soft_17: bool = False
    double_on: str = "DOA"
    double_after_split: bool = True
    surrender: bool = False
    max_hands: int = 4
    resplit_aces: bool = False
    hit_split_aces: bool = False
    peek: bool = True
    blackjack_pays: str = "3:2"
    penetration: float = 75.0

    def __str__(self) -> str:
        return " ".join(self.tokens().values())

    def tokens(self) -> dict[str, str]:
        """The shorthand for each of the eleven rules."""
        return {
            "decks": f"{self.decks}D",
            "hit_soft_17": "H17" if self.hit_soft_17 else "S17",
            "double_on": self.double_on,
            "double_after_split": "DAS" if self.double_after_split else "NDAS",
            "surrender": "LS" if self.surrender else "NS",
            "max_hands": f"SP{self.max_hands}",
            "resplit_aces": "RSA" if self.resplit_aces else "NRSA",
            "hit_split_aces": "HSA" if self.hit_split_aces else "NHSA",
            "peek": "PEEK" if self.peek else "ENHC",
            "blackjack_pays": self.blackjack_pays,
            "penetration": "CSM" if self.penetration == CSM else f"{self.penetration:g}%",
        }

    def dealer_draws(self, total: Total) -> bool:
        return total.points < 17 or (total.points == 17 and total.soft and self.hit_soft_17)

    def may_double(self, total: Total) -> bool:
        totals = DOUBLE_TOTALS[self.double_on]
        return totals is None or (not total.soft and total.points in totals)

    @property
    def cut_card(self) -> int:
        """How many cards are dealt before the next shuffle is due."""
        return max(1, round(self.decks * 52 * self.penetration / 100 + 0.45))


HOUSE = Rules(surrender=True, resplit_aces=True, hit_split_aces=True)
PRESETS = {
    "house": HOUSE,
    "vegas-strip": Rules(surrender=True, resplit_aces=True),
    "downtown": Rules(decks=2, hit_soft_17=True),
    "atlantic-city": Rules(decks=8, surrender=True),
    "european": Rules(double_on="D9", max_hands=2, peek=False),
    "single-deck-6-5": Rules(
        decks=1, hit_soft_17=True, double_after_split=False, blackjack_pays="6:5", penetration=60.0
    ),
}


def preset_name(rules: Rules) -> str | None:
    return next((name for name, preset in PRESETS.items() if preset == rules), None)
