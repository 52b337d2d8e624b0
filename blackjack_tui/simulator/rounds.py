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
from blackjack_tui.simulator.shoes import Shoes, pick
from blackjack_tui.simulator.showdown import (
    INSURANCE_LOSES,
    INSURANCE_WINS,
    NATURAL,
    insurance_worth,
)

_ACE, _TEN = 0, 9
_COMPLETES = np.array([_TEN, *[-1] * 8, _ACE])
"""[up card]: the card that would give the dealer a blackjack, or −1."""


class SimulatedCasino:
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
    column: Ints
    """The round's count and hands, as a place in `Readings.columns`."""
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

    def __init__(self, casino: SimulatedCasino, shoes: Shoes) -> None:
        self._casino, self._shoes = casino, shoes
        self._lookups, self._prospects = casino.lookups, casino.prospects
        self._tables = np.arange(len(shoes))
        self._level_size = 10 * casino.lookups.size
        readings = casino.readings
        self._level = pick(readings.level, shoes.mark)
        self._column = pick(readings.column, shoes.mark)
        self._luck = np.zeros(len(shoes), np.float32)
        self._net = np.zeros(len(shoes))

        hands = pick(readings.hands, shoes.mark)
        if readings.shuts_out:
            shoes.shut_out |= hands == 0
            hands[shoes.shut_out] = 0
            self._column[shoes.shut_out] = readings.sat_out[self._column[shoes.shut_out]]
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
        self._own_rows = self._own if len(spots) > 1 else ALL

    def play(self) -> Results:
        lookups, peek, own = self._lookups, self._casino.rules.peek, self._own
        nodes = self._deal()
        if self._casino.rules.surrenders_early(TEN):
            nodes = [self._early(seat, node) for seat, node in zip(self._seats, nodes, strict=True)]
        mine = np.concatenate(nodes[self._spots])
        aces = (pick(self._up, self._own_rows) == _ACE).nonzero()[0]
        insured = own[aces[lookups.insures.take(self._cell(own[aces], mine[aces], True)) > 0]]
        beaten = self._check(mine, insured) if peek else np.zeros(len(self._up), bool)

        waits, played = np.zeros(len(self._up), bool), []
        for seat, node in zip(self._seats, nodes, strict=True):
            playing = (~beaten[seat.rows]).nonzero()[0]
            rows = playing if isinstance(seat.rows, slice) else pick(seat.rows, playing)
            rows, ends = self._turn(rows, pick(node, playing), seat.is_player)
            waits[rows.compress(pick(lookups.showdown.waits, ends))] = True
            played.append((rows, ends))
        if not peek:
            self._insure(insured, self._shoes.chance_of(insured, _TEN), self._shoes.coming(insured))
        self._showdown(played[self._spots], waits)
        return Results(self._shoes.number, self._column, self._net, self._luck)

    def _deal(self) -> list[Ints]:
        """One card to each seat, the up card, and a second to each. Returns the seats' nodes."""
        prospects, level, seats = self._prospects, self._level, self._seats
        firsts = [self._card(seat, prospects.first_card, level[seat.rows]) for seat in seats]
        row = level[self._own_rows] * 10 + np.concatenate(firsts[self._spots])
        up, luck = self._shoes.draw_for(self._own_rows, prospects.up_card, row)
        self._up = up[: len(level)]
        self._luck += self._by_table(self._own_rows, luck)
        self._up_row = self._up * self._lookups.size
        self._value_row = level * self._level_size + self._up_row
        """Where each table's nodes begin in the prospects, at its count before the deal."""
        nodes = []
        for seat, first in zip(seats, firsts, strict=True):
            row = (level[seat.rows] * 10 + first) * 10 + self._up[seat.rows]
            second = self._card(seat, prospects.second_card, row)
            nodes.append(pick(self._lookups.starts.ravel(), first * 10 + second))
        return nodes

    def _by_table(self, tables: Rows, amounts: Reals) -> Reals:
        if isinstance(tables, slice):
            return amounts
        sums: Reals = np.bincount(tables, amounts, len(self._tables)).astype(float, copy=False)
        return sums

    def _card(self, seat: _Seat, values: Reals, row: Ints) -> Ints:
        if not seat.is_player:
            return self._shoes.draw(seat.rows)
        card, luck = self._shoes.draw_for(seat.rows, values, row)
        self._luck[seat.rows] = pick(self._luck, seat.rows) + luck
        return card

    def _cell(self, rows: Rows, node: Ints, is_player: bool) -> Ints:
        """Where a decision is in the look-up tables, at the count as it now stands."""
        cell: Ints = pick(self._up_row, rows) + node
        chart_level = self._lookups.chart_level
        if not is_player:
            cell += chart_level * self._level_size
            return cell
        level = pick(self._casino.readings.level, pick(self._shoes.mark, rows))
        if self._watching is not None:
            level[pick(self._watching, rows)] = chart_level
        cell += level * self._level_size
        return cell

    def _early(self, seat: _Seat, node: Ints) -> Ints:
        return self._lookups.early.take(self._cell(seat.rows, node, seat.is_player))

    def _check(self, mine: Ints, insured: Ints) -> Flags:
        """Deal the hole card, and settle the tables at which it makes a blackjack."""
        lookups, shoes = self._lookups, self._shoes
        completes = pick(_COMPLETES, self._up)
        checked = (completes[self._own_rows] >= 0).nonzero()[0]
        tables, mine = pick(self._own, checked), pick(mine, checked)
        chance = shoes.chance_of(tables, pick(completes, tables))
        ten_chance = shoes.chance_of(insured, _TEN)
        self._hole = shoes.draw_hole()
        self._insure(insured, ten_chance, self._hole[insured])

        beaten: Flags = self._hole == completes
        lost = pick(beaten, tables)
        swing = pick(self._prospects.swing, pick(self._value_row, tables) + mine)
        self._luck += self._by_table(tables, swing * (lost - chance))
        pays = lookups.showdown.pays[lookups.end[lookups.unplayed[mine[lost]]], NATURAL]
        np.add.at(self._net, tables[lost], pays)
        return beaten

    def _insure(self, tables: Ints, ten_chance: Reals, card: Ints) -> None:
        """`card` is the dealer's second."""
        net = np.where(card == _TEN, INSURANCE_WINS, INSURANCE_LOSES)
        np.add.at(self._net, tables, net)
        np.add.at(self._luck, tables, (net - insurance_worth(ten_chance)).astype(np.float32))

    def _turn(self, rows: Ints, node: Ints, is_player: bool) -> tuple[Ints, Ints]:
        """Play a seat's hands. Returns the table and the end of each, in the order played."""
        lookups = self._lookups
        tables, ends = [], []
        half, waiting = node, np.zeros(len(rows), np.int8)
        while len(rows):
            node = self._hand(rows, node, is_player)
            end = pick(lookups.end, node)
            parted, finished = end < 0, (end >= 0).nonzero()[0]
            tables.append(pick(rows, finished))
            ends.append(pick(end, finished))
            more = (parted | (waiting > 0)).nonzero()[0]
            parted = parted[more]
            node = half = np.where(parted, lookups.half[node[more]], half[more])
            rows, waiting = rows[more], waiting[more] + 2 * parted - 1
        return np.concatenate([*tables, rows]), np.concatenate([*ends, node])

    def _hand(self, rows: Ints, node: Ints, is_player: bool) -> Ints:
        """Play one hand until it is finished or split."""
        lookups = self._lookups
        turn, after_card = lookups.turn.ravel(), lookups.after_card.ravel()
        last = node = pick(turn, self._cell(rows, node, is_player))
        hands = going = pick(lookups.draws, node).nonzero()[0]
        while len(hands):
            rows, node = pick(rows, going), pick(node, going)
            row = pick(self._value_row, rows) + node if is_player else node
            card = self._card(_Seat(rows, is_player), self._prospects.hand, row)
            node = pick(after_card, node * 10 + card)
            last[hands] = node = pick(turn, self._cell(rows, node, is_player))
            going = pick(lookups.draws, node).nonzero()[0]
            hands = pick(hands, going)
        found: Ints = last
        return found

    def _showdown(self, spots: list[tuple[Ints, Ints]], waits: Flags) -> None:
        """Pay the player's hands. Each spot has the table and the end of each of its own."""
        showdown = self._lookups.showdown
        all_tables, all_ends = map(np.concatenate, zip(*spots, strict=True))
        dealer = self._dealer(all_tables, all_ends, waits)
        for tables, ends in spots:
            theirs = pick(dealer, tables)
            pays = pick(showdown.pays.ravel(), ends * len(showdown.draws) + theirs)
            net = self._by_table(tables, pays)
            beaten = (theirs == NATURAL).nonzero()[0]
            losers, their_ends = tables[beaten], ends[beaten]
            for table in (np.bincount(losers) > 1).nonzero()[0].tolist():
                net[table] = showdown.against_blackjack(their_ends[losers == table].tolist())
            self._net += net

    def _dealer(self, tables: Ints, ends: Ints, waits: Flags) -> Ints:
        """Play the dealer's hand, with its luck for each of the player's. Returns it by table."""
        showdown, shoes, values = self._lookups.showdown, self._shoes, self._prospects.dealer
        after_card, up = showdown.after_card.ravel(), pick(self._up, tables)
        row = (pick(self._level, tables) * len(showdown.pays) + ends) * len(showdown.draws)
        if self._casino.rules.peek:
            card = pick(self._hole, tables)
            luck = shoes.turn_hole(tables, card, pick(_COMPLETES, up), values, row + up)
        else:
            card, luck = shoes.draw_for(tables, values, row + up)
        dealer = pick(after_card, up * 10 + card)
        hands = (pick(showdown.draws, dealer) & pick(waits, tables)).nonzero()[0]
        state = pick(dealer, hands)
        while len(hands):
            card, more_luck = shoes.draw_for(pick(tables, hands), values, pick(row, hands) + state)
            luck[hands] = pick(luck, hands) + more_luck
            dealer[hands] = state = pick(after_card, state * 10 + card)
            going = pick(showdown.draws, state).nonzero()[0]
            hands, state = pick(hands, going), pick(state, going)
        self._luck += self._by_table(tables, luck)
        by_table = self._up.copy()
        by_table[tables] = dealer
        return by_table
