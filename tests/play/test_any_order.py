"""Whatever a player does, in whatever order, the table has words for it and keeps its books."""

from contextlib import suppress
from random import Random

import pytest

from blackjack_tui.engine.legal import IllegalActionError, legal_moves
from blackjack_tui.i18n import name_keys
from blackjack_tui.phrases.play import coach_remarks, idle_remark, round_notices
from blackjack_tui.readers.rules import parse_rules
from blackjack_tui.store.settings import CoachMode
from blackjack_tui.store.totals import totals
from blackjack_tui.ui.keys import Key

STACK = 30
CHANGES = [
    *({"bots": bots} for bots in (0, 2, 4)),
    *({"hands": hands} for hands in (1, 2, 3)),
    *({"coach": mode} for mode in CoachMode),
    *({"rules": parse_rules(rules)} for rules in ("house", "6D S17 DAS OBO ES10")),
    *({"count": system} for system in ("off", "hi-lo")),
    {"seat": 1},
    {"auto_deal": True},
]


class Player:
    def __init__(self, sit, seed):
        self.rng, self._sit = Random(seed), sit
        self.kill()

    def kill(self):
        self.session = self._sit(
            seed=self.rng.random(), stack=STACK, bots=2, speed="normal", index_set="none"
        )
        self.flow = flow = self.session.flow
        flow.changed.listen(lambda: (idle_remark(flow), round_notices(flow), coach_remarks(flow)))
        flow.count_asked.listen(flow.quiz.skip)
        self.session.grader.catch_up()
        self.rejoin()

    def rejoin(self):
        self.flow.pause()
        self.flow.join()
        self.flow.resume()

    def change_a_setting(self):
        self.flow.pause()
        self.session.preferences.change(**self.rng.choice(CHANGES))
        self.flow.resume()

    def bet(self):
        bets = self.flow.bets
        if self.flow.between_rounds and not self.flow.table.broke:
            with suppress(IllegalActionError):
                self.rng.choice([bets.add_spot, bets.double, bets.toggle_sitting_out])()

    def play_on(self):
        if question := self.flow.decision_view:
            self.flow.decide(self.rng.choice(legal_moves(question)))
        else:
            self.flow.deal()
        self.flow.finish()

    def wait(self):
        self.flow.time_out(self.flow.view.decision)
        self.session.clock.advance(3)

    def slow_the_solver(self):
        self.session.workers.held = True

    def let_it_answer(self):
        self.session.workers.release()


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2))
def test_any_order_of_events(sit, seed):
    name_keys({key.id: key.id for key in Key})
    player = Player(sit, seed)
    rare = [player.kill, player.rejoin, player.change_a_setting, player.slow_the_solver]
    usual = [player.bet, player.wait, player.let_it_answer, *[player.play_on] * 6]
    for event in player.rng.choices(rare + usual * 2, k=200):
        event()
    player.let_it_answer()
    view, stored = player.session.table.view, totals(player.session.db)
    before_this_round = view.purse if player.session.table.in_round else view.chips
    assert stored.rounds > 10
    assert before_this_round == 100 * STACK * (1 + stored.new_stacks) + stored.net
