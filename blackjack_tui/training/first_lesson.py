"""The lesson that teaches the game: short rounds from a stacked shoe, by the table's own rules."""

from collections.abc import Iterator
from typing import NamedTuple

from blackjack_tui.engine.actions import STEP, Deal, Decide, Move
from blackjack_tui.engine.cards import DECK, card_named
from blackjack_tui.engine.money import CHIP
from blackjack_tui.engine.reducer import reduce
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.state import Phase, View, new_table
from blackjack_tui.play.context import Context
from blackjack_tui.store.training_log import LessonLog
from blackjack_tui.training.course import Lesson


class StackedRound(NamedTuple):
    name: str
    hand: str
    dealer: str
    """The up card, the hole card, and any draws."""
    draws: str
    moves: tuple[Move, ...]


class LessonPause(NamedTuple):
    """A point at which the lesson waits for the player, with the cards that fall before it."""

    subject: str
    number: int
    """Which of the round's decisions it is."""
    frames: tuple[View, ...]
    move: Move | None
    """What the player is asked to do next, or None once the round is over."""


BETS = (10 * CHIP, 20 * CHIP, 50 * CHIP)
_CHIPS = 1000 * CHIP
CLOSING = (LessonPause("words", 0, (), None), LessonPause("keys", 0, (), None))
"""After the last round come the words that the course will use, and the keys at the table."""
_STACKED_ROUNDS = (
    StackedRound("values", "Kh 9s", "7d Tc", "", (Move.STAND,)),
    StackedRound("lose", "Th 8s", "9c Qd", "", (Move.STAND,)),
    StackedRound("hit", "5c 3d", "9h 9c", "Js", (Move.HIT, Move.STAND)),
    StackedRound("bust", "Td 5s", "7c Kd", "Qh", (Move.HIT,)),
    StackedRound("dealer", "Qs 3h", "6d Ts 9d", "", (Move.STAND,)),
    StackedRound("soft", "Ah 4c", "8s Jd", "Tc 5h", (Move.HIT, Move.HIT, Move.STAND)),
    StackedRound("double", "6h 5d", "6s Kc 2h", "9c", (Move.DOUBLE,)),
    StackedRound("split", "8d 8c", "7h Qc", "Th Js", (Move.SPLIT, Move.STAND, Move.STAND)),
    StackedRound("surrender", "Jh 6c", "9d Ks", "", (Move.SURRENDER,)),
    StackedRound("blackjack", "As Kd", "5h 8h", "", ()),
    StackedRound("beaten", "Jd 9c", "Ks Ah", "", (Move.STAND,)),
    StackedRound("insurance", "Ts 9h", "Ac 7s", "", (Move.DECLINE, Move.STAND)),
)


def rounds_for(rules: Rules) -> list[StackedRound]:
    return [
        stacked
        for stacked in _STACKED_ROUNDS
        if rules.surrender or Move.SURRENDER not in stacked.moves
    ]


def opening(rules: Rules) -> LessonPause:
    """The empty table, before the first bet."""
    return LessonPause("bet", 0, (new_table(rules, _CHIPS, DECK).view,), None)


def pauses(stacked: StackedRound, rules: Rules, bet: int = BETS[0]) -> Iterator[LessonPause]:
    (first, second), (up, hole, *drawn) = stacked.hand.split(), stacked.dealer.split()
    draws = stacked.draws.split()
    order = [first, up, second, *([hole, *draws] if rules.peek else [*draws, hole]), *drawn]
    table = new_table(rules, _CHIPS, (*map(card_named, order), *DECK))
    state, number = reduce(table, Deal((bet,))), 0
    frames: list[View] = []
    while (view := state.view).phase is not Phase.BETTING:
        if not view.asking:
            state = reduce(state, STEP)
        elif view.phase not in (Phase.OFFER, Phase.TURN):
            # An early surrender is left for the lesson on surrender.
            state = reduce(state, Decide(Move.DECLINE, view.decision))
        else:
            yield LessonPause(stacked.name, number, tuple(frames), stacked.moves[number])
            state = reduce(state, Decide(stacked.moves[number], view.decision))
            frames, number = [], number + 1
        if state.view.phase in (Phase.OFFER, Phase.TURN) or not state.view.asking:
            frames.append(state.view)
    yield LessonPause(stacked.name, number, tuple(frames), None)


class GameLesson:
    """The first lesson. It goes from pause to pause, and is taken up again at a round's start."""

    def __init__(self, context: Context, lesson: Lesson) -> None:
        self.lesson, self.settings = lesson, context.preferences.settings
        self._clock, self._log = context.clock, LessonLog(context.db)
        self._rounds = rounds_for(self.settings.rules)
        self.length = len(self._rounds)
        self.done = self._log.step_in(lesson.name, self.length)
        self.bet = BETS[0]
        self._pauses = self._round()
        self.pause = next(self._pauses)

    @property
    def over(self) -> bool:
        return self.done >= self.length

    def go_on(self) -> None:
        if pause := next(self._pauses, None):
            self.pause = pause
        elif self.done + 1 == self.length:
            self._log.mark_passed([self.lesson.name], self._clock.wall())
            self.done += 1
        else:
            self._log.mark_step(self.lesson.name, self.done + 1)
            self.done += 1
            self._pauses = self._round()
            self.pause = next(self._pauses)

    def _round(self) -> Iterator[LessonPause]:
        if not self.done:
            yield opening(self.settings.rules)
        yield from pauses(self._rounds[self.done], self.settings.rules, self.bet)
        if self.done + 1 == self.length:
            yield from CLOSING
