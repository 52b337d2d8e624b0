"""Scoring the casino test: five skills apart, what each one's errors cost, and a verdict.

One slip of the count would spoil every later bet and index play of its shoe. So each skill is
judged on what the one before it gave: the true count on the running count that the player said,
and bets and plays on any count that their answers show they may have had.
"""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from math import floor
from typing import NamedTuple

from blackjack_tui.counting.bets import BetPlan
from blackjack_tui.counting.systems import Count, System, count_of, tray_allowance
from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.money import CHIP
from blackjack_tui.engine.state import View
from blackjack_tui.simulator.pricing import AtCount, price
from blackjack_tui.solver.views import analyse_view
from blackjack_tui.strategy.advice import advise


class Skill(StrEnum):
    BASIC = "basic_strategy"
    INDEX = "index_plays"
    RUNNING = "running_count"
    TRUE = "true_count"
    BETS = "bets"


class Readiness(StrEnum):
    READY = "ready"
    NOT_YET = "not yet"
    TOO_FEW = "too few hands to say"


PASS_MARKS = {
    Skill.BASIC: 0.98,
    Skill.INDEX: 0.8,
    Skill.RUNNING: 0.9,
    Skill.TRUE: 0.8,
    Skill.BETS: 0.9,
}
KEPT_TO_PASS = 0.8
FEWEST_ROUNDS = 40
FEWEST_RAISES = 3
"""Until the ramp has called for this many, a flat bettor cannot be told from a counter."""
_WILDEST = 5
"""True counts. An answer further out than this is taken for a slip of the finger."""


class CountsGiven(NamedTuple):
    """The player's answers when asked for the count."""

    view: View
    running: float | None
    """None if they passed."""
    true: float | None = None
    asked_true: bool = False


class Paper(NamedTuple):
    """All that the player did, each with the table as it stood."""

    bets: list[tuple[View, int]]
    moves: list[tuple[View, Move]]
    counts: list[CountsGiven]


class Mark(NamedTuple):
    asked: int = 0
    right: int = 0
    cost: float = 0.0
    """Chips an hour."""
    passed: bool = True


class Report(NamedTuple):
    rounds: int
    raises: int
    """Rounds in which the ramp called for more than its smallest bet."""
    too_large: int
    """Bets above the ramp."""
    win: float
    """Chips an hour, with no errors."""
    marks: dict[Skill, Mark]

    @property
    def kept(self) -> float | None:
        """The share of the win rate. A losing game has none."""
        lost = sum(mark.cost for mark in self.marks.values())
        return 1 - lost / self.win if self.win > 0 else None

    @property
    def verdict(self) -> Readiness:
        if self.rounds < FEWEST_ROUNDS:
            return Readiness.TOO_FEW
        leaky = self.kept is not None and self.kept < KEPT_TO_PASS
        if leaky or not all(mark.passed for mark in self.marks.values()):
            return Readiness.NOT_YET
        return Readiness.READY if self.raises >= FEWEST_RAISES else Readiness.TOO_FEW

    @property
    def weakest(self) -> Skill | None:
        """The costliest of the skills that failed or, if none did, of those with an error."""
        flawed = [skill for skill, mark in self.marks.items() if mark.right < mark.asked]
        marks = self.marks
        return max(flawed, key=lambda s: (not marks[s].passed, marks[s].cost), default=None)


class _Slip(NamedTuple):
    """How far out a player was, at one question."""

    running: float = 0.0
    true: int = 0


