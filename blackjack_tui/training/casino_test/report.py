"""What a counter did in the casino test, and the report that is made of it."""

from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Any, NamedTuple

from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.state import View
from blackjack_tui.store import codec
from blackjack_tui.store.training_log import CasinoVerdict, CountingSkill
from blackjack_tui.strategy.verdict import Verdict

KEPT_TO_PASS = 0.8
RISK_TO_FAIL = 2
"""A player fails whose risk of ruin is this many times the plan's."""
MOST_MINUTES = 25


class CasinoPart(StrEnum):
    """The three kinds of question in the test."""

    SHOES = auto()
    """Whole shoes, in which the player keeps the count."""
    BETS = auto()
    """A few bets in a row from the middle of a shoe, with the running count given."""
    HANDS = auto()
    """Single decisions, with the running count given and the plan's bet out."""


class SteadyError(StrEnum):
    """An error that is made in the same way each time, and so can be named."""

    TOO_MANY_DECKS = auto()
    TOO_FEW_DECKS = auto()
    ROUNDS_DECKS_UP = auto()
    ROUNDS_DECKS_DOWN = auto()
    NEVER_DIVIDES = auto()
    BETS_LATE = auto()
    BETS_LOW = auto()
    BETS_HIGH = auto()
    STAYS = auto()
    LEAVES_EARLY = auto()
    COUNTS_LOW = auto()
    COUNTS_HIGH = auto()
    MISSES_CARDS = auto()
    LOSES_COUNT = auto()


class BetMade(NamedTuple):
    """A bet, a round sat out or a shoe left, with the true state of the shoe."""

    dealt: int
    running: float
    dealt_before: int
    running_before: float
    """This and `dealt_before` are from a round earlier."""
    stakes: list[int]
    left: bool
    shoe: int | None
    """The number of the whole shoe, or None where the count was given."""
    favour: float
    """How often one start in mid-shoe leads to this bet, beside one whole shoe."""


class CountGiven(NamedTuple):
    """An answer about the running or the true count, with the true state of the shoe."""

    dealt: int
    running: float
    said: float | None
    """This is None if the player passed, or ran out of time."""
    shoe: int = 0


class OtherMove(NamedTuple):
    """A move that was not the plan's."""

    view: View
    move: Move
    bet: int | None
    """The plan's bet in a round that was dealt, or None for a hand that was drawn."""
    stake: float
    """The weight with which such a hand is drawn."""


@dataclass
class Evidence:
    """All that the player has done so far."""

    bets: list[BetMade] = field(default_factory=list)
    running_counts: list[CountGiven] = field(default_factory=list)
    true_counts: list[CountGiven] = field(default_factory=list)
    other_moves: list[OtherMove] = field(default_factory=list)
    chart_moves: int = 0
    index_moves: int = 0
    """These two count the moves that were the plan's."""
    hands_dealt: int = 0
    chips_planned: int = 0
    """What the plan would have bet on the hands that were dealt."""
    hands_drawn: int = 0
    shoes: int = 0
    visits: int = 0
    """The starts in mid-shoe."""
    time_outs: int = 0
    seconds: int = 0
    """How long all this takes a typical player."""
    raised: int = 0
    """The rounds of whole shoes in which the plan called for more than its first bet."""

    @property
    def telling_bets(self) -> int:
        return self.raised + sum(1 for bet in self.bets if bet.shoe is None)

    @property
    def rounds(self) -> int:
        return sum(1 for bet in self.bets if not bet.left)

    @property
    def cards_counted(self) -> int:
        """The cards that the player has answered for."""
        return sum({answer.shoe: answer.dealt for answer in self.running_counts}.values())

    def plain(self) -> dict[str, Any]:
        """Give the evidence as JSON can hold it."""
        moves = [(codec.write_view(view), *rest) for view, *rest in self.other_moves]
        return vars(self) | {"other_moves": moves}

    @classmethod
    def from_plain(cls, plain: dict[str, Any]) -> "Evidence":
        found = cls(**plain)
        found.bets = [BetMade(*bet) for bet in plain["bets"]]
        found.running_counts = [CountGiven(*answer) for answer in plain["running_counts"]]
        found.true_counts = [CountGiven(*answer) for answer in plain["true_counts"]]
        found.other_moves = [
            OtherMove(codec.read_view(view), Move(move), *rest)
            for view, move, *rest in plain["other_moves"]
        ]
        return found


class SkillScore(NamedTuple):
    asked: int
    right: int
    cost: float
    """The chips an hour that this skill's errors take from the win."""
    risk: float
    """The risk of ruin with this skill's errors and no others."""
    harm: float
    """What those errors do to the win or the risk, as a share of all that may be done."""
    passed: bool
    steady_error: SteadyError | None = None


class CasinoReport(NamedTuple):
    verdict: CasinoVerdict
    win: float
    plan_win: float
    """Both wins are in chips an hour."""
    risk: float
    plan_risk: float
    skills: dict[CountingSkill, SkillScore]
    mistakes: list[Verdict]
    """The wrong plays, dearest first."""
    tray_bias: float = 0.0
    """The decks that the player sees beyond those that are left."""
    too_risky: bool = False
    thin: bool = False
    """The plan wins so little that errors were held against a better game."""
    sure: bool = False
    """More questions would hardly change the verdict."""
    doubts: dict[CasinoPart, float] = {}
    """The variance of the estimate that is owed to each part of the test."""

    @property
    def kept(self) -> float | None:
        """The share of the plan's win that the player would keep. A losing game has none."""
        return self.win / self.plan_win if self.plan_win > 0 else None

    @property
    def weakest(self) -> CountingSkill | None:
        """The skill whose errors do the most harm, if any do enough to mention."""
        skill = max(self.skills, key=lambda skill: self.skills[skill].harm)
        return skill if self.skills[skill].harm > 0.25 or not self.skills[skill].passed else None
