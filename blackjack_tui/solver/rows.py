"""The rows of a chart. Their spellings are those of the JSON and the database."""

from enum import StrEnum

from blackjack_tui.engine.cards import RANKS, Total, value_name


class Section(StrEnum):
    HARD = "hard"
    SOFT = "soft"
    PAIR = "pair"
    INSURANCE = "insurance"


class Row(StrEnum):
    HARD_4 = "hard 4"
    HARD_5 = "hard 5"
    HARD_6 = "hard 6"
    HARD_7 = "hard 7"
    HARD_8 = "hard 8"
    HARD_9 = "hard 9"
    HARD_10 = "hard 10"
    HARD_11 = "hard 11"
    HARD_12 = "hard 12"
    HARD_13 = "hard 13"
    HARD_14 = "hard 14"
    HARD_15 = "hard 15"
    HARD_16 = "hard 16"
    HARD_17 = "hard 17"
    HARD_18 = "hard 18"
    HARD_19 = "hard 19"
    HARD_20 = "hard 20"
    HARD_21 = "hard 21"
    SOFT_12 = "soft 12"
    SOFT_13 = "soft 13"
    SOFT_14 = "soft 14"
    SOFT_15 = "soft 15"
    SOFT_16 = "soft 16"
    SOFT_17 = "soft 17"
    SOFT_18 = "soft 18"
    SOFT_19 = "soft 19"
    SOFT_20 = "soft 20"
    SOFT_21 = "soft 21"
    PAIR_2 = "pair 2"
    PAIR_3 = "pair 3"
    PAIR_4 = "pair 4"
    PAIR_5 = "pair 5"
    PAIR_6 = "pair 6"
    PAIR_7 = "pair 7"
    PAIR_8 = "pair 8"
    PAIR_9 = "pair 9"
    PAIR_T = "pair T"
    PAIR_A = "pair A"
    INSURANCE = "insurance"

    def __init__(self, spelling: str) -> None:
        kind, _, name = spelling.partition(" ")
        self.section = Section(kind)
        self.number = RANKS.index(name) + 1 if kind == Section.PAIR else int(name or 0)
        """The total, or the value of each card of a pair."""

    @classmethod
    def of(cls, hand: Total) -> "Row":
        return cls(f"{Section.SOFT if hand.soft else Section.HARD} {hand.points}")

    @classmethod
    def pair(cls, value: int) -> "Row":
        return cls(f"{Section.PAIR} {value_name(value)}")