class Examiner:
    def __init__(
        self, plan: BetPlan, system: System, by_count: Sequence[AtCount], rounds_an_hour: int
    ) -> None:
        """`by_count` is the simulator's, for a player who keeps to the plan."""
        self._plan, self._system, self._by_count = plan, system, by_count
        self._pace, self._price = rounds_an_hour, price(by_count, plan.wanted)
        self._allowance = tray_allowance(plan.strategy.terms.rules.decks)
        self._lowest = min(filter(None, (plan.wanted(row.at) for row in by_count)), default=0)

    def report(self, paper: Paper) -> Report:
        slips = [(said.view, self._slip(said)) for said in paper.counts]
        bets, too_large = self._bets(paper, slips)
        marks = {**self._moves(paper, slips), **self._counts(paper), Skill.BETS: bets}
        counts = (count_of(self._system, view).whole for view, _ in paper.bets)
        raises = sum(self._plan.wanted(count) > self._lowest for count in counts)
        if len({self._plan.wanted(row.at) for row in self._by_count} - {0}) == 1:
            # A flat ramp never calls for a raise, so there is none to wait for.
            raises = len(paper.bets)
        graded = {skill: self._graded(skill, marks[skill]) for skill in Skill}
        return Report(len(paper.bets), raises, too_large, self._price.win * self._pace, graded)

    def _graded(self, skill: Skill, mark: Mark) -> Mark:
        """From a cost a round to a cost an hour. One skill may not lose all that can be spared."""
        dear = mark.cost > (1 - KEPT_TO_PASS) * self._price.win > 0
        accurate = mark.right >= PASS_MARKS[skill] * mark.asked - 1e-9
        return mark._replace(cost=mark.cost * self._pace, passed=accurate and not dear)

    def _slip(self, said: CountsGiven) -> _Slip:
        count = count_of(self._system, said.view)
        if said.running is None:
            return _Slip()
        off = said.running - count.running
        if said.true is None:
            return _Slip(off)
        fair, true = count.shifted(off).readings(self._allowance), floor(said.true)
        return _Slip(off, true - min(max(true, fair[0]), fair[-1]))

    def _believed(self, view: View, slips: list[tuple[View, _Slip]]) -> Iterator[int]:
        """The whole counts that the player may have had, by their answers before and after."""
        shoe = [(len(at.seen), slip) for at, slip in slips if at.shuffles == view.shuffles]
        before = [slip for seen, slip in shoe if seen <= len(view.seen)][-1:] or [_Slip()]
        after = [slip for seen, slip in shoe if seen >= len(view.seen)][:1]
        offs, trues = zip(*before, *after, strict=True)
        # A count that is slipping may have strayed further between two questions.
        stray = max(map(abs, self._system.tags)) * (len(set(offs)) > 1)
        count = count_of(self._system, view)
        low = count.shifted(min(offs) - stray).readings(self._allowance)[0] + min(*trues, 0)
        high = count.shifted(max(offs) + stray).readings(self._allowance)[-1] + max(*trues, 0)
        yield from range(max(low, count.whole - 99), min(high, count.whole + 99) + 1)

    def _counts(self, paper: Paper) -> dict[Skill, Mark]:
        """Each error is priced as if every count were that far out, for its share of the time."""
        running, true = [], []
        for said in paper.counts:
            count, slip = count_of(self._system, said.view), self._slip(said)
            if said.running is None:
                running.append((False, self._raises_worth()))
                continue
            running.append((not slip.running, self._cost_of(self._shift(count, slip.running))))
            if said.true is not None:
                true.append((not slip.true, self._cost_of(slip.true)))
            elif said.asked_true:
                true.append((False, self._raises_worth()))
        return {
            skill: Mark(len(of), sum(r for r, _ in of), sum(c for _, c in of) / max(1, len(of)))
            for skill, of in ((Skill.RUNNING, running), (Skill.TRUE, true))
        }

    def _shift(self, count: Count, off: float) -> float:
        return off if count.true is None else off / count.decks_left

    def _cost_of(self, shift: float) -> float:
        """Chips a round lost by betting as if every count were this much higher."""
        most = _WILDEST * (1 if self._system.balanced else self._plan.strategy.terms.rules.decks)
        whole, part = divmod(max(-most, min(shift, most)), 1)
        wanted = self._plan.wanted
        return sum(
            share * row.frequency * max(0, (wanted(row.at) - wanted(row.at + by)) * row.advantage)
            for row in self._by_count
            for by, share in ((int(whole), 1 - part), (int(whole) + 1, part))
        )

    def _raises_worth(self) -> float:
        """Chips a round that the ramp makes over its smallest bet."""
        return sum(
            row.frequency * max(0, row.advantage) * max(0, self._plan.wanted(row.at) - self._lowest)
            for row in self._by_count
        )

    def _bets(self, paper: Paper, slips: list[tuple[View, _Slip]]) -> tuple[Mark, int]:
        """A few shoes hold too many good counts or too few. So the share of the raises' worth
        that was missed here is taken to be missed in the long run."""
        right = too_large = 0
        offered = missed = other = 0.0
        for view, bet in paper.bets:
            count = count_of(self._system, view)
            check = self._plan.check(count, bet)
            fair = [self._plan.wanted(believed) for believed in self._believed(view, slips)]
            raise_worth = max(0, check.wanted - self._lowest) * self._plan.strategy.advantage(count)
            if check.right or min(fair) <= bet <= max(fair):
                right += 1
                # A flat bet that only the allowance lets through shows nothing either way.
                offered += max(0, raise_worth) * (bet > self._lowest)
            elif raise_worth > 0:
                offered, missed = offered + raise_worth, missed + check.cost / CHIP
                too_large += check.too_large
            else:
                other += check.cost / CHIP
                too_large += check.too_large
        cost = other / max(1, len(paper.bets)) + self._raises_worth() * missed / (offered or 1)
        return Mark(len(paper.bets), right, cost), too_large

    def _moves(self, paper: Paper, slips: list[tuple[View, _Slip]]) -> dict[Skill, Mark]:
        """Index plays are scaled to the long run as raises are. Any other error could befall any
        bet, so it is priced at the average one."""
        strategy, marks = self._plan.strategy, {Skill.BASIC: Mark(), Skill.INDEX: Mark()}
        played = sum(bet > 0 for _, bet in paper.bets)
        offered = missed = 0.0
        for view, move in paper.moves:
            advice, bet = advise(view, analyse_view(view), strategy), view.seats[view.seat].bet
            believed = {strategy.ruling(view, count)[0] for count in self._believed(view, slips)}
            right = move in believed or not (advice.cost(move) or advice.misses_index(move))
            evs, cost = advice.analysis.evs, 0.0 if right else advice.cost(move)
            gain = max(0, evs[advice.right_move] - evs[advice.by_chart]) * bet
            offered += gain * (move is advice.right_move or not right)
            missed += min(gain, cost)
            beyond = max(0, cost - gain) / bet * self._price.average_bet / played
            skill = Skill.INDEX if advice.about_index(move) else Skill.BASIC
            mark = marks[skill]
            marks[skill] = Mark(mark.asked + 1, mark.right + right, mark.cost + beyond)
        bets = tuple(self._plan.wanted(step) for step in strategy.ramp.steps)
        worth = sum(play.ramp_gain((self._lowest, *bets)) for play in strategy.indices)
        index = marks[Skill.INDEX]
        marks[Skill.INDEX] = index._replace(cost=index.cost + worth * missed / (offered or 1))
        return marks
