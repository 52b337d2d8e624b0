"""A counter's answers: where the count slipped, and what they may have taken it to be."""

from math import ceil, floor
from typing import NamedTuple

from blackjack_tui.counting.systems import Count, System, count_of, tray_allowance
from blackjack_tui.engine.state import View
from blackjack_tui.play.casino.scoring import CountsGiven, Skill

_LOST = 40
"""No answer is taken to be further out than this. To pass is to be this far under."""


class Answer(NamedTuple):
    view: View
    off: float
    shift: float
    """What that does to the count that bets go by."""
    slipped: bool
    """It is a new error, and not an earlier one of this shoe that has been carried along."""


class Answers:
    def __init__(self, system: System, given: list[CountsGiven]) -> None:
        self._system = system
        self.of: dict[Skill, list[Answer]] = {Skill.RUNNING: [], Skill.TRUE: []}
        for said in given:
            self._note(said)

    def beliefs(self, skill: Skill, view: View) -> list[Count]:
        """The counts that errors in this skill may have left the player with, at this table."""
        count = count_of(self._system, view)
        if not count.decks_left:
            return []
        slips = [abs(answer.off) for answer in self.of[skill] if answer.slipped]
        # One slip shows no habit. After more, others are likely between the questions too.
        doubt = ceil(max(slips)) if len(slips) > 1 else 0
        if skill is Skill.TRUE:
            return [count.shifted(by * count.decks_left) for by in range(-doubt, doubt + 1) if by]
        shoe = self._in_shoe(view)
        before = [answer.off for answer in shoe if len(answer.view.seen) <= len(view.seen)]
        after = [answer.off for answer in shoe if len(answer.view.seen) >= len(view.seen)]
        offs = [before[-1] if before else 0, *after[:1]]
        if after and not any(offs):
            return []
        span = range(floor(min(offs)) - doubt, ceil(max(offs)) + doubt + 1)
        return [count.shifted(by) for by in (*span, *offs) if by]

    def _in_shoe(self, view: View) -> list[Answer]:
        return [
            answer for answer in self.of[Skill.RUNNING] if answer.view.shuffles == view.shuffles
        ]

    def _note(self, said: CountsGiven) -> None:
        view, count = said.view, count_of(self._system, said.view)
        off = -_LOST if said.running is None else _within_reach(said.running - count.running)
        carried = [answer.off for answer in self._in_shoe(view)][-1:]
        shift = off if count.true is None else off / count.decks_left
        self.of[Skill.RUNNING].append(Answer(view, off, shift, off not in (0, *carried)))
        if said.asked_true and abs(off) < _LOST:
            # The true count is marked against the running count that was given.
            fair = count.shifted(off).readings(tray_allowance(view.rules.decks))
            off = -_LOST
            if said.true is not None:
                true = floor(said.true)
                off = _within_reach(true - min(max(true, fair[0]), fair[-1]))
            self.of[Skill.TRUE].append(Answer(view, off, off, off != 0))


def _within_reach(off: float) -> float:
    return max(-_LOST, min(off, _LOST))
