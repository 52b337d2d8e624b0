"""A table's rules, as plain data."""

from typing import Any, NamedTuple

from blackjack_tui.engine.cards import ACE, Total

DOUBLE_TOTALS = {"DOA": None, **{f"D{least}": range(least, 12) for least in (8, 9, 10, 11)}}
PAYOUTS = {"2:1": (2, 1), "3:2": (3, 2), "7:5": (7, 5), "6:5": (6, 5), "1:1": (1, 1)}
CSM = 0.0
"""The penetration of a continuous shuffling machine."""


class Rules(NamedTuple):
    """The defaults are the usual casino's, which the shorthand assumes for a rule left out."""

    decks: int = 6
    hit_soft_17: bool = False
    double_on: str = "DOA"
    double_after_hit: bool = False
    double_after_split: bool = True
    surrender: str = ""
    """Its tokens, or nothing. `ES10 LS` is early, except against an ace, where it is late."""
    max_hands: int = 4
    resplit_aces: bool = False
    hit_split_aces: bool = False
    hole_card: str = "PEEK"
    """With no hole card, a blackjack takes every bet (`ENHC`) or the original one (`OBO`)."""
    blackjack_pays: str = "3:2"
    charlie: int = 0
    """How many cards win by their number alone, if any do."""
    penetration: float = 75.0
    mid_shoe_entry: bool = True
    """Without it (`NMSE`), whoever sits out a round stays out until the shuffle."""

    def __str__(self) -> str:
        return " ".join(self.tokens().values())

    def tokens(self) -> dict[str, str]:
        """The shorthand for each rule. `D3`, a Charlie and `NMSE` appear only when in use."""
        tokens = {
            "decks": f"{self.decks}D",
            "hit_soft_17": "H17" if self.hit_soft_17 else "S17",
            "double_on": self.double_on,
            "double_after_hit": "D3" if self.double_after_hit else "",
            "double_after_split": "DAS" if self.double_after_split else "NDAS",
            "surrender": self.surrender or "NS",
            "max_hands": f"SP{self.max_hands}",
            "resplit_aces": "RSA" if self.resplit_aces else "NRSA",
            "hit_split_aces": "HSA" if self.hit_split_aces else "NHSA",
            "hole_card": self.hole_card,
            "blackjack_pays": self.blackjack_pays,
            "charlie": f"{self.charlie}CC" if self.charlie else "",
            "penetration": "CSM" if self.penetration == CSM else f"{self.penetration:g}%",
            "mid_shoe_entry": "" if self.mid_shoe_entry else "NMSE",
        }
        return {field: token for field, token in tokens.items() if token}

    @property
    def for_counting(self) -> "Rules":
        """These rules less `NMSE`, which changes no play. Tables equal in this share indices."""
        return self._replace(mid_shoe_entry=True)

    @property
    def for_chart(self) -> "Rules":
        """These rules less the cut card and `NMSE`. Tables equal in this share a chart."""
        return self.for_counting._replace(penetration=Rules().penetration)

    @property
    def peek(self) -> bool:
        """Whether the dealer has a hole card, and checks it for blackjack before play."""
        return self.hole_card == "PEEK"

    @property
    def clash(self) -> bool:
        """Late surrender comes after the check, so it has no meaning without a hole card."""
        return self.surrender.endswith("LS") and not self.peek

    def may_surrender(self, up: int) -> bool:
        return bool(self.surrender) and (up != ACE or self.surrender != "ES10")

    def surrenders_early(self, up: int) -> bool:
        """Whether a surrender against this up card escapes a dealer's blackjack."""
        return self.surrender == "ES" if up == ACE else self.surrender.startswith("ES")

    def dealer_draws(self, total: Total) -> bool:
        return total.points < 17 or (total.points == 17 and total.soft and self.hit_soft_17)

    def may_double(self, total: Total) -> bool:
        totals = DOUBLE_TOTALS[self.double_on]
        return totals is None or (not total.soft and total.points in totals)

    @property
    def cut_card(self) -> int:
        """How many cards are dealt before the next shuffle is due."""
        return max(1, round(self.decks * 52 * self.penetration / 100 + 0.45))


def tray_grain(decks: int) -> float:
    """How finely, in decks, a player is expected to judge the discard tray."""
    return 0.25 if decks <= 2 else 0.5


CHOICES: dict[str, tuple[Any, ...]] = {
    "decks": tuple(range(1, 9)),
    "hit_soft_17": (False, True),
    "double_on": tuple(DOUBLE_TOTALS),
    "double_after_hit": (False, True),
    "double_after_split": (False, True),
    "surrender": ("", "LS", "ES10", "ES10 LS", "ES"),
    "max_hands": (2, 3, 4),
    "resplit_aces": (False, True),
    "hit_split_aces": (False, True),
    "hole_card": ("PEEK", "ENHC", "OBO"),
    "blackjack_pays": tuple(PAYOUTS),
    "charlie": (0, 5, 6, 7),
    "penetration": (CSM, *map(float, range(50, 91, 5))),
    "mid_shoe_entry": (False, True),
}
"""The values that a list offers for each rule. Any penetration in between may be typed."""

HOUSE = Rules(surrender="LS", resplit_aces=True, hit_split_aces=True)
PRESETS = {
    "house": HOUSE,
    "vegas-strip": Rules(surrender="LS", resplit_aces=True),
    "downtown": Rules(decks=2, hit_soft_17=True),
    "atlantic-city": Rules(decks=8, surrender="LS"),
    "european": Rules(double_on="D9", max_hands=2, hole_card="ENHC"),
    "strip-6-5": Rules(hit_soft_17=True, blackjack_pays="6:5"),
    "single-deck-6-5": Rules(
        decks=1, hit_soft_17=True, double_after_split=False, blackjack_pays="6:5", penetration=60.0
    ),
}


def preset_name(rules: Rules) -> str | None:
    return next((name for name, preset in PRESETS.items() if preset == rules), None)


def with_rule(rules: Rules, field: str, value: Any) -> Rules:
    """The table with one rule changed. In a clash, the rule just chosen wins."""
    rules = rules._replace(**{field: value})
    if not rules.clash:
        return rules
    if field == "surrender":
        return rules._replace(hole_card="PEEK")
    return rules._replace(surrender=rules.surrender.removesuffix("LS").strip())


_PACES = (200, 140, 105, 85, 70, 60, 52)


def pace(hands: int) -> int:
    """The rounds that a dealer gets through in an hour, with this many hands on the table."""
    return _PACES[hands - 1]
