"""What the deviations drill teaches: the index plays."""

from collections.abc import Collection
from random import Random

from blackjack_tui.counting.strategy import Strategy
from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.state import View
from blackjack_tui.learning.chart_items import HandQuestion
from blackjack_tui.learning.hands import HandForm, deal_hand, example, forms_of
from blackjack_tui.learning.schedule import ReviewItem
from blackjack_tui.solver.chart import Spot
from blackjack_tui.solver.index_plays import IndexPlay


def play_item(play: IndexPlay) -> ReviewItem:
    return ReviewItem(play.spot, f"{play.below} {play.learnt:+} {play.at_or_above}")


class IndexQuestions:
    """One item for each index play, asked on either side of its index."""

    def __init__(self, strategy: Strategy, spots: Collection[Spot]) -> None:
        self._strategy, self._rules = strategy, strategy.options.rules
        self._plays: dict[ReviewItem, tuple[IndexPlay, HandForm]] = {}
        for whole in strategy.indices:
            # Standing on 16 against a ten is asked with three cards where two would surrender.
            # Where longer hands have an index of their own, that is an item too.
            for form in forms_of(whole.spot) if whole.spot in spots else ():
                play = whole.held(3 if form is HandForm.LATER else 2)
                if self._turns_on(play, example(self._rules, play.spot, form)):
                    self._plays.setdefault(play_item(play), (play, form))
        stake = strategy.options.bets.stake
        self.importance = {item: play.ramp_gain(stake) for item, (play, _) in self._plays.items()}

    def ask(self, item: ReviewItem, rng: Random) -> HandQuestion:
        play, form = self._plays[item]
        view = deal_hand(self._rules, self._strategy.chart, play.spot, form, rng)
        # Near a Charlie, the longest hands go by the chart.
        if not self._turns_on(play, view):
            view = example(self._rules, play.spot, form)
        near = [play.learnt + step for step in (-3, -2, -1, -1, 0, 0, 1, 2)]
        count = rng.choice([count for count in near if self._move(view, count) is play.move(count)])
        return HandQuestion(item, view, play.move(count), play, count)

    def _turns_on(self, play: IndexPlay, view: View) -> bool:
        sides = (play.learnt - 1, play.learnt)
        return all(self._move(view, count) is play.move(count) for count in sides)

    def _move(self, view: View, count: int) -> Move:
        return self._strategy.ruling(view, count)[0]
