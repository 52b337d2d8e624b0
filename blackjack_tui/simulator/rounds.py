"""One round at every table at once, in the order that the dealer plays it."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from blackjack_tui.engine.cards import TEN
from blackjack_tui.simulator.arrays import ALL, Flags, Ints, Reals, Rows
from blackjack_tui.simulator.counts import Readings
from blackjack_tui.simulator.game import Game
from blackjack_tui.simulator.lookups import Lookups
from blackjack_tui.simulator.luck import Prospects
from blackjack_tui.simulator.shoes import Shoes
from blackjack_tui.simulator.showdown import INSURANCE_LOSES, INSURANCE_WINS

_COMPLETES = np.array([9, *[-1] * 8, 0])
"""[up card]: the card that would give the dealer a blackjack, or −1."""


class Casino:
    """A game made ready to play. It holds only data, so that it can be sent to another process."""

    def __init__(self, game: Game) -> None:
        self.rules, self.counts = game.rules, game.counts
        self.bots, self.place, self.plays_from = game.bots, game.place, game.plays_from
        self.lookups = Lookups(game)
        self.readings = Readings(game.rules, game.counting, self.lookups.counts)
        self.prospects = Prospects(self.lookups, self.readings.shares, game.rules.peek)

    def shuffle(self, count: int, rng: np.random.Generator) -> Shoes:
        return Shoes(count, self.rules.decks, self.readings, rng)

    def play(self, shoes: Shoes) -> Iterator["Results"]:
        """Every round, until each shoe has reached its cut card."""
        while len(shoes):
            yield _Round(self, shoes).play()
            shoes.next_round(self.rules.cut_card)


class Results(NamedTuple):
    """One round of each shoe in play, for a bet of 1."""

    shoe: Ints
    level: Ints
    """The count before the deal."""
    net: Reals
    luck: Reals


class _Seat(NamedTuple):
    rows: Rows
    """The tables at which it is taken."""
    is_player: bool


class _Round:
    """When the player sits out, the table is a seat short, and a computer player's result is
    noted in place of theirs. With no computer players, someone takes the seat meanwhile.
    """

    def __init__(self, casino: Casino, shoes: Shoes) -> None:
        self._casino, self._shoes = casino, shoes
        self._lookups, self._prospects = casino.lookups, casino.prospects
        self._tables = np.arange(len(shoes))
        self._level = shoes.level(ALL)
        self._luck = np.zeros(len(shoes))
        self._net = np.zeros(len(shoes))
        self._watching: Flags | None = None
        bots = [_Seat(ALL, False)] * casino.bots
        if casino.plays_from is not None:
            self._watching = self._level < casino.plays_from - self._lookups.counts[0]
            bots[-1:] = [_Seat((~self._watching).nonzero()[0], False) for _ in bots[-1:]]
        self._seats = [*bots[: casino.place], _Seat(ALL, True), *bots[casino.place :]]

    def play(self) -> Results:
        lookups, peek = self._lookups, self._casino.rules.peek
        nodes = self._deal()
        if self._casino.rules.surrenders_early(TEN):
            nodes = [self._early(seat, node) for seat, node in zip(self._seats, nodes, strict=True)]
        mine = nodes[self._casino.place]
        aces = (self._up == 0).nonzero()[0]
        insured = aces[lookups.insures.take(self._cell(aces, mine[aces], True)) > 0]
        beaten = self._check(mine, insured) if peek else np.zeros(len(mine), bool)

        waits = np.zeros(len(mine), bool)
        for seat, node in zip(self._seats, nodes, strict=True):
            playing = (~beaten[seat.rows]).nonzero()[0]
            rows, ends = self._turn(self._tables[seat.rows][playing], node[playing], seat.is_player)
            waits[rows[lookups.showdown.waits.take(ends)]] = True
            if seat.is_player:
                hands = rows, ends
        if not peek:
            self._insure(insured)
        self._showdown(*hands, waits)
        return Results(self._shoes.number, self._level, self._net, self._luck)

    def _deal(self) -> list[Ints]:
        """One card to each seat, the up card, and a second to each. Returns the seats' nodes."""
        prospects = self._prospects
        firsts = [self._card(seat, prospects.first_card, self._level) for seat in self._seats]
        row: Ints = self._level * 10 + firsts[self._casino.place]
        self._up = self._card(_Seat(ALL, True), prospects.up_card, row)
        row = row * 10 + self._up
        return [
            self._lookups.starts.take(first * 10 + self._card(seat, prospects.second_card, row))
            for seat, first in zip(self._seats, firsts, strict=True)
        ]

    def _card(self, seat: _Seat, values: Reals, row: Ints) -> Ints:
        if not seat.is_player:
            return self._shoes.draw(seat.rows)
        card, luck = self._shoes.draw_for(seat.rows, values, row)
        self._luck[seat.rows] += luck
        return card

    def _cell(self, rows: Rows, node: Ints, is_player: bool) -> Ints:
        """Where a decision is in the machine's tables, at the count as it now stands."""
        lookups = self._lookups
        level = self._shoes.level(rows) if is_player else lookups.chart_level
        if is_player and self._watching is not None:
            level = np.where(self._watching[rows], lookups.chart_level, level)
        return (level * 10 + self._up[rows]) * lookups.size + node

    def _value_row(self, rows: Ints, node: Ints) -> Ints:
        return (self._level[rows] * 10 + self._up[rows]) * self._lookups.size + node

    def _early(self, seat: _Seat, node: Ints) -> Ints:
        return self._lookups.early.take(self._cell(seat.rows, node, seat.is_player))

    def _check(self, mine: Ints, insured: Ints) -> Flags:
        """Deal the hole card, and settle the tables at which it makes a blackjack."""
        lookups, shoes = self._lookups, self._shoes
        completes = _COMPLETES.take(self._up)
        rows = (completes >= 0).nonzero()[0]
        chance = shoes.chance_of(rows, completes[rows])
        self._hole = shoes.draw_hole(ALL)
        beaten: Flags = self._hole == completes
        swing = np.zeros(len(mine))
        swing[insured] = INSURANCE_WINS - INSURANCE_LOSES
        swing = swing[rows] + self._prospects.swing.take(self._value_row(rows, mine[rows]))
        self._luck[rows] += swing * (beaten[rows] - chance)
        self._net[insured] = np.where(beaten[insured], INSURANCE_WINS, INSURANCE_LOSES)
        rows = beaten.nonzero()[0]
        ends = lookups.end[lookups.unplayed[mine[rows]]]
        self._net[rows] += lookups.showdown.pays[ends, lookups.showdown.natural]
        return beaten

    def _insure(self, rows: Ints) -> None:
        """With no hole card, the dealer's next card settles insurance."""
        chance = self._shoes.chance_of(rows, _COMPLETES[:1])
        won = self._shoes.coming(rows) == _COMPLETES[0]
        self._luck[rows] += (INSURANCE_WINS - INSURANCE_LOSES) * (won - chance)
        self._net[rows] = np.where(won, INSURANCE_WINS, INSURANCE_LOSES)

    def _turn(self, rows: Ints, node: Ints, is_player: bool) -> tuple[Ints, Ints]:
        """Play a seat's hands. Returns the table and the end of each, in the order played."""
        lookups = self._lookups
        tables, ends = [], []
        half, waiting = node, np.zeros(len(rows), np.intp)
        while True:
            node = self._hand(rows, node, is_player)
            end = lookups.end.take(node)
            parted = end < 0
            tables.append(rows[~parted])
            ends.append(end[~parted])
            waiting += 2 * parted
            more = waiting.nonzero()[0]
            if not len(more):
                return np.concatenate(tables), np.concatenate(ends)
            node = half = np.where(parted[more], lookups.half.take(node[more]), half[more])
            rows, waiting = rows[more], waiting[more] - 1

    def _hand(self, rows: Ints, node: Ints, is_player: bool) -> Ints:
        """Play one hand until it is finished or split."""
        lookups = self._lookups
        last = node = lookups.turn.take(self._cell(rows, node, is_player))
        hands = going = lookups.draws.take(node).nonzero()[0]
        while len(hands):
            rows, node = rows[going], node[going]
            row = self._value_row(rows, node) if is_player else node
            card = self._card(_Seat(rows, is_player), self._prospects.hand, row)
            node = lookups.after_card.take(node * 10 + card)
            last[hands] = node = lookups.turn.take(self._cell(rows, node, is_player))
            going = lookups.draws.take(node).nonzero()[0]
            hands = hands[going]
        return last

    def _showdown(self, tables: Ints, ends: Ints, waits: Flags) -> None:
        """Play the dealer's hand, once for each of the player's hands, and pay them."""
        showdown, shoes, values = self._lookups.showdown, self._shoes, self._prospects.dealer
        states = len(showdown.draws)
        row = (self._level[tables] * len(showdown.pays) + ends) * states
        up = self._up[tables]
        if self._casino.rules.peek:
            card = self._hole[tables]
            luck = shoes.turn_hole(tables, card, _COMPLETES.take(up), values, row + up)
        else:
            card, luck = shoes.draw_for(tables, values, row + up)
        dealer = showdown.after_card.take(up * 10 + card)
        hands = (showdown.draws.take(dealer) & waits[tables]).nonzero()[0]
        state = dealer[hands]
        while len(hands):
            card, more_luck = shoes.draw_for(tables[hands], values, row[hands] + state)
            luck[hands] += more_luck
            dealer[hands] = state = showdown.after_card.take(state * 10 + card)
            going = showdown.draws.take(state).nonzero()[0]
            hands, state = hands[going], state[going]
        net = np.bincount(tables, showdown.pays.take(ends * states + dealer), len(waits))
        if not self._casino.rules.peek:
            beaten = (dealer == showdown.natural).nonzero()[0]
            losers, their_ends = tables[beaten], ends[beaten]
            for table in (np.bincount(losers) > 1).nonzero()[0].tolist():
                net[table] = showdown.against_blackjack(their_ends[losers == table].tolist())
        self._net += net
        self._luck += np.bincount(tables, luck, len(waits))
