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
from blackjack_tui.simulator.showdown import (
    INSURANCE_LOSES,
    INSURANCE_WINS,
    NATURAL,
    insurance_worth,
)

_ACE, _TEN = 0, 9
_COMPLETES = np.array([_TEN, *[-1] * 8, _ACE])
"""[up card]: the card that would give the dealer a blackjack, or −1."""


class Casino:
    """A game made ready to play. It holds only data, so that it can be sent to another process."""

    def __init__(self, game: Game) -> None:
        self.rules, self.bots, self.place = game.rules, game.bots, game.place
        self.lookups = Lookups(game)
        self.readings = Readings(game, self.lookups.counts)
        self.prospects = Prospects(self.lookups, self.readings.shares, game.rules.peek)

    def shuffle(self, count: int, rng: np.random.Generator) -> Shoes:
        return Shoes(count, self.rules.decks, self.readings, rng)

    def play(self, shoes: Shoes) -> Iterator["Results"]:
        """Every round, until each shoe has reached its cut card or been left."""
        while len(shoes):
            yield _Round(self, shoes).play()
            shoes.next_round(self.rules.cut_card)


class Results(NamedTuple):
    """One round of each shoe in play, for a bet of 1 on each of the player's hands."""

    shoe: Ints
    mark: Ints
    """Before the deal."""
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
        self._mark = shoes.mark(ALL)
        self._level = casino.readings.level.take(self._mark)
        self._luck = np.zeros(len(shoes))
        self._net = np.zeros(len(shoes))

        hands = casino.readings.hands.take(self._mark)
        self._watching = None if hands.all() else hands == 0
        bots = [_Seat(ALL, False)] * casino.bots
        if bots and self._watching is not None:
            bots[-1] = _Seat(hands.nonzero()[0], False)
        spots = [_Seat(ALL, True)]
        spots += [_Seat((hands > taken).nonzero()[0], True) for taken in range(1, hands.max())]
        self._seats = [*bots[: casino.place], *spots, *bots[casino.place :]]
        self._spots = slice(casino.place, casino.place + len(spots))
        self._own = np.concatenate([self._tables[spot.rows] for spot in spots])
        """The table of each of the player's spots: all the first spots, and then the others."""

    def play(self) -> Results:
        lookups, peek, own = self._lookups, self._casino.rules.peek, self._own
        nodes = self._deal()
        if self._casino.rules.surrenders_early(TEN):
            nodes = [self._early(seat, node) for seat, node in zip(self._seats, nodes, strict=True)]
        mine = np.concatenate(nodes[self._spots])
        aces = (self._up[own] == _ACE).nonzero()[0]
        insured = own[aces[lookups.insures.take(self._cell(own[aces], mine[aces], True)) > 0]]
        beaten = self._check(mine, insured) if peek else np.zeros(len(self._up), bool)

        waits, played = np.zeros(len(self._up), bool), []
        for seat, node in zip(self._seats, nodes, strict=True):
            playing = (~beaten[seat.rows]).nonzero()[0]
            rows, ends = self._turn(self._tables[seat.rows][playing], node[playing], seat.is_player)
            waits[rows[lookups.showdown.waits.take(ends)]] = True
            played.append((rows, ends))
        if not peek:
            self._insure(insured, self._shoes.chance_of(insured, _TEN), self._shoes.coming(insured))
        self._showdown(played[self._spots], waits)
        return Results(self._shoes.number, self._mark, self._net, self._luck)

    def _deal(self) -> list[Ints]:
        """One card to each seat, the up card, and a second to each. Returns the seats' nodes."""
        prospects, level, seats = self._prospects, self._level, self._seats
        firsts = [self._card(seat, prospects.first_card, level[seat.rows]) for seat in seats]
        row = level[self._own] * 10 + np.concatenate(firsts[self._spots])
        up, luck = self._shoes.draw_for(self._own, prospects.up_card, row)
        self._up = up[: len(level)]
        self._luck += self._by_table(self._own, luck)
        nodes = []
        for seat, first in zip(seats, firsts, strict=True):
            row = (level[seat.rows] * 10 + first) * 10 + self._up[seat.rows]
            second = self._card(seat, prospects.second_card, row)
            nodes.append(self._lookups.starts.take(first * 10 + second))
        return nodes

    def _by_table(self, tables: Ints, amounts: Reals) -> Reals:
        sums: Reals = np.bincount(tables, amounts, len(self._tables)).astype(float, copy=False)
        return sums

    def _card(self, seat: _Seat, values: Reals, row: Ints) -> Ints:
        if not seat.is_player:
            return self._shoes.draw(seat.rows)
        card, luck = self._shoes.draw_for(seat.rows, values, row)
        self._luck[seat.rows] += luck
        return card

    def _cell(self, rows: Rows, node: Ints, is_player: bool) -> Ints:
        """Where a decision is in the look-up tables, at the count as it now stands."""
        lookups = self._lookups
        if not is_player:
            return self._place(lookups.chart_level, rows, node)
        level = self._casino.readings.level.take(self._shoes.mark(rows))
        if self._watching is not None:
            level[self._watching[rows]] = lookups.chart_level
        return self._place(level, rows, node)

    def _value_row(self, rows: Ints, node: Ints) -> Ints:
        return self._place(self._level[rows], rows, node)

    def _place(self, level: Ints | int, rows: Rows, node: Ints) -> Ints:
        place: Ints = (level * 10 + self._up[rows]) * self._lookups.size + node
        return place

    def _early(self, seat: _Seat, node: Ints) -> Ints:
        return self._lookups.early.take(self._cell(seat.rows, node, seat.is_player))

    def _check(self, mine: Ints, insured: Ints) -> Flags:
        """Deal the hole card, and settle the tables at which it makes a blackjack."""
        lookups, shoes = self._lookups, self._shoes
        completes = _COMPLETES.take(self._up)
        checked = (completes[self._own] >= 0).nonzero()[0]
        tables, mine = self._own[checked], mine[checked]
        chance, ten_chance = (
            shoes.chance_of(tables, completes[tables]),
            shoes.chance_of(insured, _TEN),
        )
        self._hole = shoes.draw_hole(ALL)
        self._insure(insured, ten_chance, self._hole[insured])

        beaten: Flags = self._hole == completes
        lost = beaten[tables]
        swing = self._prospects.swing.take(self._value_row(tables, mine))
        self._luck += self._by_table(tables, swing * np.where(lost, 1 - chance, -chance))
        pays = lookups.showdown.pays[lookups.end[lookups.unplayed[mine[lost]]], NATURAL]
        self._net += self._by_table(tables[lost], pays)
        return beaten

    def _insure(self, tables: Ints, ten_chance: Reals, card: Ints) -> None:
        """`card` is the dealer's second."""
        net = np.where(card == _TEN, INSURANCE_WINS, INSURANCE_LOSES)
        self._net += self._by_table(tables, net)
        self._luck += self._by_table(tables, net - insurance_worth(ten_chance))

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

    def _showdown(self, spots: list[tuple[Ints, Ints]], waits: Flags) -> None:
        """Pay the player's hands. Each spot has the table and the end of each of its own."""
        showdown = self._lookups.showdown
        all_tables, all_ends = map(np.concatenate, zip(*spots, strict=True))
        dealer = self._dealer(all_tables, all_ends, waits)
        for tables, ends in spots:
            theirs = dealer[tables]
            net = self._by_table(tables, showdown.pays.take(ends * len(showdown.draws) + theirs))
            beaten = (theirs == NATURAL).nonzero()[0]
            losers, their_ends = tables[beaten], ends[beaten]
            for table in (np.bincount(losers) > 1).nonzero()[0].tolist():
                net[table] = showdown.against_blackjack(their_ends[losers == table].tolist())
            self._net += net

    def _dealer(self, tables: Ints, ends: Ints, waits: Flags) -> Ints:
        """Play the dealer's hand, with its luck for each of the player's. Returns it by table."""
        showdown, shoes, values = self._lookups.showdown, self._shoes, self._prospects.dealer
        row = (self._level[tables] * len(showdown.pays) + ends) * len(showdown.draws)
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
        self._luck += self._by_table(tables, luck)
        by_table = self._up.copy()
        by_table[tables] = dealer
        return by_table
