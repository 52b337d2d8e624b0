"""What the solver answers for one decision."""

from typing import NamedTuple

from blackjack_tui.engine.actions import Move
from blackjack_tui.errors import UserError

DEALER_ENDINGS = ("17", "18", "19", "20", "21", "bust", "blackjack")


class TooFewCardsError(UserError):
    """The shoe could run out in this round, so an answer from these cards alone is not exact."""

    def __init__(self) -> None:
        super().__init__("solver.few_cards")


class Analysis(NamedTuple):
    evs: dict[Move, float]
    """There is an EV for each legal move, in units of the first bet."""
    bust: float
    """The chance of busting on one more card."""
    dealer: dict[str, float]
    """The chance of each of `DEALER_ENDINGS`."""

    @property
    def best(self) -> Move:
        return max(self.evs, key=self.evs.__getitem__)


def early_answers(evs: dict[Move, float]) -> dict[Move, float]:
    """Turn a first turn's EVs into those of the two answers to early surrender, best first."""
    playing_on = max(ev for move, ev in evs.items() if move is not Move.SURRENDER)
    return ranked({Move.SURRENDER: evs[Move.SURRENDER], Move.DECLINE: playing_on})


def ranked(evs: dict[Move, float]) -> dict[Move, float]:
    return dict(sorted(evs.items(), key=lambda item: -item[1]))
