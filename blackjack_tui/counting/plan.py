"""A counter's plan: the game, the ramp of bets, when to leave, and the price of a wrong bet."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from blackjack_tui.counting.index_sets import ALL, IndexSet
from blackjack_tui.counting.systems import HI_LO, SYSTEMS, Count, System, spread_of, tray_allowance
from blackjack_tui.engine.money import CHIP
from blackjack_tui.engine.rules import Rules

MOST_BET = 1_000_000
PLAIN_COUNTS = range(2, 11)
"""The true counts at which a plain list rises."""
_LOWEST_TRUE_RISE = -2
"""Nobody raises a bet at a lower true count, so a ramp that does is in running counts."""


class Bet(NamedTuple):
    chips: int
    """The chips on each hand."""
    hands: int = 1

    @property
    def total(self) -> int:
        return self.chips * self.hands

    def __str__(self) -> str:
        return f"{self.hands}x{self.chips}" if self.hands > 1 else str(self.chips)


NO_BET = Bet(0, 0)

RampStep = tuple[int | None, Bet]
"""A bet, and the count from which it holds. The first step of a ramp has no count."""


class Ramp(NamedTuple):
    bets: tuple[Bet, ...]
    counts: tuple[int, ...] | None = None
    """The count at which each bet after the first starts.

    A plain list has none: its bets are for true counts of +1 or less, +2, +3 and on.
    """
    system: str | None = None
    """The system whose counts these are. With none, they are those of the system in use."""
    decks: int | None = None
    """The size of the shoe, without which a running count has no meaning."""

    def __str__(self) -> str:
        if self.counts is None:
            return ", ".join(map(str, self.bets))
        first, *rest = self.bets
        rises = (f"{count:+}:{bet}" for count, bet in zip(self.counts, rest, strict=True))
        text = ", ".join([str(first), *rises]).replace("+0:", "0:")
        if self.decks:
            return f"{text} ({self.system}, {self.decks} deck{'s' if self.decks > 1 else ''})"
        return f"{text} ({self.system})" if self.system else text

    def belonging_to(self, system: System | None, rules: Rules) -> "Ramp":
        """Mark the counts as this system's at this table, unless they have a system already.

        The counts of a player who has chosen no system are Hi-Lo's, if they can be.
        """
        if self.counts is None:
            return self
        if self.system:
            system = SYSTEMS[self.system]
        elif system is None and self.counts[0] < _LOWEST_TRUE_RISE:
            return self
        system = system or HI_LO
        decks = None if system.balanced else self.decks or rules.decks
        return self._replace(system=system.name, decks=decks)

    def converted(self, system: System, rules: Rules) -> "Ramp":
        """The same bets in this system's counts, each starting where the cards are as good."""
        if self.counts is None or self.system is None:
            return self
        own = SYSTEMS[self.system]
        before = spread_of(rules._replace(decks=self.decks or rules.decks), own)
        after = spread_of(rules, system)
        if before is after:
            return Ramp(self.bets, self.counts)
        # Rounded, so that systems with nearly the same tags share their true counts.
        scale = round(system.tag_size / own.tag_size, 1)
        counts = (after.nearest_count(scale * before.true_at(count)) for count in self.counts)
        # Two counts may fall on one, and the later bet then takes it.
        rises = dict(zip(counts, self.bets[1:], strict=True))
        return ramp_of([(None, self.bets[0]), *rises.items()])


def plain_ramp(*bets: int) -> Ramp:
    return Ramp(tuple(map(Bet, bets)))


def ramp_of(steps: Sequence[RampStep]) -> Ramp:
    counts = tuple(start for start, _ in steps if start is not None)
    return Ramp(tuple(bet for _, bet in steps), counts or None)


class BetCheck(NamedTuple):
    """Bets are in whole chips over all the hands, and 0 is no bet."""

    at: int
    """The whole count before the deal."""
    wanted: int
    bet: int
    right: bool
    cost: float = 0.0
    """The cost in hundredths of a chip. Too large a bet at a good count costs only risk."""
    wanted_hands: int = 1
    hands: int = 1
    leave: bool = False
    """The plan was to walk to a fresh shoe."""
    left: bool = False
    """The player did."""


class BetPlan(NamedTuple):
    """All that a counter decides before sitting down. The settings hold one."""

    rules: Rules
    system: System
    ramp: Ramp
    """The ramp as it was chosen, perhaps for another system. `steps` has the bets to make."""
    limits: tuple[int, int] | None = None
    """The table's limits for each hand. With none, the ramp is bet as it was typed."""
    sit_out_below: int | None = None
    """This and the next are true counts, whatever the system."""
    leave_below: int | None = None
    bankroll: int = 0
    index_set: IndexSet = ALL

    @property
    def kept(self) -> Ramp:
        """The ramp in the counts of the plan's system, and within the limits."""
        ramp = self.ramp.converted(self.system, self.rules)
        if self.limits is None:
            return ramp
        least, most = self.limits
        bets = (Bet(min(max(chips, least), most), hands) for chips, hands in ramp.bets)
        return Ramp(tuple(bets), ramp.counts)

    @property
    def converted(self) -> bool:
        """Whether the ramp was written for another system or shoe, and so its counts have moved."""
        return self.kept.counts != self.ramp.counts

    @property
    def held(self) -> bool:
        """Whether the limits have changed a bet."""
        return self.steps != self._replace(limits=None).steps

    @property
    def steps(self) -> tuple[RampStep, ...]:
        """Each change of bet. One that no count leads to is left out."""
        return _steps(self)

    @property
    def tidied(self) -> Ramp:
        """The ramp without the named counts at which nothing changes."""
        return self.ramp if self.ramp.counts is None else ramp_of(self.steps)

    def ramp_with(self, start: int | None, bet: Bet) -> Ramp:
        """Give the ramp with this bet from a count up to the next one named."""
        ramp = self.kept if self.ramp.counts else ramp_of(self.steps)
        if start is None:
            return Ramp((bet, *ramp.bets[1:]), ramp.counts)
        rises = dict(zip(ramp.counts or (), ramp.bets[1:], strict=True)) | {start: bet}
        return ramp_of([(None, ramp.bets[0]), *sorted(rises.items())])

    def moved(self, rules: Rules, system: System) -> "BetPlan":
        """The plan at another table or with another system. The ramp keeps its meaning."""
        ramp = self.ramp.belonging_to(self.system, self.rules)
        return self._replace(rules=rules, system=system, ramp=ramp)

    def bet_at(self, count: int) -> Bet:
        """For a player who is in the round."""
        return next(bet for start, bet in reversed(self.steps) if start is None or start <= count)

    def stake(self, count: int) -> int:
        return self.bet_at(count).total

    def sits_out(self, count: Count) -> bool:
        return self._under(count, self.sit_out_below)

    def leaves(self, count: Count) -> bool:
        """Nobody leaves a fresh shoe, since the next would be no better."""
        return count.decks_left < self.rules.decks and self._under(count, self.leave_below)

    def least_running(self, true: int, decks_left: float) -> int:
        """The least running count that is worth this true count at this depth."""
        return ceil(self.system.running_count(true, decks_left, self.rules.decks))

    def wanted(self, count: Count, chips: int | None = None) -> Bet:
        """`chips` are all that the player has."""
        if self.sits_out(count) or self.leaves(count):
            return NO_BET
        return self._afforded(self.bet_at(count.whole), chips)

    def check(
        self, count: Count, bets: Sequence[int], advantage: float, chips: int | None = None
    ) -> BetCheck:
        """`bets` has one for each hand. They are right if any honest reading of the tray is."""
        bets = [bet for bet in bets if bet]
        wanted, total = self.wanted(count, chips), sum(bets)
        fair = self._fair_bets(count, chips)
        if bets:
            right = _among(bets, [bet for bet in fair if bet != NO_BET])
        else:
            # With no count set for it, a player may sit out any round that favours the house.
            right = NO_BET in fair or (self.sit_out_below is None and advantage <= 0)
        cost = 0.0 if right else max(0.0, (wanted.total - total) * advantage * CHIP)
        leave = self.leaves(count)
        return BetCheck(
            count.whole, wanted.total, total, right, cost, wanted.hands, len(bets), leave
        )

    def check_leaving(self, count: Count, advantage: float) -> BetCheck:
        """Leaving is judged as sitting out is, but by the count for leaving."""
        walker = self._replace(sit_out_below=self.leave_below)
        check = walker.check(count, (), advantage)
        return check._replace(left=True)

    def _under(self, count: Count, true: int | None) -> bool:
        return true is not None and self.system.true_count(count, self.rules.decks) < true

    def _afforded(self, bet: Bet, chips: int | None) -> Bet:
        """A short purse keeps as many hands as it can give the table's minimum."""
        if chips is None or bet.total <= chips:
            return bet
        least = self.limits[0] if self.limits else 1
        hands = max(1, min(bet.hands, chips // least))
        return Bet(min(bet.chips, chips // hands), hands)

    def _fair_bets(self, count: Count, chips: int | None) -> set[Bet]:
        """What the plan calls for, for a player who misjudges the tray within the allowance."""
        readings = count.misread(tray_allowance(self.rules.decks), self.rules.decks)
        return {self.wanted(reading, chips) for reading in readings}


def _among(bets: Sequence[int], fair: Sequence[Bet]) -> bool:
    """Whether these bets lie between fair ones: in their hands, on each hand, and in all."""
    if not fair:
        return False
    hands, chips = [bet.hands for bet in fair], [bet.chips for bet in fair]
    totals = [bet.total for bet in fair]
    return (
        min(hands) <= len(bets) <= max(hands)
        and min(chips) <= min(bets) <= max(bets) <= max(chips)
        and min(totals) <= sum(bets) <= max(totals)
    )


@lru_cache(64)
def _steps(plan: BetPlan) -> tuple[RampStep, ...]:
    ramp = plan.kept
    (first, *rest), counts = ramp.bets, ramp.counts
    if counts is None:
        count_for = spread_of(plan.rules, plan.system).count_for
        counts = tuple(map(count_for, PLAIN_COUNTS[: len(rest)]))
    steps: list[RampStep] = [(None, first)]
    # Two true counts may fall on one running count, and the later bet then takes it.
    for count, bet in dict(zip(counts, rest, strict=True)).items():
        if bet != steps[-1][1]:
            steps.append((count, bet))
    return tuple(steps)
